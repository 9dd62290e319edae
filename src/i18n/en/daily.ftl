daily-about = One challenge in each game, the same for everyone today. Your first result counts.
daily-open = Not played yet
daily-again = Practise
daily-streak = { $streak } { $streak ->
        [one] day
       *[other] days
    } in a row
daily-week = Played on { $count } of the last seven days
daily-boast = Octet { $day }, { $game }: { $result }. Day { $streak } of my streak.
share-daily = The day's result
    .about = Your friend can play the same challenge.
