title = Jak se had nikdy nechytí do pasti?
    .about = Cyklus: okruh, který je vždy bezpečný, a jak si ho zkrátit.

step-greedy = Rovnou za malinou
    .text = Tento had je hltoun: vždy jde nejkratší volnou cestou, tou oranžovou. Každá malina ho prodlouží. Klepni na políčko a malina se tam přesune.
    .question = Pole má { $cells } políček. Jak dlouhý had vyroste?
    .code =
        dokud hra neskončí:
          najdi nejkratší cestu k malině
          udělej po ní krok
    .reveal = { $outcome ->
            [full] Tentokrát měl štěstí a dosáhl délky { $length }.
           *[crashed] Při délce { $length } ho uvěznilo vlastní tělo.
        } Nikdy se neptá, jak se zase dostane ven.
    .touch = Vrať se a přesuň malinu. Jak brzy ho dokážeš vlákat do pasti?
step-tour = Pořád stejný okruh
    .text = Šipky projdou každým políčkem jednou a vrátí se na začátek. To je cyklus. Hlava v něm jde vždy jen za ocasem.
    .question = Kolik kroků asi potrvá zaplnit pole?
    .code =
        dokud není pole plné:
          nestarej se, kde je malina
          jdi po šipce
    .reveal = Počet kroků: { $steps }, na jednu malinu { $each }. Nemůže prohrát, ale je pomalý.
    .touch = Vrať se a dej malinu těsně za hada. Kudy půjde?
step-autopilot = Jednosměrky
    .text = Počítačový hráč ze hry, autopilot, jezdí jednosměrkami. Z většiny políček vedou dvě cesty, takže si může zkracovat. A jedna z nich je vždy volná, nebo ji právě opouští ocas.
    .question = Kolik kroků to asi potrvá teď?
    .code =
        dokud není pole plné:
          naplánuj dobrou cestu po šipkách
          udělej po ní krok
    .reveal = Počet kroků: { $steps }, na jednu malinu { $each }. O bezpečí se starají šipky, takže plánu stačí být rychlý.
    .touch = Vrať se a přesuň malinu. Chytíš do pasti i tohoto?
step-race = Závod
    .text = Všichni tři hadi vyrazí naráz. Dosud mělo pole { $before } políček. Tato jich mají { $cells }.
    .question = Kolik kroků tu asi bude potřebovat cyklus?
    .reveal = Kroky cyklu: { $tour }, kroky autopilota: { $autopilot }. Na větší pole cyklus doplácí dvakrát: malin je víc a ke každé je to dál.
    .touch = Zkus jiné pole. Roste autopilotův náskok?
step-bot = Teď ty: uzavři cyklus
    .text = Tento bot má jít po šipkách, ale některé zatáčky vynechá. Spusť kontrolu a uvidíš kde. Pak ho oprav, aby zaplnil pole. Hlava je ve sloupci x a řádku y.
    .hint = Sloupec 0 je cesta zpátky nahoru. Když je tedy x rovno 1, vrať "down", pokud y není spodní řádek.

say-playing = Krok { $steps }. Délka je { $length }.
say-crashed = Po kroku { $steps } narazí, při délce { $length }.
say-full = Krokem { $steps } je pole plné.
say-race = Krok { $steps }. Délky: hltoun { $greedy }, cyklus { $tour }, autopilot { $autopilot }.

variables =
    .steps = kroky
    .length = délka
driver =
    .greedy = Hltoun
    .tour = Cyklus
    .autopilot = Autopilot
race-steps = { $outcome ->
        [crashed] V pasti v kroku
        [full] Plno v kroku
       *[playing] Krok
    }
field = Pole. Enter přesune malinu na políčko.
field-cell = Řádek { $row }, sloupec { $column }: { $holds ->
        [snake] had
        [raspberry] malina
       *[free] volno
    }
field-side = Pole

too-many-lures = Odkaz smí malinu přesunout nejvýš { $count }krát.
no-such-field = Strana pole musí být jedna z těchto: { $sides }.
bot-playing = Tvůj had při délce { $length } krouží dokola a některá políčka míjí. Sleduj, kde opustí šipky.
bot-crashed = Tvůj had narazí při délce { $length }. Sleduj, kde opustí šipky.
bot-full = Tvůj had pole zaplní. Počet kroků: { $steps }. Najdeš bezpečnou zkratku?
