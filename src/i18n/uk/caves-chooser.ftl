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
