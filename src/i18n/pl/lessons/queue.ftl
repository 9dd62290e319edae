title = Jak porusza się wąż?
    .about = Kolejka cykliczna: jeden zapis na krok, choćby wąż był najdłuższy.

step-steer = Wąż to lista
    .text =
        Każde pole ma tu literę. Dla komputera wąż to tylko lista jego liter, z głową na początku.
        Każda jest zapisana w ponumerowanej komórce pamięci.

        Zjedz kilka malin i obserwuj listę pod planszą.
    .touch = Stuknij strzałkę obok głowy albo naciskaj klawisze strzałek.
step-list = Oczywisty sposób
    .text = Głowa musi zawsze być w komórce 0. Wąż ma długość { $length } i zaraz zrobi jeden krok.
    .question = Ile komórek trzeba zapisać?
    .one = Jedną
    .two = Dwie
    .all = Wszystkie { $length }
    .code =
        w każdym kroku:
          pole ← pole przed wężem
          jeśli na polu jest malina:
            długość ← długość + 1
          dla i od długość − 1 w dół do 1:
            lista[i] ← lista[i − 1]
          lista[0] ← pole
    .reveal = Każda litera musi się przesunąć. Liczba zapisów: { $writes }. A przecież na planszy zmieniły się tylko dwa końce.
    .touch = Steruj dalej: stuknij strzałkę albo naciśnij W, A, S lub D.
step-ring = Zostaw środek w spokoju
    .text = Gra zwija komórki w pierścień i zostawia litery na miejscu. Dwie strzałki wskazują komórkę głowy i ogona. Blade litery są stare.
    .question = Ile komórek trzeba teraz zapisać w jednym kroku?
    .one = Jedną
    .two = Dwie
    .all = Wszystkie { $length }
    .code =
        w każdym kroku:
          pole ← pole przed wężem
          jeśli na polu nie ma maliny:
            ogon ← następna komórka
          głowa ← następna komórka
          pierścień[głowa] ← pole
    .reveal = Zapisuje się tylko nową głowę. Starego ogona nawet się nie wymazuje: po prostu już się nie liczy. Jednym końcem wchodzi, drugim wychodzi: to jest kolejka.
    .touch = Dojedź do maliny. Co zrobi ogon?
step-wrap = Zabrakło komórek?
    .text = Głowa dotarła do komórki { $slot }, ostatniej. Wąż sunie dalej.
    .question = Dokąd trafi następna litera?
    .grow = Do nowej komórki { $size }
    .round = Do komórki 0
    .back = Wszystkie się cofną
    .code =
        w każdym kroku:
          pole ← pole przed wężem
          jeśli na polu nie ma maliny:
            ogon ← (ogon + 1) mod 16
          głowa ← (głowa + 1) mod 16
          pierścień[głowa] ← pole
    .reveal =
        Stara litera w komórce 0 nie była już potrzebna. „mod { $size }” to reszta z dzielenia
        przez { $size }, więc { $last } + 1 daje 0. Dlatego kolejka jest cykliczna.

        Plansza ma { $size } pól, więc { $size } komórek wystarczy na zawsze.
    .touch = Steruj dalej, aż ogon też zatoczy koło.
step-race = Czy to ma znaczenie?
    .text = To prawdziwa plansza. Komputer rozegra jedną grę. Policzymy każdy zapis litery, z listą i z pierścieniem.
    .question = Ile razy więcej zapisów zrobi lista?
    .reveal = Do długości { $length } lista zapisuje { $times } razy więcej. Jej praca rośnie razem z wężem. Pierścieniowi zawsze wystarcza jeden zapis na krok.
    .touch = Wybierz inną długość.
step-read = Twoja kolej: odczytaj pierścień
    .text = Wąż jest niewidzialny. Masz tylko pierścień z głową i ogonem. Zaznacz wszystkie pola, na których leży wąż, i naciśnij Sprawdź.
    .touch = Stuknij pole, aby je zaznaczyć. Stuknij znowu, aby odznaczyć.
    .hint = Zacznij od ogona i idź zgodnie z ruchem wskazówek zegara do głowy, przez komórkę 0. Pozostałe litery są stare.

say-snake = Wąż od głowy: { $cells }.{ $ways ->
        [0] {" "}Nie ma dokąd iść. Cofnij się i wybierz inną drogę.
       *[other] {""}
    }
say-ahead = Przed wężem jest pole { $cell }.
say-longer = Malina! Lista potrzebuje jeszcze jednej komórki.
say-copy = Kopiujemy { $cell } z komórki { $from } do komórki { $to }.
say-write = Zapisujemy { $cell } w komórce { $slot }. Zapisy w tym kroku: { $writes }.
say-tail = Ogon przechodzi do komórki { $slot }.
say-tail-stays = Malina! Ogon zostaje, więc wąż rośnie.
say-head = { $slot ->
        [0] Komórki { $size } nie ma, więc głowa wraca do komórki 0.
       *[other] Głowa przechodzi do komórki { $slot }.
    }
say-totals = Długość { $length }. Zapisy: lista { $list }, pierścień { $ring }.
say-marked = { $count ->
        [0] Żadne pole nie jest jeszcze zaznaczone.
       *[other] Zaznaczone: { $cells }.
    }

variables =
    .cell = pole
    .length = długość
    .i = i
    .head = głowa
    .tail = ogon
    .writes = zapisy
writes-of =
    .list = Zapisy z listą
    .ring = Zapisy z pierścieniem
race-goal = Graj do długości
field = Plansza
    .steer = Plansza. Steruj strzałkami.
cell-marked = { $cell }, zaznaczone
list-holds = Lista zawiera { $cells }.
ring-holds = Pierścień zawiera { $cells }. Ogon jest w komórce { $tail }, a głowa w komórce { $head }.

mark-wrong = { $cell } nie leży między ogonem a głową.
marks-missing = Brakujące pola: { $missing }. Ogon i głowa też się liczą.
marks-right = Oto on. W takim samym pierścieniu klawiatury, drukarki i odtwarzacze muzyki trzymają to, co czeka na swoją kolej.
moves-crash = Po ruchach z tego linku wąż by się rozbił.
too-many-moves = Pozycja może mieć najwyżej { $count } ruchów.
