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
    .about = Gracze stworzyli tysiące jaskiń i udostępnili je w plikach .bd lub .gds. Upuść taki plik gdziekolwiek na stronie, a zostanie tutaj.
open-set = Otwórz plik .bd, .gds lub .zip
open-folder = Otwórz folder
libraries = Biblioteki
library-search = Szukaj
library-size =
    { $count ->
        [one] { $count } zestaw
        [few] { $count } zestawy
       *[many] { $count } zestawów
    }
library-remove = Usuń bibliotekę
library-remove-note = Otwarte z niej zestawy zostaną.
library-empty = Nie ma w tym pliku .bd ani .gds.
library-too-large = Biblioteka może mieć najwyżej { $sets } zestawów i { $megabytes } MB.
zip-too-many = Zawiera ponad { $most } plików, a to zbyt wiele do przejrzenia.
zip-damaged = Plik .zip jest ucięty lub uszkodzony.
zip-locked = Ten zestaw jest chroniony hasłem. Najpierw go rozpakuj.
not-a-zip = To archiwum innego typu niż .zip. Rozpakuj je i otwórz folder.
set-story = Fabuła
set-remark = Uwagi autora
intermission = Przerywnik
high-scores = Najlepsze wyniki
run = Gra arcade
run-terms = Jaskinia po jaskini, z jednym wynikiem. Życia: { $lives } i kolejne za każde { $score } punktów. Możesz też ćwiczyć dowolną jaskinię osobno.
run-begin = Zacznij grę
run-from = Pierwsza jaskinia
run-resume = Kontynuuj: { $cave }
run-has-no-cave = Od tego miejsca nie da się zagrać w żadnej jaskini.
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

## Cave files

file-empty = Plik jest pusty.
cave-file-too-large = Plik przekracza 4 MB, czyli limit dla jaskiń.

cave-kinds = Jaskinie otwierają pliki .bd, .gds i .map.
map-damaged = Ten plik .map jest uszkodzony. { cave-kinds }
map-no-size = Plik jest ucięty: ma 1 bajt, a mapa zaczyna się od 2, które podają jej rozmiar. { map-damaged }
map-zero-size = Mapa podaje rozmiar { $width } × { $height }. Żaden bok nie może być zerowy. { map-damaged }
map-cut-off = Plik jest ucięty: mapa { $width } × { $height } zajmuje { $expected } B, a on ma { $actual } B. { map-damaged }
map-overlong = Plik jest za długi: mapa { $width } × { $height } zajmuje { $expected } B, a on ma { $actual } B. { map-damaged }
map-unknown-bytes = Mapa zawiera bajty spoza tabeli Octetu: { $bytes }.
map-only-classic = W pliku .map nie da się zapisać jaskini z zasadami fanowskimi. Zapisz ją jako .bd.
gds-foreign = To nie jest plik .gds: nie zaczyna się od „GDash”.
gds-no-header = Plik jest ucięty: kończy się w obrębie 12 bajtów, od których zaczyna się plik .gds.
gds-unknown-game = Ten plik .gds zawiera jaskinie gry, której Octet nie zna („{ $game }”).
gds-too-large = Plik jest większy niż 256 kB, czyli limit dla pliku .gds.
gds-cut-off = Plik jest ucięty: jego rozmiar w bajtach powinien wynosić { $expected }, a wynosi { $actual }.
gds-overlong = Plik jest za długi: jego rozmiar w bajtach powinien wynosić { $expected }, a wynosi { $actual }.
gds-too-much-drawing = Plik ma ponad 100 000 poleceń rysowania, czyli więcej niż limit dla pliku .gds.
gds-no-caves = Plik .gds jest uszkodzony: nie zawiera żadnej czytelnej jaskini.
gds-cave-damaged = Ta jaskinia jest uszkodzona w pliku .gds, gdzie zaczyna się od bajtu { $byte }.

no-caves = Plik nie zawiera jaskini: nie ma w nim wiersza [cave]. { cave-kinds }
too-many-caves = Plik przekracza limit jaskiń w zestawie ({ $most }).
too-many-replays = W wierszu { $line } jaskinia przekracza limit powtórek ({ $most }).
too-many-keys = Plik przekracza limit kluczy poza jaskiniami ({ $most }).
cave-cut-off = Plik urywa się w środku tej jaskini, w wierszu { $line }.
cave-too-large = Mapa przekracza 255 × 255, czyli limit dla jaskini.
cave-lacks = { $kind ->
        [element] W jaskini jest obiekt, którego Octet nie zna
        [sign] Na mapie jaskini jest znak, którego plik nie objaśnia
        [community] Jaskinia ma zasady klasyczne, a zawiera obiekt znany tylko zasadom społeczności
        [command] Jaskinię rysuje polecenie, którego Octet nie zna
        [rules] Jaskinia powstała dla zasad, których Octet nie zna
        [codes] Plik zapisuje każde pole kilkoma znakami, czego Octet nie czyta
       *[effect] Jaskinia zmienia zasadę w sposób, którego Octet nie zna
    }: „{ $lacks }”.
