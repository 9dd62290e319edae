title = Hová lőjek?
    .about = A szerencsétől a valószínűségig: számold meg, hol lehet hajó.

step-lucky = Puszta szerencse
    .text = Rejtsd el a flottádat: húzd arrébb a hajókat, vagy koppintással fordítsd el őket. Mázlista, a gépi játékos nem látja, és vaktában lő. A hajók a 100 mezőből 17-et fednek le.
    .question = Nagyjából hány lövéstől süllyed el mind?
    .code =
        amíg a flotta el nem süllyed:
          lőj bármelyik érintetlen mezőre
    .reveal = { $shots } lövés kellett. A legutolsó hajódarab szinte mindig az utolsó mezők között van.
    .touch = Tegyél arrébb egy hajót. Tudsz segíteni Mázlistának, vagy ártani neki?
step-count = Számold meg a helyeket
    .text = Nem minden mező egyforma. Fektesd le a hajót mindenhová, ahová befér, és adj egy pontot minden alatta lévő mezőnek.
    .question = Melyik mező kapja a legtöbb pontot?
    .corner = Egy sarok
    .edge = Egy szélső
    .middle = Egy középső
    .code =
        minden hajóhosszra:
          minden helyre, fekve és állva:
            ha ott nincs mellélövés:
              adj 1-et az alatta lévő mezőknek
    .reveal = Az A1 sarok pontszáma { $corner }, a szélső E1-é { $edge }, a középső E5-é { $middle }. Minél több hely fed le egy mezőt, annál valószínűbb ott a hajó.
    .touch = Koppints egy mezőre, hogy mellélövés kerüljön rá. Mi történik körülötte?
step-logician = Lőj a legnagyobb számra
    .text = A következő játékos, a Logikus minden lövés előtt így számol. A találat melletti mezők pluszpontot kapnak, hiszen a hajó többi része a közelben van.
    .question = Nagyjából hány lövés kell neki a flottádhoz?
    .code =
        amíg a flotta el nem süllyed:
          számold meg a helyeket mezőnként
          minden találatnál:
            adj 6-ot oldalra, 5-öt fel és le
          lőj a legnagyobb számra
    .reveal = { $shots } lövés. Minden mellélövésből tanul valamit. De a már elsüllyedt hajók körül pazarol.
    .touch = Rakd át a hajóidat. Hol keres utoljára?
step-admiral = Pontok helyett esélyek
    .text = A harmadik játékos, az Admirális egész flottákat képzel el, amelyek illenek mindahhoz, amit látott. Ha 100-ból 30 lefed egy mezőt, ott 30% a találat esélye.
    .question = Hány százalék a legjobb esélye a legelső lövésnél?
    .code =
        amíg a flotta el nem süllyed:
          képzelj el a lövésekhez illő flottákat
          minden mezőre:
            esély ← hányad részük fedi le
          oda lőj, ahol valószínű a találat,
            és a mellélövés is sokat elárul
    .reveal = Először csak { $chance }%, de egyetlen találat után megugranak mellette az esélyek. A flottádat { $shots } lövéssel süllyesztette el.
    .touch = Lépj vissza az első találathoz, és nézd meg körülötte a számokat.
step-games = Egy játék semmit sem bizonyít
    .text = Egyszer bárkinek lehet szerencséje. Lőjenek hát { $games } véletlen flottára. Az Admirális lassan gondolkodik, ezért csak a tizedüket kapja. Minél magasabb egy oszlop, annál több játékhoz kellett annyi lövés.
    .question = Átlagosan hány lövés kell az Admirálisnak?
    .reveal = Mázlistának átlagosan { $lucky }, a Logikusnak { $logician }, az Admirálisnak { $admiral } lövés kell. A dombok átfedik egymást: a jobb játékos is veszíthet.
    .touch = Húzd a csúszkát az oszlopok alatt. Ki végez ennyi lövésből?
step-bot = Te jössz: győzd le a szerencsét
    .text = Ez a bot vaktában lő. Tanítsd meg, hogy találat melletti érintetlen mezőre lőjön, ha van ilyen. { $fleets } flottát kell elsüllyesztenie, átlagosan legfeljebb { $shots } lövéssel.
    .hint = Ha a cell benne van a legal listában, add vissza. Pythonban: „if cell in legal: return cell”. JavaScriptben: „if (legal.includes(cell)) return cell;”.

say-fleet = A flottád. Még nem dördült el lövés.
say-shot = { $shots }. lövés. { $reason }
say-sunk = A flotta { $shots } lövés után elsüllyedt.
say-empty = Még egy helyet sem számoltunk meg.
say-fits = Befér egy hajó: { $from }–{ $to }. Mindegyik mező kap egy pontot.
say-blocked = Egy mellélövés útban van: { $from }–{ $to }. Nincs pont.
say-counted = Minden hely megvan. A legnagyobb szám { $count }, itt: { $cell }.
say-pulled = A találat melletti mezők többet kapnak. Most a legnagyobb { $count }, itt: { $cell }.
say-chances = A számok esélyek. A legjobb { $count }%, itt: { $cell }.
say-games = { $games ->
        [0] Még egy játék sem volt.
       *[other] { $games } flotta. Átlagos lövésszám: Mázlista { $lucky }, Logikus { $logician }, Admirális { $admiral }.
    }

variables =
    .shots = lövések
    .hits = találatok
    .length = hossz
    .places = helyek
chart =
    .fleet = A flottád. Az Enter elfordítja a hajót, a Shift és egy nyíl mozgatja.
    .count = A térkép. Az Enter mellélövést tesz a mezőre, vagy leveszi.
hunter-tally = átlag { $mean } · { $percent }% { $limit } lövésen belül
shots-axis = Lövések száma

bot-slow = A botodnak { $fleets } flottán átlagosan { $mean } lövés kell. A cél legfeljebb { $shots }.
bot-good = A botodnak { $fleets } flottán átlagosan { $mean } lövés kell. Tudsz még javítani rajta?
