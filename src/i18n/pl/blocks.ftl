tip-1 = Czas rusza z pierwszym klawiszem. { $drop } od razu zrzuca klocek.
    .touch = Przeciągnij, by przesunąć, stuknij, by obrócić, machnij w dół, by zrzucić.
tip-2 = Klawisze oraz opóźnienie i tempo ich powtarzania zmienisz w ustawieniach.
    .touch = Machnij w górę, by schować klocek. W ustawieniach są też przyciski.
tip-classic-1 = Pełna linia znika. Najwięcej punktów dają cztery naraz.
    .touch = Przeciągnij, by przesunąć, stuknij, by obrócić, machnij w dół, by zrzucić.
tip-versus-1 = Usuń co najmniej dwie linie naraz, aby wysłać śmieci.
    .touch = Przeciągnij, by przesunąć, stuknij, by obrócić, machnij w dół, by zrzucić.
tip-versus-2 = Pasek obok studni to nadciągające śmieci. Usuwaj linie, aby je odeprzeć.
tip-party-1 = Twoje śmieci trafiają do zaznaczonej studni. Inną wybierzesz klawiszem { $target } lub kliknięciem.
    .touch = Twoje śmieci trafiają do zaznaczonej studni. Stuknij inną, aby ją wybrać.
tip-party-2 = Po półtorej minuty śmieci zaczynają przybywać w każdej studni.
tip-research-1 = Klocek czeka, aż go zrzucisz, prosto w dół. Nie wychodź ponad krawędź.
tip-practice-1 = Cofnij zabiera klocek z powrotem, a Podpowiedź pokazuje plan.

preset-modern = Nowoczesny
    .about = Schowek, cień, podgląd pięciu klocków i T-spiny. Coraz szybciej, aż do przegranej.
preset-classic = Klasyczny
    .about = Studnia głęboka na 28 linii i klocki o losowym kształcie, obrocie i kolorze.
preset-sprint = Sprint
    .about = Czterdzieści linii na czas.
preset-dig = Kopanie
    .about = Wyścig w dół przez 10, 18 lub 100 linii śmieci.
preset-practice = Trening
    .about = Własne pozycje z cofaniem i planem komputera. Zmienisz je w menu.
preset-ultra = Ultra
    .about = Jak najwięcej punktów w dwie minuty.
preset-versus = Pojedynek
    .about = Dwie studnie, te same klocki. Zasyp przeciwnika śmieciami.
preset-party = Impreza
    .about = Do ośmiu studni. Wybierz, kto dostanie twoje śmieci, i wytrwaj najdłużej.
preset-research = Naukowy
    .about = Gra, na której naukowcy sprawdzają programy: losowe klocki, bez podglądu i bez zegara.
bot-filler = Pomocnik
    .about = Kładzie każdy klocek jak najniżej i stara się nie zostawiać dziur.
bot-stacker = Murarz
    .about = Ocenia każde osiągalne miejsce i dociera tam klawisz po klawiszu.
bot-rookie = Nowicjusz
    .about = Atakujący, poziom 1 z 5. Jest powolny, nie odkłada klocków i często się myli.
bot-amateur = Amator
    .about = Poziom 2. Buduje pod cztery linie i myśli o następnym klocku.
bot-contender = Pretendent
    .about = Poziom 3. Planuje trzy klocki i próbuje T-spinów.
bot-veteran = Weteran
    .about = Poziom 4. Planuje cztery klocki i rzadko się myli.
bot-striker = Napastnik
    .about = Poziom 5. Planuje cały podgląd, łączy T-spiny i nigdy się nie waha.

option-wells = Studnie
option-firstLevel = Poziom startowy
option-goal = Linie do usunięcia
option-goal-0 = Bez końca
option-dig = Linie śmieci
option-gravity = Grawitacja
    .about = Prędkość danego poziomu. Przy 0 klocek czeka, aż go zrzucisz.
option-paceMs = Tempo komputera
option-paceMs-800 = Spokojne
option-paceMs-450 = Równe
option-paceMs-250 = Żwawe
option-paceMs-130 = Szybkie
option-paceMs-50 = Zawrotne

