online-side = { $seat ->
        [0] Tiéd a zöld kígyó, amelyik balról indul.
        [1] Tiéd a kék kígyó, amelyik jobbról indul.
       *[other] Tiéd a # jellel jelölt kígyó.
    }
