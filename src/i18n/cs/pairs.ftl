tip-1 = Označ dvě karty. Teprve pak se obě ukážou.
tip-2 = Za dvojici je bod, ale zůstane na stole a neviděné karty se zamíchají.
tip-3 = Karty s ohnutým rohem už byly vidět a zůstávají na místě.
tip-traditional-1 = Otoč dvě karty. Dvojici si bereš a hraješ znovu.
tip-traditional-2 = Dvě různé karty zůstanou odkryté, dokud neotočíš další.

preset-classic = Klasika
    .about = Obě karty se ukážou naráz, dvojice zůstávají a neviděné karty se míchají. Hraje se do 20 bodů.
preset-traditional = Tradiční
    .about = Karty se otáčejí po jedné a dvojice mizí ze stolu. Pro jednoho až čtyři hráče.
bot-forgetful = Popleta
    .about = Kartu si pamatuje tah nebo dva.
bot-attentive = Všímálek
    .about = Pamatuje si asi tolik co pozorný člověk.
bot-perfect = Génius
    .about = Nic nezapomene a ví, kdy novou kartu neotáčet.
option-players = Hráči
option-target = Body k výhře
option-deck = Balíček
option-deck-words = Slova
option-deck-pictures = Obrázky
option-deck-unkept = Karty této hry
help-classic = Označit kartu
help-traditional = Otočit kartu
help-put-away = Zakrýt karty
figure-pairs = Dvojice
figure-turns = Tahy

to-move-you = Jsi na tahu
to-move = Na tahu je { $name }
found-pair-you = Dvojice! Hraješ znovu.
found-pair = { $name } má dvojici.
no-pair = Vedle.
reshuffled = Neviděné karty se zamíchaly.
ending-cleared = Máš všechny dvojice!
ending-target = Máš všechny body!
ended-idle = Uplynulo deset kol bez nové karty i bez bodu.
missed-most = Nejvíc omylů
missed-times = { $count }×

square-unseen = lícem dolů
square-seen = lícem dolů, viděná
square-marked = označená
square-empty = prázdné
spoken-mark = { $place }: označeno.
spoken-unmark = { $place }: označení zrušeno.
spoken-turn = { $place }: { $card }.

no-card = Na tom místě žádná karta není.
already-turned = Tahle karta už je otočená.
no-race-classic = Klasická hra karty znovu míchá, a tak v ní nelze závodit. Zvolte tradiční.

deck-add = Přidat balíček
deck-name = Název
deck-unnamed = Můj balíček
deck-words = Slova
    .about = Vlož na každý řádek jedno slovo, nebo dva sloupce, které k sobě patří.
deck-choose-file = Vybrat soubor
option-heading = První řádek je záhlaví
deck-encoding = Kódování
deck-encoding-utf-8 = UTF-8
deck-encoding-windows-1252 = Západoevropské
deck-encoding-windows-1250 = Středoevropské
deck-encoding-windows-1251 = Cyrilice
deck-encoding-utf-16le = UTF-16 LE
deck-encoding-utf-16be = UTF-16 BE
deck-garbled = Od řádku { $line } jsou písmena zkomolená. Zvol kódování, ve kterém vypadají správně.
deck-separator = Oddělovač
deck-separator-none = Žádný
deck-separator-tab = Tabulátor
deck-separator-space = Mezera
deck-separator-spaces = Více mezer
deck-separator-line = Nový řádek
deck-front = Líc
deck-back = Rub
deck-columns = Karty vzniknou ze sloupců { $front } a { $back }. Můžeš zvolit jiné dva.
deck-ambiguous = Tyto řádky lze číst více způsoby. Pokud dvojice nesedí, zvol jiný oddělovač.
deck-twins = Každý řádek se dá celý na dvě karty. Pokud má dvě strany, zvol jejich oddělovač.
deck-left-out = Vynechané řádky: { $lines }
deck-count = { $count ->
        [one] Načtena { $count } dvojice.
        [few] Načteny { $count } dvojice.
       *[other] Načteno { $count } dvojic.
    }
