daily-about = V každé hře jedna výzva, dnes pro všechny stejná. Počítá se první výsledek.
daily-open = Zatím nehráno
daily-again = Trénovat
daily-streak = { $streak } { $streak ->
        [one] den
        [few] dny
       *[other] dní
    } v řadě
daily-week = Odehráno { $count } z posledních sedmi dní
daily-boast = Octet { $day }, { $game }: { $result }. Hraju { $streak }. den v řadě.
share-daily = Výsledek dne
    .about = Kamarád si může zahrát stejnou výzvu.
