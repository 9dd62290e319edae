title = Kam s tímhle dílkem?
    .about = Hodnocení pozice: změř pár věcí, dej jim váhy a sečti je.

step-places = Zkus každé místo
    .text = V této šachtě se vrší dílky a plné řady mizí. Přetáhni dílek s tečkami na dobré místo a ťuknutím ho otoč. Bot nevidí, co vypadá dobře. Umí jen počítat věci, kterým se říká znaky.
    .question = Kolika způsoby lze tento dílek pustit?
    .code =
        pro každé otočení dílku:
          pro každý sloupec:
            představ si, že tam dopadne
            spočítej znaky
    .reveal = Je jich jen { $count }, takže počítač může zkusit všechny. Který je ale nejlepší?
    .touch = Najdi místo s nejméně dírami a hranami.
step-score = Každému místu jedno skóre
    .text = Bot je rozhodčí. Vynásobí každý znak vahou, kterou určuje posuvník, a vše sečte. Váha pod 0 znamená „tohle nechci“. Vyhrává nejvyšší skóre.
    .question = Najde vyšší skóre, než má tvoje místo?
    .yes = Ano
    .no = Ne
    .code =
        pro každé místo:
          skóre ← součet znak × váha
          když je zatím nejvyšší:
            zapamatuj si to místo
        pusť dílek tam
    .reveal = Jeho místo má skóre { $best }, tvoje { $yours }. Co se botovi líbí, určují jen váhy.
    .touch = Táhni vahami. Přiměješ ho milovat díry?
step-play = Nech ho hrát
    .text = Teď to dělá s jedním dílkem za druhým. Nikdy neplánuje dopředu. Po { $most } dílcích ho zastavíme.
    .question = Kolik dílků asi tyto váhy vydrží?
    .code = { game-loop }
    .reveal = Puštěných dílků: { $pieces }. Tentýž kód hraje dobře, nebo špatně jen podle vah.
    .touch = Posuň váhu a hra začne znovu. Co když má rád výšku?
step-stacker = Skutečný Zedník
    .text = Zedník, bot ze hry, používá stejný součet, ale s jedenácti znaky. U okraje šachty navíc myslí o dílek dopředu. Dostane stejné dílky jako tvůj bot.
    .code = { game-loop }
    .question = Kolik z { $most } dílků vydrží?
    .reveal = Puštěných dílků: { $pieces }. Tyto váhy nikdo nevybíral ručně. Program jich zkusil mnoho a nechal ty, které hrály nejlépe.
    .touch = Dej mu jiné dílky. Který znak mu vadí nejvíc?
step-tune = Teď ty: vylaď rozhodčího
    .text = Posouvej čtyři váhy, dokud bot nehraje dobře. V { $games } hrách musí vydržet průměrně { $pieces } dílků.
    .code = { game-loop }
    .hint = Díry jsou zdaleka nejhorší. Výška i hrany vadí, ale jen asi třetinově.

game-loop =
    dokud šachta nepřeteče:
      ohodnoť každé místo dílku
      pusť ho na nejlepší

say-yours = Tvoje místo. Výška: { $landingHeight }, díry: { $holes }, hrany: { $rowTransitions }.
say-place = Místo { $count }. Výška: { $landingHeight }, díry: { $holes }, hrany: { $rowTransitions }.
say-your-score = Tvoje místo má skóre { $yours }.
say-better = { $score } je zatím nejlepší.
say-worse = { $score } nepřekoná { $best }.
say-chosen = Rozhodčí bere toto místo se skóre { $best }. Tvoje, v obrysu, má { $yours }.
say-playing = Dílek { $pieces }. Smazaných řad: { $rows }.
say-lost = Šachta přetekla při dílku { $pieces }.
say-alive = Došel k dílku { $pieces } a tady ho zastavujeme.

variables =
    .places = místa
    .score = skóre
    .best = nejlepší
    .pieces = dílky
    .rows = řady
feature =
    .landingHeight = Výška
    .erodedCells = Mazání
    .holes = Díry
    .rowTransitions = Hrany
    .columnTransitions = Ležaté hrany
    .wells = Hluboké spáry
    .holeDepth = Nad dírami
    .rowsWithHoles = Děravé řady
    .flat = Rovinka
    .stairs = Nízké schody
    .ledges = Vysoké schody
feature-about =
    .landingHeight = Jak vysoko leží střed dílku
    .erodedCells = Plné řady × políčka dílku v nich
    .holes = Zakrytá prázdná políčka (růžové kroužky)
    .rowTransitions = Boky prázdných mezer (žluté čárky)
columns = Šachta. Enter přesune dílek do sloupce, nebo ho otočí, když už tam je.
    .one = Sloupec { $column }
other-pieces = Jiné dílky

bad-weight = Váha musí být od { $min } do { $max }.
judge-weak = Dílků v průměrné hře: { $mean }. Cíl je { $pieces }.
judge-good = Dílků v průměrné hře: { $mean }. Bot se zlepšil, a jeho kód zůstal stejný.
