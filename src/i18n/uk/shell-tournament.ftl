## The form

preset-own = Мій
rounds = Раунди
    .solos = За раунд кожен комп’ютер грає той самий розклад наодинці.
    .duels = За раунд кожен комп’ютер грає з кожним по разу. Починають по черзі.
    .both = За раунд кожен комп’ютер грає з кожним по разу й одну гру наодинці.
stop = Зупинити
choose-computer = Вибери принаймні один комп’ютер.
tournament-idle = Параметри, вибрані в розділі «Нова гра», доступні й тут.
tournament-running = Раунд { $played } з { $rounds }
tournament-finished = Зіграно всі раунди: { $rounds }.
tournament-stopped = Зупинено. Зіграно раундів: { $played } з { $rounds }.
tournament-failed = Не вдалося почати турнір. Перевір з’єднання та спробуй ще раз.

## The results

histogram = Кількість { $unit } за гру
    .less = Що менше, то краще.
    .more = Що більше, то краще.
    .label = Як часто кожен комп’ютер мав той чи інший результат. Числа — у таблиці.
    .about = Що вищий стовпчик, то більше ігор; шпилька позначає середнє. Наведи на графік, щоб побачити значення.
    .awaited = Натисни «Почати» й дізнайся, хто сильніший.
on-average = у середньому { $mean }
share-at-most = { $percent }% — до { $limit }
share-at-least = { $percent }% — від { $limit }
column-computer = Комп’ютер
column-range = Розкид
head-to-head = Особисті зустрічі
    .draws = Нічиї: { $count }
tournament-margin = ± — похибка з імовірністю 95%.
tournament-level = ≈ позначає результат, який не відрізнити від попереднього.
tournament-capped = Ігор, зупинених до завершення: { $count }.
