octet = Octet
    .about = Вісім класичних ігор. Безплатно, без реклами й реєстрації.

game-fifteen = П’ятнашки
    .about = Пересувай плитки, щоб скласти їх по порядку.
game-pairs = Пари
    .about = Відкривай по дві картки й запам’ятовуй.
game-pegs = Солітер
    .about = Стрибай через фішки, доки не лишиться одна.
game-rex = Рекс
    .about = Більярд із паба. Бережи грибок.
game-battleship = Морський бій
    .about = Знайди ворожий флот, поки не знайшли твій.
game-snake = Змійка
    .about = Їж, рости й не кусай себе за хвіст.
game-blocks = Блоки
    .about = Складай фігури, що падають, у повні ряди.
game-caves = Печери
    .about = Добувай алмази під хитким камінням.

play = Грати
continue = Далі
rules = Правила
records = Рекорди
settings = Налаштування
daily = Завдання дня
    .short = Щодня
update = Оновити
    .about = Є нова версія Octet. Твої ігри й рекорди збережуться.
open-file = Відкрити файл
paste-code = Вставити код
room-join = Приєднатися
room-host = Нова кімната
learn = Навчайся й напиши бота
    .short = Уроки й боти
    .lessons = Уроки
learn-game = Дізнайся, як це працює
all-games = Усі ігри
back = Назад
close = Закрити
reload = Перезавантажити
menu = Меню
menu-more = Ще
pause = Пауза
resume = Продовжити
new-game = Нова гра
page-online = Грати онлайн
page-tournament = Турнір
page-workshop = Напиши бота
start = Почати
undo = Хід назад
undo-new-game = До попередньої гри
unfinished-games = Незавершені ігри
    .about = Гра, яку ти залишиш, теж чекатиме тут.
    .imported = { $title }, з імпорту
    .progress = ходів: { $moves } · { $time }
redo = Хід уперед
hint = Підказка
stand-in = Автогра
standing-in = За тебе грає комп’ютер.
take-seat-back = Далі я
share = Поділитися
mute = Без звуку
unmute = Зі звуком
quit = Вийти
yes = Так
no = Ні
confirm-new = Почати нову гру?
    .note = Ця чекатиме в меню, у розділі «Незавершені ігри».
game-set-aside = Попередня гра чекає в меню, у розділі «Незавершені ігри».
confirm-quit = Вийти з цієї гри?
    .note = Її збережено, вона на тебе зачекає.

you = Ти
player = Гравець { $number }
paused = Пауза
sending = Надсилаю хід…
handover = Далі — { $name }
    .note = Поки пристрій передають, поля приховано.
    .ready = Я тут
sound-on = Звук увімкнено.
sound-off = Звук вимкнено.
next-tip = Наступна порада
close-tips = Закрити поради
speed = { $speed }×
    .label = Швидкість: { $speed }×
help-move = Рух
figure-score = Рахунок
figure-time = Час
figure-moves = Ходи
figure-par = Пар
page-course = Курс
level-of = Рівень { $level }
next-level = Наступний рівень
watch-solution = Дивитися розв’язок
stars =
    { $count ->
        [one] { $count } зірка
        [few] { $count } зірки
       *[many] { $count } зірок
    }
stars-at-par = Точно пар.
stars-under-par = Краще за пар!
stars-next = Наступна зірка: щонайбільше { $needed }.
stars-assisted = Без допомоги здобудеш більше зірок.
open-elsewhere = Цю гру відкрито в іншій вкладці. Твій прогрес тепер там.
play-here = Грати тут
squares = Home читає все поле, а End — цей ряд.
    .rest = Решта: { $rest }.
    .all = Усі: { $rest }.

result = Результат
you-win = Ти перемагаєш!
wins = Перемагає { $name }
draw = Нічия
first-shared = Спільне перше місце: { $names }
own-place = Твоє місце: { $place } з { $of }.
new-record = Новий рекорд!
no-record-assisted = Без рекорду: була допомога, хід назад або відомий початок.
next-round = Наступний раунд
round-of = Раунд { $round }, до { $firstTo } перемог
round-result = Раунд { $round }: { $news }
series-open = Серія триває до { $firstTo } перемог.
series-over = Серію вирішив раунд { $round }.
play-again = Грати ще
watch-replay = Дивитися повтор
best = Рекорд: { $result }
best-moves = { $value } { $value ->
        [one] хід
        [few] ходи
        [many] ходів
       *[other] ходів
    }
best-steps =
    { $value } { $value ->
        [one] крок
        [few] кроки
       *[many] кроків
    }
best-pegs = { $value } { $value ->
        [one] фішка
        [few] фішки
        [many] фішок
       *[other] фішок
    }
best-score = { $value } { $value ->
        [one] очко
        [few] очки
        [many] очок
       *[other] очок
    }
best-turns = { $value } { $value ->
        [one] хід
        [few] ходи
        [many] ходів
       *[other] ходів
    }
best-shots = { $value } { $value ->
        [one] спроба
        [few] спроби
        [many] спроб
       *[other] спроби
    }
best-lines = { $value } { $value ->
        [one] ряд
        [few] ряди
        [many] рядів
       *[other] рядів
    }
tally = Перемог: { $won }, поразок: { $lost }
with-help = з допомогою
at-pace = на швидкості { $pace }%
daily-of = Завдання · { $day }
daily-done = Завдання дня виконано. Днів поспіль: { $streak }.
daily-done-on = Завдання за { $day } виконано. Днів поспіль: { $streak }.
daily-done-late = Завдання за { $day } виконано.
daily-practised = Це було тренування: зараховано перший результат дня.

key-Escape = Esc
key-Enter = Enter
key-Space = Пробіл
key-Backspace = Backspace
key-ShiftLeft = Shift
key-ShiftRight = Правий Shift
button-up = Угору
button-right = Праворуч
button-down = Униз
button-left = Ліворуч
button-confirm = Вибрати
button-cancel = Відпустити
button-pause = Пауза
button-retry = Ще раз

game-over = Гру закінчено.
out-of-turn = Зараз не хід цього гравця.
computer-failed = Не вдалося запустити комп’ютерного гравця. Octet спробує ще раз.
cannot-open = Не вдалося відкрити
load-failed = Не вдалося завантажити частину Octet. Перевір з’єднання й перезавантаж сторінку.
file-problem = { $file }: { $cause }
unknown-game = В Octet немає гри «{ $game }». Є такі: { $games }.

## Options and problems

cancel = Скасувати
on = увімк.
off = вимк.
option-width = Ширина
option-height = Висота
malformed-action = У цій грі немає такого ходу.

storage-full = Пам’ять цього пристрою заповнена. Грати можна, але нічого нового не зберігатиметься.
storage-blocked = Цей браузер не дає Octet нічого зберігати. Грати можна, але ігри й рекорди зникнуть, щойно закриєш вкладку.
data-set-aside = { $kind ->
        [save] Не вдалося прочитати збережену гру, тож ось нова.
        [records] Не вдалося прочитати рекорди однієї з ігор.
        [settings] Не вдалося прочитати налаштування, тож їх скинуто.
       *[other] Не вдалося прочитати частину збережених даних.
    } Нечитабельні дані відкладено окремо, решту не втрачено.
par-is = Пар: { $par }
