online-about = Ти отримуєш посилання, друг відкриває його — і гра починається. Реєстрація не потрібна.
online-name = Твоє ім’я
    .optional = Необов’язково
online-save-name = Зберегти
option-turn-clock = Час на хід
    .about = Хто не встигне, той програє.
option-turn-clock-0 = Без ліміту
option-turn-clock-30 = 30 с
option-turn-clock-60 = 1 хв
option-turn-clock-120 = 2 хв
option-turn-clock-300 = 5 хв
online-options = Інші параметри
online-create = Отримати посилання
online-connecting = З’єднання…
online-retry = Спробувати ще
online-play-offline = Грати на цьому пристрої

online-invite = Запроси друга
online-link = Посилання
    .about = Хто відкриє його першим, гратиме з тобою. Решта дивитимуться.
online-code = Посилання у вигляді QR-коду
online-waiting = Чекаємо на друга…
online-waiting-for-players = Чекаємо на гравців…
online-link-is-local = Це посилання працює лише на цьому комп’ютері. Відкрий Octet для своєї мережі, і воно працюватиме на кожному пристрої в ній.
online-join-command = У терміналі друг може запустити «octet join» із цим посиланням.
online-turn-seconds = { $seconds } с на хід
online-invite-watchers = Запросити глядачів
online-watch-link = Посилання для глядачів
    .about = Хто його відкриє, побачить гру, але не її таємниці.
online-held = Твою онлайн-гру «{ $game }» не завершено.
    .return = Назад до гри
    .dismiss = Сховати нагадування

online-joined = { $name } приєднується.
online-your-turn = Твій хід
online-their-turn = Чекаємо: { $name }
online-watching = Ти дивишся гру
online-side-snake = { $seat ->
        [0] Ти керуєш зеленою плямистою змійкою.
       *[1] Ти керуєш синьою смугастою змійкою.
    }
online-clock = Залишок часу на цей хід
online-clock-low = Твій час спливає.
online-watchers = { $count } { $count ->
        [one] глядач
        [few] глядачі
        [many] глядачів
       *[other] глядачів
    }
online-reconnecting = Відновлюємо з’єднання…
online-gone = { $name } не на зв’язку.
online-paused = { $name } бере паузу.
online-you-paused = Гра на паузі для вас обох.
    .note = За дві хвилини { $name } зможе забрати перемогу.
online-claim-in = За { $time } ти зможеш забрати перемогу.
online-claim = Забрати перемогу
online-resign = Здатися
online-confirm-resign = Здатися в цій грі?
online-confirm-leave = Вийти з цієї гри?
    .note = Місце залишиться за тобою, але за дві хвилини { $name } зможе забрати перемогу.
online-clock-runs-on = Час на хід і далі спливає.

online-you-resigned = Ти здаєшся.
online-you-abandoned = Тебе не було надто довго.
online-you-overtime = Твій час вичерпано.
online-rematch = Реванш
    .accept = Прийняти реванш
    .offered = Реванш запропоновано
online-wants-rematch = { $name } хоче реваншу.
online-has-left = { $name } вже не в грі.
