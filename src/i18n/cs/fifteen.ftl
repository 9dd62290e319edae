tip-1 = { $arrows } posouvají { $moved ->
        [tile] kámen
       *[blank] mezeru
    }. Nebo klikni na kámen a posune se.
    .touch = Kámen posuneš klepnutím, nebo přejeď prstem kdekoli.
tip-2 = Vzdálenější kámen v řadě či sloupci s mezerou vezme ostatní s sebou.
tip-classic-1 = Deska se míchá sama. Až to bude stačit, stiskni libovolnou klávesu.
    .touch = Deska se míchá sama. Až to bude stačit, klepni.

preset-quick = Rychlovka
    .about = Rovnou dobře zamíchaná deska, od 3 × 3 po 6 × 6.
preset-classic = Klasika
    .about = Deska 4 × 4 se ti míchá před očima, dokud ji nezastavíš. Chceš-li rekord, nech jí 100 kroků.
option-size = Velikost
    .value = { $value } × { $value }
option-tiles = Zadat vlastní desku
    .about = Čísla po řadách, místo mezery 0.
option-arrows = Šipky posouvají
option-arrows-blank = mezeru
option-arrows-tile = kámen
page-pictures = Obrázky
button-confirm = Zastavit míchání
help-stop = Zastavit míchání
help-move-blank = Posun mezery
help-move-tile = Posun kamene

bot-apprentice = Učeň
    .about = Dává kameny na místo po jednom nebo po dvou.
bot-solver = Řešitel
    .about = Do 4 × 4 jde nejkratší cestou. Větší desky skládá po řadách a sloupcích.
hint-shortest = Posuň { $tile } { $way ->
        [up] nahoru
        [down] dolů
        [left] doleva
       *[right] doprava
    }. Nejkratší cesta má { $left } { $left ->
        [one] tah
        [few] tahy
       *[other] tahů
    }.
hint-stage = Posuň { $tile } { $way ->
        [up] nahoru
        [down] dolů
        [left] doleva
       *[right] doprava
    }. Tak umístíš { $count ->
        [2] { $first } a { $second }
       *[other] { $first }, { $second } a { $third }
    }; možná to jde i rychleji.
hint-corner = Posuň { $tile } { $way ->
        [up] nahoru
        [down] dolů
        [left] doleva
       *[right] doprava
    }. Tudy vede cesta do cíle, možná ne nejkratší.
building-tables = Řešitel si chystá tabulky
searching-length = Hledá se cesta na { $moves } { $moves ->
        [one] tah
        [few] tahy
       *[other] tahů
    }
review-longer = Máš { $moves } { $moves ->
        [one] tah
        [few] tahy
       *[other] tahů
    }; šlo to na { $shortest }.
review-shortest = Máš { $moves } { $moves ->
        [one] tah
        [few] tahy
       *[other] tahů
    } a kratší cesta neexistuje.
watch-shortest = Přehrát nejkratší cestu

square-gap = mezera
spoken-scrambling = Deska se míchá. Zastavíš ji klávesou { $confirm }.
spoken-slide = { $tile } { $way ->
        [up] jede nahoru
        [down] jede dolů
        [left] jede doleva
        [right] jede doprava
       *[other] se posouvá
    }.
spoken-home = { $tile } je na svém místě.

ending-solved = Složeno!
no-record-typed = Vlastní deska se do rekordů nepočítá.
no-record-walk = Míchání mělo { $steps } { $steps ->
        [one] krok
        [few] kroky
       *[other] kroků
    }, na rekord je potřeba { $fair }.

not-scrambling = Deska se teď nemíchá.
still-scrambling = Deska se ještě míchá.
no-race-walk = Závod potřebuje stejnou desku pro všechny. Zvolte rychlou hru, nebo desku zadejte.
not-in-line = Posunout lze jen kámen v řadě či sloupci s mezerou.
board-not-square = { $count ->
        [one] To je { $count } číslo
        [few] To jsou { $count } čísla
       *[other] To je { $count } čísel
    }. Deska jich má i s mezerou 9, 16, 25 nebo 36.
board-not-a-number = „{ $word }“ není číslo kamene.
board-ambiguous = Jedno číslo přebývá a může to být první i poslední. Odstraň ho, nebo dej za pořadové číslo desky dvojtečku.
board-stray = Kámen { $tile } na této desce není; nejvyšší je { $highest }.
board-repeats = Kámen { $tile } je tu dvakrát a { $missing } chybí.
board-unsolvable = Tuto desku nelze složit. Když je mezera ve svém rohu, dělí desku od správného pořadí lichý počet výměn, jenže posouváním vznikne vždy sudý. Vyjmi dva libovolné kameny, prohoď je a půjde to.
board-solved = Tato deska už je složená.

## The rules page

goal = Seřaď kameny od jedničky vlevo nahoře až po mezeru na konci.
how-to-play =
    Kámen sousedící s mezerou do ní můžeš posunout. Šipka posouvá svým směrem
    mezeru; pokud raději posouváš kameny, obrať si šipky v Nastavení.

    Klikni nebo klepni na kterýkoli kámen v řadě či sloupci s mezerou a posune se
    i se všemi mezi nimi. Nebo přejeď prstem kdekoli po obrazovce. Každý posunutý
    kámen je jeden tah. Čas se rozběhne prvním tahem a v pauze stojí.

    Kámen, který je na svém místě, má malou tečku. Osvědčený postup: slož horní
    řadu, potom levý sloupec a pokračuj menším hlavolamem, který zbude.

    Nevíš si rady se skutečnou patnáctkou? Opiš ji v nabídce Nová hra. Polovina
    všech rozložení nemá řešení a Octet ti poví, jestli k nim patří i to tvoje.
level-1 = Posouvej kameny do mezery, dokud nebudou popořadě.
level-2 = Vzdáleným kamenem posuneš celou řadu. Každý posunutý kámen je tah.
level-3 = Obejdi mezerou malý čtverec a tři kameny si vymění místa.
level-4 = Větší kruh se otáčí stejně. Kterým směrem je to kratší?
level-5 = I kámen, který už je doma, musí někdy na chvíli uhnout.
