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
    .about = A játékosok több ezer barlangot készítettek és osztottak meg .bd fájlokban. Húzz egyet bárhová az oldalra, és itt marad.
open-set = .bd fájl megnyitása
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
