title = Hogyan mozog a kígyó?
    .about = Körkörös sor: lépésenként egy írás, akármilyen hosszú a kígyó.

step-steer = A kígyó egy lista
    .text =
        Itt minden mezőnek van egy betűje. A számítógépnek a kígyó csak a betűi listája, elöl a fejjel.
        Mindegyik a memória egy számozott rekeszébe van írva.

        Egyél meg néhány málnát, és figyeld a listát a pálya alatt.
    .touch = Koppints egy nyílra a fej mellett, vagy használd a nyílbillentyűket.
step-list = A kézenfekvő módszer
    .text = A fejnek mindig a 0. rekeszben kell lennie. A kígyó { $length } mező hosszú, és most lép egyet.
    .question = Hány rekeszbe kell írni?
    .one = Egybe
    .two = Kettőbe
    .all = Mindbe ({ $length })
    .code =
        minden lépésnél:
          mező ← a kígyó előtti mező
          ha a mezőn málna van:
            hossz ← hossz + 1
          i megy hossz − 1-től le 1-ig:
            lista[i] ← lista[i − 1]
          lista[0] ← mező
    .reveal = Minden betűnek arrébb kell mennie: ez { $writes } írás. Pedig a pályán csak a két vég változott.
    .touch = Menj tovább: koppints egy nyílra, vagy nyomd meg a W, A, S, D egyikét.
step-ring = A közepét hagyd békén
    .text = A játék gyűrűbe hajlítja a rekeszeket, a betűket pedig a helyükön hagyja. Két nyíl mutatja a fej és a farok rekeszét. A halvány betűk régiek.
    .question = Most hány rekeszbe kell írni egy lépéshez?
    .one = Egybe
    .two = Kettőbe
    .all = Mindbe ({ $length })
    .code =
        minden lépésnél:
          mező ← a kígyó előtti mező
          ha a mezőn nincs málna:
            farok ← a következő rekesz
          fej ← a következő rekesz
          gyűrű[fej] ← mező
    .reveal = Csak az új fejet kell beírni. A régi farkat ki sem töröljük: egyszerűen már nem számít. Egyik végén be, a másikon ki: ez a sor.
    .touch = Menj el egy málnáig. Mit csinál a farok?
step-wrap = Elfogytak a rekeszek?
    .text = A fej elérte az utolsó rekeszt, amelynek a száma { $slot }. A kígyó megy tovább.
    .question = Hová kerül a következő betű?
    .grow = Egy új, { $size }. rekeszbe
    .round = A 0. rekeszbe
    .back = Minden betű visszacsúszik
    .code =
        minden lépésnél:
          mező ← a kígyó előtti mező
          ha a mezőn nincs málna:
            farok ← (farok + 1) mod 16
          fej ← (fej + 1) mod 16
          gyűrű[fej] ← mező
    .reveal =
        A 0. rekesz régi betűje már nem kellett. A „mod { $size }” az osztás maradéka, ha az osztó
        { $size }, így { $last } + 1 eredménye 0. Ettől lesz körkörös a sor.

        A pálya { $size } mezőből áll, ezért { $size } rekesz örökre elég.
    .touch = Menj tovább, amíg a farok is körbe nem ér.
step-race = Számít ez?
    .text = Ez az igazi pálya. A gép lejátszik egy játékot. Megszámolunk minden beírt betűt, a listával és a gyűrűvel is.
    .question = Hányszor annyit ír majd a lista?
    .reveal = { $length } mezős hosszig a lista { $times }× annyit ír. A munkája együtt nő a kígyóval. A gyűrűnek mindig elég lépésenként egy írás.
    .touch = Válassz másik hosszt.
step-read = Te jössz: olvasd ki a gyűrűt
    .text = A kígyó láthatatlan. Csak a gyűrűt látod a fejjel és a farokkal. Jelöld meg az összes mezőt, amelyen a kígyó fekszik, majd nyomd meg az Ellenőrzést.
    .touch = Koppintással jelölsz, újabb koppintással törölsz.
    .hint = Indulj a faroktól az óramutató járása szerint a fejig, át a 0. rekeszen. A többi betű régi.

say-snake = A kígyó a fejétől: { $cells }.{ $ways ->
        [0] {" "}Nincs hová mennie. Lépj vissza, és menj másfelé.
       *[other] {""}
    }
say-ahead = A kígyó előtti mező: { $cell }.
say-longer = Málna! A listának eggyel több rekesz kell.
say-copy = { $cell } másolása: { $from }. rekeszből { $to }. rekeszbe.
say-write = { $cell } beírása: { $slot }. rekesz. Írások ebben a lépésben: { $writes }.
say-tail = A farok továbblép: { $slot }. rekesz.
say-tail-stays = Málna! A farok marad, így a kígyó nő.
say-head = { $slot ->
        [0] Nincs { $size }. rekesz, ezért a fej körbeér a 0. rekeszre.
       *[other] A fej továbblép: { $slot }. rekesz.
    }
say-totals = Hossz: { $length }. Írások: a listával { $list }, a gyűrűvel { $ring }.
say-marked = { $count ->
        [0] Még egy mező sincs megjelölve.
       *[other] Megjelölve: { $cells }.
    }

variables =
    .cell = mező
    .length = hossz
    .i = i
    .head = fej
    .tail = farok
    .writes = írások
writes-of =
    .list = Írások a listával
    .ring = Írások a gyűrűvel
race-goal = Játék eddig a hosszig
field = A pálya
    .steer = A pálya. A nyilakkal irányíthatsz.
cell-marked = { $cell }, megjelölve
list-holds = A lista tartalma: { $cells }.
ring-holds = A gyűrű tartalma: { $cells }. A farok rekesze: { $tail }, a fejé: { $head }.

mark-wrong = { $cell } nincs a farok és a fej között.
marks-missing = Még { $missing } mező hiányzik. A farok és a fej is számít.
marks-right = Megvan! A billentyűzetek, nyomtatók és zenelejátszók is ilyen gyűrűben tartják, ami a sorára vár.
moves-crash = A linkben lévő lépésekkel a kígyó ütközne.
too-many-moves = Egy állásban legfeljebb { $count } lépés lehet.
