## The tournament

histogram = Počet ran na potopení flotily

## The rules page

goal = Potop celou soupeřovu flotilu dřív než on tu tvou.
how-to-play =
    Každý hráč ukryje na plánu 10 × 10 pět rovných lodí o délce 5, 4, 3, 3 a 2 pole.
    Lodě se smějí dotýkat, ale ne překrývat. Na začátku jsou rozmístěné náhodně:
    tažením loď přesuneš, klepnutím ji otočíš, nebo můžeš všechny zamíchat.

    Pak se střídáte po jedné ráně. Ukaž na pole, dojdi na ně šipkami nebo napiš jeho
    souřadnice, třeba B7, a stiskni Enter. Kruh na hladině znamená vodu, plamen zásah.
    Na stejné pole podruhé vystřelit nejde a o ránu tím nepřijdeš.

    Loď se potopí, když jsou zasažena všechna její pole. Vyhrává, kdo první potopí
    všechny soupeřovy lodě. Lišta počítá zásahy obou hráčů.

    Za každou stranu může hrát člověk i počítač. Dva lidé se střídají u jednoho
    zařízení a při předávání jsou plány skryté. V nabídce Nová hra najdeš další plány,
    flotily a pravidla, v menu pak turnaj počítačů.

## Fields, choices and the review

option-fleets = Ukazovat flotily
    .about = Když sleduješ počítače nebo záznam.
option-heat = Teplotní mapa
    .about = Ukazuje, jak sledovaný počítač hodnotí jednotlivá pole.
review-track = { $name }: { $shots }
    .you = Ty

## The fleet in New game

bad-fleet = Flotila má 1 až { $most } lodí o délce 1 až { $longest }, například 5,4,3,3,2.
fleet-too-dense = Na plánu { $width } × { $height } má tato flotila málo místa. { $touching ->
        [true] Odeber loď, nebo zvětši plán.
       *[false] Odeber loď, zvětši plán, nebo dovol, aby se lodě dotýkaly.
    }
add-ship = Přidat loď délky { $length }
