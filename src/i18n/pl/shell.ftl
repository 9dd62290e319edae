octet = Octet
    .about = Osiem klasycznych gier. Za darmo, bez reklam i bez konta.

## The games

game-fifteen = Piętnastka
    .about = Przesuwaj płytki, aż wrócą na miejsca.
game-pairs = Pary
    .about = Odkryj dwie karty i dobrze je zapamiętaj.
game-pegs = Samotnik
    .about = Przeskakuj pionki, aż zostanie jeden.
game-rex = Rex
    .about = Bilard barowy. Uwaga na grzybek!
game-battleship = Statki
    .about = Znajdź flotę wroga, zanim on znajdzie twoją.
game-snake = Wąż
    .about = Jedz, rośnij i nie wchodź sobie w drogę.
game-blocks = Klocki
    .about = Układaj spadające klocki w pełne linie.
game-caves = Jaskinie
    .about = Szukaj diamentów pod luźnymi głazami.

## Commands

play = Graj
continue = Kontynuuj
rules = Zasady
records = Rekordy
settings = Ustawienia
daily = Wyzwania dnia
    .short = Na dziś
update = Aktualizuj
    .about = Nowa wersja Octetu jest gotowa. Twoje gry i rekordy zostaną.
open-file = Otwórz plik
paste-code = Wklej kod
room-join = Dołącz
room-host = Załóż pokój
learn = Ucz się i napisz bota
    .short = Lekcje i boty
    .lessons = Lekcje
learn-game = Zobacz, jak to działa
all-games = Wszystkie gry
back = Wróć
close = Zamknij
reload = Odśwież
menu = Menu
menu-more = Więcej
pause = Pauza
resume = Wznów
new-game = Nowa gra
page-online = Graj online
page-tournament = Turniej
page-workshop = Napisz bota
start = Start
undo = Cofnij
undo-new-game = Wróć do poprzedniej gry
unfinished-games = Niedokończone gry
    .about = Gra, którą teraz zostawisz, też tu poczeka.
    .imported = { $title }, z importu
    .progress = ruchy: { $moves } · { $time }
redo = Ponów
hint = Podpowiedź
stand-in = Zagraj za mnie
standing-in = Komputer gra za ciebie.
take-seat-back = Przejmij grę
share = Udostępnij
mute = Wycisz
unmute = Włącz dźwięk
quit = Wyjdź
yes = Tak
no = Nie
confirm-new = Zacząć nową grę?
    .note = Obecna poczeka w menu, pod „Niedokończone gry”.
game-set-aside = Poprzednia gra czeka w menu, pod „Niedokończone gry”.
confirm-quit = Wyjść z gry?
    .note = Jest zapisana i na ciebie poczeka.

## In a match

you = Ty
player = Gracz { $number }
paused = Pauza
sending = Wysyłanie ruchu…
handover = Teraz { $name }
    .note = Plansze są zakryte, gdy urządzenie przechodzi z rąk do rąk.
    .ready = Mogę grać
sound-on = Dźwięk włączony.
sound-off = Dźwięk wyłączony.
next-tip = Następna porada
close-tips = Zamknij porady
speed = { $speed }×
    .label = Szybkość: { $speed }×
help-move = Ruch
figure-score = Wynik
figure-time = Czas
figure-moves = Ruchy
figure-par = Par
page-course = Kurs
level-of = Poziom { $level }
next-level = Następny poziom
watch-solution = Zobacz rozwiązanie
stars =
    { $count ->
        [one] { $count } gwiazdka
        [few] { $count } gwiazdki
       *[many] { $count } gwiazdek
    }
stars-at-par = Dokładnie par.
stars-under-par = Lepiej niż par!
stars-next = Następna gwiazdka: najwyżej { $needed }.
stars-assisted = Bez pomocy zdobędziesz więcej gwiazdek.
open-elsewhere = Ta gra jest teraz otwarta w innej karcie. Tam też są twoje postępy.
play-here = Graj tutaj
squares = Home odczytuje planszę, a End ten rząd.
    .rest = Cała reszta: { $rest }.
    .all = Wszystkie: { $rest }.

