title = Hogyan találja meg a legrövidebb utat?
    .about = Keresés becsléssel: minél jobb a becslés, annál kevesebbet kell kipróbálni.

step-breadth = Próbálj ki mindent
    .text = A lapkák minden elrendezése egy állás. A gép a kirakottat keresi: megnéz minden állást egy lépésre, aztán kettőre, és így tovább. Ez a szélességi keresés.
    .question = Nagyjából hány állást néz meg?
    .code =
        tedd a táblád egy várólistára
        vedd ki a legrégebbi állást:
          ha ki van rakva, állj meg
          tedd be az újakat egy lépésre
    .reveal = { $looked } állás. { $outcome ->
            [stopped] Feladta, mindössze { $moves } lépés mélyen.
           *[found] A legrövidebb út { $moves } lépés.
        } Minden további lépés nagyjából megduplázza a munkát.
    .touch = Tolj el még egy lapkát. Mi történik a számmal?
step-estimate = Milyen messze van a helyétől?
    .text = Ez a keresés vak volt. Becslés kell neki arról, hány lépés van hátra. Számold meg hát, hány lépésre van minden lapka a kirakott táblán lévő helyétől, mintha semmi sem állna az útjában.
    .question = Nagyjából mennyi a távolságok összege?
    .code =
        minden lapkára:
          add hozzá, hány sor és oszlop hiányzik
    .reveal = A becslés { $estimate }. Egy lépés egy lapkát visz egy mezővel arrébb, így ennél rövidebb út nincs. A becslés lehet túl kicsi, de túl nagy soha.
    .touch = Tolj el egy lapkát. Mennyit változik a becslés?
step-deepen = Fordulj vissza időben
    .text = Szabj korlátot a lépéseknek. Kövess egy utat, és fordulj vissza, amint a megtett lépések és a becslés együtt túllépik. Ha egyik út sem jó, emeld a korlátot. E keresés neve IDA* („IDA-csillag”).
    .question = Nagyjából hány állást néz meg?
    .code =
        korlát ← a táblád becslése
        nézz meg egy állást:
          ha ki van rakva, állj meg
          ha lépések + becslés > korlát, vissza
          különben nézd meg a következőket
        ha elfogytak, emeld a korlátot
    .reveal = { $looked } állás. { $outcome ->
            [stopped] Feladta, de tudja, hogy az út legalább { $moves } lépés.
           *[found] A legrövidebb út { $moves } lépés.
        } A becslés sosem túl nagy, így a visszafordulással semmi sem vész el.
    .touch = Próbálj ki egy nehezebb állást.
step-tables = Egy jobb becslés
    .text = A távolságok összege { $distances }, de a lapkák egymás útjában vannak. A játék megoldója ezért három csoportra osztja őket. Egy előre kiszámolt táblázat tudja, hány lépés kell valójában egy csoportnak.
    .question = Nagyjából hány állást néz meg most?
    .code =
        minden lapkacsoportra:
          keresd ki a lépéseit a táblázatból
        becslés ← ezek összege
        keress IDA*-gal, mint az előbb
    .reveal = { $looked } állás. A táblázatok becslése { $estimate }, az igazság { $outcome ->
            [stopped] legalább { $moves }
           *[found] { $moves }
        }. Minél pontosabb a becslés, annál hamarabb kiesik a rossz út.
    .touch = Próbáld ki a nehéz állást. Mennyivel látnak többet a táblázatok a távolságoknál?
step-race = Egymás mellett
    .text = Mindhárom keresés megkapja a tábládat. A sávok azt mutatják, melyik hány állást néz meg.
    .question = Hányszor hosszabb lesz az első sáv az utolsónál?
    .reveal = { $outcome ->
            [stopped] A szélességi keresés jóval a vége előtt feladta.
           *[found] A szélességi keresés { $times }× annyit dolgozott.
        } Egy gyorsabb gép alig segítene rajta. A jobb becslés igen.
    .touch = Próbáld ki a nehezebb állásokat. Melyik adja fel először?
step-code = Te jössz: pontosabb becslés
    .text = Ez a becslés csak megszámolja a rossz helyen lévő lapkákat. Adja össze a távolságukat, vagy találj ki még jobbat. { $boards } álláson egyszer sem lehet túl nagy.
    .hint = Add hozzá a sorok és az oszlopok különbségét, előjel nélkül. Ez Pythonban abs(), JavaScriptben Math.abs().

say-start = Ez a te táblád. Koppints egy lapkára, hogy eltold.
say-unchecked = Itt jelennek meg az ellenőrzés állásai.
say-level = { $looked }. állás, { $depth } lépésre a kezdettől.
say-cut = { $looked }. állás: { $depth } + { $estimate } több a korlátnál ({ $limit }). Vissza.
say-deeper = { $looked }. állás: { $depth } + { $estimate } belefér a korlátba ({ $limit }). Tovább.
say-searching = Eddig { $looked } állás.
say-found = Megvan { $looked } állás után. { $moves } lépés.
say-stopped = { $looked } állás után feladja. { $moves } lépésnél nincs rövidebb út.
say-distance = Lapka: { $tile }. Távolsága a helyétől: { $distance }.
say-estimate = A becslés { $estimate }.
say-group = Az egyik csoport lapkái: { $tiles }.
say-table = A csoport táblázata szerint { $moves }. A távolságok szerint { $distances }.
say-move = A legrövidebb út: { $move }. lépés, összesen { $moves }.
say-yours = A becslésed: { $estimate }. Távolságok: { $distances }. Legrövidebb út: { $moves }.

variables =
    .depth = lépések
    .estimate = becslés
    .limit = korlát
    .looked = állások
method =
    .breadth = Szélességi
    .deepen = IDA* távolságokkal
    .tables = IDA* táblázatokkal
tally = { $outcome ->
        [found] · { $moves } lépés
        [stopped] · feladta
       *[searching] …
    }
mix = Állás
    .easy = Könnyű
    .medium = Közepes
    .hard = Nehéz
your-board = A te táblád
looking-at = Ezt nézi a gép
levels = Megnézett állások a lépések száma szerint
estimate-is = Becslés
the-gap = Üres hely

board-not-fifteen = Ehhez a leckéhez 16 számból álló tábla kell, a linkben { $count } van.
code-no-number = A kódodnak számot kell visszaadnia.
code-high = Erre az állásra a becslésed { $estimate }, pedig az igazság { $moves }. A túl nagy becslés elvétheti a legrövidebb utat.
code-low = Erre az állásra a becslésed { $estimate }, de a távolságok összege { $distances }.
code-right = A becslésed legalább olyan pontos, mint a távolságok, és sosem volt túl nagy.
