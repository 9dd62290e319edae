option-fleet = Fleet
    .about = The lengths of the ships. Enter changes them.
fleet-note = Left and Right change how many there are. A fleet has 1 to { $most } ships.
mark-sunk = sunk

tournament-failed = It could not go on.
read-off = Read off the chart
beat = Wins over:
