daily-about = Minden játékban egy kihívás, ma mindenkinek ugyanaz. Az első eredményed számít.
daily-open = Még nem játszottad
daily-again = Gyakorlás
daily-streak = Zsinórban { $streak } nap
daily-week = Az elmúlt hét napból { $count } napon játszottál
daily-boast = Octet { $day }, { $game }: { $result }. Ez a sorozatom { $streak }. napja.
share-daily = A napi eredmény
    .about = A barátod ugyanezt a kihívást kapja.
