campaign = Кампанія
caves-won = Пройдено { $won } з { $count }
play-cave = Грати: { $number }. { $name }
cave-best = Рекорд
cave-limit = Ліміт часу
watch-cave = Дивитися проходження печери «{ $name }»
watch-recording = Дивитися повтор печери «{ $name }»
edit-cave = Відкрити печеру «{ $name }» в редакторі
option-cave = Печера
all-caves = Усі печери і твої набори

your-sets = Твої набори
    .about = Гравці створили тисячі печер і діляться ними у файлах .bd. Перетягни такий файл на сторінку, і він залишиться тут.
open-set = Відкрити файл .bd
set-size = { $count } { $count ->
        [one] печера
        [few] печери
        [many] печер
       *[other] печер
    }
set-author = (автор: { $author })
set-missing = На цьому пристрої немає набору «{ $name }». Перетягни його файл на сторінку.
remove-set = Прибрати
confirm-remove = Прибрати «{ $name }»?
    .note = Це можна скасувати протягом { $days } днів. Рекорди збережуться й повернуться, якщо знову відкриєш цей файл.
difficulty = Складність
replays = Повтори
recording = { $player }, складність { $level }
    .unsigned = Повтор { $number }
    .not-run = на цій складності неможливо відтворити
    .scored = доходить до виходу з рахунком { $score }
    .lost = не доходить до виходу

your-caves = Твої печери
trash = Видалено за останні { $days } днів
    .item = { $kind ->
        [set] Набір «{ $name }» прибрано.
        [draft] Чернетку «{ $name }» видалено.
       *[other] Печеру «{ $name }» видалено.
    }
    .undo = Відновити
    .undo-one = Скасувати видалення: { $name }

## Cave files

file-empty = Файл порожній.
cave-file-too-large = Файл печер може мати щонайбільше 4 МБ, а цей більший.

cave-kinds = «Печери» відкривають файли .bd і .map.
map-damaged = Цей файл .map пошкоджено. { cave-kinds }
map-no-size = Файл обрізано: у ньому 1 байт, а карта починається з двох, що задають її розмір. { map-damaged }
map-zero-size = У карті вказано розмір { $width } × { $height }. Жодна сторона не може дорівнювати нулю. { map-damaged }
map-cut-off = Файл обрізано: карта { $width } × { $height } займає { $expected } { $expected ->
        [one] байт
        [few] байти
        [many] байтів
       *[other] байтів
    }, а в ньому { $actual }. { map-damaged }
map-overlong = Файл задовгий: карта { $width } × { $height } займає { $expected } { $expected ->
        [one] байт
        [few] байти
        [many] байтів
       *[other] байтів
    }, а в ньому { $actual }. { map-damaged }
map-unknown-bytes = У карті є байти, яких немає в таблиці Octet: { $bytes }.
map-only-classic = Файл .map не може містити печеру з правилами спільноти. Збережи її як .bd.

no-caves = У файлі немає печер: бракує рядка [cave]. { cave-kinds }
too-many-caves = У файлі забагато печер: ліміт для набору — { $most }.
too-many-replays = Рядок { $line }: у печери забагато повторів, ліміт — { $most }.
too-many-keys = У файлі забагато ключів поза печерами: ліміт — { $most }.
cave-cut-off = Файл обривається посеред цієї печери, на рядку { $line }.
cave-too-large = Карта більша за 255 × 255, а це ліміт для печери.
cave-lacks = Цій печері потрібне те, чого немає в Octet: { $lacks }.
bad-line = У рядку { $line } значення пропущене або нечитабельне: { $text }
line-out-of-range = У рядку { $line } є число поза межами від { $least } до { $most }: { $text }
too-much-drawing = Рядок { $line } малює значно більше клітинок, ніж є в печері: { $text }
bad-move = У повторі є щось, що не є ходом: { $move }
too-long-a-run = У повторі забагато ходів: ліміт — { $most }.
choose-a-cave = Файл містить { $count } { $count ->
        [one] печеру
        [few] печери
        [many] печер
       *[other] печер
    }. Вибери одну через --cave, від 1 до { $count }.

cave-is-screen = Екран лише для перегляду, без гравця.
map-beyond-size = Карта в рядку { $line } має { $columns } × { $rows }, а розмір печери — { $width } × { $height }, тож решту обрізано.
map-short-of-size = Карта в рядку { $line } має лише { $columns } × { $rows }, а розмір печери — { $width } × { $height }, тож решту заповнює її межа.
map-short-row = Ряд карти в рядку { $line } закороткий: його довжина { $length }, а не { $expected }.
outside-any-cave = Рядок { $line } не належить жодній печері, тож якоїсь може бракувати: { $text }
set-cut-off = Файл обривається після рядка { $line }, тож печер може бракувати.
letters-garbled = Деякі літери не вдалося прочитати, наприклад у рядку { $line }: «{ $text }».
encoding = Кодування
    .question = Яке кодування у файлу?
    .garbled = Деякі літери не вдалося прочитати. Вибери кодування, у якому вони виглядають правильно.
    .open = Далі
    .open-lossy = Далі, втративши ці літери
    .name = { $encoding ->
        [windows-1252] Західне (1252)
        [windows-1250] Центральноєвроп. (1250)
        [windows-1251] Кирилиця (1251)
        [utf-16le] UTF-16 LE
        [utf-16be] UTF-16 BE
       *[other] UTF-8
    }
