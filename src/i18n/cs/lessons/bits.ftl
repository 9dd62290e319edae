title = Jak může být dílek číslem?
    .about = Bity: dílek v šestnácti z nich a celá řada prověřená naráz.

step-number = Šestnáct vypínačů
    .text = Ťukej na políčka. Každé je bit: 1, když je plné, 0, když prázdné. Každé má dvakrát větší hodnotu než další. Sečti ta plná a dílek je jedno číslo.
    .question = Jaké číslo vyjde, když jsou plná všechna políčka?
    .code =
        číslo ← 0
        pro každé plné políčko:
          přičti k číslu jeho hodnotu
    .reveal = Každý obrázek má své vlastní číslo, nejvýš { $most }. Právě tak si hra ukládá dílky.
    .touch = Nakreslíš 15? A 51? Tvůj dílek půjde do dalších kroků.
step-shift = I řada je číslo
    .text = Dílky padají do šachty a ta má pro každou řadu jedno číslo. Hodnoty tu začínají vlevo: 1, 2, 4 a tak dál. Spodní tři řady změníš ťuknutím.
    .question = Dílek se posune o políčko doprava. Co udělají jeho čísla?
    .grows = Vzrostou o 1
    .doubles = Zdvojnásobí se
    .code =
        posun doprava:
          každá řada dílku × 2
        posun doleva:
          každá řada dílku ÷ 2
    .reveal = Každý bit přejde na políčko s dvojnásobnou hodnotou, takže z { $before } je { $after }. Říká se tomu bitový posun.
    .touch = Táhni dílkem a sleduj jeho čísla.
step-and = Vejde se?
    .text = AND je početní operace s bity. Položí dvě řady na sebe a nechá 1 jen tam, kde ji mají obě. Hra ji zkusí na dílek a šachtu před každým klesnutím.
    .question = Co dá AND, když nic nepřekáží?
    .code =
        zkus dílek o řadu níž
        když někde dílek AND šachta ≠ 0:
          vrať se nahoru a stůj
        jinak padej dál
    .reveal = { $free } znamená, že žádné políčko není v obou řadách. Každé jiné číslo je srážka. Jediný AND prověří celou řadu.
    .touch = Táhni dílkem nebo ťukej do spodních řad. Dostaneš z AND 64?
step-full = Je řada plná?
    .text = OR nechá 1 tam, kde ji má aspoň jedna řada. Přidá tak dopadlý dílek do šachty. Pak hra hledá plné řady.
    .question = Které číslo je plná řada?
    .code =
        pro každou řadu dílku:
          šachta ← šachta OR dílek
        pro každou řadu šachty:
          když šachta = 255:
            odstraň řadu
    .reveal = Všechny hodnoty dají dohromady { $full }. Jedno porovnání nahradí prohlížení osmi políček.
    .touch = Uprav spodní řady. Smažeš dvě naráz?
step-code = Teď ty: dvě podmínky
    .text = Dostaneš jednu řadu dílku a jednu řadu šachty. Vrať „hit“, když mají společné políčko, „full“, když spolu řadu zaplní, a jinak „free“. Obě podmínky jsou tu špatně. Oprav je.
    .hint = První podmínka je (piece & well) != 0. Druhá je (piece | well) == 255. Závorky nevynechej.

say-shape = { $number } je dílek { $shape } ze hry.
say-drawing = Tvůj obrázek je { $number }.
say-added = Zaplň políčko s hodnotou { $worth }: vyjde { $number }.
say-row = Řada dílku v rámečku dává součet { $piece }.
say-right = O políčko doprava: teď je to { $piece }.
say-left = O políčko doleva: teď je to { $piece }.
say-ready = Dílek se chystá padat.
say-free = { $piece } AND { $well } = { $result }. Vejde se.
say-clash = { $piece } AND { $well } = { $result }. Srážka! Musí zůstat o řadu výš.
say-floor = Nic nepřekáželo. Dílek je na dně.
say-landed = Dílek dopadl.
say-joined = { $piece } OR { $well } = { $result }.
say-full = { $well } = { $full }. Tato řada je plná!
say-gaps = { $well } není { $full }. V této řadě je mezera.
say-cleared = Smazaných řad: { $cleared }.
say-same = Dílek { $piece }, šachta { $well }: „{ $right }“ je správně.

variables =
    .number = číslo
    .worth = hodnota
    .piece = dílek
    .well = šachta
    .result = výsledek
operator =
    .and = AND
    .or = OR
grid =
    .piece = Dílek. Enter políčko zaplní nebo vyprázdní.
    .well = Šachta. Enter mění políčko ve spodních třech řadách a nad nimi přesouvá dílek.
cell-worth = Hodnota { $worth }: { $bit }
cell-in-row = Řada { $row }, hodnota { $worth }: { $bit }

bad-piece = Dílek musí být číslo od 1 do { $max }.
bad-well = Něco v tomto odkazu leží mimo šachtu, jejíž šířka je { $width }.
code-wrong = Pro dílek { $piece } a šachtu { $well } má být odpověď „{ $right }“.
code-right = Všechny odpovědi jsou správně. Vyzkoušených dvojic řad: { $pairs }.
