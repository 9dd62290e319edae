no-records = Nie ma jeszcze rekordów.
against = przeciwnik: { $name }
played = { $count } { $count ->
        [one] gra
        [few] gry
        [many] gier
       *[other] gier
    }
watch-best = Zobacz powtórkę: { $result }
best-is-gone = Powtórki tego rekordu nie ma na tym urządzeniu.
progress = Kolejne gry: { $count }. Pierwsza: { $first }. Ostatnia: { $last }.
progress-lead = Wygrane minus porażki
records-about = Gry z pomocą, np. z podpowiedzią lub cofniętym ruchem, są podane osobno. Tak samo gry spowolnione.
