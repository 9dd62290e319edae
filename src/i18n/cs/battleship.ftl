tip-1 = Flotila je rozmístěná. Jestli chceš, přestav ji, a pak stiskni { $confirm }.
    .touch = Flotila je rozmístěná. Jestli chceš, přestav ji, a pak klepni na Hotovo.
tip-2 = Střílej kliknutím na pole, nebo napiš souřadnice, třeba B4, a stiskni { $confirm }.
    .touch = Střílej klepnutím na pole. Předtím můžeš zamířit posunutím prstu.

preset-standard = Standard
    .about = Dozvíš se, která loď se potopila, a uvidíš její vrak.
preset-classic = Klasika
    .about = Hlásí se jen zásah, nebo voda. Že se loď potopila, ti nikdo neřekne.
preset-research = Výzkum
    .about = Potopená loď se ohlásí, ale neukáže, jako v publikovaných srovnáních počítačů.
bot-lucky = Štístko
    .about = Střílí nazdařbůh.
bot-logician = Logik
    .about = Střílí tam, kam se vejde nejvíc lodí, a vedle svých zásahů.
bot-admiral = Admirál
    .about = Spočítá šanci každého pole a lov si naplánuje.
bot-cheater = Podvodník
    .about = Podvádí: vidí ti do plánu a míjí schválně.
option-fleet = Flotila
    .about = Loď přidáš volbou délky a odebereš stisknutím.
option-touching = Lodě se smějí dotýkat
option-again = Po zásahu další rána
option-cheating = Zásahy Podvodníka ze 100
option-players = Hráči

button-confirm = Hotovo / výstřel
button-next = Další loď / výstřel
button-turn = Otočit
button-shuffle = Zamíchat
button-cancel = Položit zpět
help-next = Další loď
help-aim = Zamiř, nebo napiš pole
help-fire = Pal!
figure-hits = Zásahy
figure-shots = Rány

ship = { $ship ->
        [launch] Člun
        [destroyer] Torpédoborec
        [cruiser] Křižník
        [submarine] Ponorka
        [battleship] Bitevní loď
        [carrier] Letadlová loď
       *[dreadnought] Dreadnought
    }
ship-sunk = { ship }, potopeno
ship-lies = { ship }: { $from }{ $length ->
        [1] {""}
       *[other] {" "}až { $to }
    }
your-fleet = Tvoje flotila
enemy-fleet = Flotila soupeře
fleet-of = Flotila: { $name }
enlarge = Zvětšit: { $title }
mark-untried = nestříleno
mark-miss = voda
mark-hit = zásah
mark-clear = bez lodi
place-fleet = Rozmísti flotilu
    .named = { $name }: rozmísti flotilu
    .about = Tažením loď přesuneš, kliknutím otočíš.
    .touch = Tažením loď přesuneš, klepnutím otočíš.
    .apart = Lodě se nesmějí dotýkat ani rohem.
ready = Hotovo
to-move-you = Jsi na tahu
to-move = Na tahu je { $name }
open-fire = Vyber pole a vystřel.
typed-cell = { $cell }: vystřel klávesou { $confirm }.
news-miss = { $cell }: voda.
news-hit = { $cell }: zásah!
level-1 = Loď délky tři dostala zásah. Kterým směrem má místo? Potop ji.
level-2 = Loď délky čtyři se vejde jen tam, kde jsou čtyři volná pole v řadě.
level-3 = Střílej nejdřív na pole, které je společné mnoha možným polohám.
level-4 = Loď délky dvě se neschová před střelbou na každé druhé pole.
level-5 = Zbývají dvě lodě. Delší má méně míst, kde se schovat.
news-struck = { $cell }: zásah! Je to { ship }.
news-sunk = { $cell }: { ship } jde ke dnu!
ending-sunk = Flotila je potopena!
sunk-in = { $shots ->
        [one] Padla { $shots } rána
        [few] Padly { $shots } rány
       *[other] Padlo { $shots } ran
    }, úspěšnost { $percent } %.
hint-placing = Rady začínají až s bitvou.
hint-shot = Vystřel na { $cell }: { $percent ->
        [100] jistý zásah.
       *[other] šance na zásah { $percent } %.
    }
reviewing = Admirál potápí stejnou flotilu…
review-ahead = Admirál na tuto flotilu potřebuje { $shots } { $shots ->
        [one] ránu
        [few] rány
       *[other] ran
    }, o { $margin } víc než ty!
review-level = Admirál na tuto flotilu potřebuje stejně ran jako ty.
review-behind = Admirál tuto flotilu potopí na { $shots } { $shots ->
        [one] ránu
        [few] rány
       *[other] ran
    }, o { $margin } méně než ty.
review-would-win = Admirál tuto flotilu potopí na { $shots } { $shots ->
        [one] ránu
        [few] rány
       *[other] ran
    }, takže by vyhrál.
review-would-lose = Admirál na tuto flotilu potřebuje { $shots } { $shots ->
        [one] ránu
        [few] rány
       *[other] ran
    }, takže by také prohrál.
review-wasted = { $count ->
        [one] Na { $cell } žádná loď být nemohla.
        [few] { $count } tvé rány šly tam, kde loď být nemohla, první na { $cell }.
       *[other] { $count } tvých ran šlo tam, kde loď být nemohla, první na { $cell }.
    }
watch-admiral = Sledovat Admirála

ship-off-board = Každá loď musí ležet celá na plánu.
ships-overlap = Lodě se nesmějí překrývat.
ships-touch = V této hře se lodě nesmějí dotýkat ani rohem.
no-room-to-turn = Loď se nemá kam otočit. Nejdřív přesuň jinou.
wrong-fleet = Flotilu musí tvořit lodě těchto délek a v tomto pořadí: { $fleet }.
shuffled-enough = Flotilu lze zamíchat nejvýš { $most }×. Přesouvat lodě můžeš dál.
still-placing = Střílí se, až když jsou obě flotily rozmístěné.
battle-begun = Bitva začala, lodě už zůstanou, kde jsou.
shot-off-board = To pole leží mimo plán.
no-such-cell = Pole { $cell } na tomto plánu není.
shot-already = Na { $cell } už se střílelo. Vyber jiné pole.
wait-your-turn = Ještě nejsi na tahu.
remove-ship = Odebrat: { ship }, délka { $length }