button-down = Opuść
button-drop = Zrzuć
button-cw = Obrót
button-ccw = Obrót w lewo
button-flip = Półobrót
button-hold = Schowek
button-target = Cel
button-confirm = Nowa gra
button-music = Muzyka

next = Następny
well = Studnia: { $name }
target = Cel: { $name }
at-you = ty
figure-left = Zostało
invite = lub naciśnij { $arrows }
figure-level = Poziom
figure-lines = Linie
figure-pieces = Klocki
figure-speed = Klocki/s
figure-attack = Atak/min
figure-keys = Klaw./klocek
figure-faults = Błędy
training = Tempo i technika
review = Analiza
figure-sent = Wysłane
figure-spare = Zostało
page-position = Edytuj pozycję
hint-order = { $holds ->
        [1] Najpierw schowek.{ " " }
       *[0] { "" }
    }Połóż { $order } według numerów.
hint-plan = { hint-order } Usunięte linie: { $rows }, wysłane: { $sent }.
hint-none = Komputer nie widzi stąd drogi. Spróbuj cofnąć.
level-1 = Opróżnij studnię. Klocek czeka, aż go zrzucisz.
level-2 = Opróżnij studnię. Niepasujący klocek odłóż do schowka; to też ruch.
level-3 = Usuń obie linie: obróć S, opuść je w lukę i obróć jeszcze raz.
level-4 = T-spin: opuść T pionowo w lukę, a potem obróć je pod daszek.
level-5 = Zbuduj daszek z J, a potem usuń dwie linie T-spinem.
task-dig = Usuń wszystkie szare pola. Niektóre klocki trzeba wkręcić.
task-perfect = Opróżnij studnię.
task-2 = Usuń dwie linie jednym T-spinem.
task-3 = Usuń trzy linie jednym T-spinem: wsuń T pod daszek i obróć.
call-none = { $rows ->
        [2] Dwie linie
        [3] Trzy linie
       *[4] Cztery linie
    }
call-full = T-spin { call-rows }
call-mini = Mini T-spin { call-rows }
call-rows = { $rows ->
       *[0] { "" }
        [1] pojedynczy
        [2] podwójny
        [3] potrójny
    }
call-back-to-back = Back-to-back
call-combo = Kombo { $combo }
call-perfect = Pusta studnia

ending-goal = Meta!
ending-time = Koniec czasu
ending-spent = Skończyły się klocki
ending-blocked = Studnia jest pełna
ending-locked-out = Ponad krawędź
ending-pushed-out = Zasypało cię
ending-overflow = Ponad krawędź
placed = { $pieces } { $pieces ->
        [one] klocek
        [few] klocki
        [many] klocków
       *[other] klocków
    }{ $fours ->
        [0] { "" }
        [1] , cztery linie naraz
       *[other] , { $fours } razy cztery linie
    }{ $spins ->
        [0] { "" }
        [one] , jeden T-spin
        [few] , { $spins } T-spiny
        [many] , { $spins } T-spinów
       *[other] , { $spins } T-spinów
    }.
sprinted = { $pieces } { $pieces ->
        [one] klocek
        [few] klocki
        [many] klocków
       *[other] klocków
    } w { NUMBER($seconds, minimumFractionDigits: 3) } s.
garbage-sent = Wysłane linie śmieci: { $first } do { $second }.
versus-blocked = Zabrakło miejsca na nowy klocek.
versus-locked-out = Klocek zastygł nad krawędzią.
versus-pushed-out = Śmieci wypchnęły stos ze studni.
versus-overflow = Stos wyrósł ponad krawędź.
versus-goal = Ostatnia linia usunięta.
versus-time = Czas minął, więc decydują punkty.
party-won = Wszystkie pozostałe studnie się zapełniły.
party-together = Ostatnie studnie zapełniły się naraz, więc decydują punkty.
is-out = Odpada: { $name }
you-are-out = Odpadasz. Wciąż w grze: { $left }.

no-room = Klocek się tam nie zmieści.
no-piece = W grze nie ma teraz klocka.
held-already = Schowka można użyć tylko raz na klocek.
started-already = Gra już się zaczęła.
not-a-target = Śmieci można wysłać tylko do innej studni.
not-in-these-rules = Te zasady nie przewidują takiego ruchu.
