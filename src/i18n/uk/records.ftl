no-records = Рекордів ще немає.
against = суперник: { $name }
played = зіграно { $count } { $count ->
        [one] раз
        [few] рази
        [many] разів
       *[other] разів
    }
watch-best = Дивитися повтор: { $result }
best-is-gone = На цьому пристрої немає повтору цього рекорду.
progress = Ігор по порядку: { $count }. Перша: { $first }. Остання: { $last }.
progress-lead = Перемоги мінус поразки
records-about = Ігри з допомогою, як-от із підказкою чи ходом назад, показано окремо. Сповільнені ігри — теж.
