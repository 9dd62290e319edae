title = Hogyan lehet egy elem szám?
    .about = Bitek: egy elem 16 bitben, és egy egész sor vizsgálata egyszerre.

step-number = Tizenhat kapcsoló
    .text = Koppints a mezőkre. Mindegyik egy bit: 1, ha teli, 0, ha üres. Mindegyik kétszer annyit ér, mint a következő. Add össze a teliket, és az elem egyetlen szám.
    .question = Mennyi a szám, ha minden mező teli?
    .code =
        szám ← 0
        minden teli mezőre:
          add az értékét a számhoz
    .reveal = Minden rajznak saját száma van, legfeljebb { $most }. A játék így tárolja az elemeit.
    .touch = Le tudod rajzolni a 15-öt? És az 51-et? Az elemed továbbmegy veled.
step-shift = A sor is egy szám
    .text = Az elemek egy aknába esnek, amely minden sorhoz egy számot tárol. Itt az értékek balról indulnak: 1, 2, 4 és így tovább. Az alsó három sort koppintással módosíthatod.
    .question = Az elem egy mezőt jobbra lép. Mi lesz a számaival?
    .grows = 1-gyel nőnek
    .doubles = Duplázódnak
    .code =
        lépés jobbra:
          az elem minden sora × 2
        lépés balra:
          az elem minden sora ÷ 2
    .reveal = Minden bit kétszer annyit érő mezőre kerül: { $before } helyett { $after } lesz. Ez az eltolás.
    .touch = Húzd az elemet, és figyeld a számait.
step-and = Elfér?
    .text = Az AND egy művelet bitekkel. Egymásra tesz két sort, és csak ott hagy 1-et, ahol mindkettőben 1 áll. A játék minden esés előtt elvégzi az elemen és az aknán.
    .question = Mit ad az AND, ha semmi sincs útban?
    .code =
        próbáld az elemet egy sorral lejjebb
        ha valahol elem AND akna ≠ 0:
          lépj vissza, és állj meg
        különben ess tovább
    .reveal = Ha { $free }, nincs közös mező. Minden más szám ütközés. Egyetlen AND egy egész sort vizsgál meg.
    .touch = Húzd az elemet, vagy koppints az alsó sorokra. Ki tudsz hozni 64-et?
step-full = Tele van a sor?
    .text = Az OR ott hagy 1-et, ahol bármelyik sorban 1 áll. Így kerül a leért elem az aknába. Utána a játék teli sorokat keres.
    .question = Melyik szám a teli sor?
    .code =
        az elem minden sorára:
          akna ← akna OR elem
        az akna minden sorára:
          ha akna = 255:
            töröld a sort
    .reveal = Az értékek összege { $full }. Egy összehasonlítás nyolc mező átnézését váltja ki.
    .touch = Módosítsd az alsó sorokat. Tudsz kettőt törölni egyszerre?
step-code = Te jössz: két feltétel
    .text = Az elem és az akna egy-egy sorát kapod. A válasz „hit”, ha van közös mezőjük, „full”, ha együtt kitöltik a sort, különben „free”. Itt mindkét feltétel hibás. Javítsd ki őket.
    .hint = Az első feltétel: (piece & well) != 0. A második: (piece | well) == 255. A zárójelek kellenek.

say-shape = { $number }: ez a játék { $shape } eleme.
say-drawing = A rajzod száma { $number }.
say-added = Még egy mező, az értéke { $worth }: összesen { $number }.
say-row = Az elem bekeretezett sorának összege { $piece }.
say-right = Egy mező jobbra: most { $piece }.
say-left = Egy mező balra: most { $piece }.
say-ready = Az elem mindjárt esni kezd.
say-free = { $piece } AND { $well } = { $result }. Elfér.
say-clash = { $piece } AND { $well } = { $result }. Ütközés! Egy sorral feljebb marad.
say-floor = Semmi sem volt útban. Az elem leért az aljára.
say-landed = Az elem leért.
say-joined = { $piece } OR { $well } = { $result }.
say-full = { $well } = { $full }. Ez a sor tele van!
say-gaps = { $well } nem { $full }. Ebben a sorban rés van.
say-cleared = Törölt sorok: { $cleared }.
say-same = Elem: { $piece }, akna: { $well }. Helyes: „{ $right }”.

variables =
    .number = szám
    .worth = érték
    .piece = elem
    .well = akna
    .result = eredmény
operator =
    .and = AND
    .or = OR
grid =
    .piece = Az elem. Az Enter kitölti vagy kiüríti a mezőt.
    .well = Az akna. Az Enter az alsó három sorban mezőt vált, fölöttük az elemet mozgatja.
cell-worth = Érték { $worth }: { $bit }
cell-in-row = { $row }. sor, érték { $worth }: { $bit }

bad-piece = Az elem 1 és { $max } közötti szám lehet.
bad-well = A hivatkozásban valami kilóg az aknából, amelynek szélessége { $width }.
code-wrong = Ha az elem { $piece } és az akna { $well }, a helyes válasz „{ $right }”.
code-right = Minden válasz helyes. Kipróbált sorpárok: { $pairs }.
