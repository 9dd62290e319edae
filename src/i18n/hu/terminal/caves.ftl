button-reach = Odanyúlás: egy iránnyal
button-whole = Térkép
button-begin = Indítás
button-retry = Újra
help-close-up = Vissza
preset-classic = Klasszikus
    .about = Húsz barlang, mindegyik más ötlettel. A menüből .bd, .gds és .map fájlt is megnyithatsz.
cave-5 = Enyves kéz
    .about = Shift vagy E és egy irány: így nyúlsz oda a gyémántért. Maradj a kő alatt, amíg mind meg nincs.

page-open = Barlangfájl megnyitása
    .about = Egy .bd, .gds vagy .map fájl útvonala, vagy egy barlang linkje.
other-sets = Gyűjtemények
cave-level = Nehézség: { $level }
cave-needs = { $quota } gyémánt
chooser =
    .level = Nehézség
    .watch = Megnéz
    .edit = Átrajzol
    .open = Megnyit
codes-change = Másik elem

key-Delete = Del
do-save = Mentés
brief =
    .trial = Próba
    .zoom-fit = Térkép
    .mirror-y = Fejre
    .finish = Kész
editor-help-1 =
    Húzással rajzolsz. A jobb gomb radíroz, a görgő görget. A számjegyekkel elemet választasz;
    ha a szörnyet újra kiválasztod, elfordul. Minden változás megmarad egy vázlatban.
editor-help-2 =
    A nyilak mozgatják a kurzort; Ctrl-lal ugrik, ahogy a Home, az End és a lapozók hatására is. A Szóköz
    egy mezőt rajzol, vagy kitűzi az alakzat vagy a kijelölés két végét. Az Enter leteszi és felemeli a
    ceruzát, Shifttel a nyilak is rajzolnak. A kijelölésen belül a Szóköz felveszi azt.
no-drafts = Még nincs vázlatod. A barlangból az első változtatáskor lesz vázlat.
delete-draft = Törlés
confirm-changed = A fájl megváltozott. Felülírod?
confirm-leave = Kilépsz a fájl mentése nélkül?
    .note = A változtatásaid megmaradnak a vázlatok közt.

## The command line

command-cave = a Barlangok fájljainak kezelése
command-check = barlangok beolvasása és felvételeik lefuttatása
    .files = .bd, .gds vagy .map fájlok, vagy - a szabványos bemenethez; ha nincs megadva, a kaland
command-convert = átalakítás .map és .bd között, vagy .gds fájlból
    .in = a beolvasandó fájl, vagy - a szabványos bemenethez
    .out = a kiírandó .map vagy .bd fájl, vagy - a másik formátum kiíratásához
    .cave = a gyűjtemény hányadik barlangja, 1-től számolva
command-edit = barlang rajzolása a terminálban
    .file = a megnyitandó vagy létrehozandó .bd vagy .map fájl; ha nincs megadva, a legutóbbi vázlatod
option-codes = mit jelentenek a .map bájtjai, például 32=space,46=earth
bad-code = „{ $pair }”: a helyes alak egy 0 és 255 közötti bájt, egy „=” jel, majd ezek egyike: { $objects }.
use-codes = Add meg, melyik mit jelent, például: --codes 32=space,46=earth.
unknown-format = hiba: a kiírandó fájl neve csak .map vagy .bd végű lehet
rules-change = A .map csak a rácsot tárolja, így ez a barlang a klasszikus szabályokat követi majd.
cave-plays = Játékra kész.
trial = { $number }. felvétel: { $outcome }
trial-exit = { $score } ponttal éri el a kijáratot.
trial-no-exit = { $score } ponttal ér véget, még a kijárat előtt.
trial-failed = NEM éri el a kijáratot, pedig azt állítja.
trial-not-run = nem futtatható.
set-checked = Játékra kész barlangok: { $playable }/{ $caves }. A kijáratot elérő felvételek: { $exits }/{ $replays }.
use-encoding = Add meg a fájl kódolását, például --encoding windows-1250 vagy --encoding utf-16le.
letters-at-stake = Nem íródott ki semmi, mert az olvashatatlan betűk elvesznének, például itt ({ $line }. sor): „{ $text }”.
