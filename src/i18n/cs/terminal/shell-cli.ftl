see-help = (víc ukáže --help)
option-json = vypisovat jen JSON, jeden objekt na řádek
not-a-whole-number = Musí to být celé číslo od { $min } do { $max }.
link-carries-nothing = Tento odkaz neobsahuje záznam, jeskyni ani balíček. Octet žádné soubory nestahuje.
file-error = { $code ->
        [ENOENT] Takový soubor neexistuje.
        [EISDIR] Tohle je složka, ne soubor.
        [EACCES] Přístup byl odepřen.
        [ENOSPC] Disk je plný.
       *[other] Systém tento soubor odmítl ({ $code }).
    }
output-failed = Výstup se nepodařilo zapsat. { $cause }
option-encoding = kódování souboru, třeba windows-1250 nebo utf-16le; výchozí je utf-8
not-an-encoding = Musí to být název kódování, třeba utf-8, windows-1250 nebo utf-16le.
garbled = Tohle není text v kódování { $encoding }. Zadej kódování souboru volbou --encoding, třeba windows-1252 (západoevropské), windows-1250 (středoevropské), windows-1251 (cyrilice) nebo utf-16le.

command-serve = spustit server a otevřít hry v prohlížeči (výchozí)
    .port = port; bez něj první volný od { $port }
    .host = adresa, na které naslouchat; 0.0.0.0 vpustí i jiná zařízení
    .no-open = jen vypsat adresu
    .data = složka, do které se ukládají online hry
    .database = ukládat online hry místo toho do PostgreSQL
    .redis = sdílet místnosti s dalšími procesy; vyžaduje --database
    .peer-address = adresa, na které ostatní procesy najdou tento
    .proxy = důvěřovat X-Forwarded-For za reverzní proxy
not-a-url = Musí začínat na { $scheme }://
not-host-and-port = Musí to být hostitel a port, například 10.0.0.5:8808.
redis-needs-database = chyba: --redis vyžaduje --database, protože procesy musí své hry sdílet.
serving = Octet běží na { $address } (ukončíš ho pomocí Ctrl-C)
port-moved = Port { $port } je obsazený. Prohlížeč vede uložené hry a rekordy pro každý port zvlášť.
cannot-listen = Nelze naslouchat na { $host }, port { $port }: { $code ->
        [EADDRINUSE] port je obsazený. Zvol jiný pomocí --port.
        [EACCES] port vyžaduje vyšší oprávnění. Zvol jiný pomocí --port.
        [EADDRNOTAVAIL] to není adresa tohoto počítače.
       *[other] { $code }.
    }

command-rules = vypsat pravidla hry
command-records = vypíše rekordy a hvězdy
command-course = práce s kurzy úrovní
command-course-check = přehraje řešení každé úrovně, a tím dokáže, že lze dosáhnout paru
option-level-number = spustí tuto úroveň kurzu
proof-holds = vyhráno
proof-fails = NEVYHRÁNO
command-learn = vypsat lekce, nebo kroky jedné z nich
argument-lesson = id lekce
option-lesson-at = pozice, jak je za at= v odkazu na lekci
learn-usage = Lekci vypíšeš takto: octet learn HRA ID
learn-none = Tato hra nemá žádné lekce.
learn-on-page = Obrázky a úloha jsou na stránce. Spusť octet a otevři { $path }

command-solve = vyřešit hlavolamy ze souboru
command-solve-fifteen = najít nejkratší řešení patnáctky
    .file = na každém řádku jedna deska, po řadách, s 0 místo mezery; bez souboru nebo s - standardní vstup
    .goal = kde je mezera na složené desce; v odborných článcích je první (first)
solved-shortest = Řádek { $line }: { $moves ->
        [0] už je složeno.
        [one] 1 tah, méně to nejde. Pohyb mezery:
        [few] { $moves } tahy, méně to nejde. Pohyb mezery:
       *[other] { $moves } tahů, méně to nejde. Pohyb mezery:
    }
solved-steady = Řádek { $line }: { $moves } { $moves ->
        [one] tah
        [few] tahy
       *[other] tahů
    }, možná stačí i méně. Pohyb mezery:
