deck-path = Egy szövegfájl útvonala, benne soronként egy szó vagy két összetartozó oszlop.
deck-start = Új játék ezzel a paklival?
    .about = A folyamatban lévő játék helyére kerül. A pakli mindenképp megmarad.
option-deck-pictures = Képek nevei
