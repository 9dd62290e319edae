## Why a bot forfeits a game

bot-illegal = Jeho tah { $action } byl odmítnut. { $reason }
bot-passed = Nezvolil žádný tah, ačkoli hra na něj čeká.
bot-stalled = Zdržoval hru. Počet jeho vlastních tahů: { $count }.
bot-late = Neodpověděl do { $ms } ms.
bot-threw = Skončil chybou: { $error }
bot-exited = Přestal běžet ({ $status }).
bot-flooded = Během jednoho tahu vypsal více než { $megabytes } MB.
bot-out-of-memory = Použil více než { $megabytes } MB paměti.
bot-out = Kontumačně prohrál { $count } her v řadě a dál už nehrál.
place-out-of-reach = Dílek se na to místo nedostane.

## Tables of results

bot-random = Náhoda
    .about = Vybere libovolný dovolený tah.
unit-steps = tahů
unit-turns = kol
unit-pegs = zbylých kolíků
unit-shots = ran
unit-points = bodů
unit-raspberries = malin
unit-lines = řad
unit-seconds = sekund
column-rank = Pořadí
column-bot = Bot
column-games = Hry
column-wins = Výhry
column-draws = Remízy
column-losses = Prohry
column-forfeits = Kontumace
column-rating = Rating
column-mean = Průměr ({ $unit })
