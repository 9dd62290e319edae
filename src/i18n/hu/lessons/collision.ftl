title = Merre gurulnak a golyók?
    .about = Vektorok: bonts egy nyilat kettőre, és ismered mindkét utat.

step-aim = A sebesség egy nyíl
    .text = Húzd a dákót, a fabotot. A nyíl a piros golyó sebessége: merre és milyen gyorsan gurul. Az ilyen nyíl a vektor. A gépnek ez két szám: vx jobbra, vy lefelé.
    .question = Merre indul a fehér golyó?
    .cue = Amerre a dákó mutat
    .centres = El onnan, ahol a piros eltalálja
    .code =
        amíg a golyók össze nem érnek:
          a piros elmozdul: (vx, vy) × idő
        a piros meglöki a fehéret
    .reveal = A golyó csak ott lökhet, ahol érintkezik. A fehér ezért a két középponton átmenő sárga vonalon indul el: ez a középvonal.
    .touch = Húzd a dákót. Letér valaha a fehér a vonalról?
step-split = Bontsd fel a nyilat
    .text = Egy nyíl kettőből is összerakható: egy rész a középvonal mentén, egy pedig keresztben. Ha egymás után bejárod őket, ugyanahhoz a csúcshoz érsz.
    .question = A teljes nyíl hány százaléka a vonal menti rész?
    .code =
        (nx, ny) ← 1 lépés a vonalon
        hossz ← vx × nx + vy × ny
        mentén ← (hossz × nx, hossz × ny)
        keresztben ← (vx, vy) − mentén
    .reveal = Pontosan { $share }%. Az (nx, ny) egy 1 hosszú nyíl a vonal mentén. A vx × nx + vy × ny összeg adja a rész hosszát. A neve skaláris szorzat.
    .touch = Húzd a dákót. El tudod tüntetni az egyik részt?
step-swap = Mindkét golyó kap egy részt
    .text = A fehér kapja a vonal menti részt. A pirosé marad a keresztirányú. Ennyi az egész ütközés.
    .question = Hány fokos szöget zár be a két út?
    .stops = A piros megáll
    .code =
        bontsd fel a piros sebességét
        a fehér sebessége ← mentén
        a piros sebessége ← keresztben
    .reveal = { $angle ->
            [0] Telibe találva nincs keresztirányú rész, ezért a piros megáll.
           *[other] A szög { $angle }°, mert a két rész mindig merőleges egymásra.
        }
    .touch = Célozz máshová. Meg tudod állítani a pirosat?
step-steps = Egy pislogás, és lemaradsz
    .text = De mikor érnek össze a golyók? Egy egyszerű játék valahány ms-onként (ezredmásodpercenként) lépteti a pirosat, és minden lépés után megnézi, van-e átfedés. A pontozott kör a valódi érintés.
    .question = Észreveszi ezt az ütközést?
    .yes = Igen
    .no = Nem
    .code =
        újra meg újra:
          a piros egy időlépést gurul
          ha a golyók átfedik egymást:
            ütközés
    .reveal = { $outcome ->
            [missed] A piros két pillantás között átment a fehéren. Ez a hiba az alagúthatás.
           *[noticed] Észrevette, de későn: a golyók egymásba lógnak. Hosszabb lépéssel a piros át is mehet a fehéren.
        }
    .touch = Rövidítsd az időlépést. Aztán próbálj vékony találatot, amely épp csak súrolja a fehéret.
step-leaps = Ugorj az érintéshez
    .text = A Rex játékban nincs rögzített lépés. Kiszámolja, mikor záródhat be leghamarabb a rés, és épp addig ugrik. Így sosem ugorja át az érintést.
    .question = Körülbelül hány ugrás kell hozzá?
    .code =
        amíg van rés:
          sebesség ← a vonal menti rész
          várakozás ← rés ÷ sebesség
          a piros ennyi ideig gurul
        ütközés
    .reveal = Csak { $count }, és megvan az érintés ideje: { $time } ms. Nincs túl gyors vagy túl vékony találat.
    .touch = Próbáld a legvékonyabb, legerősebb lökést. Be tudod csapni?
step-code = Te jössz: írd meg az ütközést
    .text = Ez a kód a teljes sebességet a fehérnek adja. Írd át, hogy csak a középvonal menti részt adja.
    .hint = Előbb számold ki: size = vx * nx + vy * ny. Aztán ezt add vissza: [size * nx, size * ny].

say-rolls = A piros sebessége: { $vx } jobbra és { $vy } lefelé.
say-leaves = A fehér eltérése a dákó irányától { $offCue }°, a középvonaltól { $offLine }°.
say-touch = A golyók összeérnek. A piros sebessége { $speed }.
say-along = A vonal menti rész { $along }.
say-across = { $speed } felbontva: { $along } a vonal mentén és { $across } keresztben.
say-swapped = A fehér kezdősebessége { $along }, a pirosé { $across }.
say-gap = { $time } ms: a rés { $gap }.
say-overlap = { $time } ms: az átfedés már { $depth }.
say-tunnel = { $time } ms: a piros már túljutott. Az érintést senki sem látta!
say-exact = { $time } ms: a golyók épp összeérnek.
say-same = A kódod szerint ({ $x }; { $y }), és a Rex szerint is.

variables =
    .vx = vx
    .vy = vy
    .nx = nx
    .ny = ny
    .size = hossz
    .time = idő
    .gap = rés
arrow =
    .velocity = { $size }
    .along = mentén { $size }
    .across = keresztben { $size }
    .yours = tiéd { $size }
slider =
    .aim = Irány
    .strength = Erő
    .stepMs = Időlépés
slider-value =
    .aim = { $value }°
    .strength = { $value }%
    .stepMs = { $value } ms

shot-misses = A hivatkozásban lévő lökés elkerüli a fehér golyót.
bad-strength = Az erő { $min } és { $max }% között lehet.
bad-stepms = Az időlépés { $min } és { $max } ms között lehet.
code-no-vector = Két számból álló listát adj vissza, például: [120, -45].
code-wrong = A kódod szerint ({ $x }; { $y }), de a Rexben a fehér sebessége ({ $trueX }; { $trueY }).
code-right = A kódod minden lökésnél egyezik a Rexszel. Kipróbált lökések: { $shots }.
