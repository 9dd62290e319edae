tip-1 = Zamiř myší, pak stiskni, zatáhni a pusť. Nebo použij { $arrows } a { $confirm }.
    .touch = Miř tažením po suknu. Zatáhni za tágo a pusť, nebo stiskni Udeřit.
tip-2 = Každou ranou musíš trefit jinou kouli, jinak série propadá.
tip-3 = Shodíš-li hříbek, přijdeš o celé skóre.

preset-classic = Klasika
    .about = Čtvercový stůl, červená koule a čtyři bílé.
preset-pub = Hospoda
    .about = Dlouhý stůl 70 × 160 cm, pět bílých koulí a měkčí mantinely.
bot-novice = Nováček
    .about = Moc možností nevidí a míří s přesností asi 4°.
bot-regular = Štamgast
    .about = Stůl zná a míří s přesností asi 1,5°.
bot-champion = Šampion
    .about = Vidí skoro všechno a míří s přesností na půl stupně.
option-players = Hráči
option-players-1 = Trénink s vracením tahů
option-target = Cíl
option-guide = Vodicí čára
    .about = Ukazuje dráhu koule až k prvnímu nárazu.

button-left = Mířit doleva
button-right = Mířit doprava
button-up = Silněji
button-down = Slaběji
button-confirm = Udeřit
button-fine = Jemné kroky (držet)
button-nudge-left = Kousek doleva
button-nudge-right = Kousek doprava
help-aim = Mířit
help-fine = Jemně
help-hurry = Zrychlit
strength = Síla
figure-series = Série
figure-shots = Rány

news-opening = Hraje se do { $target }
    .note = Tref kouli, tref jamku a pozor na hříbek.
news-grown = +{ $points }
    .note = Série roste na { $series }.
news-enough = +{ $points }
    .note = K výhře už stačí ťuknout tak, aby nic nespadlo.
news-added = { $series ->
        [0] Nic nespadlo
       *[other] Připsáno { $series }
    }
    .note = { $series ->
        [0] Nebylo co připsat.
       *[other] Série je bezpečně ve skóre.
    }
news-lost = Bez doteku
    .note = { $series ->
        [0] Nebylo o co přijít.
       *[other] Série za { $series } bodů propadá.
    }
news-toppled = Hříbek spadl
    .note = { $all ->
        [0] Naštěstí nebylo o co přijít.
       *[other] Všech { $all } bodů je pryč.
    }
news-trick = Dej { $target } jedním úderem
    .note = Po každém pokusu se koule vrátí.
news-trick-missed = { $points } z { $target }
    .note = Zkus to znovu.
news-trick-made = +{ $points }
    .note = To byl úder!
level-1 = Tažením miř, zatáhni za tágo a pusť. Sraz bílou do jamky.
level-2 = Stovku hlídá hříbek. Když spadne, úder neplatí.
level-3 = Červená platí dvojnásob, ale nejdřív musí trefit jinou kouli.
level-4 = Koule může do jamky doběhnout i od mantinelu.
level-5 = Jedna bílá může srazit druhou.
ending-target = Cíl splněn!
to-shoot = Na řadě: { $name }
won-with = Nejlepší série: { $series }.

not-your-shot = Ještě nejsi na tahu.
no-aim = Rána potřebuje směr, a tenhle je nulový.
aim-out-of-range = Žádná složka směru nesmí přesáhnout ±{ $max }.
strength-out-of-range = Síla rány musí být od 1 do { $max }.

## The rules page

goal = Posílej koule do očíslovaných jamek a nech hříbek stát.
how-to-play =
    Koule, která spadne do jamky, vynese její hodnotu; červená, s kroužky, dvojnásobek.
    Tvůj tah je série ran a hraná koule se při každé musí dotknout jiné koule.

    Když se dotkne a některá koule spadne, série roste a hraješ znovu. Když se dotkne
    a nespadne nic, série se ti připíše ke skóre a hraje soupeř. Když se nedotkne žádné
    koule, série propadá. Když padne hříbek, přijdeš o sérii i o celé skóre a koule se
    rozestaví znovu.

    Vyhrává, kdo první dosáhne cílového skóre. Série se počítá až po připsání, a tak
    ji zakonči jemným ťuknutím, při kterém nic nespadne.

    Hrát mohou dva až čtyři, jeden po druhém. Ve třech nebo ve čtyřech hru zkrátí cíl 300.

    Hraje se vždy z výchozího bodu, koulí, která není na stole, přednostně červenou.
    Jsou-li na stole všechny, bere se ta nejblíž k tobě. Je-li bod obsazený, položí se
    koule na nejbližší volné místo na středové čáře.

    Pomalá nebo přesně mířená koule spadne. Je-li rychlá nebo jamku jen lízne, okraj ji pouze stočí.

    Myší zamiř, pak stiskni tlačítko, zatáhni a pusť. Prstem míříš tažením po suknu
    a pak zatáhneš za tágo, nebo použiješ ukazatel síly a tlačítko Udeřit. Enter nebo
    klepnutí kutálení urychlí. Rada nakreslí dobrou ránu plnou žlutou čarou a vyznačí
    její sílu na ukazateli.
