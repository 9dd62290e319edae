option-fleet = Fleet
    .about = The lengths of the ships. Enter changes them.
fleet-note = Left and Right change how many there are. A fleet has 1 to { $most } ships.
mark-sunk = sunk
