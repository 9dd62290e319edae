editor = Barlangszerkesztő
editor-untitled = Új barlang
editor-set = Vázlatok
editor-map = A barlang
editor-tools = Eszközök
editor-palette = Paletta
editor-turn = Ha újra kiválasztod, elfordul vagy változatot vált.
editor-groups = Csoportok
group-common = Gyakoriak
group-ground = Talaj
group-stones = Laza tárgyak
group-creatures = Lények
group-items = Tárgyak
group-machines = Gépek
group-passing = Működésben
group-blasts = Robbanások
editor-place = { $what }: { $x }, { $y }
editor-resume = Rajzolás folytatása
editor-return = Vissza a szerkesztőbe
fact-size = Méret
fact-quota = Gyémánt
    .value = { $quota }/{ $diamonds }
fact-time = Idő
    .value = { $seconds ->
        [0] Korlátlan
       *[other] { $seconds } mp
    }

do-pencil = Ceruza
    .about = Rajzolj mezőről mezőre. A jobb gomb radíroz.
do-line = Vonal
    .about = Húzd az egyik végétől a másikig.
do-frame = Téglalap
    .about = Húzd saroktól sarokig.
do-box = Tömb
    .about = Húzz egy kitöltött téglalapot.
do-fill = Kitöltés
    .about = Kitölti az összefüggő, egyforma mezőket.
do-select = Kijelölés
    .about = Húzással jelölj ki, aztán húzd arrébb a kijelölést.
do-pick = Pipetta
    .about = Vegyél fel egy elemet a térképről.
do-hand = Kéz
    .about = Húzással mozgathatod a nézetet.
do-undo = Visszavonás
do-redo = Mégis
do-select-all = Mindet kijelöli
do-copy = Másolás
do-cut = Kivágás
do-paste = Beillesztés
do-remove = Törlés
do-mirror-x = Tükrözés
do-mirror-y = Fejre állítás
do-zoom-in = Nagyítás
do-zoom-out = Kicsinyítés
do-zoom-fit = Teljes barlang
do-earlier = Előző elem
do-later = Következő elem
do-group = Következő csoport
do-trial = Kipróbálás
do-details = Név és szabályok
do-size = Méret
do-share = Megosztás
do-new = Új barlang
do-duplicate = Másolat
do-drafts = Vázlatok
do-open = Fájl megnyitása
do-save-bd = Mentés: .bd
do-save-map = Mentés: .map
do-set = A gyűjtemény barlangjai
    .about = Válaszd ki, melyiket szerkeszted. A .bd fájlba mindegyik bekerül.
do-keys = Súgó
do-menu = Menü
do-leave = Szerkesztő bezárása

how-move = Mozgás
how-press = Rajz
editor-help-1 =
    Húzással rajzolsz. A jobb gomb radíroz, az Alt felvesz egy elemet. Görgővel vagy két ujjal
    nagyíthatsz, a középső gombbal vagy két ujjal mozgathatod a nézetet. Ha a szörnyet újra kiválasztod, elfordul.
editor-help-2 =
    A nyilak mozgatják a kurzort, Ctrl-lal nyolcasával. A Szóköz rajzol: nyomd meg az alakzat két végén,
    vagy tartsd nyomva. Shifttel a nyilak is rajzolnak. A számjegyekkel elemet választasz.

editor-sound = Játékra kész.
warn-no-exit = A barlangnak nincs kijárata.
warn-exit-shut-off = A kijárat el van falazva a játékos elől.
warn-quota = { $quota } gyémánt kellene, de { $most ->
        [0] egy sem
        [one] csak egy
       *[other] legfeljebb { $most }
    } érhető el.

editor-name = Név
editor-done = Kész
editor-physics = Sebesség, pontok és esélyek
editor-stand-ins = Az elemek, amelyeket ezek a szabályok nem ismernek, kicserélődtek. A Visszavonás visszahozza őket.
editor-resize = Átméretezés
editor-anchor = Mi maradjon a helyén
    .place = { $y ->
        [0] Felső
        [2] Alsó
       *[1] Középső
    } sáv { $x ->
        [0] bal széle
        [2] jobb széle
       *[1] közepe
    }
option-quota = Szükséges gyémánt
option-wantsAll = Mindig az összes
option-limit = Másodperc
option-seconds = Másodperc (0: korlátlan)
option-ruleSet = Szabályok
    .about = A közösségi szabályokban van fénybogár, amőba, nyálka és többféle fal, de nincs töltet.
option-ruleSet-classic = Klasszikus
option-ruleSet-community = Közösségi
option-frameMs = Egy lépés ideje, ms
option-diamondValue = Pont gyémántonként
option-extraDiamondValue = Pont a többletért
option-pushChance = Sikeres tolás, %
option-amoebaSeconds = Lassú amőba, mp
option-amoebaLimit = Legnagyobb amőba
option-magicSeconds = Varázsfal ideje, mp
option-slimeChance = A nyálka átenged, %
option-diagonals = Átlós lépések

editor-drafts = Minden változást azonnal mentünk ezen az eszközön.
editor-duplicated = Ez már a másolat. Az eredetit a vázlataid közt találod.
editor-delete = { $name } törlése
    .question = Törlöd ezt: „{ $name }”?
    .note = Ezt { $days } napig vissza lehet vonni.
editor-last-cave = A gyűjteményben kell maradnia egy szerkeszthető barlangnak.
editor-revisited = Visszatértél e barlang vázlatához.
editor-add = Barlang hozzáadása
editor-levels = Ennek a barlangnak öt szintje van, te az elsőt szerkeszted. Új méret vagy új szabályok esetén mind az öt ezt a térképet kapja.
editor-map-is-bare = A .map fájl nem tárolja a szükséges gyémántok számát és az időt. Ha kellenek, ments .bd fájlba.
codes = Melyik bájt mit jelent?
    .about = Ez a térkép olyan bájtokat használ, amelyek nincsenek az Octet táblázatában. Ez csak találgatás: javítsd, amíg a barlang jó nem lesz.
    .byte = Bájt: { $byte }
    .count = { $count } mező
    .open = Barlang megnyitása

share-cave = Ez a barlang
    .about = A barátod játszhat a barlanggal, vagy szerkesztheti a másolatát.
proof-kept = A végigjátszásod megmarad bizonyítéknak, hogy a barlang teljesíthető.
proof-carried = Bizonyítékként a végigjátszásod is benne van.
proof-wanted = Teljesítsd a barlangot úgy, ahogy most van, és a végigjátszásod bizonyítékként mellé kerül.
proof-holds = Teljesíthető: a készítő végigjátszása eléri a kijáratot.
proof-pending = A készítő végigjátszásának ellenőrzése…
proof-none = Nincs mellette bizonyíték, hogy teljesíthető.
proof-fails = A bizonyítéknak szánt végigjátszás nem teljesíti ezt a barlangot.
shared-cave = Megosztott barlang
    .facts = { $width } × { $height }, { $ruleSet ->
        [classic] klasszikus
        [community] közösségi
       *[other] { $ruleSet }
    } szabályok. { $quota ->
        [0] { "" }
       *[other] { $quota } gyémántot kell gyűjtened.
    } { $seconds ->
        [0] Nincs időkorlát.
       *[other] { $seconds } másodperced van.
    }
watch-proof = Bizonyíték megnézése
edit-copy = Másolat szerkesztése
link-not-a-cave = Ami ebben a linkben van, az nem barlang.
link-newer = Ez a link az Octet újabb változatából származik. A megnyitásához frissítsd az Octetet.
