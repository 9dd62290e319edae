button-reach = Sáhnout: se směrem
button-whole = Mapa
button-begin = Start
button-retry = Znovu
help-close-up = Zpět
preset-classic = Klasika
    .about = Dvacet jeskyní, každá s vlastním nápadem. V menu otevřeš i soubory .bd, .gds a .map.
cave-5 = Dlouhé prsty
    .about = Shift nebo E se šipkou sebere diamant na dálku. Zůstaň pod kamenem, dokud nemáš všechny.

page-open = Otevřít soubor jeskyní
    .about = Cesta k souboru .bd, .gds nebo .map, případně odkaz na jeskyni.
other-sets = Sady
cave-level = Obtížnost { $level }
cave-needs = { $quota ->
        [one] 1 diamant
        [few] { $quota } diamanty
       *[other] { $quota } diamantů
    }
chooser =
    .level = Obtížnost
    .watch = Přehrát
    .edit = Upravit
    .open = Otevřít
codes-change = Jiný objekt

key-Delete = Del
do-save = Uložit
brief =
    .trial = Hrát
    .zoom-fit = Mapa
    .mirror-y = Převrátit
    .finish = Hotovo
editor-help-1 =
    Kreslí se tažením. Pravé tlačítko maže, kolečko posouvá. Číslice vybírají objekt;
    příšeru otočíš dalším výběrem. Každá změna se ukládá do konceptu.
editor-help-2 =
    Šipky posouvají kurzor; s Ctrl skáče, stejně jako s Home, End, PgUp a PgDn. Mezerník nakreslí
    pole nebo označí konce tvaru či výběru. Enter tužku přiloží a zvedne; kreslí i šipky
    se Shiftem. Mezerníkem uvnitř výběru ho uchopíš.
no-drafts = Zatím tu žádné koncepty nejsou. Vzniknou první změnou jeskyně.
delete-draft = Smazat
confirm-changed = Soubor se změnil. Přepsat ho?
confirm-leave = Odejít bez uložení souboru?
    .note = Změny zůstanou mezi koncepty.

## The command line

command-cave = pracovat se soubory hry Jeskyně
command-check = načíst jeskyně a přehrát jejich záznamy
    .files = soubory .bd, .gds nebo .map, případně - pro standardní vstup; bez nich kampaň
command-convert = převést mezi .map a .bd, nebo z .gds
    .in = vstupní soubor, nebo - pro standardní vstup
    .out = výstupní soubor .map či .bd, nebo - pro výpis v druhém formátu
    .cave = pořadí jeskyně v sadě, od 1
command-edit = kreslit jeskyni v terminálu
    .file = soubor .bd nebo .map k otevření či vytvoření; bez něj poslední koncept
option-codes = co znamenají bajty v souboru .map, například 32=space,46=earth
bad-code = „{ $pair }“ se musí skládat z bajtu od 0 do 255, znaku „=“ a jedné z hodnot: { $objects }.
use-codes = Urči, co který znamená, například --codes 32=space,46=earth.
unknown-format = chyba: název výstupního souboru musí končit na .map nebo .bd
rules-change = Soubor .map obsahuje jen mřížku, takže se jeskyně bude řídit klasickými pravidly.
cave-plays = Lze hrát.
trial = Záznam { $number }: { $outcome }
trial-exit = dojde k východu se skóre { $score }.
trial-no-exit = skončí před východem se skóre { $score }.
trial-failed = k východu NEDOJDE, ačkoli to tvrdí.
trial-not-run = nelze přehrát.
set-checked = Hratelné jeskyně: { $playable } z { $caves }. Záznamy, které dojdou k východu: { $exits } z { $replays }.
use-encoding = Uveď kódování souboru, například --encoding windows-1250 nebo --encoding utf-16le.
letters-at-stake = Nic se nezapsalo, protože nepřečtená písmena by se ztratila, například na řádku { $line }: „{ $text }“.
