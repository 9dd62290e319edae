campaign = A kaland
caves-won = { $won }/{ $count } teljesítve
play-cave = Játék – { $number }. barlang: { $name }
cave-best = Legjobb pontszám
cave-limit = Időkorlát
watch-cave = Megoldás megnézése: { $name }
watch-recording = Felvétel megnézése: { $name }
edit-cave = { $name } megnyitása a szerkesztőben
option-cave = Barlang
all-caves = Minden barlang és a gyűjteményeid

your-sets = A gyűjteményeid
    .about = A játékosok több ezer barlangot készítettek és osztottak meg .bd vagy .gds fájlokban. Húzz egyet bárhová az oldalra, és itt marad.
open-set = .bd-, .gds- vagy .zip-fájl megnyitása
open-folder = Mappa megnyitása
libraries = Könyvtárak
library-search = Keresés
library-size = { $count } készlet
library-remove = A könyvtár eltávolítása
library-remove-note = A belőle megnyitott készletek megmaradnak.
library-empty = Nincs benne .bd- vagy .gds-fájl.
library-too-large = Egy könyvtár legfeljebb { $sets } készlet és { $megabytes } MB lehet.
zip-too-many = Több mint { $most } fájl van benne, ennyit nem lehet átnézni.
zip-damaged = A .zip-fájl csonka vagy sérült.
zip-locked = Ezt a készletet jelszó védi. Előbb csomagold ki.
not-a-zip = Ez nem .zip, hanem másféle archívum. Csomagold ki, és nyisd meg a mappát.
set-story = Történet
set-remark = A szerző megjegyzései
intermission = Közjáték
high-scores = Legjobb pontszámok
run = Arcade-menet
run-terms = Barlang barlang után, közös pontszámmal. Életek: { $lives }, és minden { $score } pontért még egy. Vagy gyakorold bármelyik barlangot külön.
run-begin = Új menet
run-from = Az első barlang
run-resume = Folytatás: { $cave }
run-has-no-cave = Innen egyetlen barlang sem játszható.
set-size = { $count } barlang
set-author = (készítette: { $author })
set-missing = Ezen az eszközön nincs „{ $name }” nevű gyűjtemény. Húzd a fájlját az oldalra.
remove-set = Eltávolítás
confirm-remove = Eltávolítod ezt: „{ $name }”?
    .note = Ezt { $days } napig vissza lehet vonni. A rekordjai megmaradnak, és visszatérnek, ha újra megnyitod a fájlját.
difficulty = Nehézség
replays = Felvételek
recording = { $player }, nehézség: { $level }
    .unsigned = { $number }. felvétel
    .not-run = ezen a nehézségen nem játszható le
    .scored = { $score } ponttal éri el a kijáratot
    .lost = nem éri el a kijáratot

your-caves = A barlangjaid
trash = Törölve az elmúlt { $days } napban
    .item = { $kind ->
        [set] Eltávolított gyűjtemény: „{ $name }”.
        [draft] Törölt vázlat: „{ $name }”.
       *[other] Törölt barlang: „{ $name }”.
    }
    .undo = Visszahozás
    .undo-one = Törlés visszavonása: { $name }

## Cave files

file-empty = A fájl üres.
cave-file-too-large = A fájl túl nagy: egy barlangfájl legfeljebb 4 MB lehet.

cave-kinds = A Barlangok .bd, .gds és .map fájlokat nyit meg.
map-damaged = Ez a .map fájl sérült. { cave-kinds }
map-no-size = A fájl csonka: csak 1 bájt, pedig a térkép 2 bájtos méretadattal kezdődik. { map-damaged }
map-zero-size = A térkép megadott mérete { $width } × { $height }. Egyik oldala sem lehet nulla. { map-damaged }
map-cut-off = A fájl csonka: egy { $width } × { $height } mezős térkép { $expected } bájt, ez viszont { $actual }. { map-damaged }
map-overlong = A fájl túl hosszú: egy { $width } × { $height } mezős térkép { $expected } bájt, ez viszont { $actual }. { map-damaged }
map-unknown-bytes = A térképben olyan bájtok vannak, amelyek nincsenek az Octet táblázatában: { $bytes }.
map-only-classic = A .map fájl nem tud közösségi szabályú barlangot tárolni. Mentsd .bd fájlba.
gds-foreign = Ez nem .gds fájl: nem a „GDash” szóval kezdődik.
gds-no-header = A fájl csonka: véget ér a .gds fájlok első 12 bájtján belül.
gds-unknown-game = Ez a .gds fájl olyan játék barlangjait tartalmazza, amelyet az Octet nem ismer („{ $game }”).
gds-too-large = A fájl nagyobb 256 kB-nál, ami a .gds fájlok felső határa.
gds-cut-off = A fájl csonka: a mérete { $expected } bájt lenne, de csak { $actual }.
gds-overlong = A fájl túl hosszú: a mérete { $expected } bájt lenne, de { $actual }.
gds-too-much-drawing = A fájlban több mint 100 000 rajzolóparancs van, ami a .gds fájlok felső határa.
gds-no-caves = A .gds fájl sérült: nincs benne olvasható barlang.
gds-cave-damaged = Ez a barlang sérült a .gds fájlban, ahol a(z) { $byte }. bájtnál kezdődik.

