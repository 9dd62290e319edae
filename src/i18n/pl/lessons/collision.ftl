title = Dokąd potoczą się bile?
    .about = Wektory: rozłóż jedną strzałkę na dwie, a poznasz oba tory.

step-aim = Prędkość to strzałka
    .text = Przeciągnij drewniany kij. Strzałka to prędkość czerwonej bili: dokąd i jak szybko. Taka strzałka to wektor. Dla komputera to dwie liczby: vx w prawo i vy w dół.
    .question = Dokąd ruszy biała bila?
    .cue = Tam, gdzie celuje kij
    .centres = Od miejsca, w które trafi czerwona
    .code =
        dopóki bile się nie zetkną:
          przesuń czerwoną o (vx, vy) × czas
        czerwona popycha białą
    .reveal = Bila pcha tylko tam, gdzie dotyka. Biała rusza więc po żółtej linii przez oba środki: po linii środków.
    .touch = Przeciągnij kij. Czy biała kiedyś zjeżdża z linii?
step-split = Rozłóż strzałkę
    .text = Jedną strzałkę można złożyć z dwóch: części wzdłuż linii środków i części w poprzek. Przejdź jedną, potem drugą, a dojdziesz do tego samego grotu.
    .question = Jak długa jest część wzdłuż linii, w procentach całej strzałki?
    .code =
        (nx, ny) ← 1 krok po linii
        długość ← vx × nx + vy × ny
        wzdłuż ← (długość × nx, długość × ny)
        w poprzek ← (vx, vy) − wzdłuż
    .reveal = Dokładnie { $share }%. (nx, ny) to strzałka o długości 1 wzdłuż linii. Suma vx × nx + vy × ny daje długość tej części. To iloczyn skalarny.
    .touch = Przeciągnij kij. Czy jedna część może zniknąć?
step-swap = Każda bila bierze część
    .text = Biała bierze część wzdłuż linii. Czerwonej zostaje część w poprzek. To całe zderzenie.
    .question = Ile stopni będzie między ich torami?
    .stops = Czerwona stanie
    .code =
        rozłóż prędkość czerwonej
        prędkość białej ← wzdłuż
        prędkość czerwonej ← w poprzek
    .reveal = { $angle ->
            [0] Przy uderzeniu na wprost nie ma części w poprzek, więc czerwona staje.
           *[other] Kąt to { $angle }°, bo „wzdłuż” i „w poprzek” zawsze tworzą kąt prosty.
        }
    .touch = Celuj inaczej. Czy umiesz zatrzymać czerwoną w miejscu?
step-steps = Mrugniesz i przegapisz
    .text = Ale kiedy bile się stykają? Prosta gra przesuwa czerwoną krokami po ileś ms (tysięcznych sekundy) i po każdym sprawdza, czy bile na siebie nachodzą. Kropkowany okrąg to prawdziwy styk.
    .question = Czy zauważy to zderzenie?
    .yes = Tak
    .no = Nie
    .code =
        w kółko:
          przesuń czerwoną o krok czasu
          jeśli bile na siebie nachodzą:
            zderzenie
    .reveal = { $outcome ->
            [missed] Czerwona przeszła przez białą między dwoma spojrzeniami. Ten błąd to tunelowanie.
           *[noticed] Zauważyła, ale późno: bile weszły w siebie. Przy dłuższym kroku czerwona może przejść na wylot.
        }
    .touch = Skróć krok czasu. Potem spróbuj cienkiego uderzenia, które ledwie muska białą.
step-leaps = Skocz do styku
    .text = Gra Rex nie ma stałego kroku. Oblicza, kiedy najwcześniej odstęp może zniknąć, i skacze właśnie tyle. Nigdy więc nie przeskoczy styku.
    .question = Ile mniej więcej skoków potrzeba?
    .code =
        dopóki jest odstęp:
          prędkość ← część wzdłuż linii
          czekanie ← odstęp ÷ prędkość
          przesuń czerwoną o ten czas
        zderzenie
    .reveal = Tylko { $count }, i mamy styk w chwili { $time } ms. Żadne uderzenie nie jest za szybkie ani za cienkie.
    .touch = Spróbuj najcieńszego, najmocniejszego uderzenia. Oszukasz ją?
step-code = Twoja kolej: napisz zderzenie
    .text = Ten kod daje białej całą prędkość. Zmień go, by dawał tylko część wzdłuż linii środków.
    .hint = Najpierw oblicz size = vx * nx + vy * ny. Potem zwróć [size * nx, size * ny].

say-rolls = Prędkość czerwonej: { $vx } w prawo i { $vy } w dół.
say-leaves = Biała odbiega o { $offCue }° od kierunku kija i o { $offLine }° od linii środków.
say-touch = Bile się stykają. Prędkość czerwonej to { $speed }.
say-along = Część wzdłuż linii to { $along }.
say-across = { $speed } rozkłada się na { $along } wzdłuż linii i { $across } w poprzek.
say-swapped = Biała rusza z prędkością { $along }, a czerwona { $across }.
say-gap = W chwili { $time } ms odstęp to { $gap }.
say-overlap = W chwili { $time } ms bile nachodzą już na siebie o { $depth }.
say-tunnel = W chwili { $time } ms czerwona jest już dalej. Styku nikt nie widział!
say-exact = W chwili { $time } ms bile właśnie się stykają.
say-same = Twój kod podaje ({ $x }; { $y }) i Rex też.

variables =
    .vx = vx
    .vy = vy
    .nx = nx
    .ny = ny
    .size = długość
    .time = czas
    .gap = odstęp
arrow =
    .velocity = { $size }
    .along = wzdłuż { $size }
    .across = w poprzek { $size }
    .yours = twoja { $size }
slider =
    .aim = Kierunek
    .strength = Siła
    .stepMs = Krok czasu
slider-value =
    .aim = { $value }°
    .strength = { $value }%
    .stepMs = { $value } ms

shot-misses = Uderzenie z tego linku mija białą bilę.
bad-strength = Siła musi wynosić od { $min } do { $max }%.
bad-stepms = Krok czasu musi wynosić od { $min } do { $max } ms.
code-no-vector = Zwróć listę dwóch liczb, na przykład [120, -45].
code-wrong = Twój kod podaje ({ $x }; { $y }), ale w Rexie biała ma prędkość ({ $trueX }; { $trueY }).
code-right = Twój kod zgadza się z Rexem przy każdym uderzeniu. Sprawdzonych uderzeń: { $shots }.
