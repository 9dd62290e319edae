## Dialogs

less = Менше
more = Більше
person = Людина
rounds-to-win = Раундів до перемоги
all-computers = Усі комп’ютери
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

## Daily challenges

daily-about = По одному завданню в кожній грі, сьогодні однакові для всіх. Зараховується перший результат.
daily-past = Можна зіграти будь-який минулий день, але до серії він не зараховується.
daily-day = День
month-before = Попередній місяць
month-after = Наступний місяць
calendar-day = { $day }: зіграно { $count }
daily-open = Ще не зіграно
daily-again = Тренуватися
daily-streak = { $streak } { $streak ->
        [one] день
        [few] дні
        [many] днів
       *[other] днів
    } поспіль
daily-week = Днів із грою за останній тиждень: { $count }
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

## The launcher's warning

storage-may-go = Після довгої перерви браузер може стерти твої ігри й рекорди. Встанови Octet або збережи копію.
    .insecure = Після довгої перерви браузер може стерти твої ігри й рекорди. Збережи копію.
    .install = Встановити
    .backup = Зберегти копію
    .dismiss = Більше не показувати
course-about = За виграний рівень дають зірку.
course-stars = Без допомоги близько до пару — дві, а за пар — три.
course-summary = Рівні: { $won } з { $levels } · зірки: { $stars } з { $most }
endless = Без кінця
brush = Пензель
no-course = Ця гра не має курсу. Його мають такі: { $games }.
no-such-level = Рівні цього курсу мають номери від 1 до { $levels }.
unknown-lesson = У цій грі немає уроку «{ $lesson }». Є такі уроки: { $lessons }.
