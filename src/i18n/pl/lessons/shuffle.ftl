title = Czy to tasowanie jest uczciwe?
    .about = Uczciwe tasowanie i takie, które tylko na nie wygląda.

step-hand = Jesteś kostką
    .text = Tak tasuje ta gra. Stuknij dowolną kartę w ramce. Trafi na miejsce pod strzałką i już tam zostanie.
    .code =
        dla każdego miejsca od końca:
          wybierz kartę nie dalszą niż ono
          zamień ją na to miejsce
    .touch = Ułożysz F E D C B A? Czy jest więcej niż jeden sposób?
step-fair = Jedna droga do każdej kolejności
    .text = Teraz wybiera kostka: najpierw spośród sześciu kart, potem pięciu i tak dalej. To tasowanie Fishera–Yatesa.
    .question = Na ile sposobów mogą wypaść rzuty?
    .code =
        dla każdego miejsca od końca:
          wybierz kartę nie dalszą niż ono
          zamień ją na to miejsce
    .reveal = Sposobów jest { $ways }, a sześć kart ma dokładnie tyle kolejności. Do każdej prowadzi jeden, więc wszystkie są równie prawdopodobne. To znaczy uczciwie.
    .touch = Cofnij się i stuknij kartę, aby wybrać zamiast kostki.
step-naive = Kusząca zmiana
    .text = Wielu programistów za każdym razem wybiera spośród wszystkich sześciu kart. Więcej mieszania to chyba lepiej? Nazwijmy to tasowaniem naiwnym.
    .question = Na ile sposobów mogą teraz wypaść rzuty?
    .code =
        dla każdego miejsca od końca:
          wybierz zupełnie dowolną kartę
          zamień ją na to miejsce
    .reveal = Sposobów jest { $ways }, a kolejności wciąż tylko { $orders }. Na każdą wypada { $each }, a to nie jest liczba całkowita. Niektóre kolejności muszą więc mieć więcej sposobów niż inne.
    .touch = Potasuj jeszcze raz. Czy widać gołym okiem, że coś jest nie tak?
step-piles = Przejdź każdą drogę
    .text = Przy trzech kartach możemy sprawdzić każdy układ rzutów, najpierw w tasowaniu naiwnym. Każdy, na przykład 1 3 2, trafia na stos tej kolejności, którą daje.
    .question = Czy sześć stosów będzie równych?
    .even = Tak
    .uneven = Nie
    .reveal = Najniższy stos ma { $low }, a najwyższy { $high }. Tasowanie jest uczciwe tylko wtedy, gdy są równe.
    .touch = Teraz wypróbuj drugie tasowanie.
step-heat = Czy to ma znaczenie?
    .text = Wykonajmy każde tasowanie { $runs } razy i policzmy, gdzie ląduje każda karta. Pomarańczowy kwadrat będzie znaczyć za często, a niebieskie koło za rzadko.
    .question = Które położy każdą kartę na każdym miejscu równie często?
    .fair = Fisher–Yates
    .naive = Naiwne
    .both = Obie
    .reveal = Fisher–Yates mieści się między { $fairLow }% a { $fairHigh }%. Tasowanie naiwne sięga od { $low }% do { $high }%. Przypadek znika z liczbą prób, a błąd zostaje.
    .touch = Zmień liczbę kart. Gdzie najlepiej szukać karty A?
step-code = Twoja kolej: tasuj uczciwie
    .text = Ten kod tasuje naiwnie. Zmień jeden wiersz, aby tasował uczciwie. Octet uruchomi go { $runs } razy na { $cards } kartach i policzy kolejności.
    .hint = Druga karta może być od 0 do place, włącznie z place. To place + 1 możliwości.

say-order = Kolejność: { $order }.
say-picked = Kostka wybiera { $card } na miejsce { $place }.
say-shuffled = Potasowane: { $order }.
say-no-ways = Możliwych układów rzutów: { $ways }.
say-way = Rzuty { $dice } dają { $order }.
say-runs = Tasowań do tej pory: { $runs }.

variables =
    .place = miejsce
    .ways = sposoby
method = Tasowanie
    .fair = Fisher–Yates
    .naive = Naiwne
    .yours = Twoje tasowanie
row-of-cards = Karty. Enter wybiera jedną do następnej zamiany.
card-at = Miejsce { $place }: { $card }
choices-so-far = Możliwości wyboru do tej pory
shuffle-again = Potasuj jeszcze raz
card-count = Karty
heat-key = Jak często karta (A, B…) trafia na miejsce (1, 2…), w procentach
heat-map = Udziały sięgają od { $low }% do { $high }%.

no-such-swap = Ten link wybiera kartę, której tasowanie wybrać nie może.
no-such-pack = Liczba kart musi być jedną z tych: { $counts }.
code-loses-cards = Twój kod musi zwrócić każdą talię, a w niej każdą kartę dokładnie raz.
code-unfair = Każda kolejność powinna wypaść około { $even } razy. Tymczasem { $common } ma wynik { $high }, a { $rare } tylko { $low }.
code-fair = Każda kolejność wypadła od { $low } do { $high } razy. Równiej przypadek nie pozwala.
