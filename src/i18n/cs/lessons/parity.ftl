title = Dá se složit každá deska?
    .about = Invariant: něco, co žádný tah nezmění.

step-puzzle = Jen dva kameny jsou špatně
    .text = Všechno je na svém místě, jen 14 a 15 jsou prohozené. Posouvej kameny a zkus to napravit.
    .touch = Nejde to? Je to těžké, nebo nemožné? Pokračuj a zjisti to bez zkoušení všech tahů.
step-count = Změř nepořádek
    .text = Přečti kameny jako knihu, do jedné řady. Dva kameny jsou špatná dvojice, když je větší dřív, ať jsou jakkoli daleko.
    .question = Kolik je tu asi špatných dvojic?
    .code =
        pro každý kámen:
          pro každý menší kámen za ním:
            dvojice ← dvojice + 1
    .reveal = Špatných dvojic: { $pairs }, každá má svůj oblouk. Programátoři jim říkají inverze. Složená deska nemá žádnou.
    .touch = Klepni na dva kameny a prohodí se. Odstraníš všechny oblouky?
step-swap = Podvod: prohoď dva kameny
    .text = Vyjmi dva kameny a prohoď je. Počet špatných dvojic poskakuje. Sleduj jen, zda je lichý, nebo sudý.
    .question = Změní výměna lichý počet na sudý a naopak?
    .always = Vždy
    .sometimes = Někdy
    .never = Nikdy
    .reveal = Výměn: { $moves }. Změn mezi lichým a sudým: { $flips }. Dvojice vyměněných kamenů změní počet o 1. Každý kámen mezi nimi o 2, nebo o 0.
    .touch = Klepni na dva kameny. Najdeš výměnu, která to nezmění?
step-slide = Poctivě: posouvej
    .text = Posun do strany žádnou dvojici nezmění. Posun nahoru či dolů změní tři a mezeru posune o řádek. Přičti proto ještě jedno číslo: řádky pod mezerou.
    .question = Změní posun tento součet z lichého na sudý či naopak?
    .always = Vždy
    .sometimes = Někdy
    .never = Nikdy
    .reveal = Posunů: { $moves }. Změn: { $flips }. Tři dvojice a jeden řádek jsou čtyři změny, takže lichý zůstane lichý a sudý sudý. Tomu, co žádný tah nezmění, se říká invariant.
    .touch = Klepni na kámen vedle mezery. Zkus lichost součtu změnit.
step-verdict = Rozsudek
    .text = Složená deska má součet 0, tedy sudý. S prohozenými 14 a 15 je to { $sum }, tedy lichý. První hádanka tedy byla nemožná! Tady je další.
    .question = Dá se tato deska složit?
    .yes = Ano
    .no = Ne
    .reveal = { $parity ->
            [odd] Součet je lichý, takže to řešitel ani nemusí zkoušet.
           *[even] Součet je sudý a řešitel ze hry našel cestu. Počet tahů: { $moves }.
        } Polovina všech desek je lichá a hra takovou nikdy nerozdá.
    .touch = Klepnutím prohoď dva kameny a řešitel to zkusí znovu.
step-code = Teď ty: poznej nemožné
    .text = Tento kód má říct, zda jde deska složit. Počítá špatné dvojice, ale na něco zapomíná. Musí správně posoudit { $boards } desek.
    .hint = Přičti k total řádky pod mezerou. To je 3 minus řádek mezery.

say-home = Kamenů na svém místě: { $home } z 15.
say-row = Řada pod deskou má tytéž kameny v pořadí čtení.
say-tile = Menších kamenů za { $tile }: { $count }.
say-pairs = Špatných dvojic: { $pairs }.
say-swap = { $one } a { $other } se prohodí. Počet se mění z { $before } na { $pairs }.
say-sum = Součet je { $sum }.
say-sideways = { $tile } jede do strany a řada se nemění. Součet je { $sum }.
say-upright = { $tile } míjí tři kameny a mezera mění řádek. Součet je { $sum }.
say-even = Součet { $sum } je sudý: jde to složit.
say-odd = Součet { $sum } je lichý: nejde to složit.

variables =
    .tile = kámen
    .pairs = dvojice
sum-of =
    .pairs = špatné dvojice
    .rows = řádky pod mezerou
parity =
    .even = sudý
    .odd = lichý
board =
    .slide = Deska. Enter posune kámen.
    .swap = Deska. Enter na dvou kamenech je prohodí.
the-gap = Mezera

board-not-fifteen = Tato lekce potřebuje desku o 16 číslech, odkaz jich má { $count }.
too-many-moves = Tento odkaz má příliš mnoho tahů.
moves-impossible = Některý tah v tomto odkazu nejde udělat.
code-no-answer = Tvůj kód musí vrátit true, nebo false.
code-wrong = Tvůj kód se plete u desky { $board }, která je na obrázku. Podívej se na její mezeru.
code-right = Tvůj kód správně posoudil všech { $boards } desek, a to bez jediného tahu.
