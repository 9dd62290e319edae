tip-1 = Az induláshoz nyomd meg ezek egyikét: { $arrows }
    .touch = Húzd el bárhol az ujjad az induláshoz, és ugyanígy kanyarodj.
tip-2 = Egy kanyar sem vész el: két gyors kanyarral helyben megfordulsz.
tip-3 = Válaszd a menüben a „Játsszon a gép” pontot, és nézd meg a robotpilótát.
tip-duel-1 = Minden kígyó olyan színű, mint a pontszáma. Indulás: { $arrows }
    .touch = Minden kígyó olyan színű, mint a pontszáma. Az induláshoz húzd el az ujjad.
tip-duel-2 = Az utolsó élő kígyó nyer. Nőj nagyra, és vágd el a másik útját!
tip-duel-3 = Ketten is játszhattok: egyikőtöké { $arrows1 }, a másiké { $arrows2 }.
    .touch = Ketten is játszhattok: ki-ki azon a térfélen húzza az ujját, ahonnan a kígyója indul.
tip-party-1 = A te kígyódnak világos a körvonala. Indulás: { $arrows }
    .touch = A te kígyódnak világos a körvonala. Az induláshoz húzd el az ujjad.
tip-party-2 = Az utolsó élő kígyó nyer. Amelyik ütközik, málnává változik.

preset-garden = Kert
    .about = Kis pálya, és egy kígyó, amely növés közben kicsit gyorsul is.
preset-classic = Klasszikus
    .about = A széles, 78 × 22-es pálya, egyenletes sebességgel.
preset-duel = Párbaj
    .about = Két kígyó egy pályán. Az nyer, amelyik életben marad.
preset-party = Buli
    .about = Legfeljebb nyolc kígyó egy pályán. Az utolsó életben maradó nyer.
bot-forager = Torkos
    .about = Versenyez veled a málnáért, és eléd vág, de harapás előtt óvatlan.
bot-rival = Vetélytárs
    .about = Párbajban több lépéssel előre gondolkodik, és bekerít.
bot-autopilot = Robotpilóta
    .about = Egyedül az egész pályát betölti. Párbajban óvatos, de csak egy lépéssel gondolkodik előre.
option-snakes = Kígyók
option-stepMs = Sebesség
option-stepMs-240 = Lassú
option-stepMs-160 = Normál
option-stepMs-110 = Gyors
option-stepMs-70 = Őrült
option-raspberries = Málnák
option-wrap = Átjárható falak
layout-duel = Párbaj
button-confirm = Indítás
help-start = Indítás
help-steer = Irányítás

ending-wall = Falnak mentél
ending-body = Magadba haraptál
ending-full = Betelt a pálya!
ending-home = Hazaértél!
figure-steps = Lépések
level-1 = Irányíts a nyilakkal vagy húzással. Edd meg az összes málnát, aztán bújj az odúba!
level-2 = A sövény éppúgy megállít, mint a fal. Kerüld meg!
level-3 = A kapu akkor nyílik ki, ha megettél annyi málnát, amennyi rá van írva.
level-4 = Tervezd meg az utat indulás előtt. Kevesebb lépés, több csillag.
level-5 = Ahol a szél csíkos, az egyik oldalon kimész, a másikon bejössz.
field-start-blocked = Valami ott van, ahol a kígyó indul.
field-walled-off = Egy málna vagy az odú teljesen körbe van kerítve.
grew-to = A kígyód { $length } szelvény hosszú volt.
duel-wall = A vesztes kígyó falnak ment.
duel-body = A vesztes kígyó egy kígyótestnek ütközött.
duel-head = A fejek összeütköztek.
duel-both = A két kígyó egyszerre ütközött.
duel-full = Betelt a pálya, így a málnák döntenek.
party-won = Az összes többi kígyó ütközött.
party-together = Az utolsó kígyók egyszerre ütköztek, így a málnák döntenek.
is-out = Kiesett: { $name }
you-are-out = Kiestél. Még játékban: { $left }.

not-a-turn = A kígyó most nem fordulhat arra.
online-side = { $seat ->
        [0] Tiéd a zöld, pettyes kígyó.
        [1] Tiéd a kék, csíkos kígyó.
       *[other] Tiéd a világos körvonalú kígyó.
    }

## The rules page

goal = Egyél meg minél több málnát úgy, hogy se a falnak, se magadnak ne menj neki.
how-to-play =
    A kígyó sosem áll meg. Irányítsd a nyilakkal, vagy húzd el az ujjad bárhol a
    képernyőn. A játék az első billentyűre indul. Két gyors gombnyomás két kanyar
    egymás után, önmagába pedig nem fordulhat vissza a kígyó.

    Minden málna egy pontot ér, és egy szelvénnyel hosszabb leszel tőle. A játéknak vége,
    ha a fej a falnak vagy a testnek ütközik. Ha az egész pályát betöltöd, nyertél.

    A fej szorosan követheti a farok végét, kivéve a klasszikus játékban: ott a fej
    mozdul előbb, így a farok mezője is halálos.

    Párbajban az utolsó élő kígyó nyer; ha a fejek összeütköznek, döntetlen. Ha két
    ember játszik, az első a W A S D billentyűkkel irányít, a második a nyilakkal;
    érintőképernyőn ki-ki a saját térfelén húzza az ujját.

    A buliban legfeljebb nyolc kígyó osztozik a pályán, amely a számukkal együtt nő.
    Amelyik ütközik, kiesik, és málnává változik. Ha fejek találkoznak, mind kiesnek.
    Az utolsó élő kígyó nyer.
