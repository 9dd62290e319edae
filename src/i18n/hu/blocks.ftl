tip-1 = Az óra az első billentyűre indul. Azonnali ledobás: { $drop }.
    .touch = Húzással mozgatsz, koppintással forgatsz, lefelé pöccintve ledobsz.
tip-2 = Az ismétlés késleltetése, üteme és minden billentyű átállítható a Beállításokban.
    .touch = Felfelé pöccintve tartalékba teszed az elemet. A Beállításokban gombok is vannak.
tip-classic-1 = A teli sor eltűnik. Egyszerre négy éri a legtöbbet.
    .touch = Húzással mozgatsz, koppintással forgatsz, lefelé pöccintve ledobsz.
tip-versus-1 = Törölj egyszerre legalább két sort, és szemetet küldesz.
    .touch = Húzással mozgatsz, koppintással forgatsz, lefelé pöccintve ledobsz.
tip-versus-2 = Az aknád melletti sáv a közelgő szemét. Sorok törlésével kivédheted.
tip-party-1 = A szemeted a megjelölt aknába megy. Másikat így választasz: { $target } vagy kattintás.
    .touch = A szemeted a megjelölt aknába megy. Koppints egy másikra, ha azt választod.
tip-party-2 = Másfél perc után minden aknában emelkedni kezd a szemét.
tip-research-1 = Az elem csak akkor esik, ha ledobod, egyenesen lefelé. Maradj a perem alatt.
tip-practice-1 = A Visszavonás visszavesz egy elemet, a Tipp tervet mutat.

preset-modern = Modern
    .about = Tartalék, árnyék, öt előre látható elem és T-spin. Addig gyorsul, amíg bírod.
preset-classic = Klasszikus
    .about = 28 sor mély akna, véletlen alakú, állású és színű elemekkel.
preset-sprint = Sprint
    .about = Negyven sor, időre.
preset-dig = Ásás
    .about = Verseny lefelé 10, 18 vagy 100 szemétsoron át.
preset-practice = Gyakorlás
    .about = Saját állások, visszavonással és a gép tervével. A menüből szerkesztheted őket.
preset-ultra = Ultra
    .about = Gyűjts minél több pontot két perc alatt.
preset-versus = Párbaj
    .about = Két akna, ugyanazok az elemek. Temesd szemét alá a másikat!
preset-party = Buli
    .about = Legfeljebb nyolc akna. Válaszd ki, ki kapja a szemetet, és maradj talpon utolsóként.
preset-research = Kutatás
    .about = Ezzel teszik próbára programjaikat a kutatók: véletlen elemek, se előnézet, se óra.
bot-filler = Segédmunkás
    .about = Minden elemet a lehető legmélyebbre tesz, és igyekszik nem hagyni lyukat.
bot-stacker = Rakodó
    .about = Minden elérhető helyet mérlegel, és billentyűről billentyűre jut el oda.
bot-rookie = Újonc
    .about = Támadó, 1. szint az 5-ből. Lassú, nem tesz félre elemet, és gyakran hibázik.
bot-amateur = Amatőr
    .about = 2. szint. Négy sorra épít, és gondol a következő elemre.
bot-contender = Kihívó
    .about = 3. szint. Három elemet tervez meg, és T-spinnel is próbálkozik.
bot-veteran = Veterán
    .about = 4. szint. Négy elemet tervez meg, és ritkán hibázik.
bot-striker = Csatár
    .about = 5. szint. Az egész előnézettel tervez, sorozatban T-spinez, és sosem habozik.

option-wells = Aknák
option-firstLevel = Kezdőszint
option-goal = Törlendő sorok
option-goal-0 = Végtelen
option-dig = Szemétsorok
option-gravity = Gravitáció
    .about = Az adott szint sebessége. 0-nál az elem vár, amíg le nem dobod.
option-paceMs = A gép tempója
option-paceMs-800 = Ráérős
option-paceMs-450 = Nyugodt
option-paceMs-250 = Élénk
option-paceMs-130 = Gyors
option-paceMs-50 = Ádáz

