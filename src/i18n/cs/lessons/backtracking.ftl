title = Co dělat ve slepé uličce?
    .about = Návraty: zkus, neuspěj, vrať se. A kdy to nezkoušet vůbec.

step-play = Nech jediný kolík
    .text = Klepni na kolík a pak na důlek za jeho sousedem. Kolík souseda přeskočí a ten jde pryč. Když uvízneš, vrať skoky a zkus jiné.
    .touch = Každý skok dá novou pozici kolíků a přidá tečku vedle desky. Z teček roste strom. Dokážeš ho rozvětvit?
step-search = Zkus, neuspěj, vrať se
    .text = Počítač dělá totéž, ale popořadě. Vždy udělá první skok, který ještě nezkusil. Ve slepé uličce vrátí jen jeden.
    .question = Kolik pozic asi vyzkouší?
    .code =
        zbývá-li jeden kolík: výhra!
        pro každý možný skok:
          udělej ho a hledej odtud dál
          vrať ho
        tuto pozici vzdej
    .reveal = Vyzkoušených pozic: { $tried }. { $outcome ->
            [solved] Našel výhru.
            [impossible] Všechny selhaly, takže vyhrát nejde.
           *[stopped] Pak skončil, protože strom příliš narostl.
        } To je hledání s návratem: nepotřebuje chytrost a nic nevynechá.
    .touch = Klepnutím na malou desku přidej nebo odeber kolík. Jak se strom změní?
step-memory = Neselži dvakrát
    .text = Tytéž dva skoky v opačném pořadí často vedou ke stejné pozici. Pamatuj si proto každou, která selhala, a už ji neprohledávej.
    .question = Bez paměti jich zkusil { $before }. Kolik asi teď?
    .code =
        zbývá-li jeden kolík: výhra!
        pokud už tohle selhalo: vzdej to
        pro každý možný skok:
          udělej ho a hledej odtud dál
          vrať ho
        zapamatuj si pozici a vzdej ji
    .reveal = Vyzkoušených pozic: { $tried }. Z toho už znal { $known }. To jsou čtverečky ve stromu a pod nimi už nic neroste.
    .touch = Přidej kolík na malou desku. Ušetří paměť ve větším stromu víc?
step-colours = Tři barvy
    .text = Někdy není třeba hledat vůbec. Obarvi úhlopříčky střídavě třemi barvami a spočítej kolíky na každé.
    .question = Kolik z těch tří počtů změní jeden skok?
    .reveal = Skok se dotkne každé barvy jednou: dvě o kolík přijdou a jedna ho získá. Všechny tři počty se tak naráz mění mezi lichým a sudým.
    .touch = Vrať se a skákej po svém. Dokážeš ten vzor porušit?
step-proof = Důkaz bez hledání
    .text = Když zbývá jeden kolík, jsou počty 1, 0 a 0: lichý, sudý, sudý. Všechny tři se ale vždy mění naráz. Jeden se tedy musí od ostatních dvou lišit už od začátku.
    .question = Může tato deska skončit jedním kolíkem?
    .maybe = Možná
    .no = Nikdy
    .code =
        spočítej kolíky na každé barvě
        vše liché či vše sudé: výhra není
        jinak škrtni dvě shodné barvy
        totéž udělej s druhými úhlopříčkami
    .reveal = Na křížku poslední kolík skončit nemůže. { $holes ->
            [0] Nezbývá pro něj žádný důlek, ať skáčeš jakkoli.
           *[other] Důlků pro něj zbývá: { $holes }. Zda se tam dostane, pozná jen hledání.
        } Řešitel ve hře dělá tuto zkoušku před hledáním.
    .touch = Klepnutím na důlek přidej nebo odeber kolík. Kde by teď mohl skončit poslední?
step-code = Teď ty: vrať se
    .text = Toto hledání zkusí skok a neuspěje, ale skok nikdy nevrátí. Doplň chybějící řádek, aby vyhrálo na { $boards } deskách.
    .hint = Skok nastavil tři důlky na 0, 0, 1. Zkopíruj ten řádek a vrať jim původní hodnoty.

say-start = Začátek. Kolíků: { $pegs }.
say-open = { $from } skáče na { $to }.
say-stuck = { $from } skáče na { $to }. Slepá ulička! Zbývá kolíků: { $pegs }.
say-known = { $from } skáče na { $to }. Tato pozice už selhala.
say-won = { $from } skáče na { $to }. Zbývá jediný kolík!
say-back = Jeden skok se vrací. Kolíků: { $pegs }.
say-solved = Vyhráno. Vyzkoušených pozic: { $tried }.
say-impossible = Na této desce vyhrát nejde. Vyzkoušených pozic: { $tried }.
say-stopped = Hledání končí u pozice { $tried } bez odpovědi. Zkus méně kolíků.
say-counts = Kolíky na třech barvách: { $counts }.
say-jump-counts = { $from } skáče na { $to }. Počty jsou { $counts }.
say-mirror = Teď po druhých úhlopříčkách: { $counts }.
say-alike = { $counts }: žádná barva se neliší, takže 1, 0, 0 nikdy nenastane.
say-alone = { $counts }: poslední kolík může skončit jen na { $shape ->
        [circle] kruhu
        [square] čtverci
       *[diamond] kosočtverci
    }.
say-unchecked = Tady se objeví skoky, které tvůj kód najde.
say-board = Deska { $board }.

variables =
    .pegs = kolíky
    .tried = vyzkoušeno
tree = Strom pokusů. Pozic: { $tried }.
    .open = pozice
    .stuck = slepá ulička
    .known = už selhalo
    .won = výhra
counts = Kolíky na každé barvě
shape =
    .circle = Kruhy
    .square = Čtverce
    .diamond = Kosočtverce
parity =
    .even = sudý
    .odd = lichý
board =
    .play = Deska. Stiskni Enter na kolíku a pak na důlku, kam má skočit.
    .set = Výchozí deska. Enter přidá nebo odebere kolík.
hole-holds = { $hole }, { $holds ->
        [peg] kolík
       *[empty] prázdný
    }
start-board = Začátek
take-back = Vrátit skok

board-not-small = Tato lekce potřebuje desku o 16 důlcích, odkaz jich má { $count }.
too-many-moves = Odkaz smí mít nejvýš { $count } tahů.
moves-impossible = Některý skok v tomto odkazu nejde udělat.
code-illegal = Na desce { $board } dává tvůj kód skok, který nejde udělat. Vracíš všechny tři důlky?
code-stuck = Tvůj kód nenašel výhru na desce { $board }, ačkoli existuje.
code-right = Tvé hledání nechá na každé desce jediný kolík. Stejných pár řádků vyřeší i bludiště nebo sudoku.
