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

command-solve = feladványok megoldása fájlból
command-solve-fifteen = számkirakók legrövidebb megoldásának megkeresése
    .file = soronként egy tábla, sorfolytonosan, az üres hely 0; ha nincs megadva, vagy -, a szabványos bemenet
solved-shortest = { $line }. sor: { $moves ->
        [0] már ki van rakva.
       *[other] { $moves } lépés, kevesebből nem megy. Az üres hely útja:
    }
solved-steady = { $line }. sor: { $moves } lépés, de talán kevesebb is elég. Az üres hely útja:
command-solve-pegs = a Türelem tüske megoldása egy tüskéig, vagy annak bizonyítása, hogy ez lehetetlen
    .file = ábrák o (tüske), . (lyuk) és szóköz jelekből, köztük üres sorral; ha nincs megadva, vagy -, a szabványos bemenet
    .finish = az utolsó tüske lyuka, például e5; ha nincs megadva, bármelyik
    .effort = hány millió ugrást próbáljon ki egy ábrán, mielőtt feladja
    .as-drawn = a féloldalas körvonalak és a lyukak közti szóközök szó szerint értendők
not-a-hole = Egy oszlop betűje és egy sor száma kell, például e5.
diagram-sign = Az ábrában csak „o” (tüske), „.” (lyuk) és szóköz lehet, „{ $sign }” nem.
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
puzzles-too-large = Ez túl nagy: egy feladványfájl legfeljebb { $megabytes } MB lehet.
no-puzzles = Ebben nincs feladvány.

command-replay = felvételfájlok kezelése
command-verify = felvételek újrajátszása és eredményük összevetése
    .files = felvételfájlok; ha nincs megadva, vagy -, a szabványos bemenet
verdict-valid = { $file }: érvényes. { $message }
verdict-invalid = { $file }: érvénytelen. { $message }
replay-holds = { $game }, { $inputs } bevitel { $time } alatt: { $outcome }
unfinished = befejezetlen

command-arena = sok játék lejátszatása gépi játékosokkal
    .bots = botok azonosítói vagy saját modulok útvonalai
    .games = a játékok száma
    .seed = ugyanaz a keverőkód ugyanazokat a játékokat adja
    .preset = a játékmód
    .set = a játékmód egy értékének módosítása; ismételhető
    .replays = minden játék mentése ebbe a mappába
not-a-setting = A helyes alak: kulcs=érték.
seed-too-long = Legfeljebb { $most } karakter lehet.
unknown-bot = Ebben a játékban nincs „{ $bot }” nevű bot. { $count ->
        [0] Add meg egy saját modul útvonalát.
       *[other] Választható: { $bots }.
    }
not-a-bot = { $bot } nem bot: az alapértelmezett exportjából hiányzik a „join” függvény.
bot-failed = Hibára futott egy bot ({ $bot }): { $cause }
bot-refused = { $seat }. hely: a bot megszegte a szabályokat. { $reason }
bot-passed = Egy bot nem lépett, amikor rá került a sor.
wrong-bot-count = Ebben a felállásban { $seats } hely van, de { $bots } botot adtál meg.
set-by-bots = „{ $name }”: ez a botok számából adódik.
column-bot = Bot
column-wins = Nyert
arena-mean = { $games } játék: az átlag { $mean } ± { $error } { $unit ->
        [shots] lövés
        [lines] sor
        [points] pont
        [steps] lépés
       *[other] { $unit }
    }, a szórás { $sd }.
arena-capped = Ebből { $capped } döntetlennel zárult { $cap } lépés és ütem után.

command-play = játék ebben a terminálban
    .preset = új játék ebben a játékmódban
    .seed = új játék ezzel a keverőkóddal
    .daily = a mai kihívás
    .file = szólista a Párkeresőhöz, vagy barlangfájl
    .online = kétszemélyes játék nyitása az ezen a címen futó Octet-szerveren, és a link kiírása
    .clock = az --online mellett: a gondolkodási idő másodpercben
command-join = részvétel online játékban játékosként vagy nézőként, ebben a terminálban
    .link = a link, idézőjelek között; ha nincs megadva, a legutóbbi befejezetlen játék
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
