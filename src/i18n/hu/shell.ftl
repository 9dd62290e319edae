octet = Octet
    .about = Nyolc klasszikus játék. Ingyen, reklám és regisztráció nélkül.

game-fifteen = Számkirakó
    .about = Tologasd vissza sorba a lapkákat.
game-pairs = Párkereső
    .about = Fordíts fel két kártyát, és jegyezd meg, mit láttál.
game-pegs = Türelem tüske
    .about = Ugráld át a tüskéket, míg csak egy marad.
game-rex = Rex
    .about = A kocsmák biliárdja. Vigyázz a gombára!
game-battleship = Torpedó
    .about = Találd meg az ellenfél flottáját, mielőtt ő a tiédet.
game-snake = Kígyó
    .about = Egyél, nőj, és ne kerülj a saját utadba.
game-blocks = Kockák
    .about = Rakj teli sorokat a hulló elemekből.
game-caves = Barlangok
    .about = Áss gyémánt után az ingatag kövek alatt.

play = Játék
continue = Folytatás
rules = Szabályok
records = Rekordok
settings = Beállítások
daily = Napi kihívások
    .short = Napi
update = Frissítés
    .about = Elkészült az Octet új változata. A játékaid és a rekordjaid megmaradnak.
open-file = Fájl megnyitása
paste-code = Kód beillesztése
all-games = Összes játék
back = Vissza
close = Bezárás
reload = Újratöltés
menu = Menü
pause = Szünet
resume = Folytatás
new-game = Új játék
page-online = Online játék
page-tournament = Bajnokság
page-workshop = Írj botot
start = Indítás
undo = Visszavonás
undo-new-game = Vissza az előző játékhoz
unfinished-games = Félbehagyott játékok
    .about = Amelyik játékot most elhagyod, az is itt vár majd.
    .imported = { $title }, importált
    .progress = { $moves } lépés · { $time }
redo = Mégis
hint = Tipp
stand-in = Játsszon a gép
standing-in = A gép játszik helyetted.
take-seat-back = Átveszem
share = Megosztás
mute = Némítás
unmute = Hang be
quit = Kilépés
yes = Igen
no = Nem
confirm-new = Új játékot kezdesz?
    .note = A mostani a menüben vár, a Félbehagyott játékok között.
confirm-quit = Kilépsz a játékból?
    .note = El van mentve, megvár.

you = Te
player = { $number }. játékos
paused = Szünet
sending = Lépés küldése…
handover = Következik: { $name }
    .note = Amíg átadod az eszközt, a táblák rejtve maradnak.
    .ready = Mehet
sound-on = A hang bekapcsolva.
sound-off = A hang kikapcsolva.
next-tip = Következő tanács
close-tips = Tanácsok bezárása
speed = { $speed }×
    .label = Sebesség: { $speed }×
help-move = Mozgás
figure-score = Pont
figure-time = Idő
figure-moves = Lépés
open-elsewhere = Ez a játék most egy másik lapon van nyitva. Ott folytatódik, ahol tartottál.
play-here = Inkább itt játszom
squares = A Home a táblát olvassa fel, az End ezt a sort.
    .rest = A többi: { $rest }.
    .all = Mind: { $rest }.

result = Eredmény
you-win = Nyertél!
wins = { $name } nyert
draw = Döntetlen
first-shared = Holtverseny az élen: { $names }
own-place = Helyezésed: { $place }. ({ $of } játékosból).
new-record = Új rekord!
no-record-assisted = Nincs rekord: volt segítség, visszavonás vagy ismert kezdés.
next-round = Következő menet
round-of = { $round }. menet, { $firstTo } győzelemig
round-result = { $round }. menet: { $news }
series-open = A sorozat { $firstTo } győzelemig tart.
series-over = A sorozat { $round } menetben dőlt el.
play-again = Még egyet
watch-replay = Visszanézés
best = Rekord: { $result }
best-moves = { $value } lépés
best-pegs = { $value } tüske
best-score = { $value } pont
best-turns = { $value } próba
best-shots = { $value } próbálkozás
best-lines = { $value } sor
tally = { $won } győzelem, { $lost } vereség
with-help = segítséggel
at-pace = { $pace }%-os tempóval
daily-of = Napi · { $day }
daily-done = A mai kihívás megvan. Ez a sorozatod { $streak }. napja.
daily-done-on = A kihívás ({ $day }) megvan. Ez a sorozatod { $streak }. napja.
daily-practised = Ez gyakorlás volt: a nap első eredménye számít.

key-Escape = Esc
key-Enter = Enter
key-Space = Szóköz
key-Backspace = Backspace
key-ShiftLeft = Shift
key-ShiftRight = Jobb Shift
button-up = Fel
button-right = Jobbra
button-down = Le
button-left = Balra
button-confirm = Kiválasztás
button-cancel = Elengedés
button-pause = Szünet
button-retry = Újra

game-over = A játék véget ért.
out-of-turn = Most nem ez a játékos jön.
computer-failed = A gépi játékost nem sikerült elindítani. Az Octet újra megpróbálja.
cannot-open = Ezt nem sikerült megnyitni
load-failed = Az Octet egy részét nem sikerült betölteni. Ellenőrizd a kapcsolatot, és töltsd újra az oldalt.
file-problem = { $file }: { $cause }
unknown-game = Az Octetben nincs „{ $game }” nevű játék. Választható: { $games }.

## Options and problems

cancel = Mégse
on = be
off = ki
option-width = Szélesség
option-height = Magasság
malformed-action = Ebben a játékban nincs ilyen lépés.

storage-full = Az eszköz tárhelye megtelt. Játszhatsz tovább, de semmi újat nem tudunk menteni.
storage-blocked = Ez a böngésző semmit sem enged tárolni az Octetnek. Játszhatsz, de a játékok és a rekordok csak a lap bezárásáig maradnak meg.
data-set-aside = { $kind ->
        [save] A mentett játékot nem sikerült beolvasni, ezért itt egy új.
        [records] Az egyik játék rekordjait nem sikerült beolvasni.
        [settings] A beállításokat nem sikerült beolvasni, ezért alaphelyzetbe álltak.
       *[other] Valamilyen tárolt adatot nem sikerült beolvasni.
    } Az olvashatatlan adatokat félretettük, más nem veszett el.
