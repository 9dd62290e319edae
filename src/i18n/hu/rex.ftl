tip-1 = Célozz az egérrel, nyomd le, húzd hátra, és engedd el. Billentyűkkel: { $arrows } és { $confirm }.
    .touch = Húzással célzol. A lökéshez húzd hátra a dákót, és engedd el.
tip-2 = Minden lökéssel érints egy másik golyót, különben elvész a szériád.
tip-3 = Ha ledöntöd a gombát, oda az összes pontod.

preset-classic = Klasszikus
    .about = A négyzet alakú asztal, a pirossal és négy fehérrel.
preset-pub = Kocsmai
    .about = A hosszú, 70 × 160 cm-es asztal, öt fehérrel és puhább mandinerrel.
bot-novice = Újonc
    .about = Kevés lökést vesz észre, és nagyjából 4°-ot téved.
bot-regular = Törzsvendég
    .about = Ismeri az asztalt, és nagyjából 1,5°-ot téved.
bot-champion = Bajnok
    .about = Szinte mindent észrevesz, és csak fél fokot téved.
option-players = Játékosok
option-players-1 = Gyakorlás, visszavonással
option-target = Célpontszám
option-guide = Segédvonal
    .about = Megmutatja a golyó útját az első ütközésig.

button-left = Fordítás balra
button-right = Fordítás jobbra
button-up = Erősebben
button-down = Gyengébben
button-confirm = Lökés
button-fine = Finomállítás, amíg nyomod
button-nudge-left = Kicsit balra
button-nudge-right = Kicsit jobbra
help-aim = Célzás
help-fine = Finoman
help-hurry = Gyorsítás
strength = Erő
figure-series = Széria
figure-shots = Lökés

news-opening = { $target } pontig megy a játék
    .note = Érints golyót, találj lyukba, vigyázz a gombára!
news-grown = +{ $points }
    .note = A széria már { $series } pont.
news-enough = +{ $points }
    .note = Ez elég a győzelemhez, ha most úgy érintesz, hogy semmi sem esik be.
news-added = { $series ->
        [0] Semmi sem esett be
       *[other] { $series } pont felírva
    }
    .note = { $series ->
        [0] Nem volt mit felírni.
       *[other] A széria biztonságban van.
    }
news-lost = Nem érintett golyót
    .note = { $series ->
        [0] Nem volt széria, így nem veszett el semmi.
       *[other] Elveszett egy { $series } pontos széria.
    }
news-toppled = Eldőlt a gomba
    .note = { $all ->
        [0] Szerencsére nem volt mit veszíteni.
       *[other] Minden odalett: { $all } pont.
    }
news-trick = { $target } pont egy lökésből
    .note = A golyók minden próba után visszakerülnek.
news-trick-missed = { $points } / { $target }
    .note = Próbáld újra!
news-trick-made = +{ $points }
    .note = Micsoda lökés!
level-1 = Húzással célozz, húzd hátra a dákót, és engedd el. Lökd a fehéret egy lyukba!
level-2 = A 100-ast a gomba őrzi. Ha eldől, a lökés semmit sem ér.
level-3 = A piros duplán számít, de előbb érintenie kell egy másik golyót.
level-4 = A golyó a falról is a lyukba pattanhat.
level-5 = Az egyik fehér belökheti a másikat.
ending-target = Megvan a célpontszám!
to-shoot = Következik: { $name }
won-with = Legjobb széria: { $series }.

not-your-shot = Még nem te löksz.
no-aim = A lökéshez irány kell, ez a célzás pedig nulla.
aim-out-of-range = A célzás mindkét összetevője legfeljebb ±{ $max } lehet.
strength-out-of-range = A lökés ereje 1 és { $max } között lehet.

## The rules page

goal = Gurítsd a golyókat a számozott lyukakba, de a gomba maradjon állva.
how-to-play =
    A beeső golyó annyi pontot ér, amennyit a lyuk; a piros, a karikás, a dupláját.
    Amíg te jössz, a lökéseid egy szériát alkotnak, és a meglökött golyónak mindig
    érintenie kell egy másikat.

    Ha érint, és bármelyik golyó beesik, nő a szériád, és újra lökhetsz. Ha érint, de
    semmi sem esik be, a széria hozzáadódik a pontjaidhoz, és a másik játékos jön.
    Ha nem érint golyót, a széria elvész. Ha a gomba eldől, oda a szériád és az összes
    pontod is, a golyók pedig visszakerülnek a kezdőállásba.

    Az nyer, aki előbb éri el a célpontszámot. A széria csak akkor számít, ha már fel van
    írva, ezért egy finom érintéssel zárd le, amelytől semmi sem esik be.

    Ketten, hárman vagy négyen játszhatnak, sorban. Hárman vagy négyen a 300-as cél ad rövid
    játékot.

    Mindig a kezdőpontról löksz, egy asztalon kívüli golyóval, elsőként a pirossal. Ha
    mind az asztalon van, a hozzád legközelebbi következik. Ha a kezdőpont foglalt, a
    golyó a középvonal legközelebbi szabad helyére kerül.

    A lassú vagy középre érkező golyó beesik. A gyorsat vagy a súrolót csak eltéríti a lyuk pereme.

    Egérrel mutass a célra, aztán nyomd le a gombot, húzd hátra, és engedd el. Érintőképernyőn
    a posztón húzva célzol, majd hátrahúzod a dákót, vagy az erőmérőt és a Lökés gombot
    használod. Az Enter vagy egy koppintás felgyorsítja a guruló golyókat. A Tipp folytonos
    sárga vonallal rajzol be egy jó lökést, az erejét pedig az erőmérőn jelöli.
