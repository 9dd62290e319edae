online-side = { $seat ->
        [0] Sterujesz zielonym wężem, który rusza z lewej.
        [1] Sterujesz niebieskim wężem, który rusza z prawej.
       *[other] Sterujesz wężem oznaczonym znakiem #.
    }
