## The form

preset-own = Vlastní
rounds = Kola
    .solos = V každém kole hraje každý počítač sám stejné rozdání.
    .duels = V každém kole hraje každý počítač s každým. V začínání se střídají.
    .both = V každém kole hraje každý počítač s každým a jednu hru sám.
stop = Zastavit
choose-computer = Vyber aspoň jeden počítač.
tournament-idle = Najdeš tu i své volby z nabídky Nová hra.
tournament-running = Kolo { $played } z { $rounds }
tournament-finished = Dohráno. Počet kol: { $rounds }.
tournament-stopped = Zastaveno. Odehraná kola: { $played } z { $rounds }.
tournament-failed = Turnaj se nepodařilo spustit. Zkontroluj připojení a zkus to znovu.

## The results

histogram = Počet { $unit } za hru
    .less = Méně je lépe.
    .more = Více je lépe.
    .label = Jak často dosáhl který počítač daného výsledku. Čísla jsou v tabulce.
    .about = Čím vyšší sloupec, tím víc her; špendlík značí průměr. Ukaž na graf a uvidíš hodnoty.
    .awaited = Stiskni Start a uvidíš, jak si kdo vede.
on-average = průměrně { $mean }
share-at-most = { $percent } % do { $limit }
share-at-least = { $percent } % aspoň { $limit }
column-computer = Počítač
column-range = Rozpětí
head-to-head = Vzájemné zápasy
    .draws = Remízy: { $count }
tournament-margin = ± je 95% interval spolehlivosti.
tournament-level = ≈ značí výsledek, který nelze odlišit od toho nad ním.
tournament-capped = Hry zastavené před koncem: { $count }.
