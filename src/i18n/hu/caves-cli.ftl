command-cave = a Barlangok fájljainak kezelése
command-check = barlangok beolvasása és felvételeik lefuttatása
    .files = .bd vagy .map fájlok, vagy - a szabványos bemenethez; ha nincs megadva, a kaland
command-convert = átalakítás .map és .bd között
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
