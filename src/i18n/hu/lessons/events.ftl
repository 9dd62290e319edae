title = Ki lép először?
    .about = Események: ha minden egyszerre mozog, a vitákat a sorrend dönti el.

step-stone = Ketten egy mezőért
    .text = A kő oda esne, ahová a játékos lépne. Az ilyen mozgás egy esemény. Előbb mindegyik lefoglalja a neki kellő mezőket a második rácsban. Egy mező csak egyszer foglalható le.
    .question = { who-gets-it }
    .fall = { thing.stone }
    .player = { thing.player }
    .other = { someone-else }
    .code = { order }
    .reveal = Az eső dolgok a játékos előtt foglalnak. Aki foglalt mezőt talál, az vár, így két dolog sosem kerül egy mezőre.
    .touch = Koppints a bal oldali rácsban a kőre, hogy eltűnjön. Most kié a mező?
step-monster = Jön a szörny
    .text = A szörny jobbra fordul, ha tud, különben egyenesen megy. A kis nyilak mutatják, merre néz ő és a játékos.
    .question = { who-gets-it }
    .monster = { thing.monster }
    .player = { thing.player }
    .other = { someone-else }
    .code = { order }
    .reveal = A szörnyek is a játékos előtt foglalnak. A játékos mindig az utolsó, neki a maradék jut.
    .touch = Rajzolj követ a szaggatott mező fölé. Megelőzi a szörnyet?
step-tie = Két egyforma
    .text = A kő legurul a másik kőről. Ehhez három mezőt foglal le: a sajátját, a mellette lévőt és az az alattit. Itt két kő akar ugyanabba a résbe.
    .question = { who-gets-it }
    .left = A bal kő
    .right = A jobb kő
    .other = { someone-else }
    .code = { order }
    .reveal = A kövek úgy következnek, ahogy olvasol: soronként, balról. Semmi sem véletlen, ezért a visszajátszás mindig ugyanúgy alakul.
    .touch = Válaszd a képsorból a fekete négyzetet, és koppints az A2-re és az A3-ra. Most merre gurul a bal kő?
step-blast = Mind egyszerre
    .text = Most egy égő töltet is van. A robbanása háromszor három mezőt fed le.
    .question = { who-gets-it }
    .blast = { thing.explosive }
    .fall = { thing.stone }
    .monster = { thing.monster }
    .player = { thing.player }
    .other = { someone-else }
    .code = { order }
    .reveal = Robbanások, aztán az eső dolgok, aztán a szörnyek, végül a játékos. Csak akkor mozdul bármi, ha már mind sorra került.
    .touch = Válaszd a képsorból a barna földet, és koppintással temesd be a győztest. Ki a következő?
step-draw = Te jössz: rajzolj vitát
    .text = Érd el, hogy egy szörny és a játékos is a szaggatott mezőt akarja, de egyik se kapja meg. Válassz valamit a képsorból, és koppints egy mezőre. Újabb koppintás elforgatja a szörnyet.
    .code = { order }
    .hint = Tegyél egy felfelé néző szörnyet a szaggatott mező alá. Mi foglal még a szörnyek előtt is?

who-gets-it = Kié lesz a szaggatott mező?
someone-else = Egyiké sem
order =
    ürítsd ki az események rácsát
    a robbanások mezőket foglalnak
    aztán az eső dolgok
    aztán a szörnyek
    aztán a játékos
    hajts végre minden eseményt

actor = { $phase ->
        [blast] A töltet ({ $cell })
        [fall] A kő ({ $cell })
        [monster] A szörny ({ $cell })
       *[player] A játékos ({ $cell })
    }
say-empty = Még egy mező sem foglalt.
say-claims = { actor } lefoglalja: { $won }.
say-blast = { actor } robbanást okoz, amely háromszor három mezőt foglal le.
say-loses = { actor } elkésett. Már foglalt: { $lost }.
say-swerves = { actor } elkésett ({ $lost }), helyette ezt foglalja le: { $won }.
say-done = Minden esemény egyszerre megtörténik.
say-fatal = Minden esemény egyszerre megtörténik, és a játékos elpusztul.

thing =
    .space = Üres
    .earth = Föld
    .stone = Kő
    .explosive = Töltet
    .monster = Szörny
    .player = Játékos
phase =
    .blast = Robbanás
    .fall = Esés
    .monster = Szörnyek
    .player = Játékos
grid-objects = Dolgok
    .label = A barlang. Az Enter a mezőre rajzolja a kiválasztott dolgot, vagy letörli.
grid-events = Események
grid-after = Az események után
tools-draw = Mit rajzolsz
tools-move = A játékos iránya

two-players = Egy barlangban csak egy játékos lehet.
draw-no-monster = Még egy szörny sem veszíti el a szaggatott mezőt. Akarnia kell, és valaminek előbb le kell foglalnia.
draw-no-player = A szörny elveszíti a mezőt. De a játékosnak is oda kell indulnia.
draw-good = Mindketten akarják a mezőt, de egy korábbi foglalás megelőzi őket.
