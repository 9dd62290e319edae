## Why a bot forfeits a game

bot-illegal = Jego ruch { $action } został odrzucony. { $reason }
bot-passed = Nie wybrał ruchu, choć gra na niego czeka.
bot-stalled = Blokował grę. Liczba jego własnych ruchów: { $count }.
bot-late = Nie odpowiedział w ciągu { $ms } ms.
bot-threw = Zakończył się błędem: { $error }
bot-exited = Przestał działać ({ $status }).
bot-flooded = W jednym ruchu wypisał ponad { $megabytes } MB.
bot-out-of-memory = Zużył ponad { $megabytes } MB pamięci.
bot-out = Oddał walkowerem { $count } gier z rzędu i więcej nie grał.
place-out-of-reach = Klocek nie może dotrzeć w to miejsce.

## Tables of results

bot-random = Losowy
    .about = Wybiera dowolny dozwolony ruch.
unit-steps = ruchów
unit-turns = tur
unit-pegs = pozostałych pionków
unit-shots = strzałów
unit-points = punktów
unit-raspberries = malin
unit-lines = linii
unit-seconds = sekund
column-rank = Miejsce
column-bot = Bot
column-games = Gry
column-wins = Wygrane
column-draws = Remisy
column-losses = Przegrane
column-forfeits = Walkowery
column-rating = Ranking
column-mean = Średnio { $unit }
