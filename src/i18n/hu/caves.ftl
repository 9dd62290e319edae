tip-1 = Ezekkel járhatsz és áshatsz: { $arrows }
    .touch = Az iránygombokkal járhatsz és áshatsz.
tip-2 = A kő megpihenhet a sisakodon. Ha viszont rád zuhan, agyonüt.
tip-3 = Tartsd nyomva ezt: { $reach }, és helyből odanyúlhatsz a szomszéd mezőre.
    .touch = Tartsd nyomva az Odanyúlás gombot, és helyből eléred a szomszéd mezőt.

preset-classic = Klasszikus
    .about = Húsz barlang, mindegyik más ötlettel. Vagy húzz egy .bd fájlt az oldalra.
page-choose = Barlangválasztó
page-edit = Barlangszerkesztő
record-name = { $key ->
        [Dailycave] Napi barlang
        [FirstLight] Pirkadat
        [OldWorkings] Öreg tárnák
        [Barrows] Halomsírok
        [TheCellars] A pincék
        [LightFingers] Enyves kéz
        [TheQuarry] A kőfejtő
        [Clockwork] Óramű
        [StampMill] Zúzómalom
        [Ammonite] Ammonitesz
        [Hourglass] Homokóra
        [Gatehouse] Kaputorony
        [TheLongFuse] A hosszú kanóc
        [TheWell] A kút
        [TheDam] A gát
        [TheViaduct] A viadukt
        [NineGates] Kilenc kapu
        [TheCrypt] A kripta
        [PowderShip] Lőporos hajó
        [Bagatelle] Tivoli
        [TheCathedral] A székesegyház
       *[other] { $name }
    }
cave-number = { $number }. barlang
get-ready = Készülj…
miner-at = A barlang. Itt állsz: { $column }. oszlop, { $row }. sor.

button-reach = Odanyúlás helyből
button-whole = Térkép
button-begin = Óra indítása
button-give-up = Feladás
help-walk = Járás
help-diagonal = Átlósan
help-reach = Odanyúlás
help-close-up = Közelről
figure-diamonds = Gyémánt
figure-seconds = Maradt

bot-digger = Vájár
    .about = A legközelebbi gyémánthoz megy.
bot-prospector = Kincskereső
    .about = Az egész barlangon át megtervezi az útját.

next-cave = Következő barlang
next-level = Következő barlang
figure-lives = Életek
run-on = Tovább
run-intermission = Közjáték jön: egy próba, kockázat nélkül.
run-over = A menetnek vége. Pontszám: { $score }.
run-complete = Ez volt a teljes készlet! Pontszám: { $score }.
run-place = Ez a(z) { $place }. legjobb pontszámod.
last-cave = Ez volt az utolsó barlang.

ending-exit = Kijutottál a gyémántokkal!
ending-crushed = Kilapultál
ending-caught = Elkaptak
ending-blasted = Elért a robbanás
ending-time = Lejárt az idő
ending-gave-up = Feladtad

too-many-moves = Túl sok lépés vár a sorára.
cave-wrong-size = A barlang mezőinek száma nem egyezik a méretével.
cave-foreign-element = A barlangban olyan elem van, amelyet a szabályai nem ismernek.
cave-no-player = A barlangban nincs játékos.
cave-many-players = A barlangban { $count } játékos van, pedig pontosan egy kell.

cave-1 = Pirkadat
    .about = Áss gyémánt után! Ha eleget gyűjtöttél, kinyílik a kijárat.

## The campaign

cave-2 = Öreg tárnák
    .about = A kő lezuhan, ha nem tartja semmi. Ne állj alá, és talán utat nyit neked.
cave-3 = Halomsírok
    .about = A kő legurul a tégláról, ha mellette és alatta van hely. Ezek az ajtók csak kövek.
cave-4 = A pincék
    .about = A köveket el lehet tolni, egyszerre egyet. A lefolyók elnyelik őket.
cave-5 = Enyves kéz
    .about = Az Odanyúlás gombbal helyből elveheted a gyémántot. Maradj a kő alatt, amíg mind meg nincs.
cave-6 = A kőfejtő
    .about = A töltet ott robban, ahol leér, és a téglát is viszi. Állj jó messzire!
cave-7 = Óramű
    .about = A szörnyek körbe-körbe járnak, jobbjukon a fallal. Várd meg, míg egy elhalad, és surranj be.
cave-8 = Zúzómalom
    .about = Egy szem gyémánt sincs itt. Ejts követ egy szörnyre, és lesz.
cave-9 = Ammonitesz
    .about = Nem férsz el mellette? Lépj szembe a szörnnyel, amikor rád lépne, és helyet cseréltek.
cave-10 = Homokóra
    .about = A kijárat a homok alatt van, a homok pedig lassan pereg. Vajon mit temet be?
cave-11 = Kaputorony
    .about = Az Odanyúlás gombbal rúgni is lehet. Indíts útnak valamit úgy, hogy a helyeden maradsz.
cave-12 = A hosszú kanóc
    .about = Egyik robbanás indítja a másikat. Szedd össze, ami a kanóc mentén hever, mielőtt meggyújtod.
cave-13 = A kút
    .about = A töltetnek egészen le kell esnie, de mindenen fennakad. Előbb takarítsd ki az aknát.
cave-14 = A gát
    .about = Csak a zsilip van téglából. A töltet olyan mélyen robban, ameddig leástál, hát állj meg időben.
cave-15 = A viadukt
    .about = A töltet a legkisebb esést sem éli túl. Javítsd meg az utat, mielőtt végiggurítod.
cave-16 = Kilenc kapu
    .about = Minden kapu bezárul mögötted, és mindegyik mögött van, ami kell. Előbb tervezd meg az egész utat.
cave-17 = A kripta
    .about = Két sírbolt, és semmi puskapor. A szörny bármilyen alagúton végigmegy, amit ásol neki.
cave-18 = Lőporos hajó
    .about = Egyetlen szikra, és egy három helyen szakadt kanóc. A rés fölötti hordó továbbviszi a lángot.
cave-19 = Tivoli
    .about = Két lövés, két téglarekesz. A töltet arra gurul le a tégláról, amerre ástál, először balra.
cave-20 = A székesegyház
    .about = Harang, karzat, kanóc és kripta: minden, amit megtanultál, a toronycsúcstól lefelé.
