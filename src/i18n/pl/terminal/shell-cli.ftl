see-help = (dodaj --help, aby dowiedzieć się więcej)
option-json = wypisuj po jednym obiekcie JSON w wierszu i nic więcej
not-a-whole-number = Podaj liczbę całkowitą od { $min } do { $max }.
link-carries-nothing = Ten link nie zawiera powtórki, jaskini ani talii. Octet nie pobiera plików.
file-error = { $code ->
        [ENOENT] Nie ma takiego pliku.
        [EISDIR] To folder, a nie plik.
        [EACCES] Brak uprawnień.
        [ENOSPC] Dysk jest pełny.
       *[other] System odmówił dostępu do tego pliku ({ $code }).
    }
output-failed = Nie udało się zapisać wyniku. { $cause }
option-encoding = kodowanie pliku, np. windows-1250 lub utf-16le; domyślnie utf-8
not-an-encoding = To musi być nazwa kodowania, np. utf-8, windows-1250 lub utf-16le.
garbled = To nie jest tekst w kodowaniu { $encoding }. Podaj kodowanie pliku opcją --encoding, np. windows-1252 (zachodnie), windows-1250 (środkowoeuropejskie), windows-1251 (cyrylica) lub utf-16le.

command-serve = uruchom serwer gier i otwórz je w przeglądarce (domyślnie)
    .port = port; domyślnie pierwszy wolny od { $port }
    .host = adres nasłuchiwania; 0.0.0.0 wpuszcza inne urządzenia
    .no-open = tylko wypisz adres
    .data = folder, w którym przechowywane są gry online
    .database = przechowuj gry online w PostgreSQL
    .redis = dziel pokoje z innymi procesami; wymaga --database
    .peer-address = adres, pod którym tamte procesy znajdą ten
    .proxy = ufaj nagłówkowi X-Forwarded-For (za odwrotnym proxy)
not-a-url = Adres musi zaczynać się od { $scheme }://
not-host-and-port = Podaj host i port, np. 10.0.0.5:8808.
redis-needs-database = błąd: --redis wymaga --database, bo procesy muszą mieć wspólne gry.
serving = Octet działa pod adresem { $address } (Ctrl-C go zatrzymuje)
port-moved = Port { $port } jest zajęty. Przeglądarka trzyma zapisane gry i rekordy osobno dla każdego portu.
cannot-listen = Nie można nasłuchiwać na { $host }, port { $port }: { $code ->
        [EADDRINUSE] port jest zajęty. Wybierz inny opcją --port.
        [EACCES] port wymaga wyższych uprawnień. Wybierz inny opcją --port.
        [EADDRNOTAVAIL] to nie jest adres tego komputera.
       *[other] { $code }.
    }

command-rules = wypisz zasady gry
command-records = wypisuje rekordy i gwiazdki
command-course = praca z kursami poziomów
command-course-check = odtwarza rozwiązanie każdego poziomu, dowodząc, że par jest osiągalny
option-level-number = uruchamia ten poziom kursu
proof-holds = wygrany
proof-fails = NIEWYGRANY
command-learn = wypisz lekcje albo kroki jednej z nich
argument-lesson = identyfikator lekcji
option-lesson-at = pozycja, tak jak stoi po at= w linku do lekcji
learn-usage = Aby wypisać lekcję: octet learn GRA ID
learn-none = Ta gra nie ma lekcji.
learn-on-page = Obrazki i zadanie są na stronie. Uruchom octet i otwórz { $path }

command-solve = rozwiąż łamigłówki z pliku
command-solve-fifteen = znajdź najkrótsze rozwiązania Piętnastki
    .file = w każdym wierszu jedna plansza, rząd po rzędzie, 0 to luka; brak pliku lub „-” to standardowe wejście
    .goal = gdzie jest luka na ułożonej planszy; w pracach naukowych jest pierwsza (first)
solved-shortest = Wiersz { $line }: { $moves ->
        [0] już ułożone.
        [one] 1 ruch, mniej się nie da. Ruchy luki:
        [few] { $moves } ruchy, mniej się nie da. Ruchy luki:
        [many] { $moves } ruchów, mniej się nie da. Ruchy luki:
       *[other] { $moves } ruchów, mniej się nie da. Ruchy luki:
    }
solved-steady = Wiersz { $line }: { $moves } { $moves ->
        [one] ruch
        [few] ruchy
        [many] ruchów
       *[other] ruchów
    }, choć może wystarczy mniej. Ruchy luki:
board-not-for-last = Tę planszę da się ułożyć z luką na początku, jak w pracach naukowych: dodaj --goal first. Aby ułożyć ją z luką na końcu, trzeba zamienić dwie płytki.
board-not-for-first = Tę planszę da się ułożyć z luką na końcu: pomiń --goal first. Aby ułożyć ją z luką na początku, trzeba zamienić dwie płytki.
command-solve-pegs = rozegraj Samotnika do jednego pionka albo udowodnij, że się nie da
    .file = diagramy z o (pionek), . (otwór) i spacji, rozdzielone pustym wierszem; brak pliku lub „-” to standardowe wejście
    .finish = otwór dla ostatniego pionka, np. e5; domyślnie dowolny
    .effort = ile milionów skoków sprawdzić na diagramie przed rezygnacją
    .as-drawn = przyjmij krzywe kontury i spacje między otworami bez zmian
    .peg = znak pionka, jeśli nie wynika z diagramu
not-a-hole = Podaj literę kolumny i numer rzędu, np. e5.
not-a-sign = To musi być jeden znak.
diagram-sign = „{ $sign }” nic tu nie znaczy. Diagram ma jeden znak pionka, np. „o”, jeden znak otworu, np. „.”, a wokół nich spacje lub „#”.
diagram-which-peg = Pionkiem może być „{ $one }” albo „{ $other }”. Wskaż go opcją --peg.
diagram-staggered = Rzędy są przesunięte jak na planszy trójkątnej. Octet rozwiązuje tylko plansze z rzędami i kolumnami.
diagram-in-pieces = Diagram rozpada się na osobne części. Jeśli tak ma być, dodaj --as-drawn.
diagram-no-hole = Na diagramie nie ma pustego otworu. Narysuj go jako „.”, a jeśli tak ma być, dodaj --as-drawn.
diagram-corners = Rogi uznano za leżące poza planszą. Jeśli to puste otwory, dodaj --as-drawn.
diagram-labels = Własne oznaczenia diagramu są pomijane. Kolumny mają litery od lewej, a rzędy numery od góry.
diagram-ragged = Diagram jest nierówny: ten rząd nie pasuje do pozostałych. Jeśli tak ma być, dodaj --as-drawn.
diagram-too-large = Diagram ma rozmiar { $width } × { $height }, a limit to { $most } × { $most }.
diagram-no-peg = Na diagramie nie ma żadnego pionka.
diagram-solved = Wiersz { $line }: rozwiązano, ostatni pionek na { $hole }.
diagram-impossible = Wiersz { $line }: brak rozwiązania, czego dowodzi { $proof ->
        [class] klasa pozycji
        [pagoda] funkcja pagodowa
       *[search] pełne przeszukanie
    }.
diagram-unknown = Wiersz { $line }: nie wiadomo. Nie ma jeszcze rozwiązania ani dowodu; może pomóc wyższe --effort.
diagram-fewest = Najlepszy znaleziony wynik: { $left ->
        [one] jeden pionek, na { $hole }
        [few] { $left } pionki
        [many] { $left } pionków
       *[other] { $left } pionków
    }.
puzzle-problem = Wiersz { $line }: { $cause }
puzzle-heading = Uznano to za nagłówek.
puzzles-given-up = Zbyt wiele wierszy z rzędu to nie łamigłówki, więc po wierszu { $line } nic już nie jest czytane.
puzzles-not-text = To nie jest plik tekstowy. Zapisz arkusz jako CSV.
puzzles-too-large = Plik z łamigłówkami może mieć najwyżej { $megabytes } MB, a ten jest większy.
no-puzzles = Nie ma tu żadnej łamigłówki.

command-deck = pracuj z listami słów do gry Pary
command-deck-check = pokaż pary z listy słów i pominięte wiersze
    .file = lista słów lub link do talii w cudzysłowie; bez nich lub z - standardowe wejście
    .columns = dwie używane kolumny, numerem lub nazwą, np. 1,3
    .heading = pierwszy wiersz to nagłówek
    .no-heading = pierwszy wiersz to para
    .separator = co rozdziela strony: dowolny tekst albo tab, space, spaces, line lub none
not-two-columns = To muszą być dwie kolumny rozdzielone przecinkiem, np. 1,3.
no-such-column = Nie ma kolumny „{ $column }”. Są kolumny: { $known }.
column-line = Wiersz

command-replay = pracuj z plikami powtórek
command-verify = odtwórz powtórki i porównaj ich wyniki
    .files = pliki powtórek; brak pliku lub „-” to standardowe wejście
verdict-valid = { $file }: poprawna. { $message }
verdict-invalid = { $file }: niepoprawna. { $message }
replay-holds = { $game }, { $inputs } { $inputs ->
        [one] akcja
        [few] akcje
        [many] akcji
       *[other] akcji
    } w czasie { $time }: { $outcome }