button-down = Süllyesztés
button-drop = Ledobás
button-cw = Forgatás
button-ccw = Ellenforgatás
button-flip = Félfordulat
button-hold = Tartalék
button-target = Célpont
button-confirm = Új játék
button-music = Zene

next = Jön
well = Akna: { $name }
target = Célpont: { $name }
at-you = te
figure-left = Hátra
invite = vagy nyomd meg: { $arrows }
figure-level = Szint
figure-lines = Sor
figure-pieces = Elem
figure-speed = Elem/mp
figure-attack = Szemét/p
figure-keys = Gomb/elem
figure-faults = Hibák
training = Tempó és technika
review = Elemzés
figure-sent = Küldve
figure-spare = Hátralévő
page-position = Állás szerkesztése
hint-order = { $holds ->
        [1] Előbb tartalékolj.{ " " }
       *[0] { "" }
    }A számok sorrendjében: { $order }.
hint-plan = { hint-order } Törölt sor: { $rows }, küldött: { $sent }.
hint-none = A gép innen nem talál utat. Próbálj visszalépni.
level-1 = Ürítsd ki az aknát. Az elem vár, amíg le nem dobod.
level-2 = Ürítsd ki az aknát. Ami nem illik bele, tedd tartalékba; ez is lépés.
level-3 = Töröld mindkét sort: forgasd el az S-t, süllyeszd a résbe, és forgasd el újra.
level-4 = T-spin: süllyeszd a T-t állítva a résbe, majd forgasd a tető alá.
level-5 = Építs tetőt a J-ből, majd törölj két sort T-spinnel.
task-dig = Törölj minden szürke mezőt. Van elem, amelyet be kell forgatni.
task-perfect = Ürítsd ki az aknát.
task-2 = Törölj két sort egyetlen T-spinnel.
task-3 = Törölj három sort egy T-spinnel: csúsztasd a T-t tető alá, és forgasd el.
call-none = { $rows ->
        [2] Dupla
        [3] Tripla
       *[4] Négyes
    }
call-full = T-spin { call-rows }
call-mini = Mini T-spin { call-rows }
call-rows = { $rows ->
       *[0] { "" }
        [1] szimpla
        [2] dupla
        [3] tripla
    }
call-back-to-back = Ráadás
call-combo = Kombó { $combo }
call-perfect = Tarolás

ending-goal = Célba értél!
ending-time = Lejárt az idő
ending-spent = Elfogytak az elemek
ending-blocked = Megtelt az akna
ending-locked-out = Túl a peremen
ending-pushed-out = Betemetve
ending-overflow = Túl a peremen
placed = { $pieces } elem{ $fours ->
        [0] { "" }
       *[other] , { $fours } négyes
    }{ $spins ->
        [0] { "" }
       *[other] , { $spins } T-spin
    }.
sprinted = { $pieces } elem { NUMBER($seconds, minimumFractionDigits: 3) } másodperc alatt.
garbage-sent = Elküldött szemétsorok: { $first }–{ $second }.
versus-blocked = Az új elemnek nem maradt hely.
versus-locked-out = Egy elem a perem fölött rögzült.
versus-pushed-out = A szemét kinyomta a halmot az aknából.
versus-overflow = A halom túlnőtt a peremen.
versus-goal = Az utolsó sor is eltűnt.
versus-time = Lejárt az idő, így a pontok döntenek.
party-won = Az összes többi akna megtelt.
party-together = Az utolsó aknák egyszerre teltek meg, így a pontok döntenek.
is-out = Kiesett: { $name }
you-are-out = Kiestél. Még játékban: { $left }.

no-room = Ott nem fér el az elem.
no-piece = Most nincs elem játékban.
held-already = A tartalék elemenként csak egyszer használható.
started-already = A játék már elkezdődött.
not-a-target = Szemetet csak másik aknába lehet küldeni.
not-in-these-rules = Ezek a szabályok nem ismernek ilyen lépést.
