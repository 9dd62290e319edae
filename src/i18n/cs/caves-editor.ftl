editor = Editor jeskyní
editor-untitled = Nová jeskyně
editor-set = Koncepty
editor-map = Jeskyně
editor-tools = Nástroje
editor-palette = Paleta
editor-turn = Dalším výběrem objekt otočíš nebo obměníš.
editor-groups = Skupiny
group-common = Běžné
group-ground = Terén
group-stones = Volné věci
group-creatures = Tvorové
group-items = Předměty
group-machines = Stroje
group-passing = V akci
group-blasts = Výbuchy
editor-place = { $what } na { $x }, { $y }
editor-resume = Kreslit dál
editor-return = Zpět do editoru
fact-size = Velikost
fact-quota = Diamanty
    .value = { $quota } z { $diamonds }
fact-time = Čas
    .value = { $seconds ->
        [0] Bez limitu
       *[other] { $seconds } s
    }

do-pencil = Tužka
    .about = Kresli pole po poli. Pravé tlačítko maže.
do-line = Čára
    .about = Táhni od jednoho konce k druhému.
do-frame = Obdélník
    .about = Táhni z rohu do rohu.
do-box = Blok
    .about = Tažením nakresli plný obdélník.
do-fill = Výplň
    .about = Vyplň souvislou plochu stejných polí.
do-select = Výběr
    .about = Tažením vybereš, dalším tažením výběr přesuneš.
do-pick = Kapátko
    .about = Naber objekt z mapy.
do-hand = Posun
    .about = Tažením posuneš pohled.
do-undo = Vrátit
do-redo = Znovu
do-select-all = Vybrat vše
do-copy = Kopírovat
do-cut = Vyjmout
do-paste = Vložit
do-remove = Smazat
do-mirror-x = Zrcadlit
do-mirror-y = Převrátit svisle
do-zoom-in = Přiblížit
do-zoom-out = Oddálit
do-zoom-fit = Celá jeskyně
do-earlier = Předchozí objekt
do-later = Další objekt
do-group = Další skupina
do-trial = Zahrát si jeskyni
do-details = Název a pravidla
do-size = Velikost
do-share = Sdílet
do-new = Nová jeskyně
do-duplicate = Duplikovat
do-drafts = Koncepty
do-open = Otevřít soubor
do-save-bd = Uložit jako .bd
do-save-map = Uložit jako .map
do-set = Jeskyně této sady
    .about = Vyber jeskyni k úpravě. Do souboru .bd se uloží všechny.
do-keys = Nápověda
do-menu = Menu
do-leave = Opustit editor

how-move = Pohyb
how-press = Kreslit
editor-help-1 =
    Kreslí se tažením. Pravé tlačítko maže, Alt nabere objekt. Kolečkem nebo dvěma prsty
    přibližuješ, prostředním tlačítkem nebo dvěma prsty posouváš. Příšeru otočíš dalším výběrem.
editor-help-2 =
    Šipky posouvají kurzor, s Ctrl o osm polí. Mezerník kreslí: stiskni ho na obou koncích tvaru,
    nebo ho drž. Kreslí i šipky se Shiftem. Číslice vybírají objekt.

editor-sound = Lze hrát.
warn-no-exit = Jeskyně nemá východ.
warn-exit-shut-off = Cesta od hráče k východu je zazděná.
warn-quota = Cíl je { $quota }, ale v dosahu { $most ->
        [0] není žádný diamant
        [one] je jediný diamant
        [few] jsou nejvýš { $most } diamanty
       *[other] je nejvýš { $most } diamantů
    }.

editor-name = Název
editor-done = Hotovo
editor-physics = Rychlost, body a náhoda
editor-stand-ins = Objekty, které tato pravidla neznají, byly nahrazeny. Volba Vrátit je obnoví.
editor-resize = Změnit velikost
editor-anchor = Co zůstane na místě
    .place = { $y ->
        [0] Nahoře
        [2] Dole
       *[1] Uprostřed
    } { $x ->
        [0] vlevo
        [2] vpravo
       *[1] na ose
    }
option-quota = Potřebné diamanty
option-wantsAll = Vždy všechny na mapě
option-limit = Sekundy
option-seconds = Sekundy (0 = bez limitu)
option-ruleSet = Pravidla
    .about = Komunitní pravidla mají světlušky, amébu, sliz a další zdi, ale žádné nálože.
option-ruleSet-classic = Klasická
option-ruleSet-community = Komunitní
option-frameMs = Milisekundy na krok
option-diamondValue = Body za diamant
option-extraDiamondValue = Body za diamant navíc
option-pushChance = Úspěšnost tlačení, %
option-amoebaSeconds = Pomalá améba, s
option-amoebaLimit = Největší améba
option-magicSeconds = Výdrž kouzelné zdi, s
option-slimeChance = Propustnost slizu, %
option-diagonals = Šikmé kroky

editor-drafts = Každá změna se hned ukládá do tohoto zařízení.
editor-duplicated = Teď upravuješ kopii. Originál najdeš mezi koncepty.
editor-delete = Smazat jeskyni „{ $name }“
    .question = Smazat jeskyni „{ $name }“?
    .note = Lze to vrátit do { $days } dní.
editor-last-cave = V sadě musí zůstat jedna jeskyně, kterou lze upravovat.
editor-revisited = Jsi zpět ve svém konceptu této jeskyně.
editor-add = Přidat jeskyni
editor-levels = Jeskyně má pět obtížností a ty upravuješ první. Po změně velikosti nebo pravidel dostane její mapu všech pět.
editor-map-is-bare = Soubor .map neukládá počet potřebných diamantů ani čas. Chceš-li je zachovat, ulož jeskyni jako .bd.
codes = Co znamená který bajt?
    .about = Mapa používá bajty, které v tabulce Octetu nejsou. Tohle je odhad; opravuj ho, dokud jeskyně nevypadá správně.
    .byte = Bajt { $byte }
    .count = { $count } { $count ->
        [one] pole
        [few] pole
       *[other] polí
    }
    .open = Otevřít jeskyni

share-cave = Tato jeskyně
    .about = Kamarád si může jeskyni zahrát nebo upravit její kopii.
proof-kept = Tvůj průchod je uložen jako důkaz, že jeskyni lze zdolat.
proof-carried = Jako důkaz obsahuje tvůj vítězný průchod.
proof-wanted = Zdolej jeskyni v této podobě a tvůj průchod se k ní přiloží jako důkaz.
proof-holds = Lze ji zdolat: autorův průchod vede až k východu.
proof-pending = Ověřuje se autorův průchod…
proof-none = Důkaz, že ji lze zdolat, chybí.
proof-fails = Průchod přiložený jako důkaz tuto jeskyni nezdolá.
shared-cave = Sdílená jeskyně
    .facts = { $width } × { $height }, { $ruleSet ->
        [classic] klasická pravidla
        [community] komunitní pravidla
       *[other] pravidla { $ruleSet }
    }. { $quota ->
        [0] { "" }
        [one] Seber jeden diamant.
        [few] Seber { $quota } diamanty.
       *[other] Seber { $quota } diamantů.
    } { $seconds ->
        [0] Bez časového limitu.
        [one] Máš na to sekundu.
        [few] Máš na to { $seconds } sekundy.
       *[other] Máš na to { $seconds } sekund.
    }
watch-proof = Přehrát důkaz
edit-copy = Upravit kopii
link-not-a-cave = V tomto odkazu je něco jiného než jeskyně.
link-newer = Odkaz pochází z novějšího Octetu. Otevřeš ho po aktualizaci.
