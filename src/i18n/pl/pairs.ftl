tip-1 = Zaznacz dwie karty. Dopiero wtedy obie się odkryją.
tip-2 = Para daje punkt, ale zostaje na stole, a niewidziane karty się tasują.
tip-3 = Karty z zagiętym rogiem były już widziane i zostają na swoich miejscach.
tip-traditional-1 = Odkryj dwie karty. Jeśli to para, zabierasz ją i grasz dalej.
tip-traditional-2 = Dwie różne karty zostają odkryte, dopóki nie odkryjesz następnej.

preset-classic = Klasyczny
    .about = Obie karty odkrywają się naraz, pary zostają, a niewidziane karty się tasują. Gra do 20 punktów.
preset-traditional = Tradycyjny
    .about = Karty odkrywa się po jednej, a pary schodzą ze stołu. Od jednego do czterech graczy.
bot-forgetful = Zapominalski
    .about = Pamięta kartę przez turę lub dwie.
bot-attentive = Uważny
    .about = Pamięta mniej więcej tyle, co skupiony człowiek.
bot-perfect = Nieomylny
    .about = Niczego nie zapomina i wie, kiedy nie odkrywać nowej karty.
option-players = Gracze
option-target = Punkty do wygranej
option-deck = Talia
option-deck-words = Słowa
option-deck-pictures = Obrazki
option-deck-unkept = Karty z tej gry
help-classic = Zaznacz kartę
help-traditional = Odkryj kartę
help-put-away = Zakryj karty
figure-pairs = Pary
figure-turns = Tury

to-move-you = Twoja kolej
to-move = Teraz { $name }
found-pair-you = Para! Grasz dalej.
found-pair = { $name } znajduje parę.
no-pair = To nie para.
reshuffled = Potasowano niewidziane karty.
ending-cleared = Wszystkie pary znalezione!
ending-target = Komplet punktów!
ended-idle = Minęło dziesięć rund bez nowej karty i bez punktu.
missed-most = Najwięcej pomyłek
missed-times = { $count }×

square-unseen = zakryta
square-seen = zakryta, widziana
square-marked = zaznaczona
square-empty = puste miejsce
spoken-mark = Zaznaczono { $place }.
spoken-unmark = Odznaczono { $place }.
spoken-turn = { $place }: { $card }.

no-card = W tym miejscu nie ma karty.
already-turned = Ta karta jest już odkryta.
no-race-classic = Gra klasyczna tasuje karty na nowo, więc nie nadaje się do wyścigu. Wybierz tradycyjną.

## Own decks

deck-add = Dodaj talię
deck-name = Nazwa
deck-unnamed = Moja talia
deck-words = Słowa
    .about = Wklej po jednym słowie w wierszu albo dwie pasujące kolumny.
deck-choose-file = Wybierz plik
option-heading = Pierwszy wiersz to nagłówek
deck-encoding = Kodowanie
deck-encoding-utf-8 = UTF-8
deck-encoding-windows-1252 = Zachodnie
deck-encoding-windows-1250 = Środkowoeuropejskie
deck-encoding-windows-1251 = Cyrylica
deck-encoding-utf-16le = UTF-16 LE
deck-encoding-utf-16be = UTF-16 BE
deck-garbled = Od wiersza { $line } litery są zniekształcone. Wybierz kodowanie, w którym wyglądają dobrze.
deck-separator = Separator
deck-separator-none = Brak
deck-separator-tab = Tabulator
deck-separator-space = Spacja
deck-separator-spaces = Kilka spacji
deck-separator-line = Nowy wiersz
deck-front = Przód
deck-back = Tył
deck-columns = Karty powstają z kolumn { $front } i { $back }. Możesz wybrać dwie inne.
deck-ambiguous = Te wiersze można odczytać na kilka sposobów. Jeśli pary są błędne, wybierz inny separator.
deck-twins = Każdy wiersz trafia w całości na dwie karty. Jeśli ma dwie strony, wybierz ich separator.
deck-left-out = Pominięte wiersze: { $lines }
deck-count = Wczytano { $count } { $count ->
        [one] parę
        [few] pary
        [many] par
       *[other] par
    }.