## The end of a game, and records

result = Wynik
you-win = Wygrywasz!
wins = Wygrywa { $name }
draw = Remis
first-shared = Pierwsze miejsce ex aequo: { $names }
own-place = Twoje miejsce: { $place } z { $of }.
new-record = Nowy rekord!
no-record-assisted = Bez rekordu: była pomoc, cofnięty ruch albo znany początek.
next-round = Następna runda
round-of = Runda { $round }, do { $firstTo } wygranych
round-result = Runda { $round }: { $news }
series-open = Seria trwa do { $firstTo } wygranych.
series-over = Serię rozstrzygnęła runda { $round }.
play-again = Jeszcze raz
watch-replay = Zobacz powtórkę
best = Rekord: { $result }
best-moves = { $value } { $value ->
        [one] ruch
        [few] ruchy
        [many] ruchów
       *[other] ruchów
    }
best-steps =
    { $value } { $value ->
        [one] krok
        [few] kroki
       *[many] kroków
    }
best-pegs = { $value } { $value ->
        [one] pionek
        [few] pionki
        [many] pionków
       *[other] pionków
    }
best-score = { $value } { $value ->
        [one] punkt
        [few] punkty
        [many] punktów
       *[other] punktów
    }
best-turns = { $value } { $value ->
        [one] tura
        [few] tury
        [many] tur
       *[other] tur
    }
best-shots = { $value } { $value ->
        [one] próba
        [few] próby
        [many] prób
       *[other] próby
    }
best-lines = { $value } { $value ->
        [one] linia
        [few] linie
        [many] linii
       *[other] linii
    }
tally = Wygrane: { $won }, porażki: { $lost }
with-help = z pomocą
at-pace = przy szybkości { $pace }%
daily-of = Wyzwanie · { $day }
daily-done = Dzisiejsze wyzwanie za tobą. Twoja seria: { $streak }.
daily-done-on = Wyzwanie z dnia { $day } za tobą. Twoja seria: { $streak }.
daily-done-late = Wyzwanie z dnia { $day } ukończone.
daily-practised = To był trening: liczy się pierwszy wynik dnia.

## Keys

key-Escape = Esc
key-Enter = Enter
key-Space = Spacja
key-Backspace = Backspace
key-ShiftLeft = Shift
key-ShiftRight = Prawy Shift
button-up = W górę
button-right = W prawo
button-down = W dół
button-left = W lewo
button-confirm = Wybierz
button-cancel = Puść
button-pause = Pauza
button-retry = Od nowa

## Refusals and problems

game-over = Gra się skończyła.
out-of-turn = To nie kolej tego gracza.
computer-failed = Nie udało się uruchomić gracza komputerowego. Octet spróbuje ponownie.
cannot-open = Nie udało się tego otworzyć
load-failed = Nie udało się wczytać części Octetu. Sprawdź połączenie i odśwież stronę.
file-problem = { $file }: { $cause }
unknown-game = Octet nie ma gry „{ $game }”. Dostępne: { $games }.

## Options and problems

cancel = Anuluj
on = wł.
off = wył.
option-width = Szerokość
option-height = Wysokość
malformed-action = W tej grze nie ma takiego ruchu.

storage-full = Pamięć urządzenia jest pełna. Możesz grać dalej, ale nic nowego się nie zapisze.
storage-blocked = Ta przeglądarka nie pozwala Octetowi niczego zapisać. Możesz grać, ale gry i rekordy znikną po zamknięciu karty.
data-set-aside = { $kind ->
        [save] Nie udało się odczytać zapisanej gry, więc zaczynasz nową.
        [records] Nie udało się odczytać rekordów jednej z gier.
        [settings] Nie udało się odczytać ustawień, więc wróciły do domyślnych.
       *[other] Nie udało się odczytać części zapisanych danych.
    } Nieczytelne dane odłożono na bok, a poza tym nic nie przepadło.
par-is = Par: { $par }
