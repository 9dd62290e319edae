tip-1 = Час піде з першим натисканням. { $drop } одразу скидає фігуру.
    .touch = Веди пальцем — рух, торкнися — поворот, змахни вниз — скидання.
tip-2 = Затримку й темп автоповтору та всі клавіші можна змінити в налаштуваннях.
    .touch = Змахни вгору, щоб відкласти фігуру в запас. У налаштуваннях є й кнопки.
tip-classic-1 = Заповни ряд, і він зникне. Найбільше очок — за чотири одразу.
    .touch = Веди пальцем — рух, торкнися — поворот, змахни вниз — скидання.
tip-versus-1 = Прибери два ряди чи більше одразу, щоб надіслати сміття.
    .touch = Веди пальцем — рух, торкнися — поворот, змахни вниз — скидання.
tip-versus-2 = Смуга біля колодязя — це сміття, що насувається. Прибирай ряди, щоб відбитися.
tip-research-1 = Фігура чекає, доки ти скинеш її просто вниз. Тримайся нижче краю.

preset-modern = Сучасна гра
    .about = Запас, тінь, п’ять наступних фігур і T-спіни. Дедалі швидше, аж доки програєш.
preset-classic = Класика
    .about = Колодязь на 28 рядів і фігури випадкової форми, орієнтації та барви.
preset-sprint = Спринт
    .about = Сорок рядів на час.
preset-ultra = Ультра
    .about = Якомога більше очок за дві хвилини.
preset-versus = Двобій
    .about = Два колодязі з однаковими фігурами. Засип суперника сміттям.
preset-research = Наука
    .about = Гра, на якій науковці випробовують програми: випадкові фігури, без показу наступної, без поспіху.
bot-stacker = Муляр
    .about = Зважує кожне досяжне місце й дістається туди клавіша за клавішею.

option-firstLevel = Початковий рівень
option-goal = Прибрати рядів
option-goal-0 = Без кінця
option-paceMs = Темп комп’ютера
option-paceMs-800 = Спокійний
option-paceMs-450 = Рівний
option-paceMs-250 = Жвавий
option-paceMs-130 = Швидкий
option-paceMs-50 = Шалений
option-shiftDelayMs = Затримка автоповтору (DAS)
    .about = За скільки мілісекунд утримувана клавіша починає повторюватися.
option-shiftEveryMs = Темп автоповтору (ARR)
    .about = Мілісекунд на кожну наступну клітинку. 0 — одразу до стіни.
option-softDropMs = Спуск
    .about = Мілісекунд на кожен ряд. 0 — одразу на дно.
option-carry = Утримання діє й на наступну фігуру
option-ghost = Тінь
option-effects = Сліди та спалахи
option-touch = Сенсорне керування
option-touch-gestures = Жести
option-touch-buttons = Кнопки

layout-modern = Сучасна гра
layout-classic = Класика
layout-two = Удвох
button-down = Спуск
button-drop = Скинути
button-cw = Поворот
button-ccw = Поворот назад
button-flip = Пів оберту
button-hold = Запас
button-confirm = Нова гра
button-music = Музика

next = Далі
well = Колодязь: { $name }
figure-left = Ще
invite = або натисни { $arrows }
figure-level = Рівень
figure-lines = Ряди
figure-pieces = Фігури
figure-speed = Фігур/с
figure-attack = Атака/хв
call-none = { $rows ->
        [2] Два ряди
        [3] Три ряди
       *[4] Чотири ряди
    }
call-full = T-спін { call-rows }
call-mini = Міні-T-спін { call-rows }
call-rows = { $rows ->
       *[0] { "" }
        [1] одинарний
        [2] подвійний
        [3] потрійний
    }
call-back-to-back = Поспіль
call-combo = Комбо { $combo }
call-perfect = Повне очищення

ending-goal = Фініш!
ending-time = Час вичерпано
ending-blocked = Колодязь повний
ending-locked-out = Через край
ending-pushed-out = Засипано
ending-overflow = Через край
placed = { $pieces } { $pieces ->
        [one] фігура
        [few] фігури
        [many] фігур
       *[other] фігур
    }{ $fours ->
        [0] { "" }
        [1] , чотири ряди одразу
       *[other] , { $fours } { $fours ->
                [one] раз
                [few] рази
                [many] разів
               *[other] разів
            } по чотири ряди
    }{ $spins ->
        [0] { "" }
       *[other] , { $spins } { $spins ->
                [one] T-спін
                [few] T-спіни
                [many] T-спінів
               *[other] T-спінів
            }
    }.
sprinted = { $pieces } { $pieces ->
        [one] фігура
        [few] фігури
        [many] фігур
       *[other] фігур
    } за { NUMBER($seconds, minimumFractionDigits: 3) } с.
garbage-sent = Надіслано рядів сміття: { $first } проти { $second }.
versus-blocked = Для нової фігури не знайшлося місця.
versus-locked-out = Фігура застигла над краєм.
versus-pushed-out = Сміття виштовхнуло купу з колодязя.
versus-overflow = Купа виросла вище за край.
versus-goal = Останній ряд прибрано.
versus-time = Час вичерпано, тож вирішують очки.

no-room = Фігура там не вміститься.
no-piece = Зараз у грі немає фігури.
held-already = Запасом можна скористатися лише раз на фігуру.
started-already = Гра вже почалася.
not-in-these-rules = У цих правилах немає такого ходу.
