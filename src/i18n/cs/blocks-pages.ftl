finesse-to-left = Vlevo ke stěně
finesse-to-right = Vpravo ke stěně
finesse-fault = Méně kláves:
finesse-restart = Chyba v technice, závod začíná znovu. Nejkratší cesta: { $keys }.
finesse-faults = Tyto kostky stály víc kláves, než je třeba. Nejkratší cesta je:
finesse-none = Žádné chyby v technice. Hodnotí se kostky, které vedete klávesami či tlačítky a pak shodíte.
finesse-since = Hra byla obnovena, proto se klávesy počítají od { $piece }. kostky.
finesse-place = { $shape } od sloupce { $column } ({ $count }×)
split-rows =
    { $rows } { $rows ->
        [one] řada
        [few] řady
       *[other] řad
    }
split-seconds = Sekundy
split-gap = Proti rekordu
practice-alone = Pozice a gravitace patří k tréninku, s jednou šachtou a moderními pravidly.
position = Pozice
position-cell = Sloupec { $column }, řada { $row }: { $content }
position-paint = Kreslit či mazat
position-clear = Vymazat
position-blocked = První kostka se nevejde. Uvolni vršek šachty.
sign = { $sign ->
        [X] Odpad
       *[shape] { $sign }
    }
sign-none = prázdné
queue = Fronta
queue-note = První kostky, například TSZ. Po nich přijdou zamíchané sady.
queue-letters = Fronta má jen písmena I, O, T, S, Z, J a L, nejvýše { $most }.
share-position = Tato pozice
    .about = Otevře se v Octetu se všemi stránkami.
fumen = Fumen
    .about = Stránky jako text, který čtou jiné programy.
fumen-link = Odkaz na fumen
    .about = Otevře se v editoru fumenů na webu.
fumen-open = Otevřít fumen
fumen-open-note = Vlož text začínající v115@ nebo odkaz, který ho obsahuje.
fumen-note = Komentář
fumen-page = Strana { $page } z { $pages }
fumen-previous = Předchozí strana
fumen-next = Další strana
fumen-add = Přidat stranu
fumen-remove = Odebrat tuto stranu
fumen-missing = Žádný fumen tu není. Fumen začíná v115@.
fumen-version = Tento fumen má verzi { $version }. Octet čte 115 a 110.
fumen-long = Fumen je příliš dlouhý. Nejvyšší počet znaků je { $most }.
fumen-pages = Fumen má příliš mnoho stran. Limit je { $most }.
fumen-character = Fumen je poškozený: { $at }. znak za @ do něj nepatří.
fumen-cut = Fumen končí uprostřed strany. Zkopíruj ho celý a nic za ním.
fumen-damaged = Fumen je poškozený: obsahuje nemožné pole nebo kostku.
fumen-comment = Komentář je pro fumen příliš dlouhý.
fumen-quiz = Komentář nesmí začínat #Q=, to ve fumenu značí frontu.
reviewing = Zvažuji tvé tahy…
review-attack = Tyto tahy stály podle počítače nejvíc. Bod je zhruba jedna poslaná řada odpadu.
review-race = Tyto tahy stály v závodě nejvíc. Zakrytá mezera stojí bod i víc.
review-clean = Počítač nenašel tah, který by byl jasně horší než jeho.
review-part = Posouzeno bylo jen posledních { $judged }.
review-cost = Kostka { $piece }: ztráta { $cost }
review-fatal = Kostka { $piece }: nebylo úniku
review-played = Tvůj tah: { $holds ->
        [1] odložit,{ " " }
       *[0] { "" }
    }{ $shape }
review-better = Lepší: { $holds ->
        [1] odložit,{ " " }
       *[0] { "" }
    }{ $shape }
review-practise = Otevřít v tréninku

option-shiftDelayMs = Prodleva opakování (DAS)
    .about = Za kolik milisekund se držená klávesa začne opakovat.
option-shiftEveryMs = Rychlost opakování (ARR)
    .about = Milisekundy na každé další pole. 0 znamená rovnou ke stěně.
option-softDropMs = Zrychlený pád
    .about = Milisekundy na řadu. 0 znamená rovnou na dno.
option-carry = Držená klávesa posouvá i další kostku
option-ghost = Stín
option-effects = Stopy a záblesky
option-touch = Dotykové ovládání
option-touch-gestures = Gesta
option-touch-buttons = Tlačítka
option-figures = Ukazovat rychlost a techniku
    .about = Klávesy na kostku, odpad za minutu a po každé chybě nejkratší cesta.
option-restartOnFault = Po chybě v technice začít znovu
    .about = Ve Sprintu a Kopání, když kostka stojí víc kláves, než je třeba.

layout-modern = Moderna
layout-classic = Klasika
layout-two = Dva hráči

## The rules page

goal = Skládej padající kostky do plných řad a nenech hromadu dorůst až nahoru.
how-to-play =
    Padající kostku posouvej a otáčej. Řada bez mezer zmizí a všechno nad ní klesne.
    Po každých deseti řadách stoupne úroveň a kostky padají rychleji.
    V souboji je k tomu potřeba třicet řad; ve Sprintu, v Ultra a ve výzkumu se úroveň nemění.

    V moderní hře chodí kostky v zamíchaných sadách všech sedmi tvarů. Stín ukazuje,
    kam kostka dopadne. Každou můžeš jednou odložit na později. Nemá-li na otočení
    místo, uskočí kousek vedle, pokud je kam. Po dopadu se za půl sekundy usadí; každý
    pohyb tuto lhůtu obnoví, nejvýš však patnáctkrát. Prohráváš, když se nová kostka
    nevejde nebo se některá usadí celá nad okrajem.

    Za jednu až čtyři řady je 100, 300, 500 a 800 bodů, krát úroveň. Otočíš-li kostku T
    do místa, kde má obsazené tři rohy, je to T-spin: 400 bodů a dalších 400 za každou
    řadu. Mini T-spin, s volným rohem vedle hrotu, dává 100, 200 nebo 400. Čtyři řady
    nebo T-spin hned po jiném takovém smazání jsou back-to-back a vynesou o polovinu
    víc. Když maže jedna kostka za druhou, je to kombo, pokaždé o 50 bodů vyšší. Prázdná
    šachta je čistý stůl, za 800 až 2 000 bodů navíc. Zrychlený pád dává bod za pole,
    shození dva.

    V souboji pošlou dvě, tři a čtyři řady soupeři 1, 2 a 4 řady odpadu, T-spin dvě za
    každou řadu. Back-to-back přidá jednu, kombo až pět a čistý stůl jich pošle deset.
    Sloupec vedle šachty ukazuje, co se na tebe chystá. Mazáním řad odpad rušíš; jakmile
    má sloupec plnou barvu, vyjede odpad zespodu po první kostce, která nic nesmaže.

    Na párty hraje až osm hráčů, dokud nezbude jediný. Tvůj odpad míří na tvůj cíl,
    který změníš klávesou nebo klepnutím na jinou šachtu. Když ta vypadne, cíl se
    posune dál. Po 90 sekundách přichází všem čím dál víc odpadu.

    V klasické hře není odkládání, stín, uskakování ani shození a kostka se usadí,
    jakmile nemůže padat. Za jednu až čtyři řady je 40, 100, 300 a 1 200 bodů.

    Na dotykové obrazovce kostku posouváš a spouštíš tažením kdekoli. Klepnutím ji
    otočíš, klepnutím úplně vlevo opačným směrem. Švihnutím dolů ji shodíš, švihnutím
    nahoru odložíš. V Nastavení si můžeš místo gest zapnout tlačítka a doladit časování
    kláves.
