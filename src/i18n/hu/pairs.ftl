tip-1 = Jelölj meg két kártyát. Csak ezután fordul fel mindkettő.
tip-2 = A pár pontot ér, de az asztalon marad, a nem látott kártyák pedig összekeverednek.
tip-3 = A szamárfüles kártyák már voltak felfordítva, ezek a helyükön maradnak.
tip-traditional-1 = Fordíts fel két kártyát. Ha pár, a tiéd, és újra te jössz.
tip-traditional-2 = A két különböző kártya addig látszik, amíg fel nem fordítod a következőt.

preset-classic = Klasszikus
    .about = A két kártya egyszerre fordul fel, a párok maradnak, a nem látottak keverednek. 20 pontig tart.
preset-traditional = Hagyományos
    .about = A kártyák egyenként fordulnak fel, a párok lekerülnek az asztalról. 1–4 játékosnak.
bot-forgetful = Feledékeny
    .about = Egy-két körig emlékszik egy kártyára.
bot-attentive = Figyelmes
    .about = Nagyjából úgy emlékszik, mint egy ember, aki odafigyel.
bot-perfect = Tökéletes
    .about = Semmit sem felejt, és tudja, mikor nem érdemes új kártyát felfordítani.
option-players = Játékosok
option-target = Pont a győzelemhez
option-deck = Pakli
option-deck-words = Szavak
option-deck-pictures = Képek
option-deck-unkept = E játék kártyái
help-classic = Megjelölés
help-traditional = Felfordítás
help-put-away = Visszafordítás
figure-pairs = Pár
figure-turns = Próba

to-move-you = Te jössz
to-move = { $name ->
        [Te] Te jössz
       *[other] { $name } jön
    }
found-pair-you = Pár! Újra te jössz.
found-pair = { $name ->
        [Te] Párt találtál.
       *[other] { $name } párt talált.
    }
no-pair = Nem pár.
reshuffled = A nem látott kártyák összekeveredtek.
ending-cleared = Minden pár megvan!
ending-target = Minden pont megvan!
ended-idle = Tíz körön át nem volt se új kártya, se pont.
missed-most = Legtöbbször elvétve
missed-times = { $count }×

square-unseen = lefordítva
square-seen = lefordítva, látott
square-marked = megjelölve
square-empty = üres
spoken-mark = { $place } megjelölve.
spoken-unmark = { $place } már nincs megjelölve.
spoken-turn = { $place }: { $card }.

no-card = Ezen a helyen nincs kártya.
already-turned = Ez a kártya már fel van fordítva.
no-race-classic = A klasszikus játék újrakeveri a kártyákat, ezért nem lehet benne versenyezni. Válaszd a hagyományosat.

deck-add = Új pakli
deck-name = Név
deck-unnamed = Saját pakli
deck-words = Szavak
    .about = Illessz be soronként egy szót, vagy két összetartozó oszlopot.
deck-choose-file = Fájl kiválasztása
option-heading = Az első sor fejléc
deck-encoding = Kódolás
deck-encoding-utf-8 = UTF-8
deck-encoding-windows-1252 = Nyugati
deck-encoding-windows-1250 = Közép-európai
deck-encoding-windows-1251 = Cirill
deck-encoding-utf-16le = UTF-16 LE
deck-encoding-utf-16be = UTF-16 BE
deck-garbled = Hibásak a betűk (először: { $line }. sor). Válaszd azt a kódolást, amelyben jól látszanak.
deck-separator = Elválasztó
deck-separator-none = Nincs
deck-separator-tab = Tabulátor
deck-separator-space = Szóköz
deck-separator-spaces = Több szóköz
deck-separator-line = Új sor
deck-front = Előlap
deck-back = Hátlap
deck-columns = A kártyák ezekből az oszlopokból készülnek: { $front }. és { $back }. Választhatsz másik kettőt is.
deck-ambiguous = Ezek a sorok többféleképpen is olvashatók. Ha a párok hibásak, válassz másik elválasztót.
deck-twins = Minden sor egészben kerül két kártyára. Ha két fele van, válaszd ki az elválasztót.
deck-left-out = Kimaradt sorok: { $lines }
deck-count = { $count } pár beolvasva.
deck-and-more = …és még { $count }
deck-keep = Pakli mentése
deck-keep-and-play = Mentés és új játék
deck-remove = Eltávolítás
deck-removed = Eltávolítva: „{ $name }”.
deck-restore = Visszavonás
deck-small-board = Ehhez a paklihoz { $width } × { $height } méretű tábla illik.
deck-shared = Pakli a Párkeresőhöz
share-deck = Ez a pakli
    .about = A barátod elmentheti magának a másolatát.
