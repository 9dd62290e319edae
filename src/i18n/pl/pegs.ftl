tip-1 = Przeskocz pionkiem przez sąsiada do pustego otworu. Sąsiad znika.
tip-2 = Przeciągnij pionek albo wybierz go, a potem otwór. Kółka pokazują, gdzie może wylądować.

preset-classic = Klasyczny
    .about = Duży krzyż z 45 otworami, pusty pośrodku.
preset-english = Angielski
    .about = Najbardziej znany krzyż z 33 otworami.
preset-french = Francuski
    .about = 37 otworów. Od środka nie da się go rozwiązać, więc na początku pusty jest otwór wyżej.
option-vacancy = Pusty otwór
    .about = Wybierz dowolny. Nie z każdego początku da się dojść do jednego pionka.
help-choose = Wybierz pionek
help-let-go = Puść
help-jump = Skocz tutaj
figure-pegs = Pionki

ending-solved = Idealnie!
ending-stuck = Nie ma już skoków
pegs-remain = { $count ->
        [one] Został jeden pionek.
        [few] Zostały { $count } pionki.
        [many] Zostało { $count } pionków.
       *[other] Zostało { $count } pionków.
    }

square-peg = pionek
square-free = pionek, może skoczyć
square-chosen = wybrany pionek
square-empty = pusty otwór
square-landing = pusty otwór, w zasięgu
spoken-chosen = Wybrano { $hole }. Może skoczyć na { $landings }.
spoken-stuck = Wybrano { $hole }, ale nie ma dokąd skoczyć.
spoken-jump = { $from } skacze przez { $over } na { $to }.

not-a-peg = Najpierw wybierz pionek.
not-an-empty-hole = Pionek może wylądować tylko w pustym otworze.
not-a-jump = Pionek skacze przez jednego sąsiada, w rzędzie lub kolumnie.
no-such-hole = Na tej planszy nie ma otworu „{ $hole }”.
board-in-pieces = Każdy otwór musi łączyć się z pozostałymi.
board-no-jump = Postaw dwa pionki obok siebie, a za nimi pusty otwór.
level-1 = Przeskocz pionkiem sąsiada do pustego otworu. Zostaw tylko jeden.
level-2 = Trzymaj pionki razem. Do samotnego już nie dotrzesz.
level-3 = Kolejne skoki tego samego pionka to jeden ruch. Znajdź ten, który zbije wszystkie.
level-4 = Czasem pionek musi wyskoczyć na zewnątrz, żeby później wrócić.
level-5 = Najpierw spójrz na skrajne pionki: jak każdy z nich wróci?
grade-1 = Łatwe
grade-2 = Średnie
grade-3 = Trudne
grade-4 = Piekielne

bot-gatherer = Zbieracz
    .about = Trzyma pionki blisko siebie i myśli tylko o jeden skok naprzód.
bot-solver = Rachmistrz
    .about = Znajduje drogę do jednego pionka albo zostawia ich jak najmniej.
seeking = Szukanie drogi do jednego pionka…
hint-won = Skocz z { $from } na { $to }. Wciąż da się wygrać.
hint-turned = { $back ->
        [1] Ostatni ruch przekreślił wygraną: cofnij go
        [few] Ruch { $move } przekreślił wygraną: cofnij { $back } ruchy
       *[other] Ruch { $move } przekreślił wygraną: cofnij { $back } ruchów
    } albo skocz z { $from } na { $to }, by zostawić { $leaves } { $leaves ->
        [one] pionek
        [few] pionki
        [many] pionków
       *[other] pionków
    }.
hint-lost = { $back ->
        [0] Nie da się już wygrać. Skocz
        [one] Nie da się już wygrać: cofnij ostatni ruch albo skocz
        [few] Nie da się już wygrać: cofnij { $back } ruchy albo skocz
        [many] Nie da się już wygrać: cofnij { $back } ruchów albo skocz
       *[other] Nie da się już wygrać: cofnij { $back } ruchów albo skocz
    } z { $from } na { $to }, by zostawić { $leaves } { $leaves ->
        [one] pionek
        [few] pionki
        [many] pionków
       *[other] pionków
    }.
hint-unknown = { $back ->
        [0] Może da się wygrać, ale nie znaleziono sposobu. Skocz
        [one] Nie znaleziono wygranej: cofnij ostatni ruch, by ją odzyskać, albo skocz
        [few] Nie znaleziono wygranej: cofnij { $back } ruchy, by ją odzyskać, albo skocz
        [many] Nie znaleziono wygranej: cofnij { $back } ruchów, by ją odzyskać, albo skocz
       *[other] Nie znaleziono wygranej: cofnij { $back } ruchów, by ją odzyskać, albo skocz
    } z { $from } na { $to }, by zostawić { $leaves } { $leaves ->
        [one] pionek
        [few] pionki
        [many] pionków
       *[other] pionków
    }.
hint-never = Z tego początku nie da się wygrać. Skocz z { $from } na { $to }, by zostawić { $leaves } { $leaves ->
        [one] pionek
        [few] pionki
        [many] pionków
       *[other] pionków
    }.

looking-back = Szukanie ruchu, który przekreślił wygraną…
review-turned = Ruch { $move }, z { $from } na { $to }, przekreślił wygraną; ocaliłby ją skok z { $betterFrom } na { $betterTo }.
review-between = Wygraną przekreślił jeden z ruchów od { $move } do { $lost }, ale nie udało się ustalić który. W ruchu { $move } ocaliłby ją skok z { $betterFrom } na { $betterTo }.
review-never = Z tego początku nie da się dojść do jednego pionka.
review-unknown = Nie znaleziono drogi do jednego pionka, nawet od początku.
review-fewest = Rachmistrz zostawia { $fewest } { $fewest ->
        [one] pionek
        [few] pionki
        [many] pionków
       *[other] pionków
    }.
review-unbeaten = Rachmistrz nie radzi sobie lepiej od ciebie.
go-back = Wróć tam
watch-fewest = Zobacz grę Rachmistrza

## The rules page

goal = Przeskakuj pionki i zostaw ich jak najmniej. Ideał to jeden.
how-to-play =
    Pionek skacze przez sąsiedni pionek, w rzędzie lub kolumnie, do pustego otworu
    tuż za nim. Przeskoczony pionek schodzi z planszy. Nie wolno skakać po skosie.

    Stuknij pionek, a potem otwór, albo go tam przeciągnij; kółka pokazują, gdzie może
    wylądować. Na klawiaturze ustaw strzałkę na pionku i naciśnij Enter, a potem zrób
    to samo na otworze. Enter na wybranym pionku cofa wybór.

    Gra kończy się, gdy nie ma już skoków. Nawet wtedy możesz cofnąć ruchy i spróbować
    inaczej. Po samotne pionki na końcach ramion trudno wrócić, więc opróżniaj
    ramiona wcześnie.

    „Podpowiedź” pokazuje skok i mówi, czy da się jeszcze wygrać. „Zagraj za mnie”
    pokazuje całe rozwiązanie od obecnej pozycji.
