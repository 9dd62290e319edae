## The tournament

preset-own = Własny
setup-in-short = { $width } na { $height }, statki: { $fleet }.{ $touching ->
       *[true] {""}
        [false] {" "}Nie mogą się stykać.
    }{ $again ->
        [true] {" "}Trafienie daje kolejny strzał.
       *[false] {""}
    }
rounds = Rundy
    .about = W rundzie każdy komputer gra raz z każdym i sam zatapia jedną flotę.
stop = Zatrzymaj
count = { $count }
choose-computer = Wybierz co najmniej jeden komputer.
tournament-idle = Opcje wybrane w „Nowej grze” są dostępne także tutaj.
tournament-running = Runda { $played } z { $rounds }
tournament-finished = Rozegrano wszystkie rundy: { $rounds }.
tournament-stopped = Zatrzymano. Rozegrane rundy: { $played } z { $rounds }.
tournament-failed = Nie udało się rozpocząć turnieju. Sprawdź połączenie i spróbuj ponownie.
distribution = Strzały do zatopienia floty
    .label = Jak często każdy z komputerów potrzebował danej liczby strzałów. Wartości podaje tabela poniżej.
    .about = Im wyższy słupek, tym więcej gier, a szpilka oznacza średnią. Wskaż miejsce na wykresie, aby je odczytać.
    .awaited = Naciśnij Start i zobacz, ilu strzałów potrzebuje każdy z nich.
on-average = średnio { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }
within = do { $limit }: { $percent }%
column-computer = Komputer
column-wins = Wygrane
column-mean = Śr. strzałów
column-range = Zakres
mean-shots = { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) } ± { NUMBER($error, minimumFractionDigits: 1, maximumFractionDigits: 1) }
range = { $least }–{ $most }

## The rules page

goal = Zatop całą flotę wroga, zanim twoja pójdzie na dno.
how-to-play =
    Każdy gracz ukrywa na planszy 10 na 10 pięć prostych statków o długości 5, 4, 3, 3
    i 2 pól. Statki mogą się stykać, ale nie mogą na siebie zachodzić. Na początek
    dostajesz losowe ustawienie: przeciągnij statek, aby go przesunąć, stuknij go, aby
    go obrócić, albo wylosuj wszystko od nowa.

    Potem oddajecie na zmianę po jednym strzale. Wskaż pole, dojdź do niego strzałkami
    albo wpisz jego nazwę, np. B7, i naciśnij Enter. Krąg na wodzie to pudło, a płomień
    to trafienie. W to samo pole nie da się strzelić drugi raz, a próba nic nie kosztuje.

    Statek tonie, gdy wszystkie jego pola są trafione. Wygrywa ten, kto pierwszy zatopi
    wszystkie statki wroga. Pasek liczy trafienia każdego z graczy.

    Po każdej stronie może grać człowiek albo komputer. Dwie osoby grają na jednym
    urządzeniu, a plansze są zakryte, gdy przechodzi ono z rąk do rąk. W „Nowej grze”
    znajdziesz inne plansze, floty i zasady, a w menu – turniej komputerów.

## Fields, choices and the review

option-fleets = Pokazuj floty
    .about = Gdy oglądasz grę komputerów lub powtórkę.
option-heat = Mapa cieplna
    .about = Pokazuje, jak oglądany komputer ocenia każde pole.
review-track = { $name }: { $shots }
    .you = Ty
