campaign = Kampaň
caves-won = Zdoláno { $won } z { $count }
play-cave = Hrát { $number }: { $name }
cave-best = Nejlepší skóre
cave-limit = Časový limit
watch-cave = Přehrát řešení jeskyně „{ $name }“
watch-recording = Přehrát záznam z jeskyně „{ $name }“
edit-cave = Otevřít jeskyni „{ $name }“ v editoru
option-cave = Jeskyně
all-caves = Všechny jeskyně a tvoje sady

your-sets = Tvoje sady
    .about = Hráči vytvořili tisíce jeskyní a sdílejí je v souborech .bd nebo .gds. Přetáhni některý kamkoli na stránku a už tu zůstane.
open-set = Otevřít soubor .bd, .gds nebo .zip
open-folder = Otevřít složku
libraries = Knihovny
library-search = Hledat
library-size =
    { $count ->
        [one] { $count } sada
        [few] { $count } sady
       *[other] { $count } sad
    }
library-remove = Odebrat knihovnu
library-remove-note = Sady, které jsi z ní otevřel(a), zůstanou.
library-empty = Není v tom žádný soubor .bd ani .gds.
library-too-large = Knihovna může mít nejvýše { $sets } sad a { $megabytes } MB.
zip-too-many = Obsahuje více než { $most } souborů, a to je na prohledání příliš.
zip-damaged = Soubor .zip je neúplný nebo poškozený.
zip-locked = Tato sada je zamčená heslem. Nejdřív ji rozbal.
not-a-zip = Toto je jiný archiv než .zip. Rozbal ho a otevři složku.
set-story = Příběh
set-remark = Poznámky autora
intermission = Mezihra
high-scores = Nejlepší skóre
run = Arkádová hra
run-terms = Jedna jeskyně za druhou, s jedním skóre. Životy: { $lives } a další za každých { $score } bodů. Nebo trénuj kteroukoli jeskyni zvlášť.
run-begin = Začít hru
run-from = První jeskyně
run-resume = Pokračovat: { $cave }
run-has-no-cave = Odtud už nejde hrát žádnou jeskyni.
set-size = { $count ->
        [one] 1 jeskyně
        [few] { $count } jeskyně
       *[other] { $count } jeskyní
    }
set-author = (autor: { $author })
set-missing = Sada „{ $name }“ v tomto zařízení není. Přetáhni její soubor na stránku.
remove-set = Odebrat
confirm-remove = Odebrat sadu „{ $name }“?
    .note = Lze to vrátit do { $days } dní. Její rekordy zůstanou a vrátí se, když soubor znovu otevřeš.
difficulty = Obtížnost
replays = Záznamy
recording = { $player }, obtížnost { $level }
    .unsigned = Záznam { $number }
    .not-run = v této obtížnosti nelze přehrát
    .scored = dojde k východu se skóre { $score }
    .lost = k východu nedojde

your-caves = Tvoje jeskyně
trash = Smazáno za posledních { $days } dní
    .item = { $kind ->
        [set] Sada „{ $name }“ byla odebrána.
        [draft] Koncept „{ $name }“ byl smazán.
       *[other] Jeskyně „{ $name }“ byla smazána.
    }
    .undo = Obnovit
    .undo-one = Vrátit smazání: { $name }

## Cave files

file-empty = Soubor je prázdný.
cave-file-too-large = Soubor je větší než 4 MB, což je limit pro jeskyně.

cave-kinds = Jeskyně otevírají soubory .bd, .gds a .map.
map-damaged = Tento soubor .map je poškozený. { cave-kinds }
map-no-size = Soubor je neúplný: má 1 bajt, ale mapa začíná dvěma, které udávají její velikost. { map-damaged }
map-zero-size = Mapa udává velikost { $width } × { $height }. Žádný rozměr nesmí být nulový. { map-damaged }
map-cut-off = Soubor je neúplný: mapa { $width } × { $height } zabírá { $expected } B, ale soubor má { $actual } B. { map-damaged }
map-overlong = Soubor je příliš dlouhý: mapa { $width } × { $height } zabírá { $expected } B, ale soubor má { $actual } B. { map-damaged }
map-unknown-bytes = Mapa obsahuje bajty, které v tabulce Octetu nejsou: { $bytes }.
map-only-classic = Jeskyni s komunitními pravidly nelze uložit jako .map. Ulož ji jako .bd.
gds-foreign = Tohle není soubor .gds: nezačíná slovem „GDash“.
gds-no-header = Soubor je useknutý: končí během 12 bajtů, jimiž soubor .gds začíná.
gds-unknown-game = Tento soubor .gds obsahuje jeskyně hry, kterou Octet nezná („{ $game }“).
gds-too-large = Soubor je větší než 256 kB, což je limit pro soubor .gds.
gds-cut-off = Soubor je useknutý: jeho velikost v bajtech má být { $expected }, ale je { $actual }.
gds-overlong = Soubor je příliš dlouhý: jeho velikost v bajtech má být { $expected }, ale je { $actual }.
gds-too-much-drawing = Soubor má přes 100 000 kreslicích příkazů, což je limit pro soubor .gds.
gds-no-caves = Soubor .gds je poškozený: neobsahuje žádnou čitelnou jeskyni.
gds-cave-damaged = Tato jeskyně je v souboru .gds poškozená; začíná tam na bajtu { $byte }.

