title = Kto rusza się pierwszy?
    .about = Zdarzenia: gdy wszystko rusza naraz, każdy spór rozstrzyga kolejność.

step-stone = Dwoje chce jednego pola
    .text = Głaz ma spaść tam, gdzie gracz chce wejść. Taki ruch to zdarzenie. Najpierw każdy zajmuje potrzebne pola w drugiej siatce. Pole można zająć tylko raz.
    .question = { who-gets-it }
    .fall = { thing.stone }
    .player = { thing.player }
    .other = { someone-else }
    .code = { order }
    .reveal = Spadające rzeczy zajmują pola przed graczem. Kto trafi na zajęte, musi czekać, więc dwie rzeczy nigdy nie trafią na jedno pole.
    .touch = Stuknij głaz w lewej siatce, by go zmazać. Kto teraz dostanie pole?
step-monster = Dołącza potwór
    .text = Potwór skręca w swoje prawo, jeśli może, a inaczej idzie prosto. Małe strzałki pokazują, dokąd zwróceni są on i gracz.
    .question = { who-gets-it }
    .monster = { thing.monster }
    .player = { thing.player }
    .other = { someone-else }
    .code = { order }
    .reveal = Potwory też zajmują pola przed graczem. Gracz jest zawsze ostatni i bierze to, co zostanie.
    .touch = Narysuj głaz nad przerywanym polem. Czy wyprzedzi potwora?
step-tie = Dwa takie same
    .text = Głaz stacza się z innego głazu. Zajmuje do tego trzy pola: swoje, sąsiednie i to pod nim. Tu dwa głazy chcą do tej samej luki.
    .question = { who-gets-it }
    .left = Lewy głaz
    .right = Prawy głaz
    .other = { someone-else }
    .code = { order }
    .reveal = Głazy mają swoją kolej tak, jak czytasz: rząd po rzędzie, od lewej. Nic nie jest losowe, więc powtórka zawsze wychodzi tak samo.
    .touch = Wybierz czarny kwadrat w rzędzie obrazków i stuknij A2 i A3. Dokąd teraz stoczy się lewy głaz?
step-blast = Wszyscy naraz
    .text = Teraz jest też zapalony ładunek. Jego wybuch obejmuje trzy na trzy pola.
    .question = { who-gets-it }
    .blast = { thing.explosive }
    .fall = { thing.stone }
    .monster = { thing.monster }
    .player = { thing.player }
    .other = { someone-else }
    .code = { order }
    .reveal = Wybuchy, potem spadające rzeczy, potem potwory, potem gracz. Dopiero gdy każdy miał swoją kolej, coś się rusza.
    .touch = Wybierz brązową ziemię w rzędzie obrazków i stuknij zwycięzcę, by go zasypać. Kto następny?
step-draw = Twoja kolej: narysuj spór
    .text = Spraw, by potwór i gracz chcieli przerywanego pola i obaj je stracili. Wybierz rzecz w rzędzie obrazków i stuknij pole. Kolejne stuknięcie obraca potwora.
    .code = { order }
    .hint = Postaw pod przerywanym polem potwora zwróconego w górę. A co zajmuje pola jeszcze przed potworami?

who-gets-it = Kto dostanie przerywane pole?
someone-else = Nikt z nich
order =
    opróżnij siatkę zdarzeń
    wybuchy zajmują pola
    potem spadające rzeczy
    potem potwory
    potem gracz
    wykonaj wszystkie zdarzenia

actor = { $phase ->
        [blast] Ładunek na { $cell }
        [fall] Głaz na { $cell }
        [monster] Potwór na { $cell }
       *[player] Gracz na { $cell }
    }
say-empty = Żadne pole nie jest jeszcze zajęte.
say-claims = { actor } zajmuje { $won }.
say-blast = { actor } wywołuje wybuch, który zajmuje trzy na trzy pola.
say-loses = { actor } potrzebuje { $lost }, ale jest za późno.
say-swerves = { actor } nie zdąża na { $lost }, więc zajmuje { $won }.
say-done = Wszystkie zdarzenia dzieją się naraz.
say-fatal = Wszystkie zdarzenia dzieją się naraz, a gracz ginie.

thing =
    .space = Pustka
    .earth = Ziemia
    .stone = Głaz
    .explosive = Ładunek
    .monster = Potwór
    .player = Gracz
phase =
    .blast = Wybuchy
    .fall = Spadanie
    .monster = Potwory
    .player = Gracz
grid-objects = Rzeczy
    .label = Jaskinia. Enter rysuje wybraną rzecz na polu albo ją zmazuje.
grid-events = Zdarzenia
grid-after = Po zdarzeniach
tools-draw = Co rysować
tools-move = Gracz idzie

two-players = W jaskini może być tylko jeden gracz.
draw-no-monster = Żaden potwór nie traci jeszcze przerywanego pola. Musi go chcieć, a coś musi je zająć wcześniej.
draw-no-player = Potwór traci pole. Ale gracz też musi spróbować na nie wejść.
draw-good = Obaj chcą tego pola, a wcześniejsze zajęcie wygrywa z oboma.
