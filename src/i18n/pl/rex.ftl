tip-1 = Wskaż kierunek, naciśnij, odciągnij i puść. Albo użyj klawiszy { $arrows } i { $confirm }.
    .touch = Przeciągnij po suknie, by celować. Odciągnij kij i puść, by uderzyć.
tip-2 = Za każdym razem traf w inną bilę, bo inaczej seria przepadnie.
tip-3 = Przewrócisz grzybek – stracisz wszystkie punkty.

preset-classic = Klasyczny
    .about = Kwadratowy stół, bila czerwona i cztery białe.
preset-pub = Barowy
    .about = Długi stół 70 × 160 cm, pięć białych bil i bardziej miękkie bandy.
bot-novice = Nowicjusz
    .about = Dostrzega niewiele zagrań i celuje z dokładnością do około 4°.
bot-regular = Bywalec
    .about = Zna stół i celuje z dokładnością do około 1,5°.
bot-champion = Mistrz
    .about = Widzi prawie wszystko i celuje z dokładnością do pół stopnia.
option-players = Gracze
option-players-1 = Trening z cofaniem
option-target = Cel
option-guide = Linia pomocnicza
    .about = Pokazuje tor bili do pierwszego zderzenia.

button-left = Kij w lewo
button-right = Kij w prawo
button-up = Mocniej
button-down = Słabiej
button-confirm = Uderz
button-fine = Małe kroki (przytrzymaj)
button-nudge-left = Odrobinę w lewo
button-nudge-right = Odrobinę w prawo
help-aim = Celuj
help-fine = Precyzja
help-hurry = Szybciej
strength = Siła
figure-series = Seria
figure-shots = Uderzenia

news-opening = Gra do { $target }
    .note = Traf w bilę, wbij bilę, uważaj na grzybek.
news-grown = +{ $points }
    .note = Seria rośnie do { $series }.
news-enough = +{ $points }
    .note = Do wygranej wystarczy dotknąć bili i nic nie wbić.
news-added = { $series ->
        [0] Nic nie wpadło
       *[other] Doliczono { $series }
    }
    .note = { $series ->
        [0] Nie było serii do doliczenia.
       *[other] Seria jest już na koncie.
    }
news-lost = Chybione
    .note = { $series ->
        [0] Nie było serii do stracenia.
       *[other] Przepada seria warta { $series }.
    }
news-toppled = Grzybek leży
    .note = { $all ->
        [0] Na szczęście nie było nic do stracenia.
       *[other] Przepadają wszystkie punkty: { $all }.
    }
news-trick = Zdobądź { $target } jednym uderzeniem
    .note = Po każdej próbie bile wracają.
news-trick-missed = { $points } z { $target }
    .note = Spróbuj jeszcze raz.
news-trick-made = +{ $points }
    .note = Co za uderzenie!
level-1 = Wyceluj, odciągnij kij i puść. Wbij białą do otworu.
level-2 = Setki pilnuje grzybek. Jeśli upadnie, uderzenie się nie liczy.
level-3 = Czerwona liczy się podwójnie, ale najpierw musi trafić inną bilę.
level-4 = Bila może też wpaść po odbiciu od bandy.
level-5 = Jedna biała może wbić drugą.
ending-target = Cel osiągnięty!
to-shoot = Teraz: { $name }
won-with = Najlepsza seria: { $series }.

not-your-shot = To jeszcze nie twoje uderzenie.
no-aim = Uderzenie musi mieć kierunek, a ten jest zerowy.
aim-out-of-range = Żadna składowa kierunku nie może wykraczać poza ±{ $max }.
strength-out-of-range = Siła uderzenia musi wynosić od 1 do { $max }.

## The rules page

goal = Wbijaj bile do numerowanych otworów i nie przewróć grzybka.
how-to-play =
    Wbita bila daje tyle punktów, ile wart jest otwór; czerwona, z obwódkami, liczy się
    podwójnie. Twoja tura to seria uderzeń, a zagrana bila zawsze musi dotknąć innej.

    Jeśli dotknie i któraś bila wpadnie, seria rośnie i uderzasz ponownie. Jeśli dotknie,
    a nic nie wpadnie, seria dolicza się do wyniku i kolej przechodzi na przeciwnika.
    Jeśli nie dotknie żadnej, seria przepada. Gdy przewróci się grzybek, tracisz serię
    i cały wynik, a bile ustawia się od nowa.

    Wygrywa ten, kto pierwszy osiągnie docelowy wynik. Seria liczy się dopiero po
    doliczeniu, więc zakończ ją lekkim muśnięciem, po którym nic nie wpadnie.

    Grać mogą od dwóch do czterech osób, po kolei. Przy trzech lub czterech grę skraca cel 300.

    Zawsze uderza się z punktu startowego, bilą spoza stołu, najpierw czerwoną. Jeśli
    wszystkie są na stole, bierze się tę najbliższą twojego końca. Gdy punkt jest zajęty,
    bila trafia na najbliższe wolne miejsce na linii środkowej.

    Bila wpada, gdy toczy się powoli lub przez środek otworu. Szybka albo ocierająca się
    o brzeg tylko zmienia tor.

    Myszą wskaż kierunek, a potem naciśnij, odciągnij i puść. Palcem przeciągaj po suknie,
    aby celować, i odciągnij kij albo użyj suwaka siły i przycisku „Uderz”. Enter lub
    stuknięcie przyspiesza toczące się bile. Podpowiedź rysuje dobre uderzenie ciągłą
    żółtą linią i zaznacza jego siłę na suwaku.
