tip-1 = A flottád felállt. Ha akarod, rendezd át, aztán nyomd meg ezt: { $confirm }.
    .touch = A flottád felállt. Ha akarod, rendezd át, aztán koppints a Kész gombra.
tip-2 = A lövéshez kattints egy mezőre, vagy írd be a nevét (pl. B4), aztán { $confirm }.
    .touch = A lövéshez koppints egy mezőre. Előtte az ujjadat csúsztatva célozhatsz.

preset-standard = Normál
    .about = Kiderül, melyik hajó süllyedt el, és a roncsa is látszik.
preset-classic = Klasszikus
    .about = Csak annyi a válasz: talált vagy mellé. Senki sem szól, ha egy hajó elsüllyedt.
preset-research = Kutatás
    .about = Kiderül, melyik hajó süllyedt el, de a roncs nem látszik – ahogy a gépeket összevető tanulmányokban.
bot-lucky = Mázlista
    .about = Vaktában lövöldöz.
bot-logician = Logikus
    .about = Oda lő, ahová a legtöbb hajó beférne, és a találatai mellé.
bot-admiral = Admirális
    .about = Minden mező esélyét kiszámolja, és megtervezi a vadászatot.
bot-cheater = Csaló
    .about = Csal: kileste a tábládat, és szándékosan lő mellé.
option-fleet = Flotta
    .about = Adj hozzá hajót a hossza szerint, vagy bökj rá egyre, hogy kivedd.
option-touching = A hajók összeérhetnek
option-again = Találat után új lövés
option-cheating = A Csaló találatai 100-ból
option-players = Játékosok

button-confirm = Kész vagy tűz
button-next = Következő hajó vagy tűz
button-turn = Forgatás
button-shuffle = Keverés
button-cancel = Visszarakás
help-next = Másik hajó
help-aim = Célzás vagy mezőnév
help-fire = Tűz
figure-hits = Találat
figure-shots = Lövés

ship = { $ship ->
        [launch] Naszád
        [destroyer] Romboló
        [cruiser] Cirkáló
        [submarine] Tengeralattjáró
        [battleship] Csatahajó
        [carrier] Anyahajó
       *[dreadnought] Óriáshajó
    }
ship-sunk = { ship }, elsüllyedt
ship-lies = { ship }: { $from }{ $length ->
        [1] {""}
       *[other] –{ $to }
    }
your-fleet = A te flottád
enemy-fleet = Ellenséges flotta
fleet-of = { $name ->
        [Te] A te flottád
       *[other] { $name } flottája
    }
enlarge = Nagyítás: { $title }
mark-untried = érintetlen
mark-miss = mellé
mark-hit = talált
mark-clear = üres víz
place-fleet = Állítsd fel a flottád
    .named = { $name }, állítsd fel a flottád
    .about = A hajót húzással mozgathatod, kattintással forgathatod.
    .touch = A hajót húzással mozgathatod, koppintással forgathatod.
    .apart = A hajók a sarkukkal sem érhetnek össze.
ready = Kész
to-move-you = Te jössz
to-move = { $name ->
        [Te] Te jössz
       *[other] { $name } jön
    }
open-fire = Válassz egy mezőt, és lőj!
typed-cell = { $cell }: lövés { $confirm } billentyűvel.
news-miss = { $cell }: mellé.
news-hit = { $cell }: talált!
level-1 = Egy hármas hajót eltaláltak. Merre fér el? Süllyeszd el!
level-2 = A négyes hajó csak ott fér el, ahol négy szabad mező van egy vonalban.
level-3 = Először olyan mezőre lőj, amely sok lehetséges helyzetben szerepel.
level-4 = A kettes hajó nem bújhat el, ha minden második mezőre lősz.
level-5 = Két hajó maradt. A hosszabbnak kevesebb a búvóhelye.
news-struck = { $cell }: talált! ({ ship })
news-sunk = { $cell }: talált, süllyedt! ({ ship })
ending-sunk = A flotta elsüllyedt!
sunk-in = { $shots } lövés kellett hozzá, a találati arány { $percent }%.
hint-placing = Tippet a csata kezdetétől kérhetsz.
hint-shot = Lőj ide: { $cell }. { $percent ->
        [100] Biztos találat.
       *[other] A találat esélye { $percent }%.
    }
reviewing = Az Admirális ugyanerre a flottára vadászik…
review-ahead = Az Admirálisnak { $shots } lövés kell ehhez a flottához: { $margin } lövéssel több, mint neked!
review-level = Az Admirálisnak is pont ennyi lövés kell ehhez a flottához.
review-behind = Az Admirálisnak { $shots } lövés elég ehhez a flottához: { $margin } lövéssel kevesebb, mint neked.
review-would-win = Az Admirálisnak { $shots } lövés elég ehhez a flottához, ő nyert volna.
review-would-lose = Az Admirálisnak { $shots } lövés kell ehhez a flottához, ő is veszített volna.
review-wasted = { $count ->
        [one] Itt nem lehetett hajó: { $cell }.
       *[other] { $count } lövésed ment olyan helyre, ahol nem lehetett hajó. Az első: { $cell }.
    }
watch-admiral = Mutasd az Admirálist!

ship-off-board = Egy hajó sem lóghat le a tábláról.
ships-overlap = A hajók nem fedhetik egymást.
ships-touch = Ebben a játékban a hajók a sarkukkal sem érhetnek össze.
no-room-to-turn = Ennek a hajónak nincs helye elfordulni. Előbb vigyél arrébb egy másikat.
wrong-fleet = A flottának ilyen hosszú hajókból kell állnia, ebben a sorrendben: { $fleet }.
shuffled-enough = A flotta legfeljebb { $most } alkalommal keverhető. A hajókat továbbra is mozgathatod.
still-placing = Senki sem lőhet, amíg mindkét flotta fel nem állt.
battle-begun = A csata elkezdődött, a hajók már a helyükön maradnak.
shot-off-board = Ez a mező nincs a táblán.
no-such-cell = Ezen a táblán nincs { $cell } mező.
shot-already = { $cell }: ide már lőttél. Válassz másik mezőt.
wait-your-turn = Még nem te jössz.
remove-ship = Eltávolítás: { ship }, { $length } mező hosszú
