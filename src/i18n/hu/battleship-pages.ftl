## The tournament

histogram = Hány lövés kell egy flottához?

## The rules page

goal = Süllyeszd el az egész ellenséges flottát, mielőtt a tiéd odavész.
how-to-play =
    Mindkét játékos öt egyenes, 5, 4, 3, 3 és 2 mező hosszú hajót rejt el egy 10 × 10-es
    táblán. A hajók összeérhetnek, de nem fedhetik egymást. Véletlen elrendezéssel
    indulsz: a hajót húzással mozgathatod, koppintással forgathatod, de az egészet újra
    is keverheted.

    Ezután felváltva lőtök, egyet-egyet. Mutass egy mezőre, lépkedj oda a nyilakkal,
    vagy írd be a nevét (például B7), és nyomj Entert. A gyűrűző víz azt jelenti, hogy
    mellément, a láng azt, hogy talált. Ugyanoda kétszer nem lőhetsz, de a próbálkozás
    nem kerül semmibe.

    A hajó akkor süllyed el, ha minden mezőjét eltalálták. Az nyer, aki előbb süllyeszti
    el a másik összes hajóját. A sáv mindkét játékos találatait számolja.

    Bármelyik helyen játszhat ember vagy gép. Két ember egy eszközön osztozik, és amíg
    átadják egymásnak, a táblák rejtve maradnak. Az Új játék alatt más táblákat,
    flottákat és szabályokat is találsz, a menüben pedig bajnokságot rendezhetsz a gépeknek.

## Fields, choices and the review

option-fleets = Flották mutatása
    .about = Amikor gépeket vagy felvételt nézel.
option-heat = Hőtérkép
    .about = Megmutatja, mennyire tartja jónak az egyes mezőket a gép, amelyet nézel.
review-track = { $name }: { $shots }
    .you = Te

## The fleet in New game

bad-fleet = Egy flotta 1–{ $most } hajóból áll, mindegyik 1–{ $longest } mező hosszú, például: 5,4,3,3,2.
fleet-too-dense = Ez a flotta túl zsúfolt egy { $width } × { $height } mezős táblához. { $touching ->
        [true] Vegyél ki egy hajót, vagy növeld meg a táblát.
       *[false] Vegyél ki egy hajót, növeld meg a táblát, vagy engedd, hogy a hajók összeérjenek.
    }
add-ship = { $length } mező hosszú hajó hozzáadása
