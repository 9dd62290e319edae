title = Minden állás kirakható?
    .about = Az invariáns: valami, amit egyetlen lépés sem változtat meg.

step-puzzle = Csak két lapka van rossz helyen
    .text = Minden a helyén van, csak a 14 és a 15 cserélt helyet. Tologasd a lapkákat, és próbáld rendbe tenni.
    .touch = Elakadtál? Nehéz, vagy lehetetlen? Menj tovább, és kiderül anélkül, hogy mindent kipróbálnál.
step-count = Mérd meg a rendetlenséget
    .text = Olvasd a lapkákat, mint egy könyvet, egyetlen sorba. Két lapka rossz pár, ha a nagyobb van előbb, akármilyen messze vannak.
    .question = Nagyjából hány rossz pár van?
    .code =
        minden lapkára:
          minden kisebb lapkára utána:
            párok ← párok + 1
    .reveal = { $pairs } rossz pár, mindegyik fölött egy ív. A programozók inverziónak hívják őket. A kirakott táblán egy sincs.
    .touch = Koppints két lapkára, és helyet cserélnek. El tudod tüntetni az összes ívet?
step-swap = Csalás: cserélj fel két lapkát
    .text = Emelj ki két lapkát, és cseréld fel őket. A rossz párok száma ugrál. Csak azt figyeld, páros-e vagy páratlan.
    .question = Páratlanból párosat csinál a csere, és fordítva?
    .always = Mindig
    .sometimes = Néha
    .never = Soha
    .reveal = Cserék: { $moves }. Váltások páros és páratlan között: { $flips }. A két lapka saját párja 1-gyel változtatja a számot. Minden köztük lévő lapka 2-vel vagy 0-val.
    .touch = Koppints két lapkára. Találsz olyan cserét, amely nem vált?
step-slide = Szabályosan: tologass
    .text = Az oldalra tolás egy párt sem változtat meg. A fel vagy le tolás hármat, és az üres hely egy sort mozdul. Adj hát hozzá még egy számot: az üres hely alatti sorokat.
    .question = Páratlanból párosra váltja a tolás ezt az összeget, vagy vissza?
    .always = Mindig
    .sometimes = Néha
    .never = Soha
    .reveal = Tolások: { $moves }. Váltások: { $flips }. Három pár és egy sor az négy változás, így a páratlan páratlan marad, a páros páros. Amit egy lépés sem változtat meg, az az invariáns.
    .touch = Koppints egy lapkára az üres hely mellett. Próbáld átváltani az összeget.
step-verdict = Az ítélet
    .text = A kirakott tábla összege 0, ami páros. Ha a 14 és a 15 helyet cserél, { $sum }, ami páratlan. Az első feladvány tehát lehetetlen volt! Itt egy másik.
    .question = Kirakható ez az állás?
    .yes = Igen
    .no = Nem
    .reveal = { $parity ->
            [odd] Az összeg páratlan, így a megoldónak meg sem kell próbálnia.
           *[even] Az összeg páros, és a játék megoldója { $moves } lépésben kirakta.
        } Az állások fele páratlan, és a játék sosem oszt ilyet.
    .touch = Cserélj fel két lapkát koppintással, és a megoldó újra próbálkozik.
step-code = Te jössz: ismerd fel a lehetetlent
    .text = Ennek a kódnak meg kell mondania, kirakható-e egy állás. Megszámolja a rossz párokat, de valamit elfelejt. { $boards } állást kell jól megítélnie.
    .hint = Add hozzá a total értékéhez az üres hely alatti sorokat. Ez 3 mínusz az üres hely sora.

say-home = A helyén van { $home } lapka a 15-ből.
say-row = A tábla alatti sorban ugyanezek a lapkák vannak, olvasási sorrendben.
say-tile = Kisebb lapkák { $tile } után: { $count }.
say-pairs = Rossz párok: { $pairs }.
say-swap = { $one } és { $other } helyet cserél. A szám { $before } volt, most { $pairs }.
say-sum = Az összeg { $sum }.
say-sideways = { $tile } oldalra csúszik, a sor nem változik. Az összeg { $sum }.
say-upright = { $tile } átugrik három lapkát, az üres hely sort vált. Az összeg { $sum }.
say-even = Az összeg { $sum }, páros: kirakható.
say-odd = Az összeg { $sum }, páratlan: nem rakható ki.

variables =
    .tile = lapka
    .pairs = párok
sum-of =
    .pairs = rossz pár
    .rows = sor az üres hely alatt
parity =
    .even = páros
    .odd = páratlan
board =
    .slide = A tábla. Az Enter eltol egy lapkát.
    .swap = A tábla. Két lapkán Entert nyomva felcseréled őket.
the-gap = Üres hely

board-not-fifteen = Ehhez a leckéhez 16 számból álló tábla kell, a linkben { $count } van.
too-many-moves = Ebben a linkben túl sok a lépés.
moves-impossible = A link egyik lépését nem lehet megtenni.
code-no-answer = A kódodnak true vagy false értéket kell visszaadnia.
code-wrong = A kódod téved ennél az állásnál: { $board }. A képen látod. Nézd meg az üres helyet.
code-right = A kódod minden állást jól ítélt meg ({ $boards }), egyetlen lépés nélkül.
