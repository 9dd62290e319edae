finesse-to-left = W lewo do ściany
finesse-to-right = W prawo do ściany
finesse-fault = Mniej klawiszy:
finesse-restart = Błąd techniki, wyścig zaczyna się od nowa. Najkrótsza droga: { $keys }.
finesse-faults = Te klocki kosztowały więcej klawiszy, niż trzeba. Najkrótsza droga to:
finesse-none = Brak błędów techniki. Oceniane są klocki prowadzone klawiszami lub przyciskami i zrzucone.
finesse-since = Gra została wznowiona, więc klawisze są liczone od klocka nr { $piece }.
finesse-place = { $shape } od kolumny { $column } ({ $count }×)
split-rows =
    { $rows } { $rows ->
        [one] linia
        [few] linie
       *[many] linii
    }
split-seconds = Sekundy
split-gap = Względem rekordu

option-figures = Pokazuj tempo i technikę
    .about = Klawisze na klocek, śmieci na minutę i najkrótsza droga po każdym błędzie.
option-restartOnFault = Zaczynaj od nowa po błędzie techniki
    .about = W Sprincie i Kopaniu, gdy klocek kosztuje więcej klawiszy, niż trzeba.
