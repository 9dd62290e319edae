title = Jak znaleźć najkrótszą drogę?
    .about = Szukanie z oszacowaniem: im lepsze, tym mniej trzeba próbować.

step-breadth = Spróbuj wszystkiego
    .text = Każdy układ płytek to pozycja. Komputer szuka tej ułożonej: ogląda wszystkie pozycje odległe o jeden ruch, potem o dwa i tak dalej. To szukanie wszerz.
    .question = Ile mniej więcej pozycji obejrzy?
    .code =
        wstaw swoją planszę na listę oczekujących
        bierz z niej najstarszą pozycję:
          jeśli jest ułożona, skończ
          wstaw każdą nową o ruch dalej
    .reveal = Pozycji: { $looked }. { $outcome ->
            [stopped] Poddał się na głębokości zaledwie { $moves } ruchów.
           *[found] Ruchów w najkrótszej drodze: { $moves }.
        } Każdy kolejny ruch mniej więcej podwaja pracę.
    .touch = Przesuń jeszcze jedną płytkę. Co dzieje się z liczbą?
step-estimate = Jak daleko do domu?
    .text = To szukanie było ślepe. Potrzebuje oszacowania, ile ruchów zostało. Policz więc kroki każdej płytki do jej miejsca na ułożonej planszy, jakby nic nie stało na drodze.
    .question = Ile mniej więcej wynosi suma tych odległości?
    .code =
        dla każdej płytki:
          dodaj wiersze i kolumny do domu
    .reveal = Oszacowanie to { $estimate }. Ruch przesuwa jedną płytkę o krok, więc krótszej drogi nie ma. Oszacowanie może być za niskie, ale nigdy za wysokie.
    .touch = Przesuń płytkę. O ile zmienia się oszacowanie?
step-deepen = Zawracaj wcześnie
    .text = Ustal limit ruchów. Idź jedną drogą i zawróć, gdy tylko wykonane ruchy plus oszacowanie przekroczą limit. Gdy zawiodą wszystkie drogi, podnieś limit. To szukanie nazywa się IDA* („IDA z gwiazdką”).
    .question = Ile mniej więcej pozycji obejrzy?
    .code =
        limit ← oszacowanie twojej planszy
        obejrzyj pozycję:
          jeśli jest ułożona, skończ
          gdy ruchy + szacunek > limit, wróć
          inaczej obejrzyj każdą o ruch dalej
        gdy żadnej nie ma, podnieś limit
    .reveal = Pozycji: { $looked }. { $outcome ->
            [stopped] Poddał się, ale wie, że ruchów jest co najmniej { $moves }.
           *[found] Ruchów w najkrótszej drodze: { $moves }.
        } Oszacowanie nigdy nie jest za wysokie, więc zawracając, nic się nie traci.
    .touch = Wypróbuj trudniejszą planszę.
step-tables = Lepsze oszacowanie
    .text = Suma odległości to { $distances }, ale płytki sobie przeszkadzają. Dlatego gra dzieli je na trzy grupy. Obliczona z góry tabela wie, ilu ruchów naprawdę potrzebuje każda grupa.
    .question = Ile mniej więcej pozycji obejrzy teraz?
    .code =
        dla każdej grupy płytek:
          odczytaj jej ruchy z tabeli
        oszacowanie ← ich suma
        szukaj przez IDA*, jak wcześniej
    .reveal = Pozycji: { $looked }. Tabele szacują { $estimate }, a prawda to { $outcome ->
            [stopped] co najmniej { $moves }
           *[found] { $moves }
        }. Im bliższe oszacowanie, tym szybciej odpada zła droga.
    .touch = Wypróbuj trudną planszę. O ile więcej widzą tabele niż odległości?
step-race = Obok siebie
    .text = Wszystkie trzy metody dostają twoją planszę. Każdy pasek pokazuje, ile pozycji ogląda jedna z nich.
    .question = Ile razy dłuższy będzie pierwszy pasek od ostatniego?
    .reveal = { $outcome ->
            [stopped] Szukanie wszerz poddało się długo przed końcem.
           *[found] Szukanie wszerz miało { $times } razy więcej pracy.
        } Szybszy komputer niewiele by pomógł. Lepsze oszacowanie pomaga.
    .touch = Wypróbuj trudniejsze plansze. Kto podda się pierwszy?
step-code = Twoja kolej: lepsze oszacowanie
    .text = To oszacowanie liczy tylko płytki, które nie są na miejscu. Niech sumuje ich odległości albo wymyśl coś lepszego. Na { $boards } planszach nigdy nie może być za wysokie.
    .hint = Dodaj różnicę wierszy i różnicę kolumn, bez znaku. W Pythonie to abs(), a w JavaScripcie Math.abs().

say-start = To twoja plansza. Stuknij płytkę, aby ją przesunąć.
say-unchecked = Tu pojawią się plansze ze sprawdzania.
say-level = Pozycja { $looked }. Ruchów od początku: { $depth }.
say-cut = Pozycja { $looked }: { $depth } + { $estimate } przekracza limit { $limit }. Wróć.
say-deeper = Pozycja { $looked }: { $depth } + { $estimate } mieści się w limicie { $limit }. Dalej.
say-searching = Pozycji do tej pory: { $looked }.
say-found = Ułożone w pozycji { $looked }. Ruchów: { $moves }.
say-stopped = Poddaje się przy pozycji { $looked }. Najmniejsza możliwa liczba ruchów: { $moves }.
say-distance = Kroków do domu dla płytki { $tile }: { $distance }.
say-estimate = Oszacowanie to { $estimate }.
say-group = Jedna grupa to płytki { $tiles }.
say-table = Tabela tej grupy mówi: { $moves }. Odległości mówią: { $distances }.
say-move = Najkrótsza droga: ruch { $move } z { $moves }.
say-yours = Twoje oszacowanie: { $estimate }. Odległości: { $distances }. Najkrótsza droga: { $moves }.

variables =
    .depth = ruchy
    .estimate = szacunek
    .limit = limit
    .looked = pozycje
method =
    .breadth = Wszerz
    .deepen = IDA* z odległościami
    .tables = IDA* z tabelami
tally = { $outcome ->
        [found] · ruchów: { $moves }
        [stopped] · poddaje się
       *[searching] …
    }
mix = Plansza
    .easy = Łatwa
    .medium = Średnia
    .hard = Trudna
your-board = Twoja plansza
looking-at = Komputer ogląda
levels = Obejrzane pozycje według ruchów od początku
estimate-is = Oszacowanie
the-gap = Luka

board-not-fifteen = Ta lekcja wymaga planszy z 16 liczb, a link ma ich { $count }.
code-no-number = Twój kod musi zwrócić liczbę.
code-high = Dla tej planszy podajesz { $estimate }, a prawda to { $moves }. Za wysokie oszacowanie może przegapić najkrótszą drogę.
code-low = Dla tej planszy podajesz { $estimate }, a suma odległości to { $distances }.
code-right = Twoje oszacowanie jest co najmniej tak dobre jak odległości i nigdy nie było za wysokie.
