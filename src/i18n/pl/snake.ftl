tip-1 = Naciśnij jeden z klawiszy { $arrows }, aby ruszyć.
    .touch = Przeciągnij palcem gdziekolwiek, aby ruszyć. Tak samo skręcasz.
tip-2 = Skręty czekają w kolejce: dwa szybkie dają ciasny nawrót.
tip-3 = Wybierz w menu „Zagraj za mnie”, aby zobaczyć, jak gra autopilot.
tip-duel-1 = Każdy wąż ma kolor swojego wyniku. Naciśnij jeden z klawiszy { $arrows }, aby ruszyć.
    .touch = Każdy wąż ma kolor swojego wyniku. Przeciągnij palcem, aby ruszyć.
tip-duel-2 = Wygrywa wąż, który przeżyje. Rośnij i odcinaj drugiemu drogę.
tip-duel-3 = Mogą też grać dwie osoby: jedna na { $arrows1 }, druga na { $arrows2 }.
    .touch = Mogą też grać dwie osoby: każda steruje na połowie, z której rusza jej wąż.

preset-garden = Ogród
    .about = Mała plansza i wąż, który rosnąc, trochę przyspiesza.
preset-classic = Klasyczny
    .about = Szeroka plansza 78 × 22 i stała szybkość.
preset-duel = Pojedynek
    .about = Dwa węże na jednej planszy. Wygrywa ten, który przeżyje.
bot-rival = Rywal
    .about = Ściga się z tobą do malin i odcina ci drogę, ale tuż przed kęsem traci czujność.
bot-autopilot = Autopilot
    .about = Sam wypełnia całą planszę. W pojedynku nigdy nie traci czujności.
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

not-a-turn = Wąż nie może teraz skręcić w tę stronę.