deck-and-more = …i jeszcze { $count }
deck-keep = Zachowaj talię
deck-keep-and-play = Zachowaj i zagraj
deck-remove = Usuń
deck-removed = Usunięto „{ $name }”.
deck-restore = Cofnij
deck-small-board = Plansza ma { $width } × { $height }, by pasowała do tej talii.
deck-shared = Talia do gry Pary
share-deck = Ta talia
    .about = Znajomy może zachować kopię.
deck-too-large = Lista słów może mieć najwyżej 1 MB.
deck-not-text = To nie jest plik tekstowy. Zapisz arkusz jako CSV albo skopiuj i wklej komórki.
deck-heading = Pominięto wiersz { $line } jako nagłówek: „{ $text }”.
deck-comment = Pominięto wiersz { $line } jako komentarz.
deck-garbled-line = Pominięto wiersz { $line }: ma zniekształcone litery.
deck-many-splits = Pominięto wiersz { $line }: można go podzielić w kilku miejscach.
deck-odd-separator = Wiersz { $line } podzielono innym separatorem niż pozostałe.
deck-one-side = Pominięto wiersz { $line }: ma tylko jedną stronę.
deck-extra-cells = Wiersz { $line } ma więcej niż dwie części, więc pominięto „{ $text }”.
deck-long-word = Pominięto wiersz { $line }: karta mieści najwyżej { $most } { $most ->
        [one] znak
        [few] znaki
        [many] znaków
       *[other] znaków
    }.
deck-open-quote = W wierszu { $line } jest niezamknięty cudzysłów.
deck-duplicate = Pominięto wiersz { $line }: „{ $word }” jest już w wierszu { $first }.
deck-too-few = Talia wymaga co najmniej { $needed } par, a ta ma { $count }{ $unfit ->
        [0] {""}
       *[other] , nie licząc wierszy powtórzonych, za długich i jednostronnych
    }.
deck-too-small = Ta plansza wymaga { $needed } par, a talia ma { $count }. Wybierz mniejszą planszę w wariancie tradycyjnym albo większą talię.

## Octet's deck of words, and the names of its pictures

words =
    żołądź kotwica jabłko borsuk dzwon most świeca zamek wiśnia chmura kometa
    róża bęben orzeł pióro las ogród młotek harfa miód wyspa czajnik
    drabina cytryna łąka lustro wydra ołówek pieprz pianino królik rzeka siodło
    pająk tygrys tulipan skrzypce wóz wieloryb okno zima zebra
pictures =
    słońce księżyc gwiazda serce chmura parasol jabłko wiśnie gruszka marchew grzyb drzewo
    kwiat liść ryba kot kaczka biedronka motyl ślimak dom łódka auto rakieta
    balon klucz korona bałwan

## The rules page

goal = Zapamiętuj, gdzie leżą karty, i znajdź więcej par niż inni.
how-to-play =
    W wariancie klasycznym na stole leży 56 zakrytych kart: 28 słów, każde dwa razy.
    Zaznacz jedną kartę, a potem drugą; ponowny wybór pierwszej cofa zaznaczenie. Dopiero
    wtedy obie się odkrywają i zostają tak do następnego klawisza lub stuknięcia.

    Jeśli słowa są takie same, zdobywasz punkt i grasz dalej. Jeśli nie, obie karty liczą
    się odtąd jako widziane, co pokazuje zagięty róg, a kolej przechodzi na przeciwnika.

    Dobrane karty zostają na stole. Znów liczą się jako niewidziane, a wszystkie
    niewidziane karty tasują się między swoimi miejscami; widziane zostają tam, gdzie były.
    Na dwóch właśnie trafionych miejscach nigdy nie leży potem para. Gdy do tasowania jest
    mniej niż sześć kart, dołącza do nich kilka widzianych. Wygrywa ten, kto pierwszy
    zdobędzie 20 punktów.

    W wariancie tradycyjnym karty odkrywa się po jednej, pary schodzą ze stołu, a wygrywa
    ten, kto ma ich najwięcej. Po dziesięciu rundach bez nowej karty i bez punktu gra kończy
    się z obecnym wynikiem. Grając w pojedynkę, opróżnij stół w jak najmniejszej liczbie tur.

    W obie gry mogą grać po kolei nawet cztery osoby. Kto ma tyle samo par, dzieli miejsce.

    W „Nowej grze” możesz dodać własną talię: po jednym słowie w wierszu albo dwie
    pasujące do siebie kolumny, na przykład słowo i jego tłumaczenie.
