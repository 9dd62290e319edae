option-fleet = Flotta
    .about = A hajók hossza. Enterrel módosítható.
fleet-note = A darabszámot a balra és a jobbra nyíl állítja. Egy flotta 1–{ $most } hajó.
mark-sunk = süllyedt
