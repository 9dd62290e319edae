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
practice-alone = Pozycje i grawitacja są dla treningu, z jedną studnią i nowoczesnymi zasadami.
position = Pozycja
position-cell = Kolumna { $column }, linia { $row }: { $content }
position-paint = Maluj lub zetrzyj
position-clear = Wyczyść
position-blocked = Pierwszy klocek się nie mieści. Zwolnij górę studni.
sign = { $sign ->
        [X] Śmieci
       *[shape] { $sign }
    }
sign-none = puste
queue = Kolejka
queue-note = Pierwsze klocki, na przykład TSZ. Po nich idą potasowane zestawy.
queue-letters = Kolejka ma tylko litery I, O, T, S, Z, J i L, najwyżej { $most }.
share-position = Ta pozycja
    .about = Otworzy się w Octecie ze wszystkimi stronami.
fumen = Fumen
    .about = Strony jako tekst, który czytają inne programy.
fumen-link = Link do fumenu
    .about = Otworzy się w edytorze fumenów w sieci.
fumen-open = Otwórz fumen
fumen-open-note = Wklej tekst zaczynający się od v115@ albo link, który go zawiera.
fumen-note = Komentarz
fumen-page = Strona { $page } z { $pages }
fumen-previous = Poprzednia strona
fumen-next = Następna strona
fumen-add = Dodaj stronę
fumen-remove = Usuń tę stronę
fumen-missing = Nie ma tu fumenu. Fumen zaczyna się od v115@.
fumen-version = Ten fumen ma wersję { $version }. Octet czyta 115 i 110.
fumen-long = Fumen jest za długi. Limit znaków to { $most }.
fumen-pages = Fumen ma za dużo stron. Limit to { $most }.
fumen-character = Fumen jest uszkodzony: { $at }. znak po @ do niego nie pasuje.
fumen-cut = Fumen urywa się w środku strony. Skopiuj go w całości i nic po nim.
fumen-damaged = Fumen jest uszkodzony: ma niemożliwe pole lub klocek.
fumen-comment = Komentarz jest za długi na fumen.
fumen-quiz = Komentarz nie może zaczynać się od #Q=, bo w fumenie oznacza to kolejkę.
reviewing = Oceniam twoje ruchy…
review-attack = Te ruchy kosztowały według komputera najwięcej. Punkt to mniej więcej jedna wysłana linia śmieci.
review-race = Te ruchy kosztowały w wyścigu najwięcej. Zakryta luka to punkt lub więcej.
review-clean = Komputer nie znalazł ruchu wyraźnie gorszego od własnego.
review-part = Oceniono tylko ostatnie { $judged }.
review-cost = Klocek { $piece }: strata { $cost }
review-fatal = Klocek { $piece }: bez wyjścia
review-played = Twój ruch: { $holds ->
        [1] schowek,{ " " }
       *[0] { "" }
    }{ $shape }
review-better = Lepiej: { $holds ->
        [1] schowek,{ " " }
       *[0] { "" }
    }{ $shape }
review-practise = Otwórz w treningu

option-shiftDelayMs = Opóźnienie powtarzania (DAS)
    .about = Po ilu milisekundach przytrzymany klawisz zaczyna się powtarzać.
option-shiftEveryMs = Tempo powtarzania (ARR)
    .about = Milisekundy na każde następne pole. Przy 0 od razu do ściany.
option-softDropMs = Opuszczanie
    .about = Milisekundy na każdą linię. Przy 0 od razu na dno.
option-carry = Trzymany klawisz działa na nowy klocek
option-ghost = Cień
option-effects = Smugi i błyski
option-touch = Sterowanie dotykiem
option-touch-gestures = Gesty
option-touch-buttons = Przyciski
option-figures = Pokazuj tempo i technikę
    .about = Klawisze na klocek, śmieci na minutę i najkrótsza droga po każdym błędzie.
option-restartOnFault = Zaczynaj od nowa po błędzie techniki
    .about = W Sprincie i Kopaniu, gdy klocek kosztuje więcej klawiszy, niż trzeba.

layout-modern = Nowoczesny
layout-classic = Klasyczny
layout-two = Dwie osoby

## The rules page

goal = Układaj spadające klocki w pełne linie i nie pozwól, by stos sięgnął góry.
how-to-play =
    Przesuwaj i obracaj spadający klocek. Linia bez dziur znika, a wszystko nad nią
    opada. Co dziesięć linii rośnie poziom i klocki spadają szybciej.
    W pojedynku trzeba do tego trzydziestu linii, a w Sprincie, Ultra i trybie naukowym poziom się nie zmienia.

    W wariancie nowoczesnym klocki przychodzą w potasowanych kompletach po siedem. Cień
    pokazuje, gdzie klocek wyląduje. Schowek pozwala odłożyć go na później, każdy tylko
    raz. Gdy obrót się nie mieści, klocek odskakuje na wolne miejsce obok, o ile takie
    jest. Po wylądowaniu zastyga w pół sekundy, a ruch odnawia ten czas, najwyżej 15 razy.
    Przegrywasz, gdy nowy klocek się nie mieści albo któryś zastygnie cały nad krawędzią.

    Od jednej do czterech linii to 100, 300, 500 i 800 punktów razy poziom. Obróć klocek T
    tak, by trzy jego narożniki były zajęte, a wyjdzie T-spin: 400 punktów i po 400 za
    każdą linię. Mini, z wolnym narożnikiem przy czubku, daje 100, 200 lub 400. Cztery
    linie lub T-spin zaraz po innym takim zagraniu to back-to-back, wart o połowę więcej.
    Usuwanie linii klocek po klocku to kombo, za każdym razem o 50 punktów cenniejsze. Pusta
    studnia daje dodatkowo od 800 do 2000. Opuszczanie to 1 punkt za pole, a zrzut – 2.

    W pojedynku dwie, trzy i cztery linie wysyłają 1, 2 i 4 linie śmieci, a T-spin po dwie
    za każdą linię. Back-to-back dodaje jedną, kombo do pięciu, a pusta studnia wysyła
    dziesięć. Pasek obok studni pokazuje, co nadciąga. Usuwaj linie, aby to odeprzeć: gdy
    pasek się wypełni, śmieci wyrosną po pierwszym klocku, który niczego nie usunie.

    Na imprezie gra do ośmiu osób, aż zostanie jedna. Twoje śmieci trafiają do celu,
    który zmieniasz klawiszem lub stukając inną studnię. Gdy ta odpadnie, cel przechodzi
    dalej. Po 90 sekundach wszyscy dostają coraz więcej śmieci.

    W wariancie klasycznym nie ma schowka, cienia, odskoków ani zrzutu, a klocek zastyga,
    gdy tylko nie może spadać. Od jednej do czterech linii to 40, 100, 300 i 1200 punktów.

    Na ekranie dotykowym przeciągaj w dowolnym miejscu, aby przesuwać lub opuszczać klocek.
    Stuknięcie go obraca, a stuknięcie przy lewym brzegu obraca w drugą stronę. Machnij
    w dół, aby go zrzucić, a w górę, aby schować. W ustawieniach włączysz przyciski
    i dostroisz reakcję klawiszy.
