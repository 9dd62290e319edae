## Why a bot forfeits a game

bot-illegal = Its action { $action } was refused. { $reason }
bot-passed = It chose no action, though the game waits for one.
bot-stalled = It held the game up: { $count } moves were its own.
bot-late = It did not answer within { $ms } ms.
bot-threw = It failed with an error: { $error }
bot-exited = It exited with the status { $status }.
bot-flooded = It wrote more than { $megabytes } MB during one move.
bot-out-of-memory = It used more than { $megabytes } MB of memory.
bot-out = It had forfeited { $count } games in a row, and played no more.
place-out-of-reach = The piece cannot get to that place.

## Tables of results

bot-random = Random
    .about = Picks any legal action.
unit-steps = moves
unit-turns = turns
unit-pegs = pegs left
unit-shots = shots
unit-points = points
unit-raspberries = raspberries
unit-lines = lines
unit-seconds = seconds
column-rank = Rank
column-bot = Bot
column-games = Games
column-wins = Wins
column-draws = Draws
column-losses = Losses
column-forfeits = Forfeits
column-rating = Rating
column-mean = Mean { $unit }
