see-help = (részletek: --help)
option-json = soronként egy JSON-objektum kiírása, és semmi más
not-a-whole-number = { $min } és { $max } közötti egész szám kell.
link-carries-nothing = Ebben a linkben nincs felvétel, barlang vagy pakli. Az Octet nem tölt le fájlokat.
file-error = { $code ->
        [ENOENT] Nincs ilyen fájl.
        [EISDIR] Ez mappa, nem fájl.
        [EACCES] Hozzáférés megtagadva.
        [ENOSPC] Megtelt a lemez.
       *[other] A rendszer elutasította ezt a fájlt ({ $code }).
    }
output-failed = A kimenetet nem sikerült kiírni. { $cause }
option-encoding = a fájl kódolása, például windows-1250 vagy utf-16le; alapból utf-8
not-an-encoding = Egy kódolás neve kell, például utf-8, windows-1250 vagy utf-16le.
garbled = Ez nem { $encoding } kódolású szöveg. Add meg a fájl kódolását az --encoding kapcsolóval, például: windows-1252 (nyugati), windows-1250 (közép-európai), windows-1251 (cirill) vagy utf-16le.

command-serve = a játékok kiszolgálása és megnyitása böngészőben (alapértelmezett)
    .port = a port; ha nincs megadva, az első szabad innen kezdve: { $port }
    .host = a figyelt cím; a 0.0.0.0 más eszközöket is beenged
    .no-open = csak a cím kiírása
    .data = az online játékokat tároló mappa
    .database = az online játékok tárolása inkább PostgreSQL-ben
    .redis = a szobák megosztása más folyamatokkal; kell hozzá a --database
    .peer-address = hol érik el azok a folyamatok ezt
    .proxy = az X-Forwarded-For elfogadása fordított proxy mögött
not-a-url = Így kell kezdődnie: { $scheme }://
not-host-and-port = Gépcím és port kell, például 10.0.0.5:8808.
redis-needs-database = hiba: a --redis mellé kell a --database is, mert a folyamatoknak közösen kell tárolniuk a játékokat.
serving = Az Octet címe: { $address } (leállítás: Ctrl-C)
port-moved = Ez a port foglalt: { $port }. A böngésző portonként külön tárolja a mentéseket és a rekordokat.
cannot-listen = Nem sikerült figyelni itt: { $host }, port: { $port }. { $code ->
        [EADDRINUSE] A port foglalt. Válassz másikat a --port kapcsolóval.
        [EACCES] A porthoz több jogosultság kell. Válassz másikat a --port kapcsolóval.
        [EADDRNOTAVAIL] Ez nem ennek a gépnek a címe.
       *[other] Hibakód: { $code }.
    }

command-rules = egy játék szabályainak kiírása
command-records = kiírja a rekordokat és a csillagokat
command-course = a pályák kezelése
command-course-check = lejátssza minden pálya megoldását, igazolva, hogy a par elérhető
option-level-number = ezzel a pályával indul
proof-holds = megnyerve
proof-fails = NINCS MEGNYERVE
command-learn = a leckék listája, vagy egy lecke lépései
argument-lesson = a lecke azonosítója
option-lesson-at = egy állás, ahogy a lecke linkjében az at= után áll
learn-usage = Egy lecke kiírása: octet learn JÁTÉK AZONOSÍTÓ
learn-none = Ehhez a játékhoz nincs lecke.
learn-on-page = A képek és a feladat az oldalon vannak. Indítsd el az octet parancsot, és nyisd meg ezt: { $path }

command-solve = feladványok megoldása fájlból
command-solve-fifteen = számkirakók legrövidebb megoldásának megkeresése
    .file = soronként egy tábla, sorfolytonosan, az üres hely 0; ha nincs megadva, vagy -, a szabványos bemenet
    .goal = hol van az üres hely a kirakott táblán; a szakcikkekben elöl (first)
solved-shortest = { $line }. sor: { $moves ->
        [0] már ki van rakva.
       *[other] { $moves } lépés, kevesebből nem megy. Az üres hely útja:
    }
solved-steady = { $line }. sor: { $moves } lépés, de talán kevesebb is elég. Az üres hely útja:
board-not-for-last = Ez a tábla kirakható úgy, hogy az üres hely elöl legyen, mint a szakcikkekben: add meg a --goal first kapcsolót. Ahhoz, hogy az üres hely a végére kerüljön, két lapkát fel kell cserélni.
board-not-for-first = Ez a tábla kirakható úgy, hogy az üres hely a végén legyen: hagyd el a --goal first kapcsolót. Ahhoz, hogy az üres hely előre kerüljön, két lapkát fel kell cserélni.
command-solve-pegs = a Türelem tüske megoldása egy tüskéig, vagy annak bizonyítása, hogy ez lehetetlen
    .file = ábrák o (tüske), . (lyuk) és szóköz jelekből, köztük üres sorral; ha nincs megadva, vagy -, a szabványos bemenet
    .finish = az utolsó tüske lyuka, például e5; ha nincs megadva, bármelyik
    .effort = hány millió ugrást próbáljon ki egy ábrán, mielőtt feladja
    .as-drawn = a féloldalas körvonalak és a lyukak közti szóközök szó szerint értendők
    .peg = a tüske jele, ha az ábrából nem derül ki
