title = Gdzie strzelać?
    .about = Od szczęścia do prawdopodobieństwa: policz, gdzie może leżeć statek.

step-lucky = Czyste szczęście
    .text = Ukryj swoją flotę: przeciągnij statek albo stuknij go, aby go obrócić. Szczęściarz, gracz komputerowy, jej nie widzi i strzela losowo. Statki zajmują 17 ze 100 pól.
    .question = Ile mniej więcej strzałów zatopi wszystkie?
    .code =
        dopóki flota nie zatonie:
          strzel w dowolne nowe pole
    .reveal = Liczba strzałów: { $shots }. Ostatni kawałek statku prawie zawsze trafia się wśród ostatnich pól.
    .touch = Przesuń statek. Umiesz pomóc Szczęściarzowi albo mu zaszkodzić?
step-count = Policz położenia
    .text = Pola nie są jednakowe. Połóż statek wszędzie, gdzie się mieści, i daj punkt każdemu polu pod nim.
    .question = Które pole dostanie najwięcej punktów?
    .corner = W rogu
    .edge = Na brzegu
    .middle = Na środku
    .code =
        dla każdej długości statku:
          dla każdego położenia, wszerz i w dół:
            jeśli nie ma tam pudła:
              dodaj 1 do każdego pola pod nim
    .reveal = Róg A1 ma { $corner }, E1 na brzegu { $edge }, a E5 na środku { $middle }. Im więcej położeń pokrywa pole, tym bardziej prawdopodobny jest tam statek.
    .touch = Stuknij pole, aby postawić na nim pudło. Co się dzieje dookoła?
step-logician = Strzelaj w największą liczbę
    .text = Następny gracz, Logik, liczy tak przed każdym strzałem. Pola obok trafienia dostają dodatkowe punkty, bo reszta statku musi być blisko.
    .question = Ile mniej więcej strzałów zużyje na twoją flotę?
    .code =
        dopóki flota nie zatonie:
          policz położenia nad każdym polem
          dla każdego trafienia:
            dodaj 6 po bokach, 5 nad i pod
          strzel w największą liczbę
    .reveal = Liczba strzałów: { $shots }. Każde pudło czegoś go uczy. Marnuje jednak strzały wokół statków, które już zatonęły.
    .touch = Przestaw swoje statki. Gdzie zagląda na końcu?
step-admiral = Od punktów do szans
    .text = Trzeci gracz, Admirał, wyobraża sobie całe floty, które pasują do wszystkiego, co widział. Jeśli 30 na 100 pokrywa jakieś pole, ma tam 30% szans na trafienie.
    .question = Ile procent wynosi jego najlepsza szansa przy pierwszym strzale?
    .code =
        dopóki flota nie zatonie:
          wyobraź sobie pasujące floty
          dla każdego pola:
            szansa ← jaka ich część je pokrywa
          strzel tam, gdzie łatwo trafić,
            a pudło dużo by powiedziało
    .reveal = Na początku tylko { $chance }%, ale po jednym trafieniu szanse obok niego skaczą w górę. Liczba strzałów na twoją flotę: { $shots }.
    .touch = Cofnij się do pierwszego trafienia i spójrz na liczby dookoła.
step-games = Jedna gra niczego nie dowodzi
    .text = Raz każdy może mieć szczęście. Niech więc strzelają do { $games } losowych flot. Admirał myśli powoli, więc dostaje tylko co dziesiątą. Im wyższy słupek, tym więcej gier trwało tyle strzałów.
    .question = Ile strzałów Admirał potrzebuje średnio?
    .reveal = Szczęściarz potrzebuje średnio { $lucky }, Logik { $logician }, a Admirał { $admiral }. Górki zachodzą na siebie: lepszy gracz też może przegrać.
    .touch = Przeciągnij suwak pod słupkami. Kto zdąży w tylu strzałach?
step-bot = Twoja kolej: pokonaj szczęście
    .text = Ten bot strzela losowo. Naucz go strzelać w nowe pole obok trafienia, jeśli takie jest. Musi zatopić { $fleets } flot, średnio w najwyżej { $shots } strzałach.
    .hint = Jeśli pole cell jest na liście legal, zwróć je. W Pythonie: „if cell in legal: return cell”. W JavaScripcie: „if (legal.includes(cell)) return cell;”.

say-fleet = Twoja flota. Nie padł jeszcze żaden strzał.
say-shot = Strzał { $shots }. { $reason }
say-sunk = Flotę zatopił strzał numer { $shots }.
say-empty = Nie policzono jeszcze żadnego położenia.
say-fits = Statek mieści się od { $from } do { $to }. Każde z tych pól dostaje punkt.
say-blocked = Od { $from } do { $to } przeszkadza pudło. Bez punktów.
say-counted = Wszystkie położenia policzone. Największa liczba to { $count }, na { $cell }.
say-pulled = Pola obok trafienia dostają więcej. Teraz największa to { $count }, na { $cell }.
say-chances = Liczby to szanse. Najlepsza to { $count }%, na { $cell }.
say-games = { $games ->
        [0] Nie rozegrano jeszcze żadnej gry.
       *[other] Floty: { $games }. Średnio strzałów: Szczęściarz { $lucky }, Logik { $logician }, Admirał { $admiral }.
    }

variables =
    .shots = strzały
    .hits = trafienia
    .length = długość
    .places = położenia
chart =
    .fleet = Twoja flota. Enter obraca statek, a Shift ze strzałką go przesuwa.
    .count = Mapa. Enter stawia na polu pudło albo je usuwa.
hunter-tally = średnio { $mean } · { $percent }% do { $limit } strzałów
shots-axis = Liczba strzałów

bot-slow = Średnia strzałów twojego bota na { $fleets } flotach: { $mean }. Cel to najwyżej { $shots }.
bot-good = Średnia strzałów twojego bota na { $fleets } flotach: { $mean }. Umiesz go jeszcze poprawić?
