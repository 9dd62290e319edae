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
    .about = Hráči vytvořili tisíce jeskyní a sdílejí je v souborech .bd. Přetáhni některý kamkoli na stránku a už tu zůstane.
open-set = Otevřít soubor .bd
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