not-a-hole = Egy oszlop betűje és egy sor száma kell, például e5.
not-a-sign = Egyetlen karakter kell.
diagram-sign = „{ $sign }”: ennek itt nincs jelentése. Az ábrában egy jele van a tüskének (például „o”), egy a lyuknak (például „.”), körülöttük pedig szóköz vagy „#” áll.
diagram-which-peg = A tüske jele „{ $one }” és „{ $other }” is lehet. Add meg a --peg kapcsolóval, hogy melyik.
diagram-staggered = A sorok el vannak tolva, mint a háromszögű táblán. Az Octet csak sorokból és oszlopokból álló táblát old meg.
diagram-in-pieces = Az ábra különálló részekre esik szét. Ha ez szándékos, add meg az --as-drawn kapcsolót.
diagram-no-hole = Az ábrán nincs üres lyuk. Jelölj egyet ponttal („.”), vagy ha ez szándékos, add meg az --as-drawn kapcsolót.
diagram-corners = A sarkok nem számítanak a tábla részének. Ha üres lyukak, add meg az --as-drawn kapcsolót.
diagram-labels = Az ábra saját feliratai nem számítanak. Az oszlopok betűi balról, a sorok számai felülről indulnak.
diagram-ragged = Az ábra egyenetlen: ez a sor el van csúszva a többihez képest. Ha ez szándékos, add meg az --as-drawn kapcsolót.
diagram-too-large = Az ábra mérete { $width } × { $height }, de legfeljebb { $most } × { $most } lehet.
diagram-no-peg = Az ábrán nincs tüske.
diagram-solved = { $line }. sor: megoldva, az utolsó tüske helye { $hole }.
diagram-impossible = { $line }. sor: megoldhatatlan, ezt { $proof ->
        [class] az állás osztálya
        [pagoda] egy pagodafüggvény
       *[search] a teljes keresés
    } bizonyítja.
diagram-unknown = { $line }. sor: ismeretlen. Még sem megoldás, sem bizonyítás nincs; nagyobb --effort értékkel talán lesz.
diagram-fewest = A legjobb talált eredmény: { $left ->
        [one] egy tüske, a helye { $hole }
       *[other] { $left } tüske
    }.
puzzle-problem = { $line }. sor: { $cause }
puzzle-heading = Ez címsornak számít.
puzzles-given-up = Túl sok egymást követő sor nem feladvány, ezért az olvasás itt véget ér: { $line }. sor.
puzzles-not-text = Ez nem szövegfájl. Ha táblázat, mentsd CSV-ként.
puzzles-too-large = Ez túl nagy: egy feladványfájl legfeljebb { $megabytes } MB lehet.
no-puzzles = Ebben nincs feladvány.

command-deck = a Párkereső szólistáinak kezelése
command-deck-check = egy szólista párjainak és kimaradó sorainak kiírása
    .file = szólista vagy egy pakli linkje idézőjelben; ha nincs vagy -, a szabványos bemenet
    .columns = a két használandó oszlop száma vagy neve, például 1,3
    .heading = az első sor fejléc
    .no-heading = az első sor is pár
    .separator = ami a két felet elválasztja: bármilyen szöveg, vagy tab, space, spaces, line, none
not-two-columns = Két oszlop kell, vesszővel elválasztva, például 1,3.
no-such-column = Nincs ilyen oszlop: „{ $column }”. Az oszlopok: { $known }.
column-line = Sor

command-replay = felvételfájlok kezelése
command-verify = felvételek újrajátszása és eredményük összevetése
    .files = felvételfájlok; ha nincs megadva, vagy -, a szabványos bemenet
verdict-valid = { $file }: érvényes. { $message }
verdict-invalid = { $file }: érvénytelen. { $message }
replay-holds = { $game }, { $inputs } bevitel { $time } alatt: { $outcome }
unfinished = befejezetlen

command-play = játék ebben a terminálban
    .preset = új játék ebben a játékmódban
    .seed = új játék ezzel a keverőkóddal
    .daily = a mai kihívás
    .file = szólista a Párkeresőhöz, vagy barlangfájl
    .online = kétszemélyes játék nyitása az ezen a címen futó Octet-szerveren, és a link kiírása
    .clock = az --online mellett: a gondolkodási idő másodpercben
