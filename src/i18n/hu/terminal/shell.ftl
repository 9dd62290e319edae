choose = Választás
scroll = Görgetés
workshop-on-page = A műhelyhez böngésző kell. Illeszd be ezt a kódot az Octet oldalán.
lesson-on-page = A lecke az oldalon nyílik meg. Indítsd el az octet parancsot, és ott illeszd be.
too-small = Az ablak mérete { $columns } × { $rows }, de itt { $width } × { $height } kell az Octetnek. Növeld meg, vagy nyomj Esc-et.
option-bell = Csengő
    .about = A terminál csengője jelzi a játék fontos eseményeit.
change-first-key = Az Enter az első billentyűt cseréli le, a Backspace törli.
open-file-note = Egy felvétel útvonala vagy linkje.
confirm-replace = Felülírod ezt a fájlt?
choose-another-name = Válassz másik nevet.
saved = Elmentve: { $file }
copy-asked = A vágólapon van, ha a terminál engedi. Ha nem, jelöld ki lenyomott Shifttel.
make-link = Link készítése
page-address = Egy Octet-oldal címe, amelyet a barátod meg tud nyitni. A link mindent tartalmaz, és semmit sem küldünk oda.
not-an-address = Ez nem egy oldal címe.
address-is-local = Ez a cím csak ezen a gépen működik. Küldd el inkább a kódot.
takes-no-file = Ennek a játéknak nincsenek saját fájljai. Felvételhez használd az „octet replay watch” parancsot.
open-elsewhere = Ez a játék most az Octet egy másik példányában van nyitva, a mentés is ott van.
storage-blocked = Az Octet nem tud írni az adatmappájába. Játszhatsz, de a játékok és a rekordok csak a kilépésig maradnak meg.
key-Comma = ,
key-Period = .

## Online play

online-server = Szerver
    .about = A cím, ahol az „octet serve” fut, például 192.168.1.5:8808.
online-join = Belépés linkkel
    .about = Illeszd be a linket, amelyet a barátod küldött.
online-no-seat = Ezen az eszközön nem vár rád online játék. Adj meg egy linket.
online-send-link = Küldd el ezt a linket a barátodnak: { $link }
online-has-no-turns = Ebben a játékban nem felváltva léptek, így gondolkodási idő sincs.
room-code-or-link = A hat karakter a házigazda képernyőjéről, vagy a szoba linkje.
room-choose-player = Játékosok
room-watch-match = Meccs megnézése
code-needs-server = A kódhoz a szerver is kell. Add meg a címét az --online után, vagy használd a szoba linkjét.
