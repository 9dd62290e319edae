## The commands

command-arena = nechat boty odehrát mnoho her
    .games = počet her
command-league = nechat mnoho botů hrát proti sobě a seřadit je
    .paths = soubory botů a složky, které je obsahují
    .games = počet her každé dvojice, ve hře pro jednoho každého bota
    .jobs = kolik her hrát najednou
    .csv = uložit tabulku do tohoto souboru
    .html = uložit zprávu do tohoto souboru
command-bot = založit nebo zkontrolovat vlastního bota
    .new = zapsat základ bota, který hned hraje
    .in = programovací jazyk
    .out = soubor, který se zapíše
    .check = odehrát několik her a říct, co je špatně
    .bot = soubor bota nebo id vestavěného
bot-options = Volby
    .bots = id vestavěných botů nebo cesty, oddělené čárkami
    .bot = přihlásit bota spouštěného tímto příkazem; lze opakovat
    .ms = počet milisekund na tah
    .seed = stejný seed dá stejné hry
    .preset = režim hry
    .set = změnit položku režimu; lze opakovat
    .replays = uložit každou hru i s výpisy botů do této složky

## Bad input

not-a-setting = Musí to mít tvar klíč=hodnota.
seed-too-long = Smí mít nejvýš { $most } znaků.
wrong-bot-count = Počet míst v této hře je { $seats }, ale počet zadaných botů { $bots }.
set-by-bots = „{ $name }“ vyplývá z počtu botů.
unknown-bot = Tato hra nemá bota „{ $bot }“. Zadej cestu k vlastnímu, nebo jednoho z těchto: { $bots }.
bot-unreadable = { $bot }: { $reason }
no-bots-in = Ve složce { $folder } žádný bot není.
bot-exists = { $file } už existuje a zůstal beze změny. Zvol jiný název volbou --out.
report-not-saved = { $file } nelze zapsat. { $reason }
replays-not-saved = Hry nelze uložit do { $folder }. { $reason }
league-seats = Liga je pro hry s jedním nebo dvěma místy, ale zde je počet míst { $seats }.
league-too-few = Zadej soubory nebo složky botů, případně vestavěné volbou --bots. Nejmenší počet je { $count }.
league-too-long = Liga smí mít nejvýš { $most } her.
check-one-bot = Zadej jednoho bota. Počet zadaných či nalezených je { $count }.

## Why a program forfeits

not-a-bot = Neexportuje funkci „turn“ ani výchozí objekt s funkcí „join“.
bot-not-started = { $program } se nepodařilo spustit ({ $code }).
bot-not-compiled = Nepodařilo se ho přeložit.
program-missing = Ke spuštění tohoto bota je potřeba „{ $program }“, ale není nainstalován nebo není v PATH.
tbp-unsupported = Tato pravidla hrát neumí. Tetris Bot Protocol vyžaduje moderní šachtu širokou 10 polí.
tbp-no-move = Žádný z tahů, které navrhl, není možný.
fault = Kontumací: { $count }, poprvé ve hře { $game } v tahu { $move }. { $cause }
fault-unplayed = Kontumací bez hry: { $count }. { $cause }
advice = Rada
    .bot-illegal = Každá položka z „legal“ bude přijata. Pozor, ať se z čísla nestane text.
    .bot-passed = Vrať tah v každé větvi kódu. Vynechat tah lze jen ve hře s hodinami.
    .bot-late = Hledej nekonečný cyklus. Odpověď je jeden řádek JSON s klíčem "action" a výstup je nutné vyprázdnit.
    .bot-threw = Výpis výše ukazuje, kde se to stalo.
    .bot-exited = Pokud spadl, výpis výše ukazuje kde. Bot musí číst až do konce vstupu, protože hraje mnoho her.
    .bot-flooded = Hledej cyklus, který vypisuje, nebo vypisuj méně.
    .bot-out-of-memory = Hledej seznam, který stále roste.
    .bot-not-started = Nastav soubor jako spustitelný, nebo ho spusť volbou --bot JMÉNO=PŘÍKAZ.

## Results

bot-written = { $file } je připraven. Vyzkoušej ho takto:
check-passed = { $bot } odehrál { $games } hry bez chyby.
check-failed = { $bot } své { $games } hry bez chyby nedohrál.
check-duels = Počet výher proti náhodně hrajícímu botovi: { $wins }.
check-solo = Průměr ({ $unit }): { $mean }.
arena-mean = Průměr ({ $unit }) pro { $bot }: { $mean } ± { $error }, směrodatná odchylka { $sd }.
arena-capped = Hry zastavené před koncem, které se počítají jako remízy: { $capped }.
league-strays = Vynechané soubory, které nejsou boti ({ $count }): { $files }
league-margin = ± je 95% interval. ≈ značí bota, kterého nelze odlišit od toho nad ním; více her výsledek zpřesní.
league-played = Počet her: { $games }. Stejné hry zopakuješ volbou --seed { $seed }

## The report

report-title = { $game }: liga
report-facts = Boti: { $bots } · Hry: { $games } · Pravidla: { $preset } · { $ms } ms na tah · Seed: { $seed }
report-table = Tabulka
report-chart = Jak jisté je pořadí?
    .about = Tečka je výsledek bota a pruh jeho interval. Kde se dva pruhy hodně překrývají, může být pořadí dílem náhody.
report-cross = Křížová tabulka
    .about = Body, které bot v řádku získal proti botovi ve sloupci. Výhra je jeden bod, remíza půl.
report-deals = Hra po hře
    .about = Každý sloupec je jedno rozdání, pro všechny stejné. Zobrazeno je jich nejvýš 40.
report-no-forfeits = Žádná hra neskončila kontumačně.
