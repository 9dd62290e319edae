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
all-games = Усі ігри
back = Назад
close = Закрити
reload = Перезавантажити
menu = Меню
pause = Пауза
resume = Продовжити
new-game = Нова гра
page-online = Грати онлайн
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
open-elsewhere = Цю гру відкрито в іншій вкладці. Твій прогрес тепер там.
play-here = Грати тут
squares = Home читає все поле, а End — цей ряд.
    .rest = Решта: { $rest }.
    .all = Усі: { $rest }.

result = Результат
you-win = Ти перемагаєш!
wins = Перемагає { $name }
draw = Нічия
new-record = Новий рекорд!
no-record-assisted = Без рекорду: була допомога, хід назад або відомий початок.
play-again = Грати ще
watch-replay = Дивитися повтор
best = Рекорд: { $result }
best-moves = { $value } { $value ->
        [one] хід
        [few] ходи
        [many] ходів
       *[other] ходів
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
daily-not-yet = Завдання на { $day } ще не почалося.
daily-done = Завдання дня виконано. Днів поспіль: { $streak }.
daily-done-on = Завдання за { $day } виконано. Днів поспіль: { $streak }.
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
unknown-preset = У цій грі немає режиму «{ $preset }». Є такі: { $presets }.

## Dialogs

cancel = Скасувати
on = увімк.
off = вимк.
less = Менше
more = Більше
person = Людина
seed = Зерно
    .about = Будь-який текст. Те саме зерно дає ту саму гру.
replay = Повтор
position = Позиція
step-back = На хід назад
step-on = На хід уперед
try-it = Спробувати
play-on = Грати далі
share-replay = Повтор
    .about = Друг зможе подивитися твою гру.
share-deal = Той самий початок
    .about = Друг зіграє ту саму гру, що випала тобі.
save-file = Зберегти у файл
copy = Копіювати
copied = Скопійовано.
copy-by-hand = Текст виділено. Скопіюй його звідти.
link-is-long = Цей текст довгий, а деякі застосунки такі обрізають. Файл надійніший.
share-reach-computer = Надішли код. Друг відкриває будь-який Octet і вибирає «Вставити код».
share-reach-network = Посилання відкриється лише у твоїй мережі. Друг поза нею відкриває будь-який Octet і вибирає «Вставити код».
share-reach-anywhere = Надішли посилання. Воно відкриється у браузері друга.
share-network = Щоб отримати посилання для інших пристроїв удома, відкрий Octet для своєї мережі.
open-network = Відкрити для моєї мережі
paste-code-note = Код або посилання з будь-якого Octet: повтор, завдання, колода, печера чи запрошення.
paste-code-open = Відкрити
not-a-code = Тут немає коду чи посилання Octet. Код починається з «octet:».
preset = Режим
presets = Режими
computers = Комп’ютерні гравці
commands = Команди
keys = Клавіші
keys-of = Клавіші гравця { $number }
keys-in-game = Клавіші й власні налаштування кожної гри — у її меню.
change-key = Змінити цю клавішу
remove-key = Прибрати цю клавішу
add-key = Додати
press-a-key = Натисни клавішу
reset-keys = Скинути клавіші
key-taken = Клавіша { $key } належала дії «{ $use }». Тепер у тієї дії { $keys }.
    .last = Клавіша { $key } належала дії «{ $use }». Тепер у тієї дії немає клавіші.
option-theme = Тема
option-theme-system = Системна
option-theme-light = Світла
option-theme-dark = Темна
option-theme-contrast = Контраст
option-language = Мова
option-language-system = Системна
option-pace = Швидкість Змійки, Блоків і Печер
    .value = { $value }%
option-sound = Звук
option-vibration = Вібрація
option-width = Ширина
option-height = Висота
malformed-action = У цій грі немає такого ходу.
unknown-option = У цій грі немає параметра «{ $name }».
out-of-range = { $name }: потрібне ціле число від { $min } до { $max }.
not-a-choice = { $name }: можливі лише варіанти { $choices }.
bad-value = Значення «{ $name }» пропущено або пошкоджено.
link-damaged = Це посилання чи код обрізано або пошкоджено. Попроси надіслати ще раз або попроси файл.
link-too-large = Вміст цього посилання перевищує ліміт { $megabytes } МБ.
not-a-replay = Це не повтор Octet.
replay-cut-off = Цей повтор обрізано або пошкоджено.
replay-garbled = Деякі літери в повторі не вдалося прочитати. Збережи його в UTF-8.
replay-newer = Цей повтор — із новішої версії Octet. Онови Octet, щоб відкрити його.
replay-too-large = Повтор може мати щонайбільше 16 МБ, а цей більший.
replay-too-long = Повтор може тривати щонайбільше 24 години, а цей довший.
replay-other-game = Це повтор іншої гри: { $game }.
replay-out-of-order = Запис { $entry } у цьому повторі стоїть не на своєму місці.
replay-refused = Запис { $entry } у цьому повторі порушує правила. { $reason }
replay-differs = Цей повтор не веде до вказаного в ньому результату.

storage-full = Пам’ять цього пристрою заповнена. Грати можна, але нічого нового не зберігатиметься.
storage-blocked = Цей браузер не дає Octet нічого зберігати. Грати можна, але ігри й рекорди зникнуть, щойно закриєш вкладку.
data-set-aside = { $kind ->
        [save] Не вдалося прочитати збережену гру, тож ось нова.
        [records] Не вдалося прочитати рекорди однієї з ігор.
        [settings] Не вдалося прочитати налаштування, тож їх скинуто.
       *[other] Не вдалося прочитати частину збережених даних.
    } Нечитабельні дані відкладено окремо, решту не втрачено.

## Daily challenges

daily-about = По одному завданню в кожній грі, сьогодні однакові для всіх. Зараховується перший результат.
daily-open = Ще не зіграно
daily-again = Тренуватися
daily-streak = { $streak } { $streak ->
        [one] день
        [few] дні
        [many] днів
       *[other] днів
    } поспіль
daily-week = Днів із грою за останній тиждень: { $count }
daily-boast = Octet { $day }, { $game }: { $result }. Граю { $streak }-й день поспіль.
share-daily = Результат дня
    .about = Друг отримає те саме завдання.

## Records

no-records = Рекордів ще немає.
against = суперник: { $name }
played = зіграно { $count } { $count ->
        [one] раз
        [few] рази
        [many] разів
       *[other] разів
    }
watch-best = Дивитися повтор: { $result }
best-is-gone = На цьому пристрої немає повтору цього рекорду.
progress = Ігор по порядку: { $count }. Перша: { $first }. Остання: { $last }.
progress-lead = Перемоги мінус поразки
records-about = Ігри з допомогою, як-от із підказкою чи ходом назад, показано окремо. Сповільнені ігри — теж.
