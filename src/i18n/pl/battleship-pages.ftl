## The tournament

histogram = Strzały do zatopienia floty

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

## The fleet in New game

bad-fleet = Flota to od 1 do { $most } statków, każdy o długości od 1 do { $longest } pól, np. 5,4,3,3,2.
fleet-too-dense = Tej flocie jest za ciasno na planszy { $width } na { $height }. { $touching ->
        [true] Usuń jakiś statek albo powiększ planszę.
       *[false] Usuń jakiś statek, powiększ planszę albo pozwól statkom się stykać.
    }
add-ship = Dodaj statek o długości { $length }
