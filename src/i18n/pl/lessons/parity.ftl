title = Czy każdą planszę da się ułożyć?
    .about = Niezmiennik: coś, czego nie zmieni żaden ruch.

step-puzzle = Tylko dwie płytki są źle
    .text = Wszystko jest na miejscu, tylko 14 i 15 się zamieniły. Przesuwaj płytki i spróbuj to naprawić.
    .touch = Nie wychodzi? To trudne czy niemożliwe? Idź dalej i sprawdź to bez próbowania wszystkich ruchów.
step-count = Zmierz bałagan
    .text = Przeczytaj płytki jak książkę, w jeden rząd. Dwie płytki to zła para, gdy większa jest wcześniej, choćby były daleko od siebie.
    .question = Ile mniej więcej jest złych par?
    .code =
        dla każdej płytki:
          dla każdej mniejszej za nią:
            pary ← pary + 1
    .reveal = Złych par: { $pairs }, każda ma swój łuk. Programiści nazywają je inwersjami. Ułożona plansza nie ma żadnej.
    .touch = Stuknij dwie płytki, aby je zamienić. Usuniesz wszystkie łuki?
step-swap = Oszustwo: zamień dwie płytki
    .text = Wyjmij dwie płytki i zamień je. Liczba złych par skacze. Patrz tylko, czy jest parzysta, czy nie.
    .question = Czy zamiana robi z nieparzystej parzystą i odwrotnie?
    .always = Zawsze
    .sometimes = Czasem
    .never = Nigdy
    .reveal = Zamian: { $moves }. Zmian parzystości: { $flips }. Para zamienionych płytek zmienia liczbę o 1. Każda płytka między nimi o 2 albo o 0.
    .touch = Stuknij dwie płytki. Znajdziesz zamianę, która tego nie zmieni?
step-slide = Uczciwie: przesuwaj
    .text = Ruch w bok nie zmienia żadnej pary. Ruch w górę lub w dół zmienia trzy i przesuwa lukę o wiersz. Dodaj więc jeszcze jedną liczbę: wiersze pod luką.
    .question = Czy ruch zmienia parzystość tej sumy?
    .always = Zawsze
    .sometimes = Czasem
    .never = Nigdy
    .reveal = Ruchów: { $moves }. Zmian: { $flips }. Trzy pary i jeden wiersz to cztery zmiany, więc parzystość zostaje. To, czego nie zmieni żaden ruch, nazywa się niezmiennikiem.
    .touch = Stuknij płytkę obok luki. Spróbuj zmienić parzystość sumy.
step-verdict = Werdykt
    .text = Ułożona plansza ma sumę 0, czyli parzystą. Po zamianie 14 i 15 suma to { $sum }, czyli nieparzysta. Pierwsza zagadka była więc niemożliwa! Oto następna.
    .question = Czy tę planszę da się ułożyć?
    .yes = Tak
    .no = Nie
    .reveal = { $parity ->
            [odd] Suma jest nieparzysta, więc komputer nie musi nawet próbować.
           *[even] Suma jest parzysta i komputer znalazł drogę. Liczba ruchów: { $moves }.
        } Połowa plansz jest nieparzysta, a gra nigdy takiej nie rozdaje.
    .touch = Stuknij dwie płytki, aby je zamienić, a komputer spróbuje znowu.
step-code = Twoja kolej: wykryj niemożliwe
    .text = Ten kod ma mówić, czy planszę da się ułożyć. Liczy złe pary, ale o czymś zapomina. Musi dobrze ocenić { $boards } plansz.
    .hint = Dodaj do total wiersze pod luką. To 3 minus wiersz luki.

say-home = Płytek na swoim miejscu: { $home } z 15.
say-row = Rząd pod planszą to te same płytki w kolejności czytania.
say-tile = Mniejszych płytek za { $tile }: { $count }.
say-pairs = Złych par: { $pairs }.
say-swap = { $one } i { $other } zamieniają się. Liczba zmienia się z { $before } na { $pairs }.
say-sum = Suma wynosi { $sum }.
say-sideways = { $tile } jedzie w bok, a rząd się nie zmienia. Suma wynosi { $sum }.
say-upright = { $tile } mija trzy płytki, a luka zmienia wiersz. Suma wynosi { $sum }.
say-even = Suma { $sum } jest parzysta: da się ułożyć.
say-odd = Suma { $sum } jest nieparzysta: nie da się ułożyć.

variables =
    .tile = płytka
    .pairs = pary
sum-of =
    .pairs = złe pary
    .rows = wiersze pod luką
parity =
    .even = parzysta
    .odd = nieparzysta
board =
    .slide = Plansza. Enter przesuwa płytkę.
    .swap = Plansza. Enter na dwóch płytkach zamienia je.
the-gap = Luka

board-not-fifteen = Ta lekcja wymaga planszy z 16 liczb, a link ma ich { $count }.
too-many-moves = Ten link ma za dużo ruchów.
moves-impossible = Jednego z ruchów w tym linku nie da się wykonać.
code-no-answer = Twój kod musi zwrócić true albo false.
code-wrong = Twój kod myli się przy planszy { $board }, którą widać na obrazku. Spójrz na jej lukę.
code-right = Twój kod dobrze ocenił wszystkie { $boards } plansz, nie wykonując ani jednego ruchu.
