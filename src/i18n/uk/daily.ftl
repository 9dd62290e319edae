daily-about = По одному завданню в кожній грі, сьогодні однакові для всіх. Зараховується перший результат.
daily-open = Ще не зіграно
daily-again = Тренуватися
daily-streak = { $streak } { $streak ->
        [one] день
        [few] дні
        [many] днів
       *[other] днів
    } поспіль
daily-week = Днів із грою за останній тиждень: { $count }
daily-boast = Octet { $day }, { $game }: { $result }. Граю { $streak }-й день поспіль.
share-daily = Результат дня
    .about = Друг отримає те саме завдання.
