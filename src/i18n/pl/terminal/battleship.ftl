option-fleet = Flota
    .about = Długości statków. Zmienisz je Enterem.
fleet-note = Strzałki w lewo i w prawo zmieniają liczbę. Flota to od 1 do { $most } statków.
mark-sunk = zatopiony
