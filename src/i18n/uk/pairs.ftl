tip-1 = Познач дві картки. Лише тоді обидві відкриються.
tip-2 = Пара дає очко, але залишається на столі, а всі небачені картки перемішуються.
tip-3 = Картки із загнутим кутиком уже бачені й залишаються на місцях.
tip-traditional-1 = Відкрий дві картки. Якщо це пара, вона твоя, і ти ходиш знову.
tip-traditional-2 = Дві різні картки лежать відкритими, доки не відкриєш наступну.

preset-classic = Класика
    .about = Обидві картки відкриваються разом, пари залишаються, небачені картки перемішуються. Гра до 20 очок.
preset-traditional = Традиційна гра
    .about = Картки відкривають по одній, а пари забирають зі столу. Від одного до чотирьох гравців.
bot-forgetful = Забудько
    .about = Пам’ятає картку хід або два.
bot-attentive = Пильнувач
    .about = Пам’ятає приблизно так, як уважна людина.
bot-perfect = Всезнайко
    .about = Нічого не забуває і знає, коли не варто відкривати нову картку.
option-players = Гравці
option-deck = Колода
option-deck-words = Слова
option-deck-pictures = Малюнки
option-deck-unkept = Картки цієї гри
help-classic = Позначити
help-traditional = Відкрити
help-put-away = Закрити картки
figure-pairs = Пари
figure-turns = Ходи

to-move-you = Твій хід
to-move = Ходить { $name }
found-pair-you = Пара! Ходи ще.
found-pair = { $name } знаходить пару.
no-pair = Не пара.
reshuffled = Небачені картки перемішано.
ending-cleared = Усі пари знайдено!
ending-target = Усі очки набрано!
ended-idle = Минуло десять кіл без нової картки чи очка.
missed-most = Найбільше помилок
missed-times = { $count }×

square-unseen = закрита
square-seen = закрита, бачена
square-marked = позначена
square-empty = порожньо
spoken-mark = { $place } позначено.
spoken-unmark = Із { $place } знято позначку.
spoken-turn = { $place }: { $card }.

no-card = На цьому місці немає картки.
already-turned = Цю картку вже відкрито.

deck-add = Додати колоду
deck-name = Назва
deck-unnamed = Моя колода
deck-words = Слова
    .about = Встав по слову в рядку або два стовпці з відповідниками.
deck-choose-file = Вибрати файл
option-heading = Перший рядок — заголовок
deck-encoding = Кодування
deck-encoding-utf-8 = UTF-8
deck-encoding-windows-1252 = Західне
deck-encoding-windows-1250 = Центральноєвропейське
deck-encoding-windows-1251 = Кирилиця
deck-encoding-utf-16le = UTF-16 LE
deck-encoding-utf-16be = UTF-16 BE
deck-garbled = Починаючи з рядка { $line }, літери спотворені. Вибери кодування, у якому вони правильні.
deck-separator = Роздільник
deck-separator-none = Немає
deck-separator-tab = Табуляція
deck-separator-space = Пробіл
deck-separator-spaces = Кілька пробілів
deck-separator-line = Новий рядок
deck-front = Лице
deck-back = Зворот
deck-columns = Картки складено зі стовпців { $front } і { $back }. Можна вибрати два інші.
deck-ambiguous = Ці рядки можна прочитати по-різному. Якщо пари хибні, вибери інший роздільник.
deck-twins = Кожен рядок цілим потрапляє на дві картки. Якщо в ньому дві половини, вибери їхній роздільник.
deck-left-out = Пропущені рядки: { $lines }
deck-count = Прочитано { $count } { $count ->
        [one] пару
        [few] пари
        [many] пар
       *[other] пар
    }.
deck-and-more = …і ще { $count }
deck-keep = Зберегти колоду
deck-keep-and-play = Зберегти й почати гру
deck-remove = Прибрати
deck-removed = «{ $name }» прибрано.
deck-restore = Повернути
deck-small-board = Стіл має розмір { $width } × { $height }, щоб вистачило цієї колоди.
deck-shared = Колода для гри «Пари»
share-deck = Ця колода
    .about = Друг зможе зберегти собі копію.
deck-too-large = Список слів може мати щонайбільше 1 МБ.
deck-not-text = Це не текстовий файл. Збережи таблицю як CSV або скопіюй клітинки та встав їх.
deck-heading = Рядок { $line } пропущено як заголовок: «{ $text }».
deck-comment = Рядок { $line } пропущено як коментар.
deck-garbled-line = Рядок { $line } пропущено: літери в ньому спотворені.
deck-many-splits = Рядок { $line } пропущено: його можна поділити в кількох місцях.
deck-odd-separator = Рядок { $line } поділено іншим роздільником, ніж решту.
deck-one-side = Рядок { $line } пропущено: у ньому лише половина пари.
deck-extra-cells = У рядку { $line } більше двох частин, тож «{ $text }» пропущено.
deck-long-word = Рядок { $line } пропущено: картка вміщує щонайбільше { $most } { $most ->
        [one] символ
        [few] символи
        [many] символів
       *[other] символів
    }.
deck-open-quote = У рядку { $line } не закрито лапки.
deck-duplicate = Рядок { $line } пропущено: «{ $word }» вже є в рядку { $first }.
deck-too-few = Колода повинна мати принаймні { $needed } { $needed ->
        [one] пару
        [few] пари
        [many] пар
       *[other] пар
    }, а в цій їх { $count }{ $unfit ->
        [0] {""}
       *[other] , якщо не рахувати повторених, задовгих і неповних рядків
    }.
deck-too-small = На цей стіл потрібно { $needed } { $needed ->
        [one] пару
        [few] пари
        [many] пар
       *[other] пар
    }, а в колоді їх { $count }. Вибери менший стіл у традиційній грі або більшу колоду.

words =
    жолудь якір яблуко борсук дзвін міст свічка замок вишня хмара комета
    ромашка барабан орел перо ліс сад молоток арфа мед острів чайник
    драбина лимон калина дзеркало видра олівець перець піаніно кролик річка сідло
    павук тигр тюльпан скрипка віз кит вікно зима зебра
pictures =
    сонце місяць зірка серце хмара парасоля яблуко вишні груша морква гриб дерево
    квітка листок риба кіт качка жучок метелик равлик будинок човен машина ракета
    кулька ключ корона сніговик
