tip-1 = Vyrazíš jednou z kláves { $arrows }.
    .touch = Přejeď kdekoli prstem a vyrazíš. Stejně se i zatáčí.
tip-2 = Zatáčky se řadí za sebe: dvě rychlé udělají těsnou otočku.
tip-3 = Zvol v menu „Ať hraje počítač“ a uvidíš, jak hraje Autopilot.
tip-duel-1 = Každý had má barvu svého skóre. Vyrazíš jednou z kláves { $arrows }.
    .touch = Každý had má barvu svého skóre. Přejeď prstem a vyraz.
tip-duel-2 = Vyhrává had, který přežije. Krm se a zkřiž soupeři cestu.
tip-duel-3 = Hrát mohou i dva lidé: jeden klávesami { $arrows1 }, druhý { $arrows2 }.
    .touch = Hrát mohou i dva lidé: každý přejíždí po té polovině, kde jeho had začíná.
tip-party-1 = Tvůj had má světlý obrys. Vyrazíš jednou z kláves { $arrows }.
    .touch = Tvůj had má světlý obrys. Přejeď prstem a vyraz.
tip-party-2 = Vyhrává had, který přežije. Kdo nabourá, promění se v maliny.

preset-garden = Zahrádka
    .about = Malá plocha a had, který s délkou trochu zrychluje.
preset-classic = Klasika
    .about = Široká plocha 78 × 22 a stálá rychlost.
preset-duel = Souboj
    .about = Dva hadi na jedné ploše. Vyhrává ten, který přežije.
preset-party = Párty
    .about = Až osm hadů na jedné ploše. Vyhrává ten, který přežije.
bot-forager = Mlsoun
    .about = Závodí s tebou o maliny a kříží ti cestu, ale těsně před soustem si nedává pozor.
bot-rival = Rival
    .about = V souboji myslí několik kroků dopředu a zavře ti cestu.
bot-autopilot = Autopilot
    .about = Sám zaplní celou plochu. V souboji je opatrný, ale myslí jen na krok dopředu.
option-snakes = Hadi
option-stepMs = Rychlost
option-stepMs-240 = Nízká
option-stepMs-160 = Běžná
option-stepMs-110 = Vysoká
option-stepMs-70 = Šílená
option-raspberries = Maliny
option-wrap = Průchozí zdi
layout-duel = Souboj
button-confirm = Start
help-start = Start
help-steer = Řídit

ending-wall = Hlavou do zdi
ending-body = Had se kousl
ending-full = Plocha je plná!
ending-home = Doma!
figure-steps = Kroky
level-1 = Řiď šipkami nebo tahy prstem. Sněz všechny maliny a vlez do nory.
level-2 = Živý plot tě zastaví stejně jako zeď. Objeď ho.
level-3 = Branka se otevře, až sníš tolik malin, kolik je na ní napsáno.
level-4 = Naplánuj si cestu, než vyrazíš. Méně kroků, více hvězd.
level-5 = Kde je okraj pruhovaný, vyjedeš na jedné straně a vjedeš na druhé.
field-start-blocked = Tam, kde had začíná, něco leží.
field-walled-off = Malina nebo nora je úplně obestavěná.
grew-to = Tvůj had měl { $length } { $length ->
        [one] článek
        [few] články
       *[other] článků
    }.
duel-wall = Poražený had narazil do zdi.
duel-body = Poražený had narazil do těla.
duel-head = Hadi se srazili hlavami.
duel-both = Oba hadi nabourali současně.
duel-full = Plocha je plná, rozhodují maliny.
party-won = Všichni ostatní hadi nabourali.
party-together = Poslední hadi nabourali současně, rozhodují maliny.
is-out = Vypadává: { $name }
you-are-out = Vypadáváš. Ještě ve hře: { $left }.

not-a-turn = Tam teď had zatočit nemůže.
online-side = { $seat ->
        [0] Řídíš zeleného skvrnitého hada.
        [1] Řídíš modrého pruhovaného hada.
       *[other] Řídíš hada se světlým obrysem.
    }

## The rules page

goal = Sněz co nejvíc malin a nenaraz do zdi ani do sebe.
how-to-play =
    Had se nikdy nezastaví. Řiď ho šipkami, nebo přejížděj prstem kdekoli po
    obrazovce. Hra začne první klávesou. Dva rychlé stisky znamenají dvě zatáčky
    po sobě; rovnou do protisměru se had otočit nemůže.

    Za každou malinu je bod a had povyroste o článek. Hra končí, když hlava narazí
    do zdi nebo do těla. Zaplníš-li celou plochu, vyhráváš.

    Hlava smí jet těsně za špičkou ocasu, jen v klasické hře ne: tam se hlava hýbe
    první, takže smrtící je i pole s ocasem.

    V souboji vyhrává had, který přežije; srážka hlavami je remíza. Hrají-li dva
    lidé, první řídí klávesami W A S D a druhý šipkami; na dotykové obrazovce
    přejíždí každý po své polovině.

    Na párty se až osm hadů dělí o plochu, která roste s jejich počtem. Had, který
    nabourá, vypadává a promění se v maliny. Při srážce hlavami vypadávají všichni
    zúčastnění. Vyhrává had, který přežije.
