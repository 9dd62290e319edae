title = Co zrobić w ślepym zaułku?
    .about = Nawroty: spróbuj, utknij, cofnij się. I kiedy w ogóle nie próbować.

step-play = Zostaw jeden pionek
    .text = Stuknij pionek, a potem otwór za jego sąsiadem. Pionek przeskakuje, a sąsiad znika. Gdy utkniesz, cofnij skoki i spróbuj innych.
    .touch = Każdy skok daje nową pozycję pionków i kropkę obok planszy. Z kropek rośnie drzewo. Umiesz je rozgałęzić?
step-search = Spróbuj, utknij, cofnij się
    .text = Komputer robi to samo, ale po kolei. Zawsze wykonuje pierwszy skok, którego jeszcze nie próbował. W ślepym zaułku cofa tylko jeden.
    .question = Ile mniej więcej pozycji sprawdzi?
    .code =
        jeśli został jeden pionek: wygrana!
        dla każdego możliwego skoku:
          wykonaj go i szukaj stamtąd dalej
          cofnij go
        porzuć tę pozycję
    .reveal = Sprawdzonych pozycji: { $tried }. { $outcome ->
            [solved] Znalazł wygraną.
            [impossible] Wszystkie zawiodły, więc wygrać się nie da.
           *[stopped] Potem przerwał, bo drzewo za bardzo urosło.
        } To szukanie z nawrotami: nie wymaga sprytu i niczego nie pomija.
    .touch = Stuknij małą planszę, aby dodać lub zabrać pionek. Jak zmienia się drzewo?
step-memory = Nie myl się dwa razy
    .text = Te same dwa skoki w odwrotnej kolejności często dają tę samą pozycję. Zapamiętaj więc każdą, która zawiodła, i nie przeszukuj jej znowu.
    .question = Bez pamięci sprawdził ich { $before }. Ile mniej więcej teraz?
    .code =
        jeśli został jeden pionek: wygrana!
        jeśli to już zawiodło: porzuć
        dla każdego możliwego skoku:
          wykonaj go i szukaj stamtąd dalej
          cofnij go
        zapamiętaj tę pozycję i porzuć ją
    .reveal = Sprawdzonych pozycji: { $tried }. Z tego już znanych: { $known }. To kwadraty w drzewie, a pod nimi nic już nie rośnie.
    .touch = Dodaj pionek na małej planszy. Czy w większym drzewie pamięć oszczędza więcej?
step-colours = Trzy kolory
    .text = Czasem w ogóle nie trzeba szukać. Pomaluj przekątne na zmianę trzema kolorami i policz pionki na każdym.
    .question = Ile z tych trzech liczb zmienia jeden skok?
    .reveal = Skok dotyka każdego koloru raz: dwa tracą pionek, a jeden zyskuje. Wszystkie trzy liczby zmieniają więc parzystość naraz.
    .touch = Cofnij się i skacz po swojemu. Umiesz złamać ten wzór?
step-proof = Dowód bez szukania
    .text = Gdy zostaje jeden pionek, liczby to 1, 0 i 0: nieparzysta, parzysta, parzysta. Ale wszystkie trzy zawsze zmieniają się naraz. Jedna musi więc od początku różnić się od pozostałych.
    .question = Czy na tej planszy może zostać jeden pionek?
    .maybe = Być może
    .no = Nigdy
    .code =
        policz pionki na każdym kolorze
        ta sama parzystość: brak wygranej
        inaczej skreśl dwa zgodne kolory
        zrób to samo dla drugich przekątnych
    .reveal = Ostatni pionek nie może skończyć na krzyżyku. { $holes ->
            [0] Nie ma dla niego żadnego otworu, jakkolwiek skaczesz.
           *[other] Otworów dla niego: { $holes }. Czy tam dotrze, powie tylko szukanie.
        } Gra robi ten test, zanim zacznie szukać.
    .touch = Stuknij otwór, aby dodać lub zabrać pionek. Gdzie teraz mógłby skończyć ostatni?
step-code = Twoja kolej: cofnij się
    .text = To szukanie próbuje skoku i zawodzi, ale nigdy go nie cofa. Dopisz brakujący wiersz, aby wygrało na { $boards } planszach.
    .hint = Skok ustawił trzy otwory na 0, 0, 1. Skopiuj ten wiersz i przywróć im dawne wartości.

say-start = Początek. Pionków: { $pegs }.
say-open = { $from } skacze na { $to }.
say-stuck = { $from } skacze na { $to }. Ślepy zaułek! Zostało pionków: { $pegs }.
say-known = { $from } skacze na { $to }. Ta pozycja już zawiodła.
say-won = { $from } skacze na { $to }. Został jeden pionek!
say-back = Jeden skok cofnięty. Pionków: { $pegs }.
say-solved = Wygrana. Sprawdzonych pozycji: { $tried }.
say-impossible = Na tej planszy nie da się wygrać. Sprawdzonych pozycji: { $tried }.
say-stopped = Szukanie kończy się na pozycji { $tried } bez odpowiedzi. Spróbuj z mniejszą liczbą pionków.
say-counts = Pionki na trzech kolorach: { $counts }.
say-jump-counts = { $from } skacze na { $to }. Liczby to { $counts }.
say-mirror = Teraz wzdłuż drugich przekątnych: { $counts }.
say-alike = { $counts }: żaden kolor się nie różni, więc 1, 0, 0 nigdy nie wypadnie.
say-alone = { $counts }: ostatni pionek może skończyć tylko na { $shape ->
        [circle] kole
        [square] kwadracie
       *[diamond] rombie
    }.
say-unchecked = Tu pojawią się skoki, które znajdzie twój kod.
say-board = Plansza { $board }.

variables =
    .pegs = pionki
    .tried = sprawdzone
tree = Drzewo prób. Pozycji: { $tried }.
    .open = pozycja
    .stuck = ślepy zaułek
    .known = już zawiodła
    .won = wygrana
counts = Pionki na każdym kolorze
shape =
    .circle = Koła
    .square = Kwadraty
    .diamond = Romby
parity =
    .even = parz.
    .odd = nieparz.
board =
    .play = Plansza. Naciśnij Enter na pionku, a potem na otworze, do którego ma skoczyć.
    .set = Plansza początkowa. Enter dodaje lub zabiera pionek.
hole-holds = { $hole }, { $holds ->
        [peg] pionek
       *[empty] pusty
    }
start-board = Początek
take-back = Cofnij skok

board-not-small = Ta lekcja wymaga planszy z 16 otworami, a link ma ich { $count }.
too-many-moves = Link może mieć najwyżej { $count } ruchów.
moves-impossible = Jednego ze skoków w tym linku nie da się wykonać.
code-illegal = Na planszy { $board } twój kod podaje skok, którego nie da się wykonać. Czy przywracasz wszystkie trzy otwory?
code-stuck = Twój kod nie znajduje wygranej na planszy { $board }, choć ona istnieje.
code-right = Twoje szukanie zostawia jeden pionek na każdej planszy. Te same kilka wierszy rozwiąże labirynt albo sudoku.
