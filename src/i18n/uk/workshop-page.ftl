## Bots and their files

my-bot = Мій бот
my-bots = Мої боти
new-bot = Новий бот
rename-bot = Перейменувати
name-of-bot = Назва
download-bot = Завантажити
delete-bot = Видалити
    .question = Видалити «{ $name }»?
    .note = Його код не можна буде відновити.
share-bot = Бот
    .about = Друг отримає копію коду.
bot-from-link = «{ $name }» тепер серед твоїх ботів. Він запрацює, лише коли натиснеш «Запустити».
bot-newer = Цей бот із новішої версії Octet. Онови Octet, щоб відкрити його.
not-a-bot-file = Майстерня відкриває текстові файли з розширенням .py, .js або .mjs.
code-too-long = Код бота може мати щонайбільше { $count } символів.
editor-keys = Ctrl+Enter запускає. Esc, потім Tab — вихід із редактора. Кожна зміна зберігається.

## Running a game

run-bot = Запустити
stop-games = Зупинити
game-options = Гра
choose-preset = Варіант
choose-opponent = Суперник
    .none = Немає
choose-deal = Розклад
move-of = { $move } / { $count }
code = Код
log = Журнал
    .empty = Тут хід за ходом з'являтиметься те, що бот друкує і відповідає.
    .failed = без відповіді
view = Стан
legal = Ходи
    .empty = Запусти бота й зупинися на ході, щоб побачити, з чого він міг вибирати.
ready-to-run = Натисни «Запустити» й дивись, як грає твій бот.
bot-is-playing = Твій бот грає…
stopped-unfinished = Зупинено до завершення
stopped-long = Зупинено після { $count } ходів
score-of = { $name }, { $unit }: { $score }

## Failures

forfeits = { $name }: технічна поразка
forfeits-at = { $name }: технічна поразка на ході { $move }.
fails-at-end = { $name } дав збій після кінця гри.
go-to-line = Рядок { $line }
fault-no-turn = У ньому немає функції turn. У Python напиши «def turn(view, legal):», у JavaScript — «export function turn(view, legal)».
fault-join = Модуль із join працює лише в командному рядку. Тут напиши «export function turn(view, legal)».
fault-import = Бот у майстерні — це один файл, і він може імпортувати лише базові модулі Python. { $error }
fault-stdin = У майстерні немає стандартного вводу. Напиши функцію turn(view, legal), що повертає хід.
fault-unanswered = Він чекає на проміс, який ніколи не завершиться.

## The ladder, and playing against the bot

play-ladder = Зіграти 100 ігор
ladder = Рейтинг
    .place = { $name } посідає місце { $rank } з { $count }.
    .progress = Ігри: { $played } зі { $count }
    .waiting = Вбудовані боти ще грають…
    .duel = Кожен вбудований бот грає лише проти твого. Повільний грає менше ігор.
    .alone = Усі боти отримують ті самі розклади. Повільний грає лише кілька перших.
    .show = Показати цю гру
play-against = Зіграти проти нього
against-bot = Суперник: { $name }
back-to-workshop = Назад до майстерні
bot-to-room = Надіслати до кімнати
    .about = Бот приєднається під своїм ім’ям і з позначкою програми. Він працює на цьому пристрої.
    .stay = Тримай це вікно відкритим і на видноті. Коли закриєш, бот вийде з кімнати.
    .place = { $name } на місці { $rank } з { $players }: { $score }
room-plays-other = У тій кімнаті грають у: { $game }.