bad-line = W wierszu { $line } brakuje wartości albo jest ona nieczytelna: { $text }
line-out-of-range = W wierszu { $line } jest liczba spoza zakresu od { $least } do { $most }: { $text }
too-much-drawing = Wiersz { $line } rysuje dużo więcej pól, niż ma jaskinia: { $text }
bad-move = Powtórka zawiera coś, co nie jest ruchem: { $move }
too-long-a-run = Powtórka przekracza limit ruchów ({ $most }).
choose-a-cave = Plik zawiera { $count ->
        [one] jedną jaskinię
        [few] { $count } jaskinie
        [many] { $count } jaskiń
       *[other] { $count } jaskiń
    }. Wybierz opcją --cave, od 1 do { $count }.

cave-is-screen = Ekran tylko do oglądania, bez gracza.
map-beyond-size = Mapa w wierszu { $line } ma { $columns } × { $rows }, a rozmiar jaskini to { $width } × { $height }, więc reszta jest ucięta.
map-short-of-size = Mapa w wierszu { $line } ma tylko { $columns } × { $rows }, a rozmiar jaskini to { $width } × { $height }, więc resztę wypełnia jej obramowanie.
map-short-row = Rząd mapy w wierszu { $line } jest za krótki: ma długość { $length }, a nie { $expected }.
outside-any-cave = Wiersz { $line } nie należy do żadnej jaskini, więc którejś może brakować: { $text }
set-cut-off = Plik urywa się po wierszu { $line }, więc może brakować jaskiń.
letters-garbled = Niektórych liter nie udało się odczytać, np. w wierszu { $line }: „{ $text }”.
encoding = Kodowanie
    .question = Jakie kodowanie ma plik?
    .garbled = Niektórych liter nie udało się odczytać. Wybierz kodowanie, w którym wyglądają dobrze.
    .open = Dalej
    .open-lossy = Dalej, z utratą tych liter
    .name = { $encoding ->
        [windows-1252] Zachodnie (1252)
        [windows-1250] Środkowoeurop. (1250)
        [windows-1251] Cyrylica (1251)
        [utf-16le] UTF-16 LE
        [utf-16be] UTF-16 BE
       *[other] UTF-8
    }

## The rules page

button-up-right = W górę w prawo
button-down-right = W dół w prawo
button-down-left = W dół w lewo
button-up-left = W górę w lewo

goal = Szukaj diamentów. Gdy zbierzesz ich dość, otworzy się wyjście: dotrzyj do niego.
how-to-play =
    Przekopuj się przez ziemię i zbieraj diamenty. Głaz lub ładunek można zepchnąć w bok
    na puste pole. Przytrzymaj Shift, aby sięgnąć na sąsiednie pole bez ruszania się
    z miejsca: ziemię lub diament wciągniesz, a głaz lub ładunek odkopniesz.

    Głazy, diamenty i ładunki spadają. Staczają się z murów i z siebie nawzajem, najpierw
    w lewo. To, co na ciebie spadnie, zabija; to, co na tobie leży – nie.

    Ładunek wybucha, gdy upadnie, albo krok po tym, jak dosięgnie go inny wybuch.
    Wybuch niszczy na obszarze 3 × 3 wszystko poza stalą i wyjściem.

    Potwór skręca w prawo, gdzie tylko może, i zabija, wchodząc na twoje pole. Rusz na
    niego dokładnie w tym kroku, a się miniecie. Zrzuć na niego głaz lub diament,
    a rozsypie się na diamenty – nawet dziewięć.

    Diament daje 10 punktów. Jeśli jest limit czasu, każda pozostała sekunda to punkt.

    W jaskiniach z plików .bd obowiązują zasady fanowskie. Dotknięcie motyla lub świetlika
    zabija, ameba rośnie, aż zamknięta zmieni się w diamenty, magiczny mur zamienia
    przelatujące głazy w diamenty i odwrotnie, szlam pozwala im przesiąkać, a oznaczone
    mury rosną.
