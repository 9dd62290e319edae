no-records = No records yet.
against = against { $name }
played = played { $count ->
        [one] once
       *[other] { $count } times
    }
watch-best = Watch the replay: { $result }
best-is-gone = The replay of this record is not on this device.
progress = Games in order: { $count }. The first: { $first }. The latest: { $last }.
progress-lead = Wins less losses
records-about = Games with help, such as a hint or an undo, are listed apart. So are slowed games.