deck-and-more = …a ještě { $count }
deck-keep = Uložit balíček
deck-keep-and-play = Uložit a začít hru
deck-remove = Odebrat
deck-removed = Balíček „{ $name }“ je odebrán.
deck-restore = Vrátit
deck-small-board = Stůl má { $width } × { $height }, aby na něj balíček stačil.
deck-shared = Balíček pro Pexeso
share-deck = Tento balíček
    .about = Kamarád si může uložit kopii.
deck-too-large = Seznam slov smí mít nejvýš 1 MB.
deck-not-text = Tohle není textový soubor. Tabulku ulož jako CSV, nebo buňky zkopíruj a vlož.
deck-heading = Řádek { $line } se vynechá jako záhlaví: „{ $text }“.
deck-comment = Řádek { $line } se vynechá jako komentář.
deck-garbled-line = Řádek { $line } se vynechá: má zkomolená písmena.
deck-many-splits = Řádek { $line } se vynechá: lze ho rozdělit na více místech.
deck-odd-separator = Řádek { $line } je rozdělen jiným oddělovačem než ostatní.
deck-one-side = Řádek { $line } se vynechá: má jen jednu stranu.
deck-extra-cells = Řádek { $line } má víc než dvě části a „{ $text }“ se vynechá.
deck-long-word = Řádek { $line } se vynechá: na kartu se vejde nejvýš { $most } znaků.
deck-open-quote = Na řádku { $line } jsou neuzavřené uvozovky.
deck-duplicate = Řádek { $line } se vynechá: „{ $word }“ už je na řádku { $first }.
deck-too-few = Balíček potřebuje aspoň { $needed } { $needed ->
        [one] dvojici
        [few] dvojice
       *[other] dvojic
    } a tento má { $count }{ $unfit ->
        [0] {""}
       *[other] {" "}(bez opakovaných, příliš dlouhých a jednostranných řádků)
    }.
deck-too-small = Tento stůl potřebuje { $needed } { $needed ->
        [one] dvojici
        [few] dvojice
       *[other] dvojic
    } a balíček má { $count }. Zvol menší stůl v tradiční hře, nebo větší balíček.

words =
    žalud kotva jablko jezevec zvon most svíčka hrad třešeň mrak kometa
    fialka buben orel pírko les zahrada kladivo harfa med ostrov konvice
    žebřík citron louka zrcadlo vydra tužka pepř klavír králík řeka sedlo
    pavouk tygr tulipán housle vagon velryba okno zima zebra
pictures =
    slunce měsíc hvězda srdce mrak deštník jablko třešně hruška mrkev houba strom
    květina list ryba kočka kachna beruška motýl šnek dům loďka auto raketa
    balonek klíč koruna sněhulák

## The rules page

goal = Pamatuj si, kde která karta leží, a najdi víc dvojic než ostatní.
how-to-play =
    V klasické hře leží lícem dolů 56 karet: 28 slov, každé na dvou kartách. Označ
    jednu kartu a pak druhou; když znovu vybereš tu první, označení zrušíš. Teprve
    potom se obě ukážou, dokud nestiskneš klávesu nebo neklepneš.

    Jsou-li slova stejná, máš bod a hraješ znovu. Pokud ne, obě karty od té chvíle
    platí za viděné, což poznáš podle ohnutého rohu, a na tahu je soupeř.

    Nalezená dvojice zůstává na stole. Její karty znovu platí za neviděné a všechny
    neviděné karty se mezi sebou zamíchají; viděné zůstanou, kde jsou. Na obou
    místech právě nalezené dvojice pak nikdy neleží stejné karty. Mělo-li by se míchat
    méně než šest karet, přidají se i některé viděné. Vyhrává, kdo má první 20 bodů.

    V tradiční hře se karty otáčejí po jedné, dvojice mizí ze stolu a vyhrává, kdo
    jich má nejvíc. Uplyne-li deset kol bez nové karty i bez bodu, hra končí za daného
    stavu. Když hraješ bez soupeře, vysbírej stůl na co nejméně tahů.

    Obě hry mohou hrát až čtyři, jeden po druhém. Kdo má stejně dvojic, dělí se o místo.

    V nabídce Nová hra si můžeš přidat vlastní balíček: na každém řádku jedno slovo,
    nebo dva sloupce, které k sobě patří, třeba slovíčko a jeho překlad.
