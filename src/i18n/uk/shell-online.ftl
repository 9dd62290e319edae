online-ending-resigned = { $name } здається.
online-ending-abandoned = { $name } залишає гру.
online-ending-overtime = { $name } не встигає зробити хід.
online-both-overtime = Час вичерпано в обох.

no-online-server = Для онлайн-гри потрібен сервер Octet, а за цією адресою його немає. Запусти «octet serve --host 0.0.0.0» на комп’ютері, доступному вам обом.
server-unreachable = Немає зв’язку із сервером.
not-a-link = Це не посилання на онлайн-гру.
not-for-two = Онлайн можна грати лише в гру для двох.
no-such-room = Такої гри немає. Посилання перестає діяти, якщо ним не користуватися сім днів.
room-unreadable = Цю гру збережено в іншій версії Octet, тож продовжити її не вдасться.
room-used-up = За цим посиланням грали так довго, що його журнал заповнився. Створи нову гру.
room-full = Обидва місця зайняті, а глядачів уже { $most }.
wrong-token = Цей пристрій не має місця в тій грі.
other-version = На сервері інша версія Octet. Перезавантаж сторінку або онови Octet.
foreign-origin = Сервер приймає гравців лише з власної сторінки.
too-many-rooms = З однієї адреси можна створити щонайбільше { $most } { $most ->
        [one] гру
        [few] гри
        [many] ігор
       *[other] ігор
    } на годину.
too-many-connections = З однієї адреси дозволено щонайбільше { $most } { $most ->
        [one] з’єднання
        [few] з’єднання
        [many] з’єднань
       *[other] з’єднань
    }.
server-full = Сервер заповнений. Спробуй пізніше.
no-sqlite = Цей сервер не може проводити онлайн-ігри, бо в його системі немає модуля SQLite libsql ({ $cause }). Запусти його командою «octet serve --database postgres://…» або на іншому комп’ютері. Усе інше працює.
network-refused = Звідси цей сервер не можна відкрити для мережі. Запусти його командою «octet serve --host 0.0.0.0».
no-network = Цей комп’ютер не під’єднано до мережі. Під’єднай його та спробуй ще раз.
network-failed = Сервер не може слухати за адресою { $address } ({ $cause }).

seat-taken-over = Твоє місце перейшло в інше вікно.
store-down = Сервер зараз не може зберігати ігри, тому не приймає ходів.
room-moved = Гра переходить на інший сервер.
server-fault = На сервері сталася помилка.
too-frequent = Сервер приймає щонайбільше { $most } { $most ->
        [one] повідомлення
        [few] повідомлення
        [many] повідомлень
       *[other] повідомлень
    } на секунду.

not-connected = Немає з’єднання, тож цю дію не зараховано.
malformed-message = Сервер не зрозумів повідомлення.
message-too-large = Повідомлення завелике для сервера.
too-far-ahead = Цей пристрій надто випередив сервер.
too-many-moves = Онлайн-гра може мати щонайбільше { $most } { $most ->
        [one] хід
        [few] ходи
        [many] ходів
       *[other] ходів
    }.
only-watching = Ти лише дивишся.
not-begun = Іншого гравця ще немає.
not-over = Гра ще не закінчилася.
too-early-to-claim = Забрати перемогу можна, коли іншого гравця немає вже дві хвилини.

## Online screens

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

online-joined = { $name } приєднується.
online-your-turn = Твій хід
online-their-turn = Чекаємо: { $name }
online-watching = Ти дивишся гру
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
online-held = Твою онлайн-гру «{ $game }» не завершено.
    .return = Назад до гри
    .dismiss = Сховати нагадування
