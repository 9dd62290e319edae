title = Igazságos ez a keverés?
    .about = Egy igazságos keverés, és egy, amelyik csak annak látszik.

step-hand = Te vagy a dobókocka
    .text = Így kever a játék. Koppints bármelyik keretes kártyára. A nyíl alatti helyre cserélődik, és végleg ott marad.
    .code =
        minden helyre, az utolsótól:
          válassz kártyát eddig a helyig
          cseréld erre a helyre
    .touch = Ki tudod rakni, hogy F E D C B A? Többféleképpen is?
step-fair = Minden sorrendhez egy út
    .text = Most kocka választ: először hat kártyából, aztán ötből, és így tovább. Ez a Fisher–Yates-keverés.
    .question = Hányféleképpen alakulhatnak a dobások?
    .code =
        minden helyre, az utolsótól:
          válassz kártyát eddig a helyig
          cseréld erre a helyre
    .reveal = Összesen { $ways } lehetőség, és hat kártyának épp ennyi sorrendje van. Mindegyikhez egy út vezet, így mind egyformán valószínű. Ettől igazságos.
    .touch = Lépj vissza, és koppints egy kártyára a kocka helyett.
step-naive = Egy csábító változtatás
    .text = Sok programozó minden alkalommal mind a hat kártyából választ. A több keverés csak jobb, nem? Ez a naiv keverés.
    .question = Most hányféleképpen alakulhatnak a dobások?
    .code =
        minden helyre, az utolsótól:
          válassz bármelyik kártyát
          cseréld erre a helyre
    .reveal = Összesen { $ways } lehetőség, de továbbra is csak { $orders } sorrend. Egyre { $each } jut, ami nem egész szám. Egyes sorrendekre tehát több jut, mint másokra.
    .touch = Keverj újra. Ránézésre észrevennéd, hogy valami baj van?
step-piles = Járj be minden utat
    .text = Három kártyával minden dobássort kipróbálhatunk, először a naiv keveréssel. Mindegyik, például az 1 3 2, annak a sorrendnek a kupacára kerül, amelyet kiad.
    .question = Egyforma magas lesz a hat kupac?
    .even = Igen
    .uneven = Nem
    .reveal = A legalacsonyabb kupacban { $low } van, a legmagasabban { $high }. A keverés csak akkor igazságos, ha ezek egyenlők.
    .touch = Most próbáld ki a másik keverést.
step-heat = Számít ez?
    .text = Futtassuk mindkét keverést { $runs } alkalommal, és számoljuk, hová kerülnek a kártyák. A narancs négyzet azt jelzi majd, hogy túl gyakran, a kék korong azt, hogy túl ritkán.
    .question = Melyik tesz minden kártyát minden helyre egyforma gyakran?
    .fair = Fisher–Yates
    .naive = Naiv
    .both = Mindkettő
    .reveal = A Fisher–Yates { $fairLow }% és { $fairHigh }% között marad. A naiv keverés { $low }% és { $high }% között szór. A véletlen sok futással eltűnik, a hiba megmarad.
    .touch = Változtasd meg a kártyák számát. Hol keresnéd az A kártyát?
step-code = Te jössz: tedd igazságossá
    .text = Ez a kód a naiv keverés. Írj át egy sort, hogy igazságos legyen. Az Octet { $runs } alkalommal futtatja { $cards } kártyán, és megszámolja a sorrendeket.
    .hint = A másik kártya helye 0 és place között lehet, a place is számít. Ez place + 1 lehetőség.

say-order = A sorrend: { $order }.
say-picked = A kocka választása: { $card }. Az új helye: { $place }.
say-shuffled = Megkeverve: { $order }.
say-no-ways = A lehetséges dobássorok száma: { $ways }.
say-way = A dobások: { $dice }. Az eredmény: { $order }.
say-runs = Keverések eddig: { $runs }.

variables =
    .place = hely
    .ways = lehetőségek
method = Keverés
    .fair = Fisher–Yates
    .naive = Naiv
    .yours = A te keverésed
row-of-cards = A kártyák. Az Enter kiválaszt egyet a következő cseréhez.
card-at = { $place }. hely: { $card }
choices-so-far = Választási lehetőségek eddig
shuffle-again = Új keverés
card-count = Kártyák
heat-key = Milyen gyakran kerül egy kártya (A, B…) egy helyre (1, 2…), százalékban
heat-map = Az arányok { $low }% és { $high }% között vannak.

no-such-swap = Ez a link olyan kártyát választ, amelyet a keverés nem választhat.
no-such-pack = A kártyák száma csak ezek egyike lehet: { $counts }.
code-loses-cards = A kódodnak minden paklit vissza kell adnia, bennük minden kártyát pontosan egyszer.
code-unfair = Minden sorrendnek nagyjából { $even } alkalommal kellene kijönnie. De { $common }: { $high }, { $rare } viszont csak { $low }.
code-fair = Minden sorrend { $low } és { $high } közötti alkalommal jött ki. A véletlen ennél egyenletesebbet nem enged.
