## Dialogs

less = Kevesebb
more = Több
person = Ember
rounds-to-win = Győzelemhez kellő menetek
all-computers = Minden gép
seed = Keverőkód
    .about = Bármilyen szöveg. Ugyanaz a kód ugyanazt a játékot adja.
replay = Felvétel
position = Pozíció
step-back = Egy lépés vissza
step-on = Egy lépés előre
try-it = Kipróbálom
play-on = Folytatom
share-replay = A felvétel
    .about = A barátod visszanézheti a játékodat.
share-deal = Ugyanez a kezdés
    .about = A barátod ugyanabból az állásból indul, mint te.
save-file = Mentés fájlba
copy = Másolás
copied = A vágólapon van.
copy-by-hand = Ki van jelölve, másold ki.
link-is-long = Ez hosszú, és az ilyet egyes alkalmazások levágják. A fájl biztosabb.
share-reach-computer = Küldd el a kódot. A barátod bármelyik Octetben a „Kód beillesztése” gombbal nyithatja meg.
share-reach-network = A link csak a te hálózatodon nyílik meg. Máshol a barátod bármelyik Octetben a „Kód beillesztése” gombbal nyithatja meg.
share-reach-anywhere = Küldd el a linket. A barátod böngészőjében nyílik meg.
share-network = Ha az otthoni eszközökön megnyíló linket szeretnél, nyisd meg az Octetet a hálózatodnak.
open-network = Megnyitás a hálózatomnak
paste-code-note = Kód vagy link bármelyik Octetből: felvétel, kihívás, pakli, barlang vagy meghívó.
paste-code-open = Megnyitás
not-a-code = Ebben nincs Octet-kód vagy -link. A kód így kezdődik: „octet:”.
preset = Játékmód
presets = Játékmódok
computers = Gépi játékosok
commands = Parancsok
keys = Billentyűk
keys-of = { $number }. játékos billentyűi
keys-in-game = Az egyes játékok billentyűit és saját beállításait a menüjükben találod.
change-key = Billentyű cseréje
remove-key = Billentyű törlése
add-key = Új
press-a-key = Nyomj egy billentyűt
reset-keys = Eredeti billentyűk
key-taken = { $key }: eddig ehhez tartozott: „{ $use }”. Annak a billentyűje most: { $keys }.
    .last = { $key }: eddig ehhez tartozott: „{ $use }”. Annak most nincs billentyűje.
option-theme = Téma
option-theme-system = Rendszer
option-theme-light = Világos
option-theme-dark = Sötét
option-theme-contrast = Kontraszt
option-language = Nyelv
option-language-system = Rendszer
option-pace = Kígyó, Kockák, Barlangok: tempó
    .value = { $value }%
option-sound = Hang
option-vibration = Rezgés

## Daily challenges

daily-about = Minden játékban egy kihívás, ma mindenkinek ugyanaz. Az első eredményed számít.
daily-past = Bármelyik korábbi napot lejátszhatod, de a sorozatba nem számít bele.
daily-day = Nap
month-before = Előző hónap
month-after = Következő hónap
calendar-day = { $day }: { $count } lejátszva
daily-open = Még nem játszottad
daily-again = Gyakorlás
daily-streak = Zsinórban { $streak } nap
daily-week = Az elmúlt hét napból { $count } napon játszottál
share-daily = A napi eredmény
    .about = A barátod ugyanezt a kihívást kapja.

## Records

no-records = Még nincs rekord.
against = { $name } ellen
played = { $count } lejátszott játék
watch-best = Felvétel megnézése: { $result }
best-is-gone = Ennek a rekordnak a felvétele nincs meg ezen az eszközön.
progress = { $count } játék időrendben. Az első: { $first }. A legutóbbi: { $last }.
progress-lead = Győzelmek mínusz vereségek
records-about = A segítséggel, például tippel vagy visszavonással játszott játékok külön szerepelnek, ahogy a lassítottak is.

## The launcher's warning

storage-may-go = Ha sokáig nem jössz, a böngésző törölheti a játékaidat és a rekordjaidat. Telepítsd az Octetet, vagy készíts mentést.
    .insecure = Ha sokáig nem jössz, a böngésző törölheti a játékaidat és a rekordjaidat. Készíts mentést.
    .install = Telepítés
    .backup = Mentés fájlba
    .dismiss = Ne jelenjen meg többé
course-about = Minden megnyert pálya egy csillagot ér.
course-stars = Segítség nélkül a par közelében kettő jár, a parért három.
course-summary = { $won }/{ $levels } pálya · { $stars }/{ $most } csillag
endless = Végtelen
brush = Ecset
no-course = Ebben a játékban nincsenek pályák. Ezekben vannak: { $games }.
no-such-level = A pályák száma 1 és { $levels } között van.
unknown-lesson = Ennek a játéknak nincs „{ $lesson }” nevű leckéje. A leckék: { $lessons }.
