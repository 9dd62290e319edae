## Bots and their files

my-bot = Mój bot
my-bots = Moje boty
new-bot = Nowy bot
rename-bot = Zmień nazwę
name-of-bot = Nazwa
download-bot = Pobierz
delete-bot = Usuń
    .question = Usunąć „{ $name }”?
    .note = Jego kodu nie da się odzyskać.
share-bot = Bot
    .about = Znajomy dostanie kopię kodu.
bot-from-link = „{ $name }” jest już wśród twoich botów. Ruszy dopiero po naciśnięciu Uruchom.
bot-newer = Ten bot pochodzi z nowszego Octeta. Zaktualizuj Octet, aby go otworzyć.
not-a-bot-file = Warsztat otwiera pliki tekstowe z rozszerzeniem .py, .js lub .mjs.
code-too-long = Kod bota może mieć najwyżej { $count } znaków.
editor-keys = Ctrl+Enter uruchamia. Esc, a potem Tab, opuszcza edytor. Każda zmiana się zapisuje.

## Running a game

run-bot = Uruchom
stop-games = Zatrzymaj
game-options = Gra
choose-preset = Wariant
choose-opponent = Przeciwnik
    .none = Brak
choose-deal = Rozdanie
move-of = { $move } / { $count }
code = Kod
log = Dziennik
    .empty = Tu pojawi się, ruch po ruchu, co bot wypisuje i odpowiada.
    .failed = brak odpowiedzi
view = Widok
legal = Ruchy
    .empty = Uruchom bota i zatrzymaj go na ruchu, aby zobaczyć, z czego mógł wybierać.
ready-to-run = Naciśnij Uruchom i patrz, jak gra twój bot.
bot-is-playing = Twój bot gra…
stopped-unfinished = Zatrzymano przed końcem
stopped-long = Zatrzymano po { $count } ruchach
score-of = { $name }, { $unit }: { $score }

## Failures

forfeits = { $name } przegrywa walkowerem
forfeits-at = { $name } przegrywa walkowerem w ruchu { $move }.
fails-at-end = { $name } zawiódł po końcu gry.
go-to-line = Wiersz { $line }
fault-no-turn = Nie ma funkcji turn. W Pythonie napisz „def turn(view, legal):”, a w JavaScripcie „export function turn(view, legal)”.
fault-join = Moduł z join działa tylko w wierszu poleceń. Tutaj napisz „export function turn(view, legal)”.
fault-import = Bot w warsztacie to jeden plik i może importować tylko podstawowe moduły Pythona. { $error }
fault-stdin = Warsztat nie ma standardowego wejścia. Napisz funkcję turn(view, legal), która zwraca ruch.
fault-unanswered = Czeka na obietnicę, która nigdy się nie rozstrzygnie.

## The ladder, and playing against the bot

play-ladder = Zagraj 100 gier
ladder = Drabinka
    .place = { $name } zajmuje { $rank }. miejsce na { $count }.
    .progress = Gry: { $played } ze { $count }
    .waiting = Wbudowane boty jeszcze grają…
    .duel = Każdy wbudowany bot gra tylko z twoim. Powolny rozgrywa mniej gier.
    .alone = Wszystkie boty dostają te same rozdania. Powolny gra tylko kilka pierwszych.
    .show = Pokaż tę grę
play-against = Zagraj z nim
against-bot = Przeciwnik: { $name }
back-to-workshop = Wróć do warsztatu
bot-to-room = Wyślij do pokoju
    .about = Bot dołączy pod swoją nazwą, oznaczony jako program. Działa na tym urządzeniu.
    .stay = Zostaw to okno otwarte i widoczne. Gdy je zamkniesz, bot wyjdzie z pokoju.
    .place = { $name } zajmuje miejsce { $rank } z { $players }: { $score }
room-plays-other = W tym pokoju gra się w: { $game }.
