title = Jak najde nejkratší cestu?
    .about = Hledání s odhadem: čím lepší odhad, tím méně zkoušení.

step-breadth = Zkus všechno
    .text = Každé rozložení kamenů je pozice. Počítač hledá tu složenou: projde všechny pozice vzdálené jeden tah, pak dva a tak dál. To je hledání do šířky.
    .question = Kolik pozic asi projde?
    .code =
        dej svou desku do pořadníku
        ber z něj nejstarší pozici:
          je-li složená, skonči
          zařaď každou novou o tah dál
    .reveal = Pozic: { $looked }. { $outcome ->
            [stopped] Vzdal to v hloubce pouhých { $moves } tahů.
           *[found] Tahů v nejkratší cestě: { $moves }.
        } Každý další tah práci zhruba zdvojnásobí.
    .touch = Posuň ještě jeden kámen. Co se stane s počtem?
step-estimate = Jak daleko od domova?
    .text = To hledání bylo slepé. Potřebuje odhad, kolik tahů zbývá. Spočítej proto každému kameni kroky domů, na jeho místo ve složené desce, jako by nic nestálo v cestě.
    .question = Kolik asi dají tyto vzdálenosti dohromady?
    .code =
        pro každý kámen:
          přičti jeho řádky a sloupce domů
    .reveal = Odhad je { $estimate }. Tah posune jeden kámen o krok, takže kratší cesta být nemůže. Odhad může být moc nízký, ale nikdy moc vysoký.
    .touch = Posuň kámen. O kolik se odhad změní?
step-deepen = Vrať se včas
    .text = Stanov limit tahů. Jdi jednou cestou a vrať se, jakmile udělané tahy s odhadem limit překročí. Když selžou všechny cesty, limit zvyš. Toto hledání se jmenuje IDA* („IDA s hvězdičkou“).
    .question = Kolik pozic asi projde?
    .code =
        limit ← odhad tvé desky
        podívej se na pozici:
          je-li složená, skonči
          je-li tahy + odhad > limit, vrať se
          jinak zkus každou o tah dál
        když žádná nezbývá, zvyš limit
    .reveal = Pozic: { $looked }. { $outcome ->
            [stopped] Vzdal to, ale ví, že cesta má aspoň { $moves } tahů.
           *[found] Tahů v nejkratší cestě: { $moves }.
        } Odhad není nikdy moc vysoký, takže návratem se nic neztratí.
    .touch = Zkus těžší desku.
step-tables = Lepší odhad
    .text = Součet vzdáleností je { $distances }, jenže kameny si překážejí. Řešitel ze hry je proto dělí do tří skupin. Předem spočítaná tabulka ví, kolik tahů každá skupina opravdu potřebuje.
    .question = Kolik pozic asi projde teď?
    .code =
        pro každou skupinu kamenů:
          najdi její tahy v tabulce
        odhad ← jejich součet
        hledej pomocí IDA* jako dřív
    .reveal = Pozic: { $looked }. Tabulky odhadují { $estimate } a pravda je { $outcome ->
            [stopped] aspoň { $moves }
           *[found] { $moves }
        }. Čím bližší odhad, tím dřív se špatná cesta opustí.
    .touch = Zkus těžkou desku. O kolik víc vidí tabulky než vzdálenosti?
step-race = Vedle sebe
    .text = Všechna tři hledání dostanou tvou desku. Každý pruh ukazuje, kolik pozic které projde.
    .question = Kolikrát delší bude první pruh než poslední?
    .reveal = { $outcome ->
            [stopped] Hledání do šířky to vzdalo dávno před koncem.
           *[found] Hledání do šířky mělo { $times }krát víc práce.
        } Rychlejší počítač by mu moc nepomohl. Lepší odhad ano.
    .touch = Zkus těžší desky. Kdo to vzdá první?
step-code = Teď ty: přesnější odhad
    .text = Tento odhad jen počítá kameny, které nejsou doma. Ať sčítá jejich vzdálenosti, nebo vymysli něco lepšího. Na { $boards } deskách nesmí být nikdy moc vysoký.
    .hint = Přičti rozdíl řádků a rozdíl sloupců, oba bez znaménka. V Pythonu je to abs(), v JavaScriptu Math.abs().

say-start = Tohle je tvá deska. Klepnutím kámen posuneš.
say-unchecked = Tady se objeví desky z kontroly.
say-level = Pozice { $looked }. Tahů od začátku: { $depth }.
say-cut = Pozice { $looked }: { $depth } + { $estimate } je nad limit { $limit }. Zpět.
say-deeper = Pozice { $looked }: { $depth } + { $estimate } je v limitu { $limit }. Dál.
say-searching = Zatím pozic: { $looked }.
say-found = Složeno v pozici { $looked }. Tahů: { $moves }.
say-stopped = V pozici { $looked } to vzdává. Žádná cesta nemá méně než { $moves } tahů.
say-distance = Kroků domů pro kámen { $tile }: { $distance }.
say-estimate = Odhad je { $estimate }.
say-group = Jedna skupina má kameny { $tiles }.
say-table = Tabulka této skupiny říká { $moves }. Vzdálenosti říkají { $distances }.
say-move = Nejkratší cesta: tah { $move } z { $moves }.
say-yours = Tvůj odhad: { $estimate }. Vzdálenosti: { $distances }. Nejkratší cesta: { $moves }.

variables =
    .depth = tahy
    .estimate = odhad
    .limit = limit
    .looked = pozice
method =
    .breadth = Do šířky
    .deepen = IDA* se vzdálenostmi
    .tables = IDA* s tabulkami
tally = { $outcome ->
        [found] · tahů: { $moves }
        [stopped] · vzdáno
       *[searching] …
    }
mix = Deska
    .easy = Lehká
    .medium = Střední
    .hard = Těžká
your-board = Tvá deska
looking-at = Počítač se dívá na
levels = Prošlé pozice podle tahů od začátku
estimate-is = Odhad
the-gap = Mezera

board-not-fifteen = Tato lekce potřebuje desku o 16 číslech, odkaz jich má { $count }.
code-no-number = Tvůj kód musí vrátit číslo.
code-high = U této desky říkáš { $estimate }, ale pravda je { $moves }. Moc vysoký odhad může nejkratší cestu minout.
code-low = U této desky říkáš { $estimate }, ale součet vzdáleností je { $distances }.
code-right = Tvůj odhad je aspoň tak přesný jako vzdálenosti a nikdy nebyl moc vysoký.
