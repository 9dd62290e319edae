tip-1 = Ugorj egy tüskével a szomszédján át egy üres lyukba. A szomszéd lekerül.
tip-2 = Húzd a tüskét, vagy válaszd ki, aztán a lyukat is. Karikák mutatják, hová ugorhat.

preset-classic = Klasszikus
    .about = A nagy, 45 lyukú kereszt, középen üres lyukkal.
preset-english = Angol
    .about = A 33 lyukú kereszt, amelyet a legtöbben ismernek.
preset-french = Francia
    .about = 37 lyuk. Középről nem oldható meg, ezért kezdéskor a fölötte lévő lyuk üres.
option-vacancy = Üres lyuk
    .about = Bármelyik lyukat választhatod. Nem minden kezdésből lehet egy tüskéig eljutni.
help-choose = Kiválasztás
help-let-go = Elengedés
help-jump = Ugrás ide
figure-pegs = Tüske

ending-solved = Tökéletes!
ending-stuck = Nincs több ugrás
pegs-remain = { $count ->
        [one] Egyetlen tüske maradt.
       *[other] { $count } tüske maradt.
    }

square-peg = tüske
square-free = tüske, ugorhat
square-chosen = kiválasztott tüske
square-empty = üres
square-landing = üres, elérhető
spoken-chosen = { $hole } kiválasztva. Ide ugorhat: { $landings }.
spoken-stuck = { $hole } kiválasztva, de nem tud ugrani.
spoken-jump = Ugrás innen: { $from }, ide: { $to }. Lekerül: { $over }.

not-a-peg = Előbb válassz egy tüskét.
not-an-empty-hole = A tüske csak üres lyukba ugorhat.
not-a-jump = A tüske egy szomszédját ugorja át, vízszintesen vagy függőlegesen.
no-such-hole = Ezen a táblán nincs „{ $hole }” nevű lyuk.
board-in-pieces = Minden lyuknak kapcsolódnia kell a többihez.
board-no-jump = Tégy két tüskét egymás mellé, mögéjük pedig üres lyukat.
level-1 = Ugord át a szomszéd tüskét egy üres lyukba. Csak egy maradjon!
level-2 = Tartsd együtt a tüskéket: a magára maradót már nem éred el.
level-3 = Egy tüske egymás utáni ugrásai egy lépésnek számítanak. Melyik viszi el mindet?
level-4 = Néha ki kell ugrani egy tüskével, hogy később visszaugorhasson.
level-5 = Először a szélső tüskéket nézd: hogyan jutnak vissza?
grade-1 = Könnyű
grade-2 = Közepes
grade-3 = Nehéz
grade-4 = Ördögi

bot-gatherer = Gyűjtögető
    .about = Együtt tartja a tüskéket, és csak egy ugrással gondolkodik előre.
bot-solver = Megoldó
    .about = Megkeresi az utat egy tüskéig, vagy a lehető legkevesebbig.
seeking = Keresem az utat egy tüskéig…
hint-won = Ugorj így: { $from }–{ $to }. A játék még megnyerhető.
hint-turned = { $back ->
        [one] Az utolsó lépésen ment el a játék: vond vissza, vagy ugorj így: { $from }–{ $to }, és { $leaves } tüske marad.
       *[other] Ezen ment el a játék: { $move }. lépés. Vonj vissza { $back } lépést, vagy ugorj így: { $from }–{ $to }, és { $leaves } tüske marad.
    }
hint-lost = { $back ->
        [0] Innen már nem lehet nyerni. Ugorj így: { $from }–{ $to }, és { $leaves } tüske marad.
       *[other] Innen már nem lehet nyerni: vonj vissza { $back } lépést, vagy ugorj így: { $from }–{ $to }, és { $leaves } tüske marad.
    }
hint-unknown = { $back ->
        [0] Talán még lehet nyerni, de nem találtam rá módot. Ugorj így: { $from }–{ $to }, és { $leaves } tüske marad.
        [one] Nem találtam nyerő utat: vond vissza az utolsó lépést, vagy ugorj így: { $from }–{ $to }, és { $leaves } tüske marad.
       *[other] Nem találtam nyerő utat: vonj vissza { $back } lépést, vagy ugorj így: { $from }–{ $to }, és { $leaves } tüske marad.
    }
hint-never = Ebből a kezdésből nem lehet nyerni. Ugorj így: { $from }–{ $to }, és { $leaves } tüske marad.

looking-back = Keresem, melyik lépésen ment el a játék…
review-turned = Itt ment el a játék: { $move }. lépés, { $from }–{ $to }. Ezzel még nyerhettél volna: { $betterFrom }–{ $betterTo }.
review-between = Valahol itt ment el a játék: { $move }–{ $lost }. lépés; pontosabban nem derült ki. Ezzel még nyerhettél volna: { $move }. lépés, { $betterFrom }–{ $betterTo }.
review-never = Ebből a kezdésből nem lehet egy tüskéig eljutni.
review-unknown = A kezdőállásból sem találtam utat egy tüskéig.
review-fewest = A megoldó { $fewest } tüskét hagy.
review-unbeaten = A megoldó sem tud jobbat nálad.
go-back = Vissza oda
watch-fewest = Mutasd a megoldót!

## The rules page

goal = Ugord át tüskével a tüskét, hogy minél kevesebb maradjon. Ha csak egy marad, az tökéletes.
how-to-play =
    A tüske vízszintesen vagy függőlegesen ugorja át a szomszédját, és a közvetlenül
    mögötte lévő üres lyukba érkezik. Az átugrott tüske lekerül a tábláról. Átlósan
    nem lehet ugrani.

    Koppints egy tüskére, aztán egy lyukra, vagy húzd oda; karikák mutatják, hová
    ugorhat. Billentyűzettel vidd a nyilat egy tüskére, és nyomj Entert, majd ugyanígy
    a lyuknál. Ha a kiválasztott tüskén nyomsz Entert, elengeded.

    A játék akkor ér véget, ha nincs több ugrás. Még ekkor is visszavonhatod a lépéseidet,
    és próbálkozhatsz másképp. A szárak végén magukra maradt tüskékért nehéz visszamenni,
    ezért a szárakat ürítsd ki korán.

    A Tipp mutat egy ugrást, és elárulja, megnyerhető-e még a játék. A „Játsszon a gép”
    a mostani állásból mutat be egy teljes megoldást.
