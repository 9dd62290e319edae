## The form

preset-own = Saját
rounds = Fordulók
    .solos = Egy fordulóban minden gép ugyanazt a leosztást játssza, egymaga.
    .duels = Egy fordulóban minden gép egyszer játszik a többivel. Felváltva kezdenek.
    .both = Egy fordulóban minden gép egyszer játszik a többivel, egyszer pedig egymaga.
stop = Állj
choose-computer = Válassz legalább egy gépet.
tournament-idle = Amit az Új játék alatt beállítasz, azt itt is választhatod.
tournament-running = Forduló: { $played }/{ $rounds }
tournament-finished = { $rounds } forduló után véget ért a bajnokság.
tournament-stopped = Leállítva { $played }/{ $rounds } forduló után.
tournament-failed = A bajnokságot nem sikerült elindítani. Ellenőrizd a kapcsolatot, és próbáld újra.

## The results

histogram = Egy játszma eredménye ({ $unit })
    .less = A kevesebb a jobb.
    .more = A több a jobb.
    .label = Melyik gép milyen gyakran milyen eredményt ért el. A számok a táblázatban vannak.
    .about = A magasabb oszlop több játékot jelent, a tű az átlagot jelöli. Az értékekért mutass az ábrára.
    .awaited = Nyomd meg az Indítás gombot, és kiderül, melyik a jobb.
on-average = átlag { $mean }
share-at-most = { $percent }%: legfeljebb { $limit }
share-at-least = { $percent }%: legalább { $limit }
column-computer = Gép
column-range = Min–max
head-to-head = Egymás ellen
    .draws = Döntetlen: { $count }
tournament-margin = A ± a 95%-os hibahatár.
tournament-level = A ≈ azt jelzi, hogy az eredmény nem különböztethető meg a fölötte állótól.
tournament-capped = Befejezetlenül leállított játszmák: { $count }.
