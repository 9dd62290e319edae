tip-1 = Čas se rozběhne první klávesou. { $drop } kostku hned shodí.
    .touch = Tažením posuneš, klepnutím otočíš, švihnutím dolů shodíš.
tip-2 = Prodlevu, rychlost opakování i všechny klávesy změníš v Nastavení.
    .touch = Švihnutím nahoru kostku odložíš. V Nastavení jsou i tlačítka.
tip-classic-1 = Plná řada zmizí. Nejvíc bodů je za čtyři naráz.
    .touch = Tažením posuneš, klepnutím otočíš, švihnutím dolů shodíš.
tip-versus-1 = Smaž aspoň dvě řady naráz a pošleš soupeři odpad.
    .touch = Tažením posuneš, klepnutím otočíš, švihnutím dolů shodíš.
tip-versus-2 = Sloupec vedle šachty je odpad, který k tobě míří. Zrušíš ho mazáním řad.
tip-party-1 = Tvůj odpad míří do označené šachty. Jinou vybereš klávesou { $target } nebo kliknutím.
    .touch = Tvůj odpad míří do označené šachty. Jinou vybereš klepnutím.
tip-party-2 = Po minutě a půl začne odpad stoupat ve všech šachtách.
tip-research-1 = Nic nepadá, dokud to neshodíš, a to rovně dolů. Drž se pod okrajem.
tip-practice-1 = Kostku lze vrátit a Rada ukáže plán.

preset-modern = Moderna
    .about = Odkládání, stín, náhled pěti kostek a T-spiny. Zrychluje, dokud neprohraješ.
preset-classic = Klasika
    .about = Šachta hluboká 28 řad a kostky náhodného tvaru, natočení i barvy.
preset-sprint = Sprint
    .about = Čtyřicet řad na čas.
preset-dig = Kopání
    .about = Závod dolů skrz 10, 18 nebo 100 řad odpadu.
preset-practice = Trénink
    .about = Vlastní pozice s vracením tahů a plánem počítače. Upravíš je z nabídky.
preset-ultra = Ultra
    .about = Co nejvíc bodů za dvě minuty.
preset-versus = Souboj
    .about = Dvě šachty, stejné kostky. Zaval soupeře odpadem.
preset-party = Párty
    .about = Až osm šachet. Vyber, komu pošleš odpad, a vydrž nejdéle.
preset-research = Výzkum
    .about = Hra, kterou vědci zadávají svým programům: náhodné kostky, bez náhledu, bez hodin.
bot-filler = Přidavač
    .about = Klade každou kostku co nejníž a snaží se nenechávat díry.
bot-stacker = Zedník
    .about = Zváží každé místo, kam dosáhne, a dojde na ně klávesu po klávese.
bot-rookie = Nováček
    .about = Útočník, úroveň 1 z 5. Je pomalý, neodkládá kostky a často chybuje.
bot-amateur = Amatér
    .about = Úroveň 2. Staví na čtyři řady a myslí na další kostku.
bot-contender = Vyzyvatel
    .about = Úroveň 3. Plánuje tři kostky a zkouší T-spiny.
bot-veteran = Veterán
    .about = Úroveň 4. Plánuje čtyři kostky a chybuje zřídka.
bot-striker = Úderník
    .about = Úroveň 5. Plánuje celý náhled, řetězí T-spiny a nikdy neváhá.

option-wells = Šachty
option-firstLevel = Počáteční úroveň
option-goal = Cílový počet řad
option-goal-0 = Bez konce
option-dig = Řady odpadu
option-gravity = Gravitace
    .about = Rychlost dané úrovně. Při 0 kostka čeká, než ji shodíš.
option-paceMs = Tempo počítače
option-paceMs-800 = Mírné
option-paceMs-450 = Klidné
option-paceMs-250 = Svižné
option-paceMs-130 = Rychlé
option-paceMs-50 = Zběsilé

button-down = Zrychlit
button-drop = Shodit
button-cw = Otočit
button-ccw = Otočit zpět
button-flip = Půlobrat
button-hold = Odložit
button-target = Cíl
button-confirm = Nová hra
button-music = Hudba

