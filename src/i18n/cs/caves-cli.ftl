command-cave = pracovat se soubory hry Jeskyně
command-check = načíst jeskyně a přehrát jejich záznamy
    .files = soubory .bd nebo .map, případně - pro standardní vstup; bez nich kampaň
command-convert = převést mezi .map a .bd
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
