goal = Rakj ki teli sorokat a hulló elemekből, és ne hagyd, hogy a halom felérjen a peremig.
how-to-play =
    Mozgasd és forgasd az elemet esés közben. A hézagmentes sor eltűnik, és ami fölötte
    van, lejjebb csúszik. Tízsoronként szintet lépsz, és az elemek gyorsabban esnek.
    Párbajban ehhez harminc sor kell; a Sprintben, az Ultrában és a kutatásban a szint nem változik.

    A modern játékban az elemek hetesével, megkeverve érkeznek, mindegyikből egy. Az árnyék
    mutatja, hová ér le az elem. Tartalékba is teheted későbbre, elemenként egyszer. Ha
    forgatáskor nem fér el, átpattan egy közeli helyre, feltéve, hogy van ilyen. A leért elem
    fél másodperc múlva rögzül; ezt az időt legfeljebb 15 mozdulat indíthatja újra. Akkor
    veszítesz, ha az új elemnek nincs helye, vagy ha egy elem teljesen a perem fölött rögzül.

    Egy, két, három és négy sor 100, 300, 500 és 800 pontot ér, szorozva a szinttel. Ha a T
    elemet olyan helyre forgatod be, ahol három sarka foglalt, az T-spin: 400 pont, és soronként
    még 400. A mini T-spin, ahol a csúcs mellett szabad egy sarok, 100, 200 vagy 400 pontot ér.
    Ha négyes vagy T-spin után rögtön újabb ilyen törlés jön, az ráadás, és másfélszeres pont
    jár érte. Ha egymás után több elem is töröl, az kombó: mindig 50 ponttal több. A kiürített
    akna tarolás, plusz 800–2000 pontért. A süllyesztés mezőnként 1 pont, a ledobás 2.

    Párbajban két, három és négy sor 1, 2 és 4 sor szemetet küld, a T-spin soronként
    kettőt. A ráadás eggyel, a kombó legfeljebb öttel toldja meg, a tarolás pedig tízet
    küld. Az aknád melletti sáv mutatja, mennyi közeleg. Sorok törlésével kivédheted: ha a
    sáv már tömör, a szemét az első olyan elemnél nyomul be alulról, amely nem töröl sort.

    A klasszikus játékban nincs tartalék, árnyék, átpattanás és ledobás, az elem pedig rögzül,
    amint nem eshet tovább. Egy, két, három és négy sor 40, 100, 300 és 1200 pontot ér.

    Érintőképernyőn bárhol húzva mozgathatod vagy süllyesztheted az elemet. Koppintásra
    elfordul, a bal szélen koppintva visszafelé. Lefelé pöccintve ledobod, felfelé pöccintve
    tartalékba teszed. A Beállításokban gombokra válthatsz, és a billentyűk időzítését is ott találod.