next = Další
well = Šachta: { $name }
target = Cíl: { $name }
at-you = ty
figure-left = Zbývá
invite = nebo stiskni { $arrows }
figure-level = Úroveň
figure-lines = Řady
figure-pieces = Kostky
figure-speed = Kostky/s
figure-attack = Odpad/min
figure-keys = Kláves/kostku
figure-faults = Chyby
training = Rychlost a technika
review = Rozbor
figure-sent = Posláno
figure-spare = Zbývá kostek
page-position = Upravit pozici
hint-order = { $holds ->
        [1] Nejdřív odlož.{ " " }
       *[0] { "" }
    }Polož { $order } podle čísel.
hint-plan = { hint-order } Smazané řady: { $rows }, poslané: { $sent }.
hint-none = Počítač odsud cestu nenašel. Zkus tah vrátit.
level-1 = Vyprázdni šachtu. Kostka čeká, než ji shodíš.
level-2 = Vyprázdni šachtu. Kostku, která se nehodí, odlož; i to je tah.
level-3 = Smaž obě řady: otoč S, spusť ho do mezery a otoč ho znovu.
level-4 = T-spin: spusť T nastojato do mezery a pak ho otoč pod stříšku.
level-5 = Postav z J stříšku a pak smaž dvě řady T-spinem.
task-dig = Smaž všechna šedá pole. Některé kostky je třeba dovnitř otočit.
task-perfect = Vyprázdni šachtu.
task-2 = Smaž dvě řady jedním T-spinem.
task-3 = Smaž tři řady jedním T-spinem: zasuň T pod stříšku a otoč ho.
call-none = { $rows ->
        [2] Dvě řady
        [3] Tři řady
       *[4] Čtyři řady
    }
call-full = T-spin { call-rows }
call-mini = Mini T-spin { call-rows }
call-rows = { $rows ->
       *[0] { "" }
        [1] single
        [2] double
        [3] triple
    }
call-back-to-back = Back-to-back
call-combo = Kombo { $combo }
call-perfect = Čistý stůl

ending-goal = Hotovo!
ending-time = Čas vypršel
ending-spent = Došly kostky
ending-blocked = Šachta je plná
ending-locked-out = Přes okraj
ending-pushed-out = Zavaleno
ending-overflow = Přes okraj
placed = { $pieces } { $pieces ->
        [one] kostka
        [few] kostky
       *[other] kostek
    }{ $fours ->
        [0] { "" }
        [one] , jednou čtyři řady naráz
        [few] , { $fours }× čtyři řady naráz
       *[other] , { $fours }× čtyři řady naráz
    }{ $spins ->
        [0] { "" }
        [one] , jeden T-spin
        [few] , { $spins } T-spiny
       *[other] , { $spins } T-spinů
    }.
sprinted = { $pieces } { $pieces ->
        [one] kostka
        [few] kostky
       *[other] kostek
    } za { NUMBER($seconds, minimumFractionDigits: 3) } s.
garbage-sent = Poslané řady odpadu: { $first } : { $second }.
versus-blocked = Nová kostka se už nevešla.
versus-locked-out = Kostka se usadila nad okrajem.
versus-pushed-out = Odpad vytlačil hromadu ze šachty.
versus-overflow = Hromada přerostla okraj.
versus-goal = Poslední řada je smazaná.
versus-time = Čas vypršel, rozhodují body.
party-won = Všechny ostatní šachty se zaplnily.
party-together = Poslední šachty se zaplnily současně, rozhodují body.
is-out = Vypadává: { $name }
you-are-out = Vypadáváš. Ještě ve hře: { $left }.

no-room = Tam se kostka nevejde.
no-piece = Teď není ve hře žádná kostka.
held-already = Každou kostku lze odložit jen jednou.
started-already = Hra už začala.
not-a-target = Odpad lze poslat jen do jiné šachty.
not-in-these-rules = Takový tah tato pravidla neznají.
