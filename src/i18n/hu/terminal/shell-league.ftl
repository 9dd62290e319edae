## The commands

command-arena = sok játszma lejátszatása botokkal
    .games = a játszmák száma
command-league = sok bot körmérkőzése és rangsora
    .paths = botok fájljai és az ezeket tartalmazó mappák
    .games = játszmák párosításonként, egyszemélyes játékban botonként
    .jobs = ennyi játszma fut egyszerre
    .csv = a tabella mentése ebbe a fájlba
    .html = jelentés mentése ebbe a fájlba
command-bot = saját bot létrehozása vagy ellenőrzése
    .new = azonnal játszó kezdőbot írása
    .in = a programnyelv
    .out = a létrehozandó fájl
    .check = néhány játszma lejátszása és a hibák magyarázata
    .bot = a bot fájlja vagy egy beépített azonosító
bot-options = Kapcsolók
    .bots = beépített azonosítók vagy útvonalak, vesszővel elválasztva
    .bot = ezzel a parancssorral indított bot nevezése; ismételhető
    .ms = egy lépésre jutó idő ezredmásodpercben
    .seed = ugyanaz a keverőkód ugyanazokat a játszmákat adja
    .preset = a játékmód
    .set = a játékmód egy értékének módosítása; ismételhető
    .replays = minden játszma és a botok naplóinak mentése ebbe a mappába

## Bad input

not-a-setting = A helyes alak: kulcs=érték.
seed-too-long = Legfeljebb { $most } karakter lehet.
wrong-bot-count = Ebben a felállásban { $seats } hely van, de { $bots } botot adtál meg.
set-by-bots = „{ $name }”: ez a botok számából adódik.
unknown-bot = Ebben a játékban nincs „{ $bot }” nevű bot. Add meg a sajátod útvonalát, vagy ezek egyikét: { $bots }.
bot-unreadable = { $bot }: { $reason }
no-bots-in = Ebben a mappában nincs bot: { $folder }.
bot-exists = { $file } már létezik, ezért változatlan maradt. Válassz másik nevet az --out kapcsolóval.
report-not-saved = { $file } nem írható. { $reason }
replays-not-saved = A játszmák nem menthetők ide: { $folder }. { $reason }
league-seats = Bajnokság egy- vagy kétszemélyes játékból rendezhető, itt pedig { $seats } hely van.
league-too-few = Add meg a botok fájljait vagy mappáit, vagy beépített botokat a --bots kapcsolóval. Legalább { $count } kell.
league-too-long = Egy bajnokság legfeljebb { $most } játszmából állhat.
check-one-bot = Egyetlen botot adj meg. A megadott vagy megtalált botok száma: { $count }.

## Why a program forfeits

not-a-bot = Nem exportál sem „turn” függvényt, sem „join” függvényt tartalmazó alapértelmezett objektumot.
bot-not-started = { $program } nem indítható el ({ $code }).
bot-not-compiled = Nem sikerült lefordítani.
program-missing = A bot futtatásához „{ $program }” kell, de az nincs telepítve, vagy nincs a PATH-on.
tbp-unsupported = Ezekkel a szabályokkal nem tud játszani. A Tetris Bot Protocol modern, 10 mező széles aknát kíván.
tbp-no-move = A javasolt lépések közül egyik sem lehetséges.
fault = { $count } játszma veszett el hiba miatt, először a(z) { $game }. játszma { $move }. lépésénél. { $cause }
fault-unplayed = { $count } játszma veszett el játék nélkül. { $cause }
advice = Tanács
    .bot-illegal = A „legal” bármelyik eleme szabályos. Ügyelj rá, hogy a számból ne legyen szöveg.
    .bot-passed = A kód minden ágon adjon vissza lépést. Passzolni csak órával futó játékban lehet.
    .bot-late = Keress végtelen ciklust. A válasz egyetlen JSON-sor "action" kulccsal, és a kimenetet üríteni kell.
    .bot-threw = A fenti napló mutatja, hol történt.
    .bot-exited = Ha összeomlott, a fenti napló mutatja, hol. A botnak a bemenet végéig olvasnia kell, mert sok játszmát játszik.
    .bot-flooded = Keress olyan ciklust, amely kiír, vagy írj ki kevesebbet.
    .bot-out-of-memory = Keress olyan listát, amely folyton nő.
    .bot-not-started = Tedd futtathatóvá a fájlt, vagy indítsd így: --bot NÉV=PARANCS.

## Results

bot-written = { $file } elkészült. Így próbálhatod ki:
check-passed = { $bot } hiba nélkül lejátszott { $games } játszmát.
check-failed = { $bot } nem tudott hiba nélkül lejátszani { $games } játszmát.
check-duels = Ebből { $wins } győzelem egy véletlenszerűen játszó bot ellen.
check-solo = Átlag ({ $unit }): { $mean }.
arena-mean = { $bot } átlaga ({ $unit }): { $mean } ± { $error }, a szórás { $sd }.
arena-capped = Befejezetlenül leállított, döntetlennek számító játszmák: { $capped }.
league-strays = Kihagyott fájlok, amelyek nem botok ({ $count }): { $files }
league-margin = A ± a 95%-os hibahatár. A ≈ jelű bot nem különböztethető meg a fölötte állótól; több játszma pontosabb eredményt ad.
league-played = Játszmák: { $games }. Ugyanezek megismétléséhez: --seed { $seed }

## The report

report-title = { $game } – bajnokság
report-facts = Botok: { $bots } · Játszmák: { $games } · Szabályok: { $preset } · { $ms } ms lépésenként · Keverőkód: { $seed }
report-table = Tabella
report-chart = Mennyire biztos a sorrend?
    .about = A pont a bot eredménye, a sáv a hibahatár. Ha két sáv erősen fedi egymást, a sorrendjük véletlen is lehet.
report-cross = Kereszttábla
    .about = A sor botjának pontjai az oszlop botja ellen. A győzelem egy pont, a döntetlen fél.
report-deals = Játszmánként
    .about = Minden oszlop egy leosztás, mindenkinek ugyanaz. Legfeljebb 40 látható.
report-no-forfeits = Egy játszma sem veszett el hiba miatt.