no-caves = V souboru není žádná jeskyně: chybí řádek [cave]. { cave-kinds }
too-many-caves = Soubor má víc než { $most } jeskyní, což je limit pro sadu.
too-many-replays = Na řádku { $line } má jeskyně víc než povolených { $most } záznamů.
too-many-keys = Soubor má mimo jeskyně víc než povolených { $most } klíčů.
cave-cut-off = Soubor končí uprostřed této jeskyně, na řádku { $line }.
cave-too-large = Mapa je větší než 255 × 255, což je limit pro jeskyni.
cave-lacks = { $kind ->
        [element] V jeskyni je předmět, který Octet nezná
        [sign] V mapě jeskyně je znak, který její soubor nevysvětluje
        [community] Jeskyně má klasická pravidla, ale obsahuje předmět, který znají jen pravidla komunity
        [command] Jeskyně je nakreslena příkazem, který Octet nezná
        [rules] Jeskyně je určena pro pravidla, která Octet nezná
        [codes] Soubor zapisuje každé pole několika znaky, což Octet neumí číst
       *[effect] Jeskyně mění pravidlo způsobem, který Octet nezná
    }: „{ $lacks }“.
bad-line = Hodnota na řádku { $line } chybí nebo je nečitelná: { $text }
line-out-of-range = Na řádku { $line } je číslo mimo rozsah { $least } až { $most }: { $text }
too-much-drawing = Řádek { $line } kreslí mnohem víc polí, než jeskyně má: { $text }
bad-move = V záznamu je něco, co není tah: { $move }
too-long-a-run = Záznam má víc než povolených { $most } tahů.
choose-a-cave = Soubor obsahuje { $count ->
        [one] jednu jeskyni
        [few] { $count } jeskyně
       *[other] { $count } jeskyní
    }. Vyber pomocí --cave, od 1 do { $count }.

cave-is-screen = Obrazovka jen k prohlížení, bez hráče.
map-beyond-size = Mapa na řádku { $line } má { $columns } × { $rows }, ale velikost jeskyně je { $width } × { $height }, takže zbytek je oříznutý.
map-short-of-size = Mapa na řádku { $line } má jen { $columns } × { $rows }, ale velikost jeskyně je { $width } × { $height }, takže zbytek vyplní její okraj.
map-short-row = Řada mapy na řádku { $line } je příliš krátká: má délku { $length }, ne { $expected }.
outside-any-cave = Řádek { $line } nepatří k žádné jeskyni, takže některá může chybět: { $text }
set-cut-off = Soubor je za řádkem { $line } useknutý, takže jeskyně mohou chybět.
letters-garbled = Některá písmena nešlo přečíst, například na řádku { $line }: „{ $text }“.
encoding = Kódování
    .question = V jakém kódování soubor je?
    .garbled = Některá písmena nešlo přečíst. Vyber kódování, ve kterém vypadají správně.
    .open = Pokračovat
    .open-lossy = Pokračovat a o ta písmena přijít
    .name = { $encoding ->
        [windows-1252] Západoevropské (1252)
        [windows-1250] Středoevropské (1250)
        [windows-1251] Cyrilice (1251)
        [utf-16le] UTF-16 LE
        [utf-16be] UTF-16 BE
       *[other] UTF-8
    }

## The rules page

button-up-right = Nahoru doprava
button-down-right = Dolů doprava
button-down-left = Dolů doleva
button-up-left = Nahoru doleva

goal = Kopej a sbírej diamanty. Až jich budeš mít dost, otevře se východ: odejdi jím.
how-to-play =
    Procházej hlínou a sbírej diamanty. Kámen nebo nálož můžeš odtlačit do strany,
    je-li tam volno. Se Shiftem sáhneš na sousední pole a zůstaneš stát: hlínu nebo
    diamant sebereš, kámen nebo nálož odkopneš.

    Kameny, diamanty a nálože padají. Kutálejí se ze zdí i po sobě, nejdřív doleva.
    Co na tebe spadne, to tě zabije; co na tobě jen leží, ti neublíží.

    Nálož vybuchne při dopadu, nebo krok poté, co ji zasáhne jiný výbuch.
    Výbuch zničí na 3 × 3 polích všechno kromě oceli a východu.

    Příšera zatáčí doprava, kdykoli může, a zabije tě, když vstoupí na tvé pole.
    Vykroč přesně v tu chvíli proti ní a proklouzneš. Shoď na ni kámen nebo
    diamant a rozprskne se až na devět diamantů.

    Za diamant je 10 bodů. Kde platí časový limit, je bod za každou zbylou sekundu.

    Jeskyně ze souborů .bd se řídí komunitními pravidly. Dotek motýla nebo světlušky
    v nich zabíjí, améba se šíří, dokud má kam, a pak se promění v diamanty, kouzelná
    zeď mění propadávající kameny v diamanty a naopak, sliz je nechává prosáknout
    a označené zdi rostou.
