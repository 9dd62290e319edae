title = Jak se had pohybuje?
    .about = Kruhová fronta: jeden zápis na krok, ať je had jakkoli dlouhý.

step-steer = Had je seznam
    .text =
        Každé políčko tu má písmeno. Pro počítač je had jen seznam svých písmen, hlavou napřed.
        Každé je zapsané v očíslované přihrádce paměti.

        Sněz pár malin a sleduj seznam pod plochou.
    .touch = Klepni na šipku vedle hlavy, nebo mačkej šipky.
step-list = Způsob, který se nabízí
    .text = Hlava musí být vždy v přihrádce 0. Had má délku { $length } a chystá se udělat jeden krok.
    .question = Do kolika přihrádek se musí zapsat?
    .one = Do jedné
    .two = Do dvou
    .all = Do všech { $length }
    .code =
        při každém kroku:
          políčko ← políčko před hadem
          když je na políčku malina:
            délka ← délka + 1
          pro i od délka − 1 dolů do 1:
            seznam[i] ← seznam[i − 1]
          seznam[0] ← políčko
    .reveal = Posunout se musí každé písmeno. Počet zápisů: { $writes }. Na ploše se přitom změnily jen oba konce.
    .touch = Jeď dál: klepni na šipku, nebo stiskni W, A, S či D.
step-ring = Prostředek nech být
    .text = Hra stočí přihrádky do kruhu a písmena nechává na místě. Dvě šipky ukazují přihrádku hlavy a ocasu. Bledá písmena jsou stará.
    .question = Do kolika přihrádek se při jednom kroku zapíše teď?
    .one = Do jedné
    .two = Do dvou
    .all = Do všech { $length }
    .code =
        při každém kroku:
          políčko ← políčko před hadem
          když na políčku není malina:
            ocas ← další přihrádka
          hlava ← další přihrádka
          kruh[hlava] ← políčko
    .reveal = Zapíše se jen nová hlava. Starý ocas se ani nemaže: prostě už neplatí. Jedním koncem dovnitř, druhým ven: to je fronta.
    .touch = Dojeď k malině. Co udělá ocas?
step-wrap = Došly přihrádky?
    .text = Hlava dorazila do přihrádky { $slot }, té poslední. Had jede dál.
    .question = Kam přijde další písmeno?
    .grow = Do nové přihrádky { $size }
    .round = Do přihrádky 0
    .back = Všechna se posunou zpět
    .code =
        při každém kroku:
          políčko ← políčko před hadem
          když na políčku není malina:
            ocas ← (ocas + 1) mod 16
          hlava ← (hlava + 1) mod 16
          kruh[hlava] ← políčko
    .reveal =
        Staré písmeno v přihrádce 0 už nebylo potřeba. „mod { $size }“ je zbytek po dělení
        číslem { $size }, takže z { $last } + 1 je 0. Proto je fronta kruhová.

        Plocha má { $size } políček, a tak { $size } přihrádek stačí navždy.
    .touch = Jeď dál, dokud se dokola nedostane i ocas.
step-race = Záleží na tom?
    .text = Tohle je skutečná plocha. Počítač zahraje jednu hru. Spočítáme každý zápis písmene, se seznamem i s kruhem.
    .question = Kolikrát víc zápisů udělá seznam?
    .reveal = Do délky { $length } zapisuje seznam { $times }krát víc. Jeho práce roste s hadem. Kruhu vždy stačí jeden zápis na krok.
    .touch = Vyber jinou délku.
step-read = Teď ty: přečti kruh
    .text = Had je neviditelný. Máš jen kruh s hlavou a ocasem. Označ všechna políčka, na kterých had leží, a stiskni Zkontrolovat.
    .touch = Klepnutím políčko označíš, dalším značku smažeš.
    .hint = Začni u ocasu a jdi po směru hodin až k hlavě, přes přihrádku 0. Ostatní písmena jsou stará.

say-snake = Had od hlavy: { $cells }.{ $ways ->
        [0] {" "}Nemá kam jet. Vrať se o krok a zkus jinou cestu.
       *[other] {""}
    }
say-ahead = Před hadem je políčko { $cell }.
say-longer = Malina! Seznam potřebuje o přihrádku víc.
say-copy = { $cell } se kopíruje z přihrádky { $from } do přihrádky { $to }.
say-write = { $cell } se zapíše do přihrádky { $slot }. Zápisů v tomto kroku: { $writes }.
say-tail = Ocas se posune na přihrádku { $slot }.
say-tail-stays = Malina! Ocas zůstane stát, a tak had povyroste.
say-head = { $slot ->
        [0] Přihrádka { $size } není, a tak hlava přejde dokola na přihrádku 0.
       *[other] Hlava se posune na přihrádku { $slot }.
    }
say-totals = Délka { $length }. Zápisy: seznam { $list }, kruh { $ring }.
say-marked = { $count ->
        [0] Zatím není označené žádné políčko.
       *[other] Označeno: { $cells }.
    }

variables =
    .cell = políčko
    .length = délka
    .i = i
    .head = hlava
    .tail = ocas
    .writes = zápisy
writes-of =
    .list = Zápisy se seznamem
    .ring = Zápisy s kruhem
race-goal = Hrát do délky
field = Plocha
    .steer = Plocha. Řídí se šipkami.
cell-marked = { $cell }, označeno
list-holds = V seznamu je { $cells }.
ring-holds = V kruhu je { $cells }. Ocas je v přihrádce { $tail }, hlava v přihrádce { $head }.

mark-wrong = { $cell } neleží mezi ocasem a hlavou.
marks-missing = Chybějící políčka: { $missing }. Ocas a hlava se počítají také.
marks-right = Tady je. V takovém kruhu drží čekající data i klávesnice, tiskárny a přehrávače hudby.
moves-crash = S tahy z tohoto odkazu by had narazil.
too-many-moves = Pozice smí mít nejvýš { $count } tahů.
