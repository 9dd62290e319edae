tip-1 = Прицілься мишею, натисни, відтягни й відпусти. Або грай клавішами { $arrows } та { $confirm }.
    .touch = Цілься, ведучи по сукну. Для удару відтягни кий і відпусти.
tip-2 = Кожним ударом зачіпай іншу кулю, інакше серія згорить.
tip-3 = Зіб’єш грибок — згорить увесь твій рахунок.

preset-classic = Класика
    .about = Квадратний стіл, червона куля й чотири білі.
preset-pub = Паб
    .about = Довгий стіл 70 × 160 см, п’ять білих куль і м’якші борти.
bot-novice = Новачок
    .about = Бачить мало ударів і цілиться з похибкою близько 4°.
bot-regular = Завсідник
    .about = Знає стіл і цілиться з похибкою близько 1,5°.
bot-champion = Чемпіон
    .about = Бачить майже все й цілиться з похибкою до пів градуса.
option-players = Гра
option-players-1 = Тренування з ходом назад
option-players-2 = Удвох
option-target = Мета
option-guide = Лінія прицілу
    .about = Показує шлях кулі до першого зіткнення.

button-left = Кий ліворуч
button-right = Кий праворуч
button-up = Сильніше
button-down = Слабше
button-confirm = Удар
button-fine = Дрібні кроки (утримуй)
button-nudge-left = Трохи ліворуч
button-nudge-right = Трохи праворуч
help-aim = Приціл
help-fine = Точно
help-hurry = Швидше
strength = Сила
figure-series = Серія
figure-shots = Удари

news-opening = Гра до { $target }
    .note = Зачепи кулю, забий кулю, бережи грибок.
news-grown = +{ $points }
    .note = Серія зростає до { $series }.
news-enough = +{ $points }
    .note = Для перемоги досить: тепер зачепи кулю, нічого не забивши.
news-added = { $series ->
        [0] Нічого не забито
       *[other] Додано { $series }
    }
    .note = { $series ->
        [0] Серії не було, додавати нічого.
       *[other] Серію зараховано.
    }
news-lost = Повз усі кулі
    .note = { $series ->
        [0] Серії не було, втрачати нічого.
       *[other] Серія на { $series } { $series ->
                [one] очко
                [few] очки
                [many] очок
               *[other] очок
            } згоріла.
    }
news-toppled = Грибок упав
    .note = { $all ->
        [0] На щастя, втрачати було нічого.
       *[other] Згоріло все: { $all } { $all ->
                [one] очко
                [few] очки
                [many] очок
               *[other] очок
            }.
    }
ending-target = Мети досягнуто!
won-with = Найкраща серія: { $series }.

not-your-shot = Ще не твій удар.
no-aim = Для удару потрібен напрямок, а цей приціл нульовий.
aim-out-of-range = Жодна складова прицілу не може виходити за ±{ $max }.
strength-out-of-range = Сила удару має бути від 1 до { $max }.
