title = Kam se koule rozjedou?
    .about = Vektory: rozlož jednu šipku na dvě a znáš obě dráhy.

step-aim = Šipka místo rychlosti
    .text = Táhni tágem, dřevěnou holí. Šipka je rychlost červené koule: kam a jak rychle jede. Takové šipce se říká vektor. Pro počítač jsou to dvě čísla: vx doprava a vy dolů.
    .question = Kam se rozjede bílá koule?
    .cue = Kam míří tágo
    .centres = Pryč od místa nárazu
    .code =
        dokud se koule nedotknou:
          posuň červenou o (vx, vy) × čas
        červená strčí do bílé
    .reveal = Koule tlačí jen tam, kde se dotýká. Bílá proto odjede po žluté přímce, která vede oběma středy: po spojnici středů.
    .touch = Táhni tágem. Opustí bílá někdy tu přímku?
step-split = Rozlož šipku
    .text = Jednu šipku lze složit ze dvou: z části podél spojnice středů a z části napříč. Projdi jednu a pak druhou a dojdeš ke stejnému hrotu.
    .question = Jak dlouhá je část podél přímky, v procentech celé šipky?
    .code =
        (nx, ny) ← 1 krok po spojnici
        délka ← vx × nx + vy × ny
        podél ← (délka × nx, délka × ny)
        napříč ← (vx, vy) − podél
    .reveal = Je to { $share } %. (nx, ny) je šipka délky 1 podél spojnice. Součet vx × nx + vy × ny dá délku té části a říká se mu skalární součin.
    .touch = Táhni tágem. Dokážeš, aby jedna část zmizela?
step-swap = Každá koule si vezme část
    .text = Bílá si vezme část podél přímky. Červené zůstane část napříč. To je celá srážka.
    .question = Kolik stupňů budou jejich dráhy svírat?
    .stops = Červená se zastaví
    .code =
        rozlož rychlost červené
        rychlost bílé ← podél
        rychlost červené ← napříč
    .reveal = { $angle ->
            [0] Při čelním nárazu žádná část napříč není, a tak červená zůstane stát.
           *[other] Svírají { $angle }°, protože „podél“ a „napříč“ tvoří vždy pravý úhel.
        }
    .touch = Zkus mířit jinam. Dokážeš červenou zastavit na místě?
step-steps = Mrkneš a je to pryč
    .text = Kdy se ale koule dotknou? Jednoduchá hra posouvá červenou po krocích o daném počtu ms (tisícin sekundy) a po každém se podívá, zda se koule překrývají. Tečkovaný kroužek je skutečný dotyk.
    .question = Všimne si této srážky?
    .yes = Ano
    .no = Ne
    .code =
        pořád dokola:
          posuň červenou o časový krok
          když se koule překrývají:
            srážka
    .reveal = { $outcome ->
            [missed] Červená prošla bílou mezi dvěma pohledy. Této chybě se říká tunelování.
           *[noticed] Všimla si, ale pozdě: koule jsou v sobě. S delším krokem může červená projít skrz.
        }
    .touch = Zkrať časový krok. Pak zkus těsnou ránu, která bílou jen škrtne.
step-leaps = Skoč rovnou k dotyku
    .text = Hra Rex nemá pevný krok. Spočítá, kdy nejdřív se může mezera zavřít, a skočí právě tak daleko. Dotyk tak nikdy nepřeskočí.
    .question = Kolik skoků bude asi potřebovat?
    .code =
        dokud je mezi nimi mezera:
          rychlost ← část podél spojnice
          čekání ← mezera ÷ rychlost
          posuň červenou o ten čas
        srážka
    .reveal = Jen { $count }, a dotyk je nalezen v čase { $time } ms. Žádná srážka není moc rychlá ani moc těsná.
    .touch = Zkus co nejtěsnější a nejsilnější ránu. Oklameš ji?
step-code = Teď ty: napiš srážku
    .text = Tento kód dává bílé celou rychlost. Uprav ho, aby jí dal jen část podél spojnice středů.
    .hint = Nejdřív spočítej size = vx * nx + vy * ny. Pak vrať [size * nx, size * ny].

say-rolls = Rychlost červené: { $vx } doprava a { $vy } dolů.
say-leaves = Bílá jede { $offCue }° od směru tága a { $offLine }° od spojnice středů.
say-touch = Koule se dotkly. Rychlost červené je { $speed }.
say-along = Část podél přímky je { $along }.
say-across = { $speed } se rozloží na { $along } podél přímky a { $across } napříč.
say-swapped = Bílá vyráží rychlostí { $along }, červená { $across }.
say-gap = V čase { $time } ms je mezera { $gap }.
say-overlap = V čase { $time } ms se koule už překrývají o { $depth }.
say-tunnel = V čase { $time } ms je červená pryč. Dotyk nikdo neviděl!
say-exact = V čase { $time } ms se koule právě dotýkají.
say-same = Tvůj kód říká ({ $x }; { $y }) a Rex také.

variables =
    .vx = vx
    .vy = vy
    .nx = nx
    .ny = ny
    .size = délka
    .time = čas
    .gap = mezera
arrow =
    .velocity = { $size }
    .along = podél { $size }
    .across = napříč { $size }
    .yours = tvoje { $size }
slider =
    .aim = Směr
    .strength = Síla
    .stepMs = Časový krok
slider-value =
    .aim = { $value }°
    .strength = { $value } %
    .stepMs = { $value } ms

shot-misses = Rána v tomto odkazu bílou kouli mine.
bad-strength = Síla musí být od { $min } do { $max } %.
bad-stepms = Časový krok musí být od { $min } do { $max } ms.
code-no-vector = Vrať seznam dvou čísel, třeba [120, -45].
code-wrong = Tvůj kód říká ({ $x }; { $y }), ale v Rexu má bílá rychlost ({ $trueX }; { $trueY }).
code-right = Tvůj kód se s Rexem shoduje při každé ráně. Vyzkoušených ran: { $shots }.
