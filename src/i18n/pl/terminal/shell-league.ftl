## The commands

command-arena = rozegraj wiele gier botami
    .games = liczba gier
command-league = rozegraj ligę wielu botów i ułóż tabelę
    .paths = pliki botów i foldery, które je zawierają
    .games = liczba gier każdej pary, a w grze jednoosobowej każdego bota
    .jobs = ile gier rozgrywać naraz
    .csv = zapisz tabelę w tym pliku
    .html = zapisz raport w tym pliku
command-bot = zacznij lub sprawdź własnego bota
    .new = zapisz bota na start, który od razu gra
    .in = język programowania
    .out = plik do zapisania
    .check = rozegraj kilka gier i powiedz, co jest nie tak
    .bot = plik bota lub identyfikator wbudowanego
bot-options = Opcje
    .bots = identyfikatory wbudowanych botów lub ścieżki, po przecinku
    .bot = zgłoś bota uruchamianego tym poleceniem; można podać wiele razy
    .ms = liczba milisekund na ruch
    .seed = to samo ziarno daje te same gry
    .preset = wariant gry
    .set = zmień ustawienie wariantu; można podać wiele razy
    .replays = zapisz każdą grę wraz z logami botów w tym folderze

## Bad input

not-a-setting = Wymagana postać to klucz=wartość.
seed-too-long = Limit znaków to { $most }.
wrong-bot-count = Liczba miejsc w tej grze to { $seats }, a liczba podanych botów – { $bots }.
set-by-bots = Wartość „{ $name }” wynika z liczby botów.
unknown-bot = Ta gra nie ma bota „{ $bot }”. Podaj ścieżkę do własnego albo jednego z tych: { $bots }.
bot-unreadable = { $bot }: { $reason }
no-bots-in = W folderze { $folder } nie ma żadnego bota.
bot-exists = { $file } już istnieje i pozostał bez zmian. Wybierz inną nazwę opcją --out.
report-not-saved = Nie można zapisać { $file }. { $reason }
replays-not-saved = Nie można zapisać gier w { $folder }. { $reason }
league-seats = Liga jest dla gier z jednym lub dwoma miejscami, a tu liczba miejsc to { $seats }.
league-too-few = Podaj pliki lub foldery botów albo boty wbudowane opcją --bots. Najmniejsza liczba botów to { $count }.
league-too-long = Limit gier w lidze to { $most }.
check-one-bot = Podaj jednego bota. Liczba podanych lub znalezionych to { $count }.

## Why a program forfeits

not-a-bot = Nie eksportuje ani funkcji „turn”, ani domyślnego obiektu z funkcją „join”.
bot-not-started = Nie udało się uruchomić { $program } ({ $code }).
bot-not-compiled = Nie udało się go skompilować.
program-missing = Do uruchomienia tego bota potrzebny jest „{ $program }”, ale nie jest zainstalowany albo nie ma go w PATH.
tbp-unsupported = Nie umie grać według tych zasad. Tetris Bot Protocol wymaga nowoczesnej studni o szerokości 10 pól.
tbp-no-move = Żaden z zaproponowanych ruchów nie jest możliwy.
fault = Walkowery: { $count }, pierwszy w grze { $game } w ruchu { $move }. { $cause }
fault-unplayed = Walkowery bez gry: { $count }. { $cause }
advice = Rada
    .bot-illegal = Każdy element „legal” zostanie przyjęty. Uważaj, by nie zamienić liczby na tekst.
    .bot-passed = Zwracaj ruch w każdej gałęzi kodu. Spasować można tylko w grze z zegarem.
    .bot-late = Poszukaj nieskończonej pętli. Odpowiedź to jeden wiersz JSON z kluczem "action", a bufor wyjścia trzeba opróżnić.
    .bot-threw = Log powyżej pokazuje, gdzie to się stało.
    .bot-exited = Jeśli to awaria, log powyżej pokazuje gdzie. Bot musi czytać do końca wejścia, bo rozgrywa wiele gier.
    .bot-flooded = Poszukaj pętli, która wypisuje tekst, albo wypisuj mniej.
    .bot-out-of-memory = Poszukaj listy, która stale rośnie.
    .bot-not-started = Nadaj plikowi prawo wykonywania albo uruchom go opcją --bot NAZWA=POLECENIE.

## Results

bot-written = { $file } jest gotowy. Wypróbuj go tak:
check-passed = { $bot } rozegrał { $games } gry bez błędu.
check-failed = { $bot } nie zdołał rozegrać { $games } gier bez błędu.
check-duels = Wygrane z botem grającym losowo: { $wins }.
check-solo = Średnio { $unit }: { $mean }.
arena-mean = Średnio { $unit } dla { $bot }: { $mean } ± { $error }, odchylenie standardowe { $sd }.
arena-capped = Gry przerwane przed końcem, liczone jako remisy: { $capped }.
league-strays = Pominięte pliki, które nie są botami ({ $count }): { $files }
league-margin = ± to margines 95%. ≈ oznacza bota, którego nie da się odróżnić od tego nad nim; więcej gier zawęzi margines.
league-played = Liczba gier: { $games }. Aby rozegrać te same, dodaj --seed { $seed }

## The report

report-title = { $game }: liga
report-facts = Boty: { $bots } · Gry: { $games } · Zasady: { $preset } · { $ms } ms na ruch · Ziarno: { $seed }
report-table = Tabela
report-chart = Jak pewna jest kolejność?
    .about = Kropka to wynik bota, a pasek to jego margines. Gdy dwa paski mocno się pokrywają, kolejność może być dziełem przypadku.
report-cross = Tabela krzyżowa
    .about = Punkty, które bot z wiersza zdobył z botem z kolumny. Wygrana to jeden punkt, a remis pół.
report-deals = Gra po grze
    .about = Każda kolumna to jedno rozdanie, takie samo dla wszystkich. Widać najwyżej 40.
report-no-forfeits = Nie było walkowerów.