unfinished = niedokończona

command-play = graj w tym terminalu
    .preset = zacznij nową grę w tym wariancie
    .seed = zacznij nową grę z tego ziarna
    .daily = zagraj w dzisiejsze wyzwanie
    .file = lista słów do Par albo plik z jaskiniami
    .online = załóż grę dla dwóch osób na serwerze Octetu pod tym adresem i wypisz link
    .clock = z --online: liczba sekund na turę
command-join = dołącz do gry online lub oglądaj ją w tym terminalu
    .link = link w cudzysłowie albo kod pokoju; domyślnie ostatnia niedokończona gra
    .online = adres serwera, jeśli pokój podano kodem
    .bot = niech gra bot z tego komputera: id wbudowanego, plik albo NAZWA=POLECENIE
command-host = załóż pokój dla klasy lub na imprezę, nie grając
    .online = adres serwera Octet
    .format = jak rozgrywa się grę
    .players = zacznij, gdy przyjdzie tyle osób, i zakończ po jednej grze
    .minutes = limit czasu rundy
    .first-to = przy stole w Wężu lub Klockach liczba wygranych rund
    .clock = sekundy na turę albo 0 bez limitu
    .csv = zapisz tabelę do arkusza kalkulacyjnego
host-way-in = Wejdź na { $server }, wybierz Dołącz i wpisz { $code }. Albo otwórz ten link:
host-is-local = Dołączyć może tylko ten komputer. Dla innych uruchom serwer poleceniem „octet serve --host 0.0.0.0”.
host-keys = Enter zaczyna grę, kończy rundę i otwiera następną grę. Ctrl-C kończy polecenie.
host-starts-with = Liczba graczy potrzebna do startu: { $count }
not-minutes = Musi to być liczba większa od 0 i najwyżej { $most }.
needs-players = błąd: bez terminala --players musi określić, kiedy zacząć
needs-two-players = błąd: liga lub stół wymaga co najmniej 2 graczy
needs-a-link = błąd: --bot wymaga linku lub kodu pokoju
needs-a-bot = błąd: --json wymaga --bot
no-cheating = Ten bot podgląda to, co ukryte, a online nie da się tego zrobić.
option-name = twoje imię w grach online; zostanie zapamiętane
needs-online = błąd: --clock i --name wymagają --online
command-watch = obejrzyj powtórkę w tym terminalu lub graj od niej dalej
    .file = plik powtórki lub link w cudzysłowie
option-ascii = rysuj tylko znakami ASCII
needs-a-game = błąd: podaj grę, której dotyczy ta opcja
needs-a-terminal = Potrzebny jest terminal, a wejście lub wyjście nim nie jest. Przez SSH użyj „ssh -t”.

command-data = przenoś zapisane gry, rekordy, ustawienia, talie i jaskinie między urządzeniami
command-export = zapisz wszystko do jednego pliku
    .file = plik; brak pliku lub „-” to standardowe wyjście
command-import = dodaj taki plik, z przeglądarki lub terminala, do obecnych danych
    .file = plik; brak pliku lub „-” to standardowe wejście

option-lang = język; domyślnie z twoich ustawień lub z systemu
option-help = pokaż tę pomoc
option-version = wypisz wersję
command-help = pokaż pomoc do polecenia
help-title = { $title ->
        [Usage] Użycie:
        [Arguments] Argumenty:
        [Commands] Polecenia:
       *[Options] Opcje:
    }
usage-default = domyślnie:
usage-choices = do wyboru:
usage-unknown-option = błąd: nieznana opcja „{ $name }”
usage-unknown-command = błąd: nieznane polecenie „{ $name }”
usage-no-argument = błąd: brak wymaganego argumentu „{ $name }”
usage-no-value = błąd: opcja „{ $name }” wymaga wartości
usage-no-option = błąd: nie podano wymaganej opcji „{ $name }”
usage-too-many = błąd: za dużo argumentów
usage-conflict = błąd: opcji „{ $name }” nie można łączyć z opcją „{ $other }”
usage-bad-choice = błąd: opcja „{ $name }” nie może mieć wartości „{ $value }”. Dozwolone: { $choices }.
usage-bad-value = błąd: opcja „{ $name }” nie może mieć wartości „{ $value }”. { $cause }
usage-guess = (Czy chodziło o { $names }?)

## The server

serving-network = Dla innych urządzeń w tej sieci jest pod adresem { $address }
cannot-keep-matches = Nie można przechowywać gier online w { $folder } ({ $cause }). Wybierz inny folder opcją --data.
cannot-reach-database = Nie można użyć bazy danych: { $cause }
cannot-use-redis = Nie można użyć serwera Redis: { $cause }
