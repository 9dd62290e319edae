daily-about = Jedno wyzwanie w każdej grze, dziś takie samo dla wszystkich. Liczy się pierwszy wynik.
daily-open = Jeszcze przed tobą
daily-again = Poćwicz
daily-streak = { $streak } { $streak ->
        [one] dzień
        [few] dni
        [many] dni
       *[other] dni
    } z rzędu
daily-week = Dni z grą w ostatnim tygodniu: { $count } z 7
daily-boast = Octet { $day }, { $game }: { $result }. To { $streak }. dzień mojej serii.
share-daily = Wynik dnia
    .about = Znajomy może zagrać w to samo wyzwanie.
