title = Gdzie położyć ten klocek?
    .about = Ocena pozycji: zmierz kilka rzeczy, nadaj im wagi i dodaj.

step-places = Sprawdź każde miejsce
    .text = W tej studni piętrzą się klocki, a pełne rzędy znikają. Przeciągnij klocek z kropkami w dobre miejsce, a stuknięciem go obróć. Bot nie widzi, co wygląda dobrze. Umie tylko liczyć rzeczy zwane cechami.
    .question = Na ile sposobów można zrzucić ten klocek?
    .code =
        dla każdego obrotu klocka:
          dla każdej kolumny:
            wyobraź sobie, że tam spada
            policz cechy
    .reveal = Jest ich tylko { $count }, więc komputer może sprawdzić wszystkie. Ale który jest najlepszy?
    .touch = Znajdź miejsce z najmniejszą liczbą dziur i krawędzi.
step-score = Jedna ocena dla miejsca
    .text = Bot jest sędzią. Mnoży każdą cechę przez wagę ustawioną suwakiem i wszystko dodaje. Waga poniżej 0 znaczy „tego nie lubię”. Wygrywa najwyższa ocena.
    .question = Czy znajdzie ocenę wyższą niż dla twojego miejsca?
    .yes = Tak
    .no = Nie
    .code =
        dla każdego miejsca:
          ocena ← suma cecha × waga
          jeśli jest dotąd najwyższa:
            zapamiętaj to miejsce
        zrzuć tam klocek
    .reveal = Jego miejsce ma ocenę { $best }, a twoje { $yours }. Tylko wagi decydują, co bot lubi.
    .touch = Przesuwaj wagi. Sprawisz, że pokocha dziury?
step-play = Niech gra
    .text = Teraz robi tak z każdym kolejnym klockiem. Nigdy nie planuje. Po { $most } klockach go zatrzymamy.
    .question = Ile mniej więcej klocków wytrzymają te wagi?
    .code = { game-loop }
    .reveal = Zrzuconych klocków: { $pieces }. Ten sam kod gra dobrze albo źle tylko zależnie od wag.
    .touch = Przesuń wagę, a gra zacznie się od nowa. A jeśli polubi wysokość?
step-stacker = Prawdziwy Murarz
    .text = Murarz, bot z gry, używa tej samej sumy, ale z jedenastoma cechami. Blisko szczytu myśli też o klocek naprzód. Dostaje te same klocki co twój bot.
    .code = { game-loop }
    .question = Ile z { $most } klocków wytrzyma?
    .reveal = Zrzuconych klocków: { $pieces }. Tych wag nikt nie dobierał ręcznie. Program sprawdził wiele i zostawił te, które grały najlepiej.
    .touch = Daj mu inne klocki. Której cechy najbardziej nie lubi?
step-tune = Twoja kolej: nastrój sędziego
    .text = Przesuwaj cztery wagi, aż bot zagra dobrze. W { $games } grach musi wytrzymać średnio { $pieces } klocków.
    .code = { game-loop }
    .hint = Dziury są zdecydowanie najgorsze. Wysokość i krawędzie też szkodzą, ale mniej więcej trzy razy mniej.

game-loop =
    dopóki studnia się nie przepełni:
      oceń każde miejsce klocka
      zrzuć go w najlepsze

say-yours = Twoje miejsce. Wysokość: { $landingHeight }, dziury: { $holes }, krawędzie: { $rowTransitions }.
say-place = Miejsce { $count }. Wysokość: { $landingHeight }, dziury: { $holes }, krawędzie: { $rowTransitions }.
say-your-score = Twoje miejsce ma ocenę { $yours }.
say-better = { $score } to dotąd najlepsza ocena.
say-worse = { $score } nie przebija { $best }.
say-chosen = Sędzia wybiera to miejsce z oceną { $best }. Twoje, w obrysie, ma { $yours }.
say-playing = Klocek { $pieces }. Usunięte rzędy: { $rows }.
say-lost = Studnia przepełnia się przy klocku { $pieces }.
say-alive = Doszedł do klocka { $pieces } i tu go zatrzymujemy.

variables =
    .places = miejsca
    .score = ocena
    .best = najlepsza
    .pieces = klocki
    .rows = rzędy
feature =
    .landingHeight = Wysokość
    .erodedCells = Usuwanie
    .holes = Dziury
    .rowTransitions = Krawędzie
    .columnTransitions = Poziome brzegi
    .wells = Szczeliny
    .holeDepth = Nad dziurami
    .rowsWithHoles = Dziurawe rzędy
    .flat = Płaski odcinek
    .stairs = Niskie stopnie
    .ledges = Duże stopnie
feature-about =
    .landingHeight = Jak wysoko leży środek klocka
    .erodedCells = Pełne rzędy × pola klocka w nich
    .holes = Zakryte puste pola (różowe kółka)
    .rowTransitions = Boki pustych luk (żółte kreski)
columns = Studnia. Enter przenosi klocek do kolumny albo go obraca, jeśli już tam jest.
    .one = Kolumna { $column }
other-pieces = Inne klocki

bad-weight = Waga musi wynosić od { $min } do { $max }.
judge-weak = Klocków w przeciętnej grze: { $mean }. Cel to { $pieces }.
judge-good = Klocków w przeciętnej grze: { $mean }. Bot się nauczył, choć jego kod się nie zmienił.
