## Why a bot forfeits a game

bot-illegal = A(z) { $action } lépése szabálytalan. { $reason }
bot-passed = Nem választott lépést, pedig a játék lépésre vár.
bot-stalled = Feltartotta a játszmát: { $count } lépést egymaga tett meg.
bot-late = Nem válaszolt { $ms } ms alatt.
bot-threw = Hibával leállt: { $error }
bot-exited = Kilépett ({ $status }).
bot-flooded = Egyetlen lépés alatt több mint { $megabytes } MB szöveget írt ki.
bot-out-of-memory = Több mint { $megabytes } MB memóriát használt.
bot-out = Egymás után { $count } játszmát veszített el hiba miatt, és többet nem játszott.
place-out-of-reach = Az elem nem juthat el arra a helyre.

## Tables of results

bot-random = Véletlen
    .about = Bármelyik szabályos lépést választhatja.
unit-steps = lépés
unit-turns = kör
unit-pegs = megmaradt bábu
unit-shots = lövés
unit-points = pont
unit-raspberries = málna
unit-lines = sor
unit-seconds = másodperc
column-rank = Hely
column-bot = Bot
column-games = Játszma
column-wins = Győzelem
column-draws = Döntetlen
column-losses = Vereség
column-forfeits = Hiba
column-rating = Pontszám
column-mean = Átlag ({ $unit })
