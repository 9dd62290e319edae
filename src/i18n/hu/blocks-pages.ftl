finesse-to-left = Balra a falig
finesse-to-right = Jobbra a falig
finesse-fault = Kevesebb gombbal:
finesse-restart = Technikai hiba, a futam újraindul. A legrövidebb út: { $keys }.
finesse-faults = Ezekhez az elemekhez a szükségesnél több gombnyomás kellett. A legrövidebb út:
finesse-none = Nincs technikai hiba. Azok az elemek számítanak, amelyeket gombokkal irányítasz, majd ledobsz.
finesse-since = A játék mentésből folytatódott, ezért a gombok számlálása ennél az elemnél indult: { $piece }.
finesse-place = { $shape }, { $column }. oszloptól ({ $count }×)
split-rows = { $rows } sor
split-seconds = Másodperc
split-gap = A rekordhoz képest
practice-alone = Az állás és a gravitáció a Gyakorláshoz való, egy aknával és modern szabályokkal.
position = Állás
position-cell = { $column }. oszlop, { $row }. sor: { $content }
position-paint = Festés, törlés
position-clear = Kiürítés
position-blocked = Az első elem nem fér be. Szabadítsd fel az akna tetejét.
sign = { $sign ->
        [X] Szemét
       *[shape] { $sign }
    }
sign-none = üres
queue = Sorrend
queue-note = Az első elemek, például TSZ. Utánuk kevert készletek jönnek.
queue-letters = A sorrendben csak I, O, T, S, Z, J és L állhat, legfeljebb { $most }.
share-position = Ez az állás
    .about = Az Octetben nyílik meg, minden oldalával.
fumen = Fumen
    .about = Az oldalak szövegként, más programok számára.
fumen-link = Fumen-hivatkozás
    .about = A webes fumenszerkesztőben nyílik meg.
fumen-open = Fumen megnyitása
fumen-open-note = Illessz be egy v115@ kezdetű szöveget, vagy ilyet tartalmazó hivatkozást.
fumen-note = Megjegyzés
fumen-page = { $page }/{ $pages }. oldal
fumen-previous = Előző oldal
fumen-next = Következő oldal
fumen-add = Új oldal
fumen-remove = Oldal törlése
fumen-missing = Ebben nincs fumen. A fumen így kezdődik: v115@.
fumen-version = A fumen verziója { $version }. Az Octet a 115-öst és a 110-est olvassa.
fumen-long = A fumen túl hosszú. Legfeljebb { $most } karakter lehet.
fumen-pages = A fumen túl sok oldalból áll. Legfeljebb { $most } lehet.
fumen-character = A fumen sérült: a @ utáni { $at }. karakter nem való bele.
fumen-cut = A fumen egy oldal közepén ér véget. Másold ki az egészet, és utána semmit.
fumen-damaged = A fumen sérült: lehetetlen mező vagy elem van benne.
fumen-comment = A megjegyzés túl hosszú egy fumenhez.
fumen-quiz = A megjegyzés nem kezdődhet így: #Q=, mert ez a fumenben a sorrendet jelöli.
reviewing = A lerakások mérlegelése…
review-attack = A gép szerint ezek kerültek a legtöbbe. Egy pont nagyjából egy elküldött szemétsor.
review-race = Ezek kerültek a legtöbbe a versenyben. Egy befedett rés legalább egy pont.
review-clean = A gép nem talált a sajátjánál egyértelműen rosszabb lerakást.
review-part = Csak az utolsó { $judged } számított.
review-cost = { $piece }. elem: { $cost } veszteség
review-fatal = { $piece }. elem: nem maradt kiút
review-played = A tiéd: { $holds ->
        [1] tartalék,{ " " }
       *[0] { "" }
    }{ $shape }
review-better = Jobb: { $holds ->
        [1] tartalék,{ " " }
       *[0] { "" }
    }{ $shape }
review-practise = Megnyitás gyakorlásra

option-shiftDelayMs = Ismétlés késleltetése (DAS)
    .about = Ennyi ezredmásodperc után kezd ismételni a nyomva tartott billentyű.
option-shiftEveryMs = Ismétlés üteme (ARR)
    .about = Utána ennyi ezredmásodperc jut egy mezőre. 0: rögtön a falig.
option-softDropMs = Süllyesztés
    .about = Ennyi ezredmásodperc jut egy sorra. 0: rögtön az aljáig.
option-carry = A lenyomott billentyű az új elemre is hat
option-ghost = Árnyék
option-effects = Csóvák és villanások
option-touch = Érintéses irányítás
option-touch-gestures = Mozdulatok
option-touch-buttons = Gombok
option-figures = Tempó és technika mutatása
    .about = Gombnyomás elemenként, szemét percenként, és minden hiba után a legrövidebb út.
option-restartOnFault = Újrakezdés technikai hibánál
    .about = Sprintben és Ásásban, ha egy elemhez a szükségesnél több gombnyomás kell.

layout-modern = Modern
layout-classic = Klasszikus
layout-two = Két ember

## The rules page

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

    A buliban legfeljebb nyolcan játszanak, amíg egy marad. A szemeted a célpontodhoz
    megy, amelyet billentyűvel vagy egy másik aknára koppintva válthatsz. Ha az az akna
    kiesik, a célpont továbblép. 90 másodperc után mindenki egyre több szemetet kap.

    A klasszikus játékban nincs tartalék, árnyék, átpattanás és ledobás, az elem pedig rögzül,
    amint nem eshet tovább. Egy, két, három és négy sor 40, 100, 300 és 1200 pontot ér.

    Érintőképernyőn bárhol húzva mozgathatod vagy süllyesztheted az elemet. Koppintásra
    elfordul, a bal szélen koppintva visszafelé. Lefelé pöccintve ledobod, felfelé pöccintve
    tartalékba teszed. A Beállításokban gombokra válthatsz, és a billentyűk időzítését is ott találod.