command-join = részvétel online játékban játékosként vagy nézőként, ebben a terminálban
    .link = a link, idézőjelek között, vagy egy szoba kódja; ha nincs megadva, a legutóbbi befejezetlen játék
    .online = a szerver címe, ha a szobát a kódjával adod meg
    .bot = egy bot játsszon erről a gépről: beépített azonosító, fájl vagy NÉV=PARANCS
command-host = szoba nyitása egy osztálynak vagy társaságnak, játék nélkül
    .online = az Octet-szerver címe
    .format = a játék lebonyolítása
    .players = indulás, amint ennyien megérkeztek, és befejezés egy játék után
    .minutes = egy forduló időkorlátja
    .first-to = a Kígyó és a Kockák asztalánál a győzelemhez szükséges fordulók
    .clock = másodperc lépésenként, vagy 0, ha nincs korlát
    .csv = az állás mentése táblázatkezelőhöz
host-way-in = Nyisd meg ezt: { $server }, válaszd a Csatlakozást, és írd be: { $code }. Vagy nyisd meg ezt a linket:
host-is-local = Csak ez a számítógép tud csatlakozni. A többiekhez így indítsd a szervert: „octet serve --host 0.0.0.0”.
host-keys = Az Enter elindítja a játékot, lezárja a fordulót, és megnyitja a következő játékot. Kilépés: Ctrl-C.
host-starts-with = Az induláshoz szükséges játékosok: { $count }
not-minutes = 0-nál nagyobb, legfeljebb { $most } értékű szám kell.
needs-players = hiba: terminál nélkül a --players adja meg, mikor induljon a játék
needs-two-players = hiba: a bajnoksághoz és az asztalhoz legalább 2 játékos kell
needs-a-link = hiba: a --bot mellé kell a szoba linkje vagy kódja
needs-a-bot = hiba: a --json csak a --bot mellett használható
no-cheating = Ez a bot belenéz abba, ami rejtve van, és online ez nem lehetséges.
option-name = a neved az online játékokban; az Octet megjegyzi
needs-online = hiba: a --clock és a --name csak az --online mellett használható
command-watch = felvétel megnézése vagy folytatása ebben a terminálban
    .file = egy felvételfájl, vagy egy link idézőjelben
option-ascii = rajzolás csak ASCII-karakterekkel
needs-a-game = hiba: add meg, melyik játékra vonatkozik ez a kapcsoló
needs-a-terminal = Ehhez terminál kell, de a bemenet vagy a kimenet nem az. SSH-n át használd az „ssh -t” parancsot.

command-data = mentéseid, rekordjaid, beállításaid, paklijaid és barlangjaid átvitele másik eszközre
command-export = minden kiírása egyetlen fájlba
    .file = a fájl; ha nincs megadva, vagy -, a szabványos kimenet
command-import = böngészőből vagy terminálból mentett ilyen fájl hozzáadása a meglévő adatokhoz
    .file = a fájl; ha nincs megadva, vagy -, a szabványos bemenet

option-lang = a nyelv; alapból a te beállításod vagy a rendszeré
option-help = ennek a súgónak a megjelenítése
option-version = a verzió kiírása
command-help = egy parancs súgójának megjelenítése
help-title = { $title ->
        [Usage] Használat:
        [Arguments] Argumentumok:
        [Commands] Parancsok:
       *[Options] Kapcsolók:
    }
usage-default = alapérték:
usage-choices = választható:
usage-unknown-option = hiba: ismeretlen kapcsoló: „{ $name }”
usage-unknown-command = hiba: ismeretlen parancs: „{ $name }”
usage-no-argument = hiba: hiányzik egy kötelező argumentum: „{ $name }”
usage-no-value = hiba: ehhez a kapcsolóhoz érték kell: „{ $name }”
usage-no-option = hiba: hiányzik egy kötelező kapcsoló: „{ $name }”
usage-too-many = hiba: túl sok argumentum
usage-conflict = hiba: ez a két kapcsoló nem használható együtt: „{ $name }” és „{ $other }”
usage-bad-choice = hiba: „{ $name }” értéke nem lehet „{ $value }”. Választható: { $choices }.
usage-bad-value = hiba: „{ $name }” értéke nem lehet „{ $value }”. { $cause }
usage-guess = (Erre gondoltál: { $names }?)

## The server

serving-network = A hálózat többi eszközéről itt érhető el: { $address }
cannot-keep-matches = Az online játékok nem tárolhatók itt: { $folder } ({ $cause }). Válassz másik mappát a --data kapcsolóval.
cannot-reach-database = Az adatbázis nem használható: { $cause }
cannot-use-redis = A Redis nem használható: { $cause }
