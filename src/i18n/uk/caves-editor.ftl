editor = Редактор печер
editor-untitled = Нова печера
editor-set = Чернетки
editor-map = Печера
editor-tools = Інструменти
editor-palette = Палітра
editor-turn = Вибери ще раз, щоб повернути чи змінити варіант.
editor-groups = Групи
group-common = Звичайні
group-ground = Ґрунт
group-stones = Рухомі речі
group-creatures = Істоти
group-items = Предмети
group-machines = Машини
group-passing = У дії
group-blasts = Вибухи
editor-place = { $what }: { $x }, { $y }
editor-resume = Малювати далі
editor-return = Назад до редактора
fact-size = Розмір
fact-quota = Алмази
    .value = { $quota } з { $diamonds }
fact-time = Час
    .value = { $seconds ->
        [0] Без ліміту
       *[other] { $seconds } с
    }

do-pencil = Олівець
    .about = Малюй по клітинці. Права кнопка стирає.
do-line = Лінія
    .about = Тягни від одного кінця до іншого.
do-frame = Рамка
    .about = Тягни від кута до кута.
do-box = Блок
    .about = Розтягни заповнений прямокутник.
do-fill = Заливка
    .about = Заповни всі однакові суміжні клітинки.
do-select = Виділення
    .about = Тягни, щоб виділити, а тоді перетягни виділене.
do-pick = Піпетка
    .about = Візьми об’єкт із карти.
do-hand = Рука
    .about = Тягни, щоб посунути карту.
do-undo = Скасувати
do-redo = Повторити
do-select-all = Виділити все
do-copy = Копіювати
do-cut = Вирізати
do-paste = Вставити
do-remove = Прибрати
do-mirror-x = Віддзеркалити
do-mirror-y = Перевернути
do-zoom-in = Наблизити
do-zoom-out = Віддалити
do-zoom-fit = Уся печера
do-earlier = Попередній об’єкт
do-later = Наступний об’єкт
do-group = Наступна група
do-trial = Випробувати
do-details = Назва і правила
do-size = Розмір
do-share = Поділитися
do-new = Нова печера
do-duplicate = Створити копію
do-drafts = Чернетки
do-open = Відкрити файл
do-save-bd = Зберегти як .bd
do-save-map = Зберегти як .map
do-set = Печери цього набору
    .about = Вибери печеру для редагування. У файл .bd буде збережено всі.
do-keys = Довідка
do-menu = Меню
do-leave = Вийти з редактора

how-move = Рух
how-press = Малювати
editor-help-1 =
    Тягни, щоб малювати. Права кнопка стирає, Alt бере об’єкт із карти. Коліщатко або два
    пальці змінюють масштаб; середня кнопка або два пальці рухають карту. Вибери чудовисько
    ще раз, щоб повернути його.
editor-help-2 =
    Стрілки рухають курсор, із Ctrl — на вісім клітинок. Пробіл малює: натисни його на обох кінцях
    фігури або утримуй. Малюють і стрілки із Shift. Цифри вибирають об’єкт.

editor-sound = Можна грати.
warn-no-exit = У печері немає виходу.
warn-exit-shut-off = Вихід відгороджено від гравця.
warn-quota = Норма — { $quota }, але { $most ->
        [0] не можна дістати жодного алмаза
        [1] дістати можна лише один алмаз
       *[other] дістати можна щонайбільше { $most } { $most ->
                [one] алмаз
                [few] алмази
                [many] алмазів
               *[other] алмазів
            }
    }.

editor-name = Назва
editor-done = Готово
editor-physics = Швидкість, очки та шанси
editor-stand-ins = Об’єкти, яких немає в цих правилах, замінено. «Скасувати» поверне їх.
editor-resize = Змінити розмір
editor-anchor = Що лишити на місці
    .place = { $y ->
        [0] Угорі
        [2] Унизу
       *[1] Посередині
    } { $x ->
        [0] ліворуч
        [2] праворуч
       *[1] в центрі
    }
option-quota = Норма алмазів
option-wantsAll = Завжди всі, що є на карті
option-limit = Секунди
option-seconds = Секунди (0 — без ліміту)
option-ruleSet = Правила
    .about = У правилах спільноти є світляки, амеба, слиз і більше стін, але немає вибухівки.
option-ruleSet-classic = Класика
option-ruleSet-community = Спільнота
option-frameMs = Мілісекунд на крок
option-diamondValue = Очок за алмаз
option-extraDiamondValue = Очок понад норму
option-pushChance = Вдалі поштовхи, %
option-amoebaSeconds = Повільна амеба, с
option-amoebaLimit = Найбільша амеба
option-magicSeconds = Дія чарівної стіни, с
option-slimeChance = Слиз пропускає, %
option-diagonals = Кроки навскіс

editor-drafts = Кожна зміна одразу зберігається на цьому пристрої.
editor-duplicated = Тепер це копія. Оригінал — серед твоїх чернеток.
editor-delete = Видалити «{ $name }»
    .question = Видалити «{ $name }»?
    .note = Це можна скасувати протягом { $days } днів.
editor-last-cave = У наборі має лишитися одна печера, яку можна редагувати.
editor-revisited = Ти знову у своїй чернетці цієї печери.
editor-add = Додати печеру
editor-levels = У цієї печери п’ять рівнів, і ти редагуєш перший. Після зміни розміру чи правил усі п’ять матимуть його карту.
editor-map-is-bare = Файл .map не містить ні норми, ні часу. Щоб не втратити їх, збережи як .bd.
codes = Що означає кожен байт?
    .about = У цій карті є байти, яких немає в таблиці Octet. Ось припущення; виправляй його, доки печера не набуде належного вигляду.
    .byte = Байт { $byte }
    .count = { $count } { $count ->
        [one] клітинка
        [few] клітинки
        [many] клітинок
       *[other] клітинок
    }
    .open = Відкрити печеру

share-cave = Ця печера
    .about = Друг зможе зіграти в цій печері або редагувати її копію.
proof-kept = Твою гру збережено як доказ, що печеру можна пройти.
proof-carried = До неї додано твоє проходження як доказ.
proof-wanted = Пройди печеру в теперішньому вигляді, і твоє проходження додасться до неї як доказ.
proof-holds = Її можна пройти: авторське проходження веде до виходу.
proof-pending = Перевіряємо авторське проходження…
proof-none = Доказу, що її можна пройти, немає.
proof-fails = Проходження, додане як доказ, не веде до виходу з цієї печери.
shared-cave = Печера з посилання
    .facts = { $width } × { $height }, { $ruleSet ->
        [classic] класичні правила
        [community] правила спільноти
       *[other] правила { $ruleSet }
    }. { $quota ->
        [0] { "" }
       *[other] Збери { $quota } { $quota ->
                [one] алмаз
                [few] алмази
                [many] алмазів
               *[other] алмазів
            }.
    } { $seconds ->
        [0] Без ліміту часу.
       *[other] Маєш { $seconds } { $seconds ->
                [one] секунду
                [few] секунди
                [many] секунд
               *[other] секунд
            }.
    }
watch-proof = Дивитися доказ
edit-copy = Редагувати копію
link-not-a-cave = У цьому посиланні не печера, а щось інше.
link-newer = Це посилання — із новішої версії Octet. Онови Octet, щоб відкрити його.
