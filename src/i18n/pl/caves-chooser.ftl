campaign = Kampania
caves-won = Ukończono { $won } z { $count }
play-cave = Graj – { $number }: { $name }
cave-best = Najlepszy wynik
cave-limit = Limit czasu
watch-cave = Zobacz, jak przejść jaskinię „{ $name }”
watch-recording = Zobacz powtórkę z jaskini „{ $name }”
edit-cave = Otwórz jaskinię „{ $name }” w edytorze
option-cave = Jaskinia
all-caves = Wszystkie jaskinie i twoje zestawy

your-sets = Twoje zestawy
    .about = Gracze stworzyli tysiące jaskiń i udostępnili je w plikach .bd. Upuść taki plik gdziekolwiek na stronie, a zostanie tutaj.
open-set = Otwórz plik .bd
set-size = { $count } { $count ->
        [one] jaskinia
        [few] jaskinie
        [many] jaskiń
       *[other] jaskiń
    }
set-author = (autor: { $author })
set-missing = Na tym urządzeniu nie ma zestawu „{ $name }”. Upuść jego plik na stronę.
remove-set = Usuń
confirm-remove = Usunąć „{ $name }”?
    .note = Można to cofnąć przez { $days } dni. Rekordy zostaną i wrócą, gdy znów otworzysz ten plik.
difficulty = Trudność
replays = Powtórki
recording = { $player }, trudność { $level }
    .unsigned = Powtórka { $number }
    .not-run = nie da się odtworzyć na tej trudności
    .scored = dociera do wyjścia z wynikiem { $score }
    .lost = nie dociera do wyjścia

your-caves = Twoje jaskinie
trash = Usunięte w ciągu ostatnich { $days } dni
    .item = { $kind ->
        [set] Usunięto zestaw „{ $name }”.
        [draft] Usunięto szkic „{ $name }”.
       *[other] Usunięto jaskinię „{ $name }”.
    }
    .undo = Przywróć
    .undo-one = Cofnij usunięcie: { $name }
