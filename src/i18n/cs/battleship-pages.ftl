## The tournament

preset-own = Vlastní
setup-in-short = { $width } × { $height }, lodě o délce { $fleet }.{ $touching ->
       *[true] {""}
        [false] {" "}Nesmějí se dotýkat.
    }{ $again ->
        [true] {" "}Po zásahu se střílí znovu.
       *[false] {""}
    }
rounds = Kola
    .about = V každém kole hraje každý počítač s každým a jednu flotilu potápí sám.
stop = Zastavit
count = { $count }
choose-computer = Vyber aspoň jeden počítač.
tournament-idle = Najdeš tu i své volby z nabídky Nová hra.
tournament-running = Kolo { $played } z { $rounds }
tournament-finished = Dohráno. Počet kol: { $rounds }.
tournament-stopped = Zastaveno. Odehraná kola: { $played } z { $rounds }.
tournament-failed = Turnaj se nepodařilo spustit. Zkontroluj připojení a zkus to znovu.
distribution = Počet ran na potopení flotily
    .label = Jak často potřeboval který počítač daný počet ran. Čísla jsou v tabulce níže.
    .about = Čím vyšší sloupec, tím víc her; špendlík značí průměr. Ukaž na graf a uvidíš hodnoty.
    .awaited = Stiskni Start a uvidíš, kolik ran kdo potřebuje.
on-average = průměrně { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }
within = { $percent } % do { $limit } ran
column-computer = Počítač
column-wins = Výhry
column-mean = Průměr ran
column-range = Rozpětí
mean-shots = { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) } ± { NUMBER($error, minimumFractionDigits: 1, maximumFractionDigits: 1) }
range = { $least }–{ $most }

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
