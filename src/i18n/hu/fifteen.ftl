tip-1 = { $arrows }: ezek mozgatják { $moved ->
        [tile] a lapkákat
       *[blank] az üres helyet
    }. Vagy kattints egy lapkára, és odébb csúszik.
    .touch = Koppints egy lapkára, vagy húzd el bárhol az ujjad.
tip-2 = Az üres hely sorában vagy oszlopában a távolabbi lapka a többit is magával viszi.
tip-classic-1 = A tábla magától keveredik. Ha már elég, nyomj meg egy billentyűt.
    .touch = A tábla magától keveredik. Ha már elég, koppints.

preset-quick = Gyors
    .about = Rögtön jól megkevert tábla, 3 × 3-astól 6 × 6-osig.
preset-classic = Klasszikus
    .about = A 4 × 4-es tábla a szemed előtt keveredik, amíg meg nem állítod. Rekordhoz várj meg 100 lépést.
option-size = Méret
    .value = { $value } × { $value }
option-tiles = Állás beírása
    .about = A számok sorról sorra, az üres hely 0.
option-arrows = A nyilak mozgatják
option-arrows-blank = az üres helyet
option-arrows-tile = a lapkát
page-pictures = Képek
button-confirm = Keverés leállítása
help-stop = Keverés leállítása
help-move-blank = Üres hely mozgatása
help-move-tile = Lapka tolása

bot-apprentice = Inas
    .about = Egyesével vagy kettesével viszi helyükre a lapkákat.
bot-solver = Megoldó
    .about = 4 × 4-es méretig a legrövidebb úton halad. Nagyobb táblán soronként és oszloponként rakja ki.
hint-shortest = { $tile }: told { $way ->
        [up] fel
        [down] le
        [left] balra
       *[right] jobbra
    }. A legrövidebb út { $left } lépés.
hint-stage = { $tile }: told { $way ->
        [up] fel
        [down] le
        [left] balra
       *[right] jobbra
    }. Így kerül a helyére: { $count ->
        [2] { $first } és { $second }
       *[other] { $first }, { $second } és { $third }
    }. Lehet, hogy van rövidebb út.
hint-corner = { $tile }: told { $way ->
        [up] fel
        [down] le
        [left] balra
       *[right] jobbra
    }. Így befejezheted, de lehet, hogy van rövidebb út.
building-tables = Készülnek a megoldó táblázatai
searching-length = { $moves } lépéses út keresése
review-longer = { $moves } lépésből raktad ki; a legrövidebb út { $shortest } lépés.
review-shortest = { $moves } lépésből raktad ki, és ennél nincs rövidebb út.
watch-shortest = Mutasd a legrövidebbet!

square-gap = üres hely
spoken-scrambling = A tábla keveredik. Ezzel állíthatod meg: { $confirm }.
spoken-slide = { $tile }: { $way ->
        [up] felfelé csúszik
        [down] lefelé csúszik
        [left] balra csúszik
        [right] jobbra csúszik
       *[other] elmozdul
    }.
spoken-home = { $tile }: a helyén van.

ending-solved = Kiraktad!
no-record-typed = Beírt állással nem lehet rekordot elérni.
no-record-walk = A keverés { $steps } lépés volt, a rekordhoz pedig { $fair } kell.

not-scrambling = A tábla most nem keveredik.
still-scrambling = A tábla még keveredik.
no-race-walk = A versenyhez mindenkinek ugyanaz a tábla kell. Válaszd a gyors játékot, vagy írj be egy állást.
not-in-line = Csak az üres hely sorában vagy oszlopában lévő lapka tolható.
board-not-square = Ez { $count } szám. Egy táblához az üres hellyel együtt 9, 16, 25 vagy 36 kell.
board-not-a-number = „{ $word }”: ez nem egy lapka száma.
board-ambiguous = Eggyel több szám van, és ez lehet az első vagy az utolsó is. Töröld, vagy tegyél kettőspontot a tábla sorszáma után.
board-stray = Ezen a táblán nincs { $tile } számú lapka; a legnagyobb szám { $highest }.
board-repeats = Kétszer szerepel: { $tile }. Hiányzik: { $missing }.
board-unsolvable = Ez az állás megoldhatatlan. Ha az üres hely a sarkában van, páratlan számú csere választja el a helyes sorrendtől, tologatással viszont mindig páros számú csere jön ki. Emelj ki két tetszőleges lapkát, cseréld fel őket, és már megoldható.
board-solved = Ez a tábla már ki van rakva.

## The rules page

goal = Rakd sorba a lapkákat: az 1-es kerüljön a bal felső sarokba, az üres hely a végére.
how-to-play =
    Az üres hely melletti lapka becsúsztatható oda. A nyilak az üres helyet
    mozgatják; ha neked a lapka tolása áll kézre, a Beállításokban megfordíthatod őket.

    Kattints vagy koppints bármelyik lapkára az üres hely sorában vagy oszlopában, és
    a közbülsőkkel együtt odébb csúszik. Az ujjadat is elhúzhatod bárhol a képernyőn.
    Minden elmozduló lapka egy lépés. Az óra az első lépéseddel indul, szünetben áll.

    A helyén lévő lapkát kis pötty jelöli. Jó módszer, ha előbb a felső sort rakod
    ki, aztán a bal oldali oszlopot, majd ugyanígy folytatod a megmaradt kisebb
    kirakóval.

    Elakadtál egy igazi kirakóval? Írd be az állását az Új játék alatt. Az elrendezések
    fele megoldhatatlan, és az Octet szól, ha a tiéd is ilyen.
level-1 = Told a lapkákat az üres helyre, amíg sorba nem kerülnek.
level-2 = Egy távoli lapkával egész sort tolhatsz. Minden elmozduló lapka egy lépés.
level-3 = Vidd körbe az üres helyet egy kis négyzeten, és három lapka helyet cserél.
level-4 = A nagyobb kör ugyanígy forog. Melyik irány a rövidebb?
level-5 = Néha a helyén lévő lapkának is félre kell állnia egy időre.
