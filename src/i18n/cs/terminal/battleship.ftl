option-fleet = Flotila
    .about = Délky lodí. Změníš je klávesou Enter.
fleet-note = Šipky vlevo a vpravo mění počet. Flotila má 1 až { $most } lodí.
mark-sunk = potopeno
