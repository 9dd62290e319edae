tip-1 = Přeskoč kolíkem souseda do prázdného důlku. Soused jde pryč.
tip-2 = Přetáhni kolík, nebo vyber kolík a pak důlek. Kroužky ukazují, kam doskočí.

preset-classic = Klasika
    .about = Velký kříž se 45 důlky a prázdným středem.
preset-english = Anglický
    .about = Nejznámější kříž se 33 důlky.
preset-french = Francouzský
    .about = 37 důlků. Ze středu nemá řešení, proto je na začátku prázdný důlek nad ním.
option-vacancy = Prázdný důlek
    .about = Vyber kterýkoli. Ne každý začátek lze dohrát na jediný kolík.
help-choose = Vybrat kolík
help-let-go = Pustit
help-jump = Skočit sem
figure-pegs = Kolíky

ending-solved = Dokonalé!
ending-stuck = Už není kam skočit
pegs-remain = { $count ->
        [one] Zbývá jediný kolík.
        [few] Zbývají { $count } kolíky.
       *[other] Zbývá { $count } kolíků.
    }

square-peg = kolík
square-free = kolík, může skočit
square-chosen = vybraný kolík
square-empty = prázdné
square-landing = prázdné, na doskok
spoken-chosen = Vybrán kolík { $hole }. Může skočit na { $landings }.
spoken-stuck = Vybrán kolík { $hole }, ale nemá kam skočit.
spoken-jump = { $from } skáče přes { $over } na { $to }.

not-a-peg = Nejdřív vyber kolík.
not-an-empty-hole = Kolík smí doskočit jen do prázdného důlku.
not-a-jump = Kolík skáče přes jednoho souseda, v řadě nebo ve sloupci.
no-such-hole = Důlek „{ $hole }“ na této desce není.
board-in-pieces = Každý důlek musí navazovat na ostatní.
board-no-jump = Dej dva kolíky vedle sebe a za ně prázdný důlek.
level-1 = Přeskoč kolíkem souseda do prázdného důlku. Zůstat má jen jeden.
level-2 = Drž kolíky pohromadě. K osamělému se už nedostaneš.
level-3 = Skoky jednoho kolíku za sebou jsou jeden tah. Najdi ten, který vezme všechny.
level-4 = Někdy musí kolík vyskočit ven, aby se později mohl vrátit.
level-5 = Nejdřív se podívej na krajní kolíky: jak se každý vrátí?
grade-1 = Lehké
grade-2 = Střední
grade-3 = Těžké
grade-4 = Ďábelské

bot-gatherer = Sběrač
    .about = Drží kolíky pohromadě a myslí jen na jeden skok dopředu.
bot-solver = Řešitel
    .about = Najde cestu k jedinému kolíku, nebo aspoň k co nejmenšímu počtu.
seeking = Hledá se cesta k jedinému kolíku…
hint-won = Skoč z { $from } na { $to }. Ještě se dá vyhrát.
hint-turned = { $back ->
        [one] Poslední tah tě stál výhru: vrať ho
        [few] { $move }. tah tě stál výhru: vrať { $back } tahy
       *[other] { $move }. tah tě stál výhru: vrať { $back } tahů
    }, nebo skoč z { $from } na { $to } a { $leaves ->
        [one] zbude { $leaves } kolík
        [few] zbudou { $leaves } kolíky
       *[other] zbude { $leaves } kolíků
    }.
hint-lost = { $back ->
        [0] Vyhrát už nelze. Skoč
        [one] Takhle už nevyhraješ: vrať poslední tah, nebo skoč
        [few] Takhle už nevyhraješ: vrať { $back } tahy, nebo skoč
       *[other] Takhle už nevyhraješ: vrať { $back } tahů, nebo skoč
    } z { $from } na { $to } a { $leaves ->
        [one] zbude { $leaves } kolík
        [few] zbudou { $leaves } kolíky
       *[other] zbude { $leaves } kolíků
    }.
hint-unknown = { $back ->
        [0] Výhra možná existuje, ale nenašla se. Skoč
        [one] Výhra se nenašla: vrať se k ní o tah, nebo skoč
        [few] Výhra se nenašla: vrať se k ní o { $back } tahy, nebo skoč
       *[other] Výhra se nenašla: vrať se k ní o { $back } tahů, nebo skoč
    } z { $from } na { $to } a { $leaves ->
        [one] zbude { $leaves } kolík
        [few] zbudou { $leaves } kolíky
       *[other] zbude { $leaves } kolíků
    }.
hint-never = Z tohoto začátku vyhrát nelze. Skoč z { $from } na { $to } a { $leaves ->
        [one] zbude { $leaves } kolík
        [few] zbudou { $leaves } kolíky
       *[other] zbude { $leaves } kolíků
    }.

looking-back = Hledá se tah, který tě stál výhru…
review-turned = Výhru tě stál { $move }. tah, z { $from } na { $to }; skok z { $betterFrom } na { $betterTo } by ji udržel.
review-between = Výhru tě stál jeden z tahů { $move } až { $lost }, ale nepodařilo se zjistit který. V tahu { $move } by ji udržel skok z { $betterFrom } na { $betterTo }.
review-never = Tento začátek nelze dohrát na jediný kolík.
review-unknown = Cesta k jedinému kolíku se nenašla ani od začátku.
review-fewest = Řešitel nechá na desce { $fewest } { $fewest ->
        [one] kolík
        [few] kolíky
       *[other] kolíků
    }.
review-unbeaten = Ani Řešitel to neumí lépe než ty.
go-back = Vrátit se tam
watch-fewest = Sledovat Řešitele

## The rules page

goal = Přeskakuj kolíky, ať jich zbude co nejméně. Nejlépe jediný.
how-to-play =
    Kolík přeskočí sousední kolík v řadě nebo ve sloupci a dopadne do prázdného
    důlku hned za ním. Přeskočený kolík jde z desky pryč. Šikmo se neskáče.

    Klepni na kolík a pak na důlek, nebo ho tam přetáhni; kroužky ukazují, kam může
    doskočit. Na klávesnici najeď šipkou na kolík, stiskni Enter a totéž udělej
    u důlku. Enter na vybraném kolíku ho zase pustí.

    Hra končí, když už není kam skočit. I pak můžeš tahy vrátit a zkusit to jinak.
    Pro osamělé kolíky na koncích ramen se chodí těžko, proto ramena vyčisti včas.

    Rada ukáže skok a poví, jestli se ještě dá vyhrát. Volba „Ať hraje počítač“
    předvede celé řešení od místa, kde právě jsi.
