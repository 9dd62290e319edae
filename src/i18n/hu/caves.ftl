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
help-reach = Odanyúlás
help-close-up = Közelről
figure-diamonds = Gyémánt
figure-seconds = Maradt

next-cave = Következő barlang
last-cave = Ez volt az utolsó barlang.
watch-solution = Mutasd, hogyan!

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
