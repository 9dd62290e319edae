tip-1 = Flota jest już ustawiona. Przestaw ją, jeśli chcesz, i naciśnij { $confirm }.
    .touch = Flota jest już ustawiona. Przestaw ją, jeśli chcesz, i stuknij „Gotowe”.
tip-2 = Aby strzelić, kliknij pole albo wpisz je, np. B4, i naciśnij { $confirm }.
    .touch = Stuknij pole, aby strzelić. Możesz najpierw wycelować, przesuwając palec.

preset-standard = Standardowy
    .about = Po zatopieniu statku poznajesz jego nazwę i widzisz wrak.
preset-classic = Klasyczny
    .about = Słyszysz tylko „trafiony” albo „pudło”. Nikt ci nie powie, że statek zatonął.
preset-research = Naukowy
    .about = Poznajesz nazwę zatopionego statku, ale go nie widzisz, jak w publikowanych porównaniach programów.
bot-lucky = Szczęściarz
    .about = Strzela, gdzie popadnie.
bot-logician = Logik
    .about = Strzela tam, gdzie zmieści się najwięcej statków, i obok swoich trafień.
bot-admiral = Admirał
    .about = Oblicza szanse dla każdego pola i planuje polowanie.
bot-cheater = Oszust
    .about = Oszukuje: podejrzał twoją planszę i pudłuje celowo.
option-fleet = Flota
    .about = Dodaj statek, wybierając długość, albo naciśnij któryś, aby go usunąć.
option-touching = Statki mogą się stykać
option-again = Trafienie daje kolejny strzał
option-cheating = Trafienia Oszusta na 100
option-players = Gracze

button-confirm = Gotowe lub strzał
button-next = Następny statek lub strzał
button-turn = Obróć
button-shuffle = Losuj
button-cancel = Odłóż
help-next = Następny
help-aim = Celuj lub wpisz pole
help-fire = Ognia
figure-hits = Trafienia
figure-shots = Strzały

ship = { $ship ->
        [launch] Kuter
        [destroyer] Niszczyciel
        [cruiser] Krążownik
        [submarine] Okręt podwodny
        [battleship] Pancernik
        [carrier] Lotniskowiec
       *[dreadnought] Drednot
    }
ship-sunk = { ship }, zatopiony
ship-lies = { ship }: { $length ->
        [1] { $from }
       *[other] od { $from } do { $to }
    }
your-fleet = Twoja flota
enemy-fleet = Flota wroga
fleet-of = Flota: { $name }
enlarge = Powiększ: { $title }
mark-untried = nieznane
mark-miss = pudło
mark-hit = trafiony
mark-clear = pusta woda
place-fleet = Ustaw flotę
    .named = { $name }: ustaw flotę
    .about = Przeciągnij statek, aby go przesunąć. Kliknij, aby obrócić.
    .touch = Przeciągnij statek, aby go przesunąć. Stuknij, aby obrócić.
    .apart = Statki nie mogą się stykać, nawet rogami.
ready = Gotowe
to-move-you = Twoja kolej
to-move = Teraz { $name }
open-fire = Wybierz pole i strzelaj.
typed-cell = { $cell }: naciśnij { $confirm }, aby strzelić.
news-miss = { $cell }: pudło.
news-hit = { $cell }: trafiony!
level-1 = Trafiono okręt o długości trzech pól. W którą stronę się mieści? Zatop go.
level-2 = Okręt o długości czterech pól mieści się tylko tam, gdzie są cztery wolne pola w linii.
level-3 = Strzelaj najpierw w pole wspólne dla wielu możliwych położeń.
level-4 = Okręt o długości dwóch pól nie ukryje się przed strzałami w co drugie pole.
level-5 = Zostały dwa okręty. Dłuższy ma mniej kryjówek.
news-struck = { $cell }: { ship } trafiony!
news-sunk = { $cell }: { ship } zatopiony!
ending-sunk = Flota zatopiona!
sunk-in = { $shots } { $shots ->
        [one] strzał
        [few] strzały
        [many] strzałów
       *[other] strzałów
    }, celność { $percent }%.
hint-placing = Podpowiedzi będą dostępne, gdy zacznie się bitwa.
hint-shot = Strzel w { $cell }: { $percent ->
        [100] pewne trafienie.
       *[other] { $percent }% szans.
    }
reviewing = Admirał zatapia tę samą flotę…
review-ahead = Admirał potrzebuje na tę flotę { $shots } strzałów, o { $margin } więcej niż ty!
review-level = Admirał potrzebuje na tę flotę tylu strzałów co ty.
review-behind = Admirał zatapia tę flotę w { $shots } { $shots ->
        [one] strzale
        [few] strzałach
        [many] strzałach
       *[other] strzałach
    }, to o { $margin } mniej niż ty.
review-would-win = Admirał zatapia tę flotę w { $shots } { $shots ->
        [one] strzale
        [few] strzałach
        [many] strzałach
       *[other] strzałach
    }, więc by wygrał.
review-would-lose = Admirał potrzebuje na tę flotę { $shots } strzałów, więc też by przegrał.
review-wasted = { $count ->
        [one] Na { $cell } nie mogło być żadnego statku.
        [few] { $count } twoje strzały padły tam, gdzie nie mogło być statku, pierwszy w { $cell }.
        [many] { $count } twoich strzałów padło tam, gdzie nie mogło być statku, pierwszy w { $cell }.
       *[other] { $count } twoich strzałów padło tam, gdzie nie mogło być statku, pierwszy w { $cell }.
    }
watch-admiral = Zobacz grę Admirała

ship-off-board = Każdy statek musi w całości mieścić się na planszy.
ships-overlap = Statki nie mogą na siebie zachodzić.
ships-touch = W tej grze statki nie mogą się stykać, nawet rogami.
no-room-to-turn = Ten statek nie ma miejsca na obrót. Najpierw przesuń inny.
wrong-fleet = Flotę muszą tworzyć statki o takich długościach i w tej kolejności: { $fleet }.
shuffled-enough = Flotę można losować najwyżej { $most } razy. Nadal możesz przesuwać statki.
still-placing = Nikt nie strzela, dopóki obie floty nie są ustawione.
battle-begun = Bitwa już trwa, więc statki zostają na swoich miejscach.
shot-off-board = To pole leży poza planszą.
no-such-cell = Na tej planszy nie ma pola { $cell }.
shot-already = W pole { $cell } już strzelano. Wybierz inne.
wait-your-turn = To jeszcze nie twoja kolej.
remove-ship = Usuń: { ship }, długość { $length }