deck-too-large = A szólista legfeljebb 1 MB lehet.
deck-not-text = Ez nem szövegfájl. Ha táblázat, mentsd CSV-ként, vagy másold ki és illeszd be a cellákat.
deck-heading = { $line }. sor: kimarad, mert fejléc: „{ $text }”.
deck-comment = { $line }. sor: kimarad, mert megjegyzés.
deck-garbled-line = { $line }. sor: kimarad, mert hibásak a betűi.
deck-many-splits = { $line }. sor: kimarad, mert több helyen is kettéválasztható.
deck-odd-separator = { $line }. sor: más az elválasztója, mint a többié.
deck-one-side = { $line }. sor: kimarad, mert csak az egyik fele van meg.
deck-extra-cells = { $line }. sor: kettőnél több részből áll, ezért „{ $text }” kimarad.
deck-long-word = { $line }. sor: kimarad, mert egy kártyára legfeljebb { $most } karakter fér.
deck-open-quote = { $line }. sor: egy idézőjel nincs lezárva.
deck-duplicate = { $line }. sor: kimarad, mert „{ $word }” már szerepel ({ $first }. sor).
deck-too-few = Egy paklihoz legalább { $needed } pár kell, ebben pedig { $count } van{ $unfit ->
        [0] {""}
       *[other] {" "}az ismétlődő, túl hosszú és hiányos sorok nélkül
    }.
deck-too-small = Ehhez a táblához { $needed } pár kell, a pakliban pedig { $count } van. Válassz kisebb hagyományos táblát vagy nagyobb paklit.

words =
    makk horgony alma borz harang híd gyertya kastély meggy felhő üstökös
    pipacs dob sas toll erdő kert kalapács hárfa méz sziget bogrács
    létra citrom rét tükör vidra ceruza paprika zongora nyúl folyó nyereg
    pók tigris tulipán hegedű szekér bálna ablak gólya zebra
pictures =
    nap hold csillag szív felhő esernyő alma cseresznye körte répa gomba fa
    virág levél hal macska kacsa katica pillangó csiga ház hajó autó rakéta
    léggömb kulcs korona hóember

## The rules page

goal = Jegyezd meg, melyik kártya hol van, és találj több párt, mint a többiek.
how-to-play =
    A klasszikus játékban 56 kártya fekszik lefordítva: 28 szó, mindegyik két kártyán.
    Jelölj meg egy kártyát, aztán egy másikat; ha újra az elsőt választod, a jelölés
    megszűnik. Csak ezután fordul fel mindkettő, a következő billentyűig vagy koppintásig.

    Ha a két szó egyezik, kapsz egy pontot, és újra te jössz. Ha nem, mindkét kártya
    látottnak számít – ezt szamárfül jelzi –, és a másik játékos következik.

    A megtalált párok az asztalon maradnak. Újra nem látottnak számítanak, és az összes
    nem látott kártya összekeveredik egymással, a látottak viszont a helyükön maradnak.
    Az imént megtalált pár két helyére sosem kerül megint pár. Ha hatnál kevesebb kártya
    keveredne, néhány látott is közéjük kerül. Az nyer, aki előbb ér el 20 pontot.

    A hagyományos játékban a kártyák egyenként fordulnak fel, a párok lekerülnek az
    asztalról, és az nyer, akinek a legtöbb párja van. Ha tíz körön át nincs se új kártya,
    se pont, a játék az akkori állással véget ér. Ha egyedül játszol, szedd le az asztalt
    minél kevesebb próbából.

    Mindkét játékot legfeljebb négyen játszhatják, sorban. Akiknek ugyanannyi párjuk van,
    osztoznak a helyezésen.

    Az Új játék alatt saját paklit is hozzáadhatsz: soronként egy szóval, vagy két
    összetartozó oszloppal, például szavakkal és a fordításukkal.
