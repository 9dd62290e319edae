tip-1 = Naciśnij jeden z klawiszy { $arrows }, aby ruszyć.
    .touch = Przeciągnij palcem gdziekolwiek, aby ruszyć. Tak samo skręcasz.
tip-2 = Skręty czekają w kolejce: dwa szybkie dają ciasny nawrót.
tip-3 = Wybierz w menu „Zagraj za mnie”, aby zobaczyć, jak gra autopilot.
tip-duel-1 = Każdy wąż ma kolor swojego wyniku. Naciśnij jeden z klawiszy { $arrows }, aby ruszyć.
    .touch = Każdy wąż ma kolor swojego wyniku. Przeciągnij palcem, aby ruszyć.
tip-duel-2 = Wygrywa wąż, który przeżyje. Rośnij i odcinaj drugiemu drogę.
tip-duel-3 = Mogą też grać dwie osoby: jedna na { $arrows1 }, druga na { $arrows2 }.
    .touch = Mogą też grać dwie osoby: każda steruje na połowie, z której rusza jej wąż.
tip-party-1 = Twój wąż ma jasny obrys. Naciśnij jeden z klawiszy { $arrows }, aby ruszyć.
    .touch = Twój wąż ma jasny obrys. Przeciągnij palcem, aby ruszyć.
tip-party-2 = Wygrywa wąż, który przeżyje. Ten, który się rozbije, zamienia się w maliny.

preset-garden = Ogród
    .about = Mała plansza i wąż, który rosnąc, trochę przyspiesza.
preset-classic = Klasyczny
    .about = Szeroka plansza 78 × 22 i stała szybkość.
preset-duel = Pojedynek
    .about = Dwa węże na jednej planszy. Wygrywa ten, który przeżyje.
preset-party = Impreza
    .about = Do ośmiu węży na jednej planszy. Wygrywa ten, który przeżyje.
bot-forager = Łasuch
    .about = Ściga się z tobą do malin i odcina ci drogę, ale tuż przed kęsem traci czujność.
bot-rival = Rywal
    .about = W pojedynku myśli o kilka kroków naprzód i zamyka ci drogę.
bot-autopilot = Autopilot
    .about = Sam wypełnia całą planszę. W pojedynku jest ostrożny, ale myśli tylko o krok naprzód.
option-snakes = Węże
option-stepMs = Szybkość
option-stepMs-240 = Mała
option-stepMs-160 = Zwykła
option-stepMs-110 = Duża
option-stepMs-70 = Szalona
option-raspberries = Maliny
option-wrap = Przechodzenie przez ściany
layout-duel = Pojedynek
button-confirm = Start
help-start = Start
help-steer = Steruj

ending-wall = Prosto w ścianę
ending-body = Wąż ugryzł sam siebie
ending-full = Plansza pełna!
ending-home = W domu!
figure-steps = Kroki
level-1 = Steruj strzałkami lub palcem. Zjedz wszystkie maliny i wejdź do nory.
level-2 = Żywopłot zatrzyma cię jak ściana. Omiń go.
level-3 = Furtka otworzy się, gdy zjesz tyle malin, ile na niej napisano.
level-4 = Zaplanuj drogę, zanim ruszysz. Mniej kroków to więcej gwiazdek.
level-5 = Tam, gdzie brzeg jest w paski, wychodzisz z jednej strony i wracasz z drugiej.
field-start-blocked = Coś leży tam, gdzie startuje wąż.
field-walled-off = Malina lub nora jest całkiem odgrodzona.
grew-to = Twój wąż miał { $length } { $length ->
        [one] segment
        [few] segmenty
        [many] segmentów
       *[other] segmentów
    }.
duel-wall = Pokonany wąż uderzył w ścianę.
duel-body = Pokonany wąż wpadł na ciało węża.
duel-head = Węże zderzyły się głowami.
duel-both = Oba węże rozbiły się naraz.
duel-full = Plansza jest pełna, więc decydują maliny.
party-won = Wszystkie pozostałe węże się rozbiły.
party-together = Ostatnie węże rozbiły się naraz, więc decydują maliny.
is-out = Odpada: { $name }
you-are-out = Odpadasz. Wciąż w grze: { $left }.

not-a-turn = Wąż nie może teraz skręcić w tę stronę.
online-side = { $seat ->
        [0] Sterujesz zielonym wężem w cętki.
        [1] Sterujesz niebieskim wężem w paski.
       *[other] Sterujesz wężem z jasnym obrysem.
    }

## The rules page

goal = Zjedz jak najwięcej malin, nie wpadając na ścianę ani na siebie.
how-to-play =
    Wąż nigdy się nie zatrzymuje. Steruj nim strzałkami albo przeciągaj palcem gdziekolwiek
    po ekranie. Pierwszy klawisz zaczyna grę. Dwa szybkie naciśnięcia to dwa skręty, jeden
    po drugim, a zawrócić w miejscu się nie da.

    Każda malina daje punkt i wydłuża węża o segment. Gra kończy się, gdy głowa uderzy
    w ścianę lub w ciało. Wypełnij całą planszę, a wygrasz.

    Głowa może sunąć tuż za końcem ogona, ale nie w wariancie klasycznym: tam rusza się
    pierwsza, więc pole z ogonem też jest zabójcze.

    W pojedynku wygrywa wąż, który przeżyje, a zderzenie głowami to remis. Gdy grają dwie
    osoby, pierwsza steruje klawiszami W A S D, a druga strzałkami; na ekranie dotykowym
    każda przeciąga palcem po swojej połowie.

    Na imprezie do ośmiu węży dzieli planszę, która rośnie wraz z ich liczbą. Wąż, który
    się rozbije, odpada i zamienia się w maliny. Po zderzeniu głowami odpadają wszystkie
    zderzone węże. Wygrywa ten, który przeżyje.
