title = Jak klocek może być liczbą?
    .about = Bity: klocek w szesnastu z nich i cały rząd sprawdzony naraz.

step-number = Szesnaście przełączników
    .text = Stukaj w pola. Każde to bit: 1, gdy pełne, 0, gdy puste. Każde jest warte dwa razy tyle co następne. Dodaj pełne, a klocek stanie się jedną liczbą.
    .question = Jaka wyjdzie liczba, gdy wszystkie pola są pełne?
    .code =
        liczba ← 0
        dla każdego pełnego pola:
          dodaj jego wartość do liczby
    .reveal = Każdy rysunek ma własną liczbę, najwyżej { $most }. Właśnie tak gra przechowuje klocki.
    .touch = Narysujesz 15? A 51? Twój klocek przejdzie do następnych kroków.
step-shift = Rząd to też liczba
    .text = Klocki spadają do studni, która ma jedną liczbę na każdy rząd. Tu wartości zaczynają się z lewej: 1, 2, 4 i tak dalej. Trzy dolne rzędy zmienisz stuknięciem.
    .question = Klocek przesuwa się o pole w prawo. Co z jego liczbami?
    .grows = Rosną o 1
    .doubles = Podwajają się
    .code =
        ruch w prawo:
          każdy rząd klocka × 2
        ruch w lewo:
          każdy rząd klocka ÷ 2
    .reveal = Każdy bit trafia na pole warte dwa razy więcej, więc z { $before } robi się { $after }. To przesunięcie bitowe.
    .touch = Przeciągaj klocek i patrz na jego liczby.
step-and = Czy się zmieści?
    .text = AND to działanie na bitach. Nakłada dwa rzędy i zostawia 1 tylko tam, gdzie oba mają 1. Gra wykonuje je na klocku i studni, zanim klocek spadnie o rząd.
    .question = Co daje AND, gdy nic nie przeszkadza?
    .code =
        spróbuj klocek o rząd niżej
        jeśli gdzieś klocek AND studnia ≠ 0:
          wróć w górę i stań
        inaczej spadaj dalej
    .reveal = Przy { $free } żadne pole nie jest w obu rzędach. Każda inna liczba to kolizja. Jedno AND sprawdza cały rząd.
    .touch = Przeciągnij klocek lub stukaj w dolne rzędy. Czy AND może dać 64?
step-full = Czy rząd jest pełny?
    .text = OR zostawia 1 tam, gdzie ma ją choć jeden rząd. Tak klocek dołącza do studni. Potem gra szuka pełnych rzędów.
    .question = Która liczba to pełny rząd?
    .code =
        dla każdego rzędu klocka:
          studnia ← studnia OR klocek
        dla każdego rzędu studni:
          jeśli studnia = 255:
            usuń rząd
    .reveal = Wszystkie wartości dają razem { $full }. Jedno porównanie zastępuje oglądanie ośmiu pól.
    .touch = Zmień dolne rzędy. Usuniesz dwa naraz?
step-code = Twoja kolej: dwa warunki
    .text = Dostajesz jeden rząd klocka i jeden studni. Zwróć „hit”, gdy mają wspólne pole, „full”, gdy razem wypełniają rząd, a inaczej „free”. Oba warunki są tu błędne. Popraw je.
    .hint = Pierwszy warunek to (piece & well) != 0. Drugi to (piece | well) == 255. Nie pomijaj nawiasów.

say-shape = { $number } to klocek { $shape } z gry.
say-drawing = Twój rysunek to { $number }.
say-added = Wypełnij pole warte { $worth }: wychodzi { $number }.
say-row = Rząd klocka w ramce daje w sumie { $piece }.
say-right = O pole w prawo: teraz to { $piece }.
say-left = O pole w lewo: teraz to { $piece }.
say-ready = Klocek zaraz zacznie spadać.
say-free = { $piece } AND { $well } = { $result }. Mieści się.
say-clash = { $piece } AND { $well } = { $result }. Kolizja! Musi zostać o rząd wyżej.
say-floor = Nic nie przeszkadzało. Klocek jest na dnie.
say-landed = Klocek wylądował.
say-joined = { $piece } OR { $well } = { $result }.
say-full = { $well } = { $full }. Ten rząd jest pełny!
say-gaps = { $well } to nie { $full }. W tym rzędzie jest luka.
say-cleared = Usunięte rzędy: { $cleared }.
say-same = Klocek { $piece }, studnia { $well }: „{ $right }” to dobra odpowiedź.

variables =
    .number = liczba
    .worth = wartość
    .piece = klocek
    .well = studnia
    .result = wynik
operator =
    .and = AND
    .or = OR
grid =
    .piece = Klocek. Enter wypełnia lub opróżnia pole.
    .well = Studnia. Enter zmienia pole w trzech dolnych rzędach, a nad nimi przesuwa klocek.
cell-worth = Wartość { $worth }: { $bit }
cell-in-row = Rząd { $row }, wartość { $worth }: { $bit }

bad-piece = Klocek musi być liczbą od 1 do { $max }.
bad-well = Coś w tym linku leży poza studnią, której szerokość to { $width }.
code-wrong = Dla klocka { $piece } i studni { $well } odpowiedź powinna brzmieć „{ $right }”.
code-right = Wszystkie odpowiedzi są dobre. Sprawdzonych par rzędów: { $pairs }.