board-not-for-last = Tuto desku lze složit s mezerou na začátku, jako v odborných článcích: přidej --goal first. Aby šla složit s mezerou na konci, je třeba prohodit dva kameny.
board-not-for-first = Tuto desku lze složit s mezerou na konci: vynech --goal first. Aby šla složit s mezerou na začátku, je třeba prohodit dva kameny.
command-solve-pegs = dohrát solitér na jediný kolík, nebo dokázat, že to nejde
    .file = diagramy ze znaků o (kolík), . (důlek) a mezer, oddělené prázdným řádkem; bez souboru nebo s - standardní vstup
    .finish = důlek pro poslední kolík, například e5; jinak libovolný
    .effort = kolik milionů skoků u diagramu nejvýš vyzkoušet
    .as-drawn = brát nesouměrné obrysy a mezery mezi důlky tak, jak jsou
    .peg = znak kolíku, pokud z diagramu není zřejmý
not-a-hole = Musí to být písmeno sloupce a číslo řady, například e5.
not-a-sign = Musí to být jediný znak.
diagram-sign = „{ $sign }“ tu nic neznamená. Diagram má jeden znak pro kolík, třeba „o“, jeden pro důlek, třeba „.“, a kolem nich mezery nebo „#“.
diagram-which-peg = Kolíkem může být „{ $one }“ i „{ $other }“. Urči to volbou --peg.
diagram-staggered = Řady jsou posunuté jako na trojúhelníkové desce. Octet řeší jen desky s řadami a sloupci.
diagram-in-pieces = Diagram se rozpadá na oddělené části. Je-li to záměr, přidej --as-drawn.
diagram-no-hole = V diagramu není prázdný důlek. Nakresli ho jako „.“, nebo je-li to záměr, přidej --as-drawn.
diagram-corners = Rohy se nepočítají k desce. Jsou-li to prázdné důlky, přidej --as-drawn.
diagram-labels = Vlastní popisky diagramu se nepoužijí. Sloupce se značí písmeny zleva a řady čísly shora.
diagram-ragged = Diagram je nerovný: tato řada nelícuje s ostatními. Je-li to záměr, přidej --as-drawn.
diagram-too-large = Diagram má { $width } × { $height }, limit je { $most } × { $most }.
diagram-no-peg = V diagramu není žádný kolík.
diagram-solved = Řádek { $line }: vyřešeno, poslední kolík je na { $hole }.
diagram-impossible = Řádek { $line }: nemá řešení, jak dokazuje { $proof ->
        [class] třída pozice
        [pagoda] pagodová funkce
       *[search] úplné prohledání
    }.
diagram-unknown = Řádek { $line }: nerozhodnuto. Zatím není řešení ani důkaz; pomoci může vyšší --effort.
diagram-fewest = Nejlepší nalezený výsledek: { $left ->
        [one] jeden kolík, na { $hole }
        [few] { $left } kolíky
       *[other] { $left } kolíků
    }.
puzzle-problem = Řádek { $line }: { $cause }
puzzle-heading = Tohle se bere jako nadpis.
puzzles-given-up = Příliš mnoho řádků za sebou není hlavolam, takže se za řádkem { $line } už nečte.
puzzles-not-text = Tohle není textový soubor. Tabulku ulož jako CSV.
puzzles-too-large = Soubor s hlavolamy smí mít nejvýš { $megabytes } MB a tenhle je větší.
no-puzzles = Není tu žádný hlavolam.

command-deck = práce se seznamy slov pro Pexeso
command-deck-check = ukázat dvojice ze seznamu slov a řádky, které se vynechají
    .file = seznam slov nebo odkaz na balíček v uvozovkách; bez něj nebo s - standardní vstup
    .columns = dva použité sloupce, číslem nebo názvem, třeba 1,3
    .heading = první řádek je záhlaví
    .no-heading = první řádek je dvojice
    .separator = co stojí mezi stranami: libovolný text, nebo tab, space, spaces, line či none
not-two-columns = Musí to být dva sloupce oddělené čárkou, třeba 1,3.
no-such-column = Sloupec „{ $column }“ tu není. Sloupce jsou: { $known }.
column-line = Řádek

command-replay = pracovat se soubory záznamů
command-verify = znovu přehrát záznamy a porovnat výsledky
    .files = soubory záznamů; bez nich nebo s - standardní vstup
verdict-valid = { $file }: platný. { $message }
verdict-invalid = { $file }: neplatný. { $message }
replay-holds = { $game }, { $inputs } { $inputs ->
        [one] vstup
        [few] vstupy
       *[other] vstupů
    } za { $time }: { $outcome }
unfinished = nedohráno

