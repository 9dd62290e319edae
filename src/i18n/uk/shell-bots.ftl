## Why a bot forfeits a game

bot-illegal = Його хід { $action } відхилено. { $reason }
bot-passed = Він не вибрав ходу, хоча гра на нього чекає.
bot-stalled = Він затягував гру. Кількість його власних ходів: { $count }.
bot-late = Він не відповів за { $ms } мс.
bot-threw = Він завершився з помилкою: { $error }
bot-exited = Він припинив роботу ({ $status }).
bot-flooded = За один хід він вивів понад { $megabytes } МБ.
bot-out-of-memory = Він використав понад { $megabytes } МБ пам’яті.
bot-out = Він дістав { $count } технічних поразок поспіль і більше не грав.
place-out-of-reach = Фігура не може дістатися до цього місця.

## Tables of results

bot-random = Випадковий
    .about = Вибирає будь-який дозволений хід.
unit-steps = ходів
unit-turns = спроб
unit-pegs = кілочків залишилося
unit-shots = пострілів
unit-points = очок
unit-raspberries = малин
unit-lines = рядів
unit-seconds = секунд
column-rank = Місце
column-bot = Бот
column-games = Ігри
column-wins = Перемоги
column-draws = Нічиї
column-losses = Поразки
column-forfeits = Технічні
column-rating = Рейтинг
column-mean = У середньому { $unit }
