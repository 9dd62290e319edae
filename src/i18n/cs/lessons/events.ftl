title = Kdo táhne první?
    .about = Události: když se vše hýbe naráz, každý spor rozhodne pořadí.

step-stone = Dva chtějí jedno políčko
    .text = Kámen chce spadnout tam, kam chce hráč vkročit. Takový pohyb je událost. Nejdřív si každý zabere potřebná políčka ve druhé mřížce. Políčko lze zabrat jen jednou.
    .question = { who-gets-it }
    .fall = { thing.stone }
    .player = { thing.player }
    .other = { someone-else }
    .code = { order }
    .reveal = Padající věci zabírají dřív než hráč. Kdo najde políčko zabrané, musí počkat, a tak dvě věci nikdy neskončí na jednom.
    .touch = Ťukni v levé mřížce na kámen a smaž ho. Kdo políčko získá teď?
step-monster = Přidá se příšera
    .text = Příšera zahne doprava, když může, a jinak jde rovně. Malé šipky ukazují, kam je otočená ona a kam hráč.
    .question = { who-gets-it }
    .monster = { thing.monster }
    .player = { thing.player }
    .other = { someone-else }
    .code = { order }
    .reveal = I příšery zabírají dřív než hráč. Hráč je vždy poslední a bere, co zbude.
    .touch = Nakresli kámen nad čárkované políčko. Předběhne příšeru?
step-tie = Dva stejní
    .text = Kámen se z jiného kamene skutálí. Zabere si k tomu tři políčka: své, to vedle a to pod ním. Tady chtějí dva kameny do stejné mezery.
    .question = { who-gets-it }
    .left = Levý kámen
    .right = Pravý kámen
    .other = { someone-else }
    .code = { order }
    .reveal = Kameny jdou na řadu tak, jak čteš: po řádcích, zleva. Nic není náhoda, a proto záznam hry dopadne vždy stejně.
    .touch = Vyber v řadě obrázků černý čtverec a ťukni na A2 a A3. Kam se levý kámen skutálí teď?
step-blast = Všichni naráz
    .text = Teď je tu i zapálená nálož. Její výbuch pokryje tři krát tři políčka.
    .question = { who-gets-it }
    .blast = { thing.explosive }
    .fall = { thing.stone }
    .monster = { thing.monster }
    .player = { thing.player }
    .other = { someone-else }
    .code = { order }
    .reveal = Výbuchy, pak padající věci, pak příšery, pak hráč. Teprve když se vystřídají všichni, něco se pohne.
    .touch = Vyber v řadě obrázků hnědou hlínu a ťuknutím vítěze zasyp. Kdo je další?
step-draw = Teď ty: nakresli spor
    .text = Zařiď, aby příšera i hráč chtěli čárkované políčko a oba o něj přišli. Vyber věc v řadě obrázků a ťukni na políčko. Dalším ťuknutím příšeru otočíš.
    .code = { order }
    .hint = Dej příšeru pod čárkované políčko, otočenou nahoru. A co zabírá ještě dřív než příšery?

who-gets-it = Kdo získá čárkované políčko?
someone-else = Nikdo z nich
order =
    vyprázdni mřížku událostí
    výbuchy si zaberou políčka
    pak padající věci
    pak příšery
    pak hráč
    proveď všechny události

actor = { $phase ->
        [blast] Nálož na { $cell }
        [fall] Kámen na { $cell }
        [monster] Příšera na { $cell }
       *[player] Hráč na { $cell }
    }
say-empty = Zatím není zabrané žádné políčko.
say-claims = { actor } si zabírá { $won }.
say-blast = { actor } spouští výbuch, který zabere tři krát tři políčka.
say-loses = { actor } potřebuje { $lost }, ale jde pozdě.
say-swerves = { actor } už nestíhá { $lost }, a tak si zabírá { $won }.
say-done = Všechny události proběhnou naráz.
say-fatal = Všechny události proběhnou naráz a hráč zahyne.

thing =
    .space = Prázdno
    .earth = Hlína
    .stone = Kámen
    .explosive = Nálož
    .monster = Příšera
    .player = Hráč
phase =
    .blast = Výbuchy
    .fall = Padání
    .monster = Příšery
    .player = Hráč
grid-objects = Věci
    .label = Jeskyně. Enter nakreslí vybranou věc na políčko, nebo ji smaže.
grid-events = Události
grid-after = Po událostech
tools-draw = Co kreslit
tools-move = Hráč jde

two-players = V jeskyni smí být jen jeden hráč.
draw-no-monster = O čárkované políčko zatím žádná příšera nepřichází. Musí ho chtít a něco ho musí zabrat dřív.
draw-no-player = Příšera o políčko přichází. Ale musí se na něj pokusit vstoupit i hráč.
draw-good = Oba políčko chtějí a oba někdo předběhl.