command-play = hrát v tomto terminálu
    .preset = začít novou hru v tomto režimu
    .seed = začít novou hru s tímto seedem
    .daily = hrát dnešní výzvu
    .file = seznam slov pro Pexeso, nebo soubor jeskyní
    .online = založit hru pro dva na serveru Octetu s touto adresou a vypsat odkaz
    .clock = s --online počet sekund na tah
command-join = hrát nebo sledovat online hru v tomto terminálu
    .link = odkaz v uvozovkách, nebo kód místnosti; bez něj poslední nedohraná hra
    .online = adresa serveru, je-li místnost zadána kódem
    .bot = nechat hrát bota z tohoto počítače: id vestavěného, soubor, nebo JMÉNO=PŘÍKAZ
command-host = založit místnost pro třídu nebo oslavu a nehrát
    .online = adresa serveru Octetu
    .format = jak se hra hraje
    .players = začít, jakmile jich přijde tolik, a po jedné hře skončit
    .minutes = časový limit kola
    .first-to = u stolu v Hadovi nebo Kostkách počet vítězných kol
    .clock = sekundy na tah, nebo 0 bez limitu
    .csv = uložit pořadí pro tabulkový procesor
host-way-in = Otevři { $server }, zvol Připojit se a napiš { $code }. Nebo otevři tento odkaz:
host-is-local = Připojit se může jen tento počítač. Pro ostatní spusť server příkazem „octet serve --host 0.0.0.0“.
host-keys = Enter spustí hru, ukončí kolo a otevře další hru. Ctrl-C ukončí příkaz.
host-starts-with = Počet hráčů potřebný ke startu: { $count }
not-minutes = Musí to být číslo větší než 0 a nejvýše { $most }.
needs-players = chyba: bez terminálu musí --players určit, kdy začít
needs-two-players = chyba: liga nebo stůl potřebuje aspoň 2 hráče
needs-a-link = chyba: --bot potřebuje odkaz nebo kód místnosti
needs-a-bot = chyba: --json patří k --bot
no-cheating = Tento bot se dívá na to, co je skryté, a to online nejde.
option-name = tvé jméno v online hrách; uloží se na příště
needs-online = chyba: --clock a --name patří k --online
command-watch = přehrát záznam v tomto terminálu, nebo z něj hrát dál
    .file = soubor záznamu nebo odkaz v uvozovkách
option-ascii = kreslit jen znaky ASCII
needs-a-game = chyba: uveď hru, ke které tato volba patří
needs-a-terminal = Je potřeba terminál, ale vstup nebo výstup jím není. Přes SSH použij „ssh -t“.

command-data = přenést uložené hry, rekordy, nastavení, balíčky a jeskyně mezi zařízeními
command-export = zapsat vše do jednoho souboru
    .file = soubor; bez něj nebo s - standardní výstup
command-import = přidat takový soubor z prohlížeče či terminálu ke zdejším datům
    .file = soubor; bez něj nebo s - standardní vstup

option-lang = jazyk; jinak podle tvého nastavení nebo systému
option-help = zobrazit tuto nápovědu
option-version = vypsat verzi
command-help = zobrazit nápovědu k příkazu
help-title = { $title ->
        [Usage] Použití:
        [Arguments] Argumenty:
        [Commands] Příkazy:
       *[Options] Volby:
    }
usage-default = výchozí:
usage-choices = možnosti:
usage-unknown-option = chyba: neznámá volba „{ $name }“
usage-unknown-command = chyba: neznámý příkaz „{ $name }“
usage-no-argument = chyba: chybí povinný argument „{ $name }“
usage-no-value = chyba: volba „{ $name }“ vyžaduje hodnotu
usage-no-option = chyba: chybí povinná volba „{ $name }“
usage-too-many = chyba: příliš mnoho argumentů
usage-conflict = chyba: volbu „{ $name }“ nelze použít s volbou „{ $other }“
usage-bad-choice = chyba: volba „{ $name }“ nemůže být „{ $value }“. Možnosti: { $choices }.
usage-bad-value = chyba: volba „{ $name }“ nemůže být „{ $value }“. { $cause }
usage-guess = (Nemá to být { $names }?)

## The server

serving-network = Ostatní zařízení v této síti ho najdou na { $address }
cannot-keep-matches = Online hry nelze ukládat do { $folder } ({ $cause }). Zvol jinou složku pomocí --data.
cannot-reach-database = Databázi nelze použít: { $cause }
cannot-use-redis = Redis nelze použít: { $cause }
