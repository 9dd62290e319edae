tip-1 = Čas se rozběhne první klávesou. { $drop } kostku hned shodí.
    .touch = Tažením posuneš, klepnutím otočíš, švihnutím dolů shodíš.
tip-2 = Prodlevu, rychlost opakování i všechny klávesy změníš v Nastavení.
    .touch = Švihnutím nahoru kostku odložíš. V Nastavení jsou i tlačítka.
tip-classic-1 = Plná řada zmizí. Nejvíc bodů je za čtyři naráz.
    .touch = Tažením posuneš, klepnutím otočíš, švihnutím dolů shodíš.
tip-versus-1 = Smaž aspoň dvě řady naráz a pošleš soupeři odpad.
    .touch = Tažením posuneš, klepnutím otočíš, švihnutím dolů shodíš.
tip-versus-2 = Sloupec vedle šachty je odpad, který k tobě míří. Zrušíš ho mazáním řad.
tip-party-1 = Tvůj odpad míří do označené šachty. Jinou vybereš klávesou { $target } nebo kliknutím.
    .touch = Tvůj odpad míří do označené šachty. Jinou vybereš klepnutím.
tip-party-2 = Po minutě a půl začne odpad stoupat ve všech šachtách.
tip-research-1 = Nic nepadá, dokud to neshodíš, a to rovně dolů. Drž se pod okrajem.

preset-modern = Moderna
    .about = Odkládání, stín, náhled pěti kostek a T-spiny. Zrychluje, dokud neprohraješ.
preset-classic = Klasika
    .about = Šachta hluboká 28 řad a kostky náhodného tvaru, natočení i barvy.
preset-sprint = Sprint
    .about = Čtyřicet řad na čas.
preset-dig = Kopání
    .about = Závod dolů skrz 10, 18 nebo 100 řad odpadu.
preset-ultra = Ultra
    .about = Co nejvíc bodů za dvě minuty.
preset-versus = Souboj
    .about = Dvě šachty, stejné kostky. Zaval soupeře odpadem.
preset-party = Párty
    .about = Až osm šachet. Vyber, komu pošleš odpad, a vydrž nejdéle.
preset-research = Výzkum
    .about = Hra, kterou vědci zadávají svým programům: náhodné kostky, bez náhledu, bez hodin.
bot-filler = Přidavač
    .about = Klade každou kostku co nejníž a snaží se nenechávat díry.
bot-stacker = Zedník
    .about = Zváží každé místo, kam dosáhne, a dojde na ně klávesu po klávese.
bot-rookie = Nováček
    .about = Útočník, úroveň 1 z 5. Je pomalý, neodkládá kostky a často chybuje.
bot-amateur = Amatér
    .about = Úroveň 2. Staví na čtyři řady a myslí na další kostku.
bot-contender = Vyzyvatel
    .about = Úroveň 3. Plánuje tři kostky a zkouší T-spiny.
bot-veteran = Veterán
    .about = Úroveň 4. Plánuje čtyři kostky a chybuje zřídka.
bot-striker = Úderník
    .about = Úroveň 5. Plánuje celý náhled, řetězí T-spiny a nikdy neváhá.

option-wells = Šachty
option-firstLevel = Počáteční úroveň
option-goal = Cílový počet řad
option-goal-0 = Bez konce
option-dig = Řady odpadu
option-paceMs = Tempo počítače
option-paceMs-800 = Mírné
option-paceMs-450 = Klidné
option-paceMs-250 = Svižné
option-paceMs-130 = Rychlé
option-paceMs-50 = Zběsilé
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

layout-modern = Moderna
layout-classic = Klasika
layout-two = Dva hráči
button-down = Zrychlit
button-drop = Shodit
button-cw = Otočit
button-ccw = Otočit zpět
button-flip = Půlobrat
button-hold = Odložit
button-target = Cíl
button-confirm = Nová hra
button-music = Hudba

next = Další
well = Šachta: { $name }
target = Cíl: { $name }
at-you = ty
figure-left = Zbývá
invite = nebo stiskni { $arrows }
figure-level = Úroveň
figure-lines = Řady
figure-pieces = Kostky
figure-speed = Kostky/s
figure-attack = Odpad/min
figure-keys = Kláves/kostku
figure-faults = Chyby
training = Rychlost a technika
call-none = { $rows ->
        [2] Dvě řady
        [3] Tři řady
       *[4] Čtyři řady
    }
call-full = T-spin { call-rows }
call-mini = Mini T-spin { call-rows }
call-rows = { $rows ->
       *[0] { "" }
        [1] single
        [2] double
        [3] triple
    }
call-back-to-back = Back-to-back
call-combo = Kombo { $combo }
call-perfect = Čistý stůl

ending-goal = Hotovo!
ending-time = Čas vypršel
ending-blocked = Šachta je plná
ending-locked-out = Přes okraj
ending-pushed-out = Zavaleno
ending-overflow = Přes okraj
placed = { $pieces } { $pieces ->
        [one] kostka
        [few] kostky
       *[other] kostek
    }{ $fours ->
        [0] { "" }
        [one] , jednou čtyři řady naráz
        [few] , { $fours }× čtyři řady naráz
       *[other] , { $fours }× čtyři řady naráz
    }{ $spins ->
        [0] { "" }
        [one] , jeden T-spin
        [few] , { $spins } T-spiny
       *[other] , { $spins } T-spinů
    }.
sprinted = { $pieces } { $pieces ->
        [one] kostka
        [few] kostky
       *[other] kostek
    } za { NUMBER($seconds, minimumFractionDigits: 3) } s.
garbage-sent = Poslané řady odpadu: { $first } : { $second }.
versus-blocked = Nová kostka se už nevešla.
versus-locked-out = Kostka se usadila nad okrajem.
versus-pushed-out = Odpad vytlačil hromadu ze šachty.
versus-overflow = Hromada přerostla okraj.
versus-goal = Poslední řada je smazaná.
versus-time = Čas vypršel, rozhodují body.
party-won = Všechny ostatní šachty se zaplnily.
party-together = Poslední šachty se zaplnily současně, rozhodují body.
is-out = Vypadává: { $name }
you-are-out = Vypadáváš. Ještě ve hře: { $left }.

no-room = Tam se kostka nevejde.
no-piece = Teď není ve hře žádná kostka.
held-already = Každou kostku lze odložit jen jednou.
started-already = Hra už začala.
not-a-target = Odpad lze poslat jen do jiné šachty.
not-in-these-rules = Takový tah tato pravidla neznají.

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
