## The form

preset-own = Własny
rounds = Rundy
    .solos = W rundzie każdy komputer gra sam to samo rozdanie.
    .duels = W rundzie każdy komputer gra raz z każdym. Zaczynają na zmianę.
    .both = W rundzie każdy komputer gra raz z każdym i raz sam.
stop = Zatrzymaj
choose-computer = Wybierz co najmniej jeden komputer.
tournament-idle = Opcje wybrane w „Nowej grze” są dostępne także tutaj.
tournament-running = Runda { $played } z { $rounds }
tournament-finished = Rozegrano wszystkie rundy: { $rounds }.
tournament-stopped = Zatrzymano. Rozegrane rundy: { $played } z { $rounds }.
tournament-failed = Nie udało się rozpocząć turnieju. Sprawdź połączenie i spróbuj ponownie.

## The results

histogram = Liczba { $unit } w grze
    .less = Im mniej, tym lepiej.
    .more = Im więcej, tym lepiej.
    .label = Jak często każdy z komputerów osiągał dany wynik. Wartości podaje tabela.
    .about = Im wyższy słupek, tym więcej gier, a szpilka oznacza średnią. Wskaż miejsce na wykresie, aby je odczytać.
    .awaited = Naciśnij Start i zobacz, jak wypadną.
on-average = średnio { $mean }
share-at-most = do { $limit }: { $percent }%
share-at-least = od { $limit }: { $percent }%
column-computer = Komputer
column-range = Zakres
head-to-head = Pojedynki
    .draws = Remisy: { $count }
tournament-margin = ± to margines błędu (95%).
tournament-level = ≈ oznacza wynik nie do odróżnienia od tego powyżej.
tournament-capped = Gry przerwane przed końcem: { $count }.
