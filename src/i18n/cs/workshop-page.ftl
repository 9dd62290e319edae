## Bots and their files

my-bot = Můj bot
my-bots = Moji boti
new-bot = Nový bot
rename-bot = Přejmenovat
name-of-bot = Název
download-bot = Stáhnout
delete-bot = Smazat
    .question = Smazat „{ $name }“?
    .note = Jeho kód už nepůjde obnovit.
share-bot = Bot
    .about = Kamarád dostane kopii kódu.
bot-from-link = „{ $name }“ je teď mezi tvými boty. Poběží, až stiskneš Spustit.
bot-newer = Tento bot je z novějšího Octetu. Otevřeš ho po aktualizaci.
not-a-bot-file = Dílna otevírá textové soubory s příponou .py, .js nebo .mjs.
code-too-long = Kód bota smí mít nejvýše { $count } znaků.
editor-keys = Ctrl+Enter spouští. Esc a pak Tab opustí editor. Každá změna se ukládá.

## Running a game

run-bot = Spustit
stop-games = Zastavit
game-options = Hra
choose-preset = Varianta
choose-opponent = Soupeř
    .none = Žádný
choose-deal = Rozdání
move-of = { $move } / { $count }
code = Kód
log = Výpis
    .empty = Tady se tah po tahu objeví, co bot vypíše a odpoví.
    .failed = bez odpovědi
view = Pohled
legal = Tahy
    .empty = Spusť bota a zastav ho na tahu, ať vidíš, z čeho mohl vybírat.
ready-to-run = Stiskni Spustit a dívej se, jak bot hraje.
bot-is-playing = Tvůj bot hraje…
stopped-unfinished = Zastaveno před koncem
stopped-long = Zastaveno po { $count } tazích
score-of = { $name }, { $unit }: { $score }

## Failures

forfeits = { $name } prohrává kontumačně
forfeits-at = { $name } prohrává kontumačně v tahu { $move }.
fails-at-end = { $name } selhal po konci hry.
go-to-line = Řádek { $line }
fault-no-turn = Nemá funkci turn. V Pythonu napiš „def turn(view, legal):“, v JavaScriptu „export function turn(view, legal)“.
fault-join = Modul s join běží jen na příkazovém řádku. Tady napiš „export function turn(view, legal)“.
fault-import = Bot v dílně je jeden soubor a smí importovat jen základní moduly Pythonu. { $error }
fault-stdin = Dílna nemá standardní vstup. Napiš funkci turn(view, legal), která vrátí tah.
fault-unanswered = Čeká na promise, který se nikdy nedokončí.

## The ladder, and playing against the bot

play-ladder = Zahrát 100 her
ladder = Žebříček
    .place = { $name } je na { $rank }. místě z { $count }.
    .progress = Hry: { $played } ze { $count }
    .waiting = Vestavění boti ještě hrají…
    .duel = Každý vestavěný bot hraje jen proti tvému. Pomalý odehraje méně her.
    .alone = Všichni boti mají stejná rozdání. Pomalý odehraje jen několik prvních.
    .show = Ukázat tu hru
play-against = Hrát proti němu
against-bot = Soupeř: { $name }
back-to-workshop = Zpět do dílny
bot-to-room = Poslat do místnosti
    .about = Bot se připojí pod svým jménem a bude označen jako program. Běží na tomto zařízení.
    .stay = Nech toto okno otevřené a na očích. Když ho zavřeš, bot z místnosti odejde.
    .place = { $name } je na { $rank }. místě z { $players }: { $score }
room-plays-other = V té místnosti se hraje { $game }.
