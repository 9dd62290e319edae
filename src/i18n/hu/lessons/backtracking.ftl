title = Mit tegyél a zsákutcában?
    .about = Visszalépés: próbáld, akadj el, lépj vissza. És mikor ne is próbáld.

step-play = Hagyj egyetlen tüskét
    .text = Koppints egy tüskére, aztán a szomszédja mögötti lyukra. Átugorja, és a szomszéd lekerül. Ha elakadsz, vonj vissza ugrásokat, és próbálj másikat.
    .touch = Minden ugrás új állást ad, és egy új pontot a tábla mellett. A pontokból fa nő. El tudod ágaztatni?
step-search = Próbáld, akadj el, lépj vissza
    .text = A gép ugyanezt teszi, csak sorban. Mindig az első, még ki nem próbált ugrást lépi meg. Zsákutcában csak egyet von vissza.
    .question = Nagyjából hány állást próbál ki?
    .code =
        ha egy tüske maradt: győzelem!
        minden lehetséges ugrásra:
          lépd meg, és keress onnan tovább
          vond vissza
        add fel ezt az állást
    .reveal = { $tried } állást próbált ki. { $outcome ->
            [solved] Talált nyerő utat.
            [impossible] Mind kudarc volt, tehát nem lehet nyerni.
           *[stopped] Aztán megállt, mert a fa túl nagy lett.
        } Ez a visszalépéses keresés: nem kell hozzá ravaszság, és semmit sem hagy ki.
    .touch = Koppints a kis táblára, hogy feltegyél vagy levegyél egy tüskét. Hogyan változik a fa?
step-memory = Ne hibázz kétszer
    .text = Ugyanaz a két ugrás fordított sorrendben gyakran ugyanoda vezet. Jegyezz hát meg minden állást, amely kudarc volt, és ne keress benne újra.
    .question = Emlékezet nélkül { $before } állást próbált ki. Most nagyjából hányat?
    .code =
        ha egy tüske maradt: győzelem!
        ha ez már kudarc volt: add fel
        minden lehetséges ugrásra:
          lépd meg, és keress onnan tovább
          vond vissza
        jegyezd meg az állást, és add fel
    .reveal = { $tried } állást próbált ki, ebből { $known } már ismerős volt. Ezek a fa négyzetei, és alattuk már semmi sem nő.
    .touch = Tegyél egy tüskét a kis táblára. Nagyobb fánál többet spórol az emlékezet?
step-colours = Három szín
    .text = Néha keresni sem kell. Fesd az átlókat felváltva három színűre, és számold meg a tüskéket mindegyiken.
    .question = A három szám közül hányat változtat meg egy ugrás?
    .reveal = Egy ugrás minden színt egyszer érint: kettő veszít egy tüskét, egy pedig kap. Így a három szám együtt vált páros és páratlan között.
    .touch = Lépj vissza, és ugorj te. Meg tudod törni a mintát?
step-proof = Bizonyítás keresés nélkül
    .text = Ha egy tüske marad, a számok 1, 0 és 0: páratlan, páros, páros. De a három mindig együtt vált. Az egyiknek tehát már a legelején el kell térnie a másik kettőtől.
    .question = Maradhat ezen a táblán egyetlen tüske?
    .maybe = Talán
    .no = Soha
    .code =
        számold meg a tüskéket színenként
        ha mind páros vagy páratlan: nincs esély
        különben húzd ki a két egyformát
        tedd ugyanezt a másik átlókkal
    .reveal = Áthúzott lyukban nem végezhet az utolsó tüske. { $holes ->
            [0] Nem marad neki lyuk, akárhogy ugrasz.
           *[other] Még { $holes } lyuk marad neki. Hogy odajut-e, azt csak keresés döntheti el.
        } A játék megoldója keresés előtt elvégzi ezt a próbát.
    .touch = Koppints egy lyukra, hogy feltegyél vagy levegyél egy tüskét. Most hol végezhetné az utolsó?
step-code = Te jössz: lépj vissza
    .text = Ez a keresés kipróbál egy ugrást, elakad, de sosem vonja vissza. Írd be a hiányzó sort, hogy { $boards } táblán nyerjen.
    .hint = Az ugrás három lyukat 0, 0, 1 értékre állított. Másold le azt a sort, és állítsd vissza őket.

say-start = A kezdet. { $pegs } tüske.
say-open = Ugrás: { $from } → { $to }.
say-stuck = Ugrás: { $from } → { $to }. Zsákutca! { $pegs } tüske maradt.
say-known = Ugrás: { $from } → { $to }. Ez az állás már kudarc volt.
say-won = Ugrás: { $from } → { $to }. Egyetlen tüske maradt!
say-back = Egy ugrás visszavonva. { $pegs } tüske.
say-solved = Győzelem. { $tried } állást próbált ki.
say-impossible = Ezen a táblán nem lehet nyerni. { $tried } állást próbált ki.
say-stopped = A keresés { $tried } állás után válasz nélkül megáll. Próbáld kevesebb tüskével.
say-counts = Tüskék a három színen: { $counts }.
say-jump-counts = Ugrás: { $from } → { $to }. A számok: { $counts }.
say-mirror = Most a másik átlók mentén: { $counts }.
say-alike = { $counts }: egyik szín sem tér el, így sosem lesz 1, 0, 0.
say-alone = { $counts }: az utolsó tüske csak { $shape ->
        [circle] körön
        [square] négyzeten
       *[diamond] rombuszon
    } végezheti.
say-unchecked = Itt jelennek meg az ugrások, amelyeket a kódod talál.
say-board = { $board }. tábla.

variables =
    .pegs = tüskék
    .tried = kipróbálva
tree = A próbálkozások fája. { $tried } állás.
    .open = állás
    .stuck = zsákutca
    .known = már kudarc volt
    .won = győzelem
counts = Tüskék színenként
shape =
    .circle = Körök
    .square = Négyzetek
    .diamond = Rombuszok
parity =
    .even = páros
    .odd = páratlan
board =
    .play = A tábla. Nyomj Entert egy tüskén, aztán a lyukon, ahová ugorjon.
    .set = A kezdő tábla. Az Enter feltesz vagy levesz egy tüskét.
hole-holds = { $hole }, { $holds ->
        [peg] tüske
       *[empty] üres
    }
start-board = A kezdet
take-back = Visszavonás

board-not-small = Ehhez a leckéhez 16 lyukú tábla kell, a linkben { $count } van.
too-many-moves = Egy linkben legfeljebb { $count } lépés lehet.
moves-impossible = A link egyik ugrását nem lehet megtenni.
code-illegal = Ezen a táblán ({ $board }) a kódod olyan ugrást ad, amelyet nem lehet megtenni. Mindhárom lyukat visszaállítod?
code-stuck = A kódod nem talál nyerő utat ezen a táblán ({ $board }), pedig van.
code-right = A keresésed minden táblán egyetlen tüskét hagy. Ugyanez a pár sor megold egy labirintust vagy egy szudokut is.
