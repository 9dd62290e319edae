## Opening a room

room = Кімната
room-game = Гра
room-open = Відкрити кімнату
room-to-lobby = Граємо в це
room-format = Формат
room-format-race = Перегони
    .about = Усі грають в одну й ту саму гру, кожен сам і водночас.
    .goal = Усі отримують однакову гру. Перемагає найкращий результат.
room-format-league = Ліга
    .about = Тури поєдинків. До 8 гравців кожен грає з кожним, а більшу кількість парують за очками.
    .goal = У кожному турі в тебе новий суперник. Перемога дає очко, нічия — пів очка.
room-format-table = Спільний стіл
    .about = Один матч щонайбільше для { $seats } гравців. Більша група сідає за кілька столів.
    .goal = Ви граєте в одному матчі, кожен проти всіх.
option-room-minutes = Хвилин на раунд
option-room-first-to = Потрібно перемог
option-room-turn-limit = Секунд на хід
room-minutes = { $minutes } хв
room-first-to = До { $count } перемог

## Joining

room-joining = Приєднатися до кімнати
room-code = Код кімнати
    .about = Шість символів з екрана ведучого.
room-name-note = Його побачать усі в кімнаті.
room-other-code = Ввести код
room-held = Ти в кімнаті.
    .return = Назад до кімнати

## The lobby

room-go-to = Відкрий
room-type-code = обери «Приєднатися» і введи
room-link = Посилання
    .about = Хто його відкриє, приєднається як гравець. У терміналі передай його команді «octet join».
room-is-local = Поки що приєднатися може лише цей комп’ютер.
room-players = { $count } { $count ->
        [one] гравець
        [few] гравці
       *[many] гравців
    }
room-nobody = Тут з’являться імена тих, хто приєднається.
room-welcome = Ти в грі, { $name }!
room-wait-start = Гру розпочне ведучий.
room-kind-program = програма
room-kind-computer = комп’ютер
room-computer = Комп’ютер
room-computers = Додані комп’ютери

## What the host can do

room-start = Почати
room-play-too = Теж грати
room-only-watch = Лише дивитися
room-add-computer = Додати комп’ютер
room-change-game = Змінити гру
room-next-game = Наступна гра
room-lock = Замкнути
room-unlock = Відімкнути
room-pause = Пауза для всіх
room-resume = Продовжити
room-end-round = Завершити раунд
    .question = Завершити цей раунд зараз?
    .note = Незавершені матчі зарахують за поточним станом.
room-end-game = Завершити гру
    .question = Завершити цю гру зараз?
    .note = Більше раундів не буде, і таблиця стане остаточною.
room-close = Закрити кімнату
    .question = Закрити цю кімнату назавжди?
    .note = У ній більше не можна буде грати, і ніхто новий не приєднається.
room-rename = Перейменувати
room-remove = Вилучити
    .question = Вилучити гравця { $name }?
    .note = Гравець зникне з кімнати й таблиці.
room-leave = Вийти з кімнати
    .question = Вийти з цієї кімнати?
    .note = Решта гратиме далі без тебе. Повернутися можна за тим самим кодом.
    .host = Кімната лишиться відкритою, і після повернення ти знову її вестимеш.

## During a game

room-round = Раунд { $round }
room-round-of = Раунд { $round } з { $rounds }
room-time-left = Залишок часу на раунд
room-boards = Ігри наживо
room-standings = Таблиця
room-rank = Місце { $rank } з { $players }
room-place = Ти на місці { $rank } з { $players }: { $score }
room-progress = { $percent }%
room-score-seconds = { $value } с
room-score-raspberries = { $value } { $value ->
        [one] малина
        [few] малини
       *[many] малин
    }
room-score-wins = { $value } { $value ->
        [one] перемога
        [few] перемоги
       *[many] перемог
    }
room-still-playing = Ще грають: { $count }
room-next-round = Наступний раунд за { $seconds } с.
room-wait-round = Ти граєш у наступному раунді.
room-wait-others = Чекаємо, поки інші дограють…
room-paused = Ведучий призупинив гру.
room-called-off = Матч зупинено, його зараховано за останнім станом.

## After a game

room-podium = П’єдестал
room-this-game = Ця гра
room-all-games = Усі ігри
room-replays = Повтори
room-csv = Зберегти як CSV
room-wait-next-game = Залишайся тут на наступну гру.
bot-in-room = { $bot } у кімнаті.

## Why something is refused

not-a-room-code = Код кімнати має шість літер і цифр. Введи всі шість або встав посилання на кімнату.
no-such-code = Кімнати з таким кодом немає. Перевір його і спробуй ще раз.
too-many-guesses = Забагато хибних кодів. Скористайся посиланням чи QR-кодом кімнати або зачекай { $minutes } хвилин.
room-locked = Кімнату замкнено.
room-closed = Кімнату закрито. Ігри в ній завершено.
too-many-players = Кімната повна: вона вміщує { $most } гравців.
too-many-computers = У кімнаті може бути щонайбільше { $most } комп’ютерів.
too-many-spectators = У кімнаті вже { $most } глядачів.
no-free-seat = Обидва місця зайняті.
removed-from-room = Ведучий вилучив тебе з кімнати.
only-the-host = Це може лише ведучий.
too-few-players = Найменша кількість гравців для цієї гри — { $least }.
no-such-player = Цього гравця вже немає в кімнаті.
name-is-fixed = Твоє ім’я обрав ведучий.
not-to-be-seen = Цю гру зараз не можна тобі показати.
not-for-rooms = У цю гру не можна грати в кімнаті.
no-such-format = Ця гра не має формату «{ $format }». Є такі: { $formats }.