no-caves = A fájlban nincs barlang: hiányzik belőle a [cave] sor. { cave-kinds }
too-many-caves = A fájlban túl sok a barlang: egy gyűjteményben legfeljebb { $most } lehet.
too-many-replays = { $line }. sor: egy barlanghoz legfeljebb { $most } felvétel tartozhat.
too-many-keys = A fájlban túl sok a barlangokon kívüli kulcs: legfeljebb { $most } lehet.
cave-cut-off = A fájl ennek a barlangnak a közepén megszakad ({ $line }. sor).
cave-too-large = A térkép túl nagy: egy barlang legfeljebb 255 × 255 mező lehet.
cave-lacks = { $kind ->
        [element] A barlangban olyan tárgy van, amelyet az Octet nem ismer
        [sign] A barlang térképén olyan jel van, amelyet a fájl nem magyaráz meg
        [community] A barlang a klasszikus szabályokat követi, de olyan tárgy van benne, amely csak a közösségi szabályokban létezik
        [command] A barlangot olyan parancs rajzolja, amelyet az Octet nem ismer
        [rules] A barlang olyan szabályokhoz készült, amelyeket az Octet nem ismer
        [codes] A fájl minden mezőt több karakterrel jelöl, ezt az Octet nem tudja olvasni
       *[effect] A barlang úgy módosít egy szabályt, ahogyan azt az Octet nem ismeri
    }: „{ $lacks }”.
bad-line = { $line }. sor: hiányzó vagy olvashatatlan érték: { $text }
line-out-of-range = { $line }. sor: egy szám nem { $least } és { $most } közé esik: { $text }
too-much-drawing = { $line }. sor: jóval több mezőt rajzol, mint ahány a barlangban van: { $text }
bad-move = A felvételben van valami, ami nem lépés: { $move }
too-long-a-run = A felvétel túl hosszú: legfeljebb { $most } lépés lehet.
choose-a-cave = A fájlban { $count } barlang van. Válassz a --cave kapcsolóval, 1 és { $count } között.

cave-is-screen = Csak nézni való kép, játékos nélkül.
map-beyond-size = A térkép ({ $line }. sor) { $columns } × { $rows } mezős, a barlang mérete viszont { $width } × { $height }, ezért a többi lemarad.
map-short-of-size = A térkép ({ $line }. sor) csak { $columns } × { $rows } mezős, a barlang mérete viszont { $width } × { $height }, ezért a többit a kerete tölti ki.
map-short-row = A térkép egyik sora ({ $line }. sor) túl rövid: a hossza { $length }, nem { $expected }.
outside-any-cave = Ez a sor ({ $line }.) egyik barlanghoz sem tartozik, így hiányozhat egy barlang: { $text }
set-cut-off = A fájl megszakad ({ $line }. sor után), így barlangok hiányozhatnak.
letters-garbled = Néhány betűt nem sikerült elolvasni, például itt ({ $line }. sor): „{ $text }”.
encoding = Kódolás
    .question = Milyen kódolású a fájl?
    .garbled = Néhány betűt nem sikerült elolvasni. Válaszd azt a kódolást, amelyben jól látszanak.
    .open = Tovább
    .open-lossy = Tovább, e betűk nélkül
    .name = { $encoding ->
        [windows-1252] Nyugati (1252)
        [windows-1250] Közép-európai (1250)
        [windows-1251] Cirill (1251)
        [utf-16le] UTF-16 LE
        [utf-16be] UTF-16 BE
       *[other] UTF-8
    }

## The rules page

button-up-right = Jobbra fel
button-down-right = Jobbra le
button-down-left = Balra le
button-up-left = Balra fel

goal = Áss gyémánt után! Ha eleget gyűjtöttél, kinyílik a kijárat: azon juss ki.
how-to-play =
    A földön átásod magad, a gyémántot felszeded. A követ és a robbanótöltetet oldalra
    tolhatod, ha van mögötte hely. A Shiftet nyomva tartva helyből nyúlsz a szomszéd
    mezőre: a földet és a gyémántot beszippantod, a követ és a töltetet arrébb rúgod.

    A kő, a gyémánt és a töltet lezuhan. A falról és egymásról legurulnak, először
    balra. Ami rád esik, agyonüt; ami csak rajtad pihen, nem árt.

    A töltet akkor robban, amikor leér, vagy egy lépéssel azután, hogy eléri egy másik
    robbanás. A robbanás 3 × 3 mezőn mindent elsöpör, kivéve az acélt és a kijáratot.

    A szörny jobbra fordul, ahol csak tud, és megöl, ha rád lép. Ha éppen abban a
    pillanatban szembelépsz vele, elsurransz mellette. Ejts rá követ vagy gyémántot,
    és akár kilenc gyémántra robban szét.

    Egy gyémánt 10 pont. Ahol időkorlát van, minden megmaradt másodperc egy pontot ér.

    A .bd fájlok barlangjai a közösségi szabályokat követik. Ott a lepke és a fénybogár
    érintése is halálos, az amőba addig terjed, amíg be nem zárják, és akkor gyémánttá
    válik, a varázsfal az áthulló kőből gyémántot, a gyémántból követ csinál, a nyálkán
    lassan átszivárognak, a megjelölt falak pedig nőnek.
