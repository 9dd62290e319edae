## The commands

command-arena = let bots play many games
    .games = how many games
command-league = let many bots play each other, and rank them
    .paths = files of bots, and folders that hold them
    .games = games for each pairing, or for each bot in a game for one
    .jobs = how many games to play at once
    .csv = save the table in this file
    .html = save a report in this file
command-bot = start or check a bot of your own
    .new = write a starter that plays at once
    .in = the language
    .out = the file to write
    .check = play a few games, and say what goes wrong
    .bot = the bot’s file, or a built-in id
bot-options = Options
    .bots = built-in ids or paths, with commas between them
    .bot = enter a bot that this shell command runs; may be repeated
    .ms = the milliseconds allowed for a move
    .seed = the same seed plays the same games
    .preset = the preset to play
    .set = change an entry of the preset; may be repeated
    .replays = save each game, with the bots’ logs, in this folder

## Bad input

not-a-setting = It must have the form key=value.
seed-too-long = It may have { $most } characters at most.
wrong-bot-count = This setup has seats for { $seats }, and { $bots } bots were named.
set-by-bots = “{ $name }” follows from the number of bots.
unknown-bot = This game has no bot “{ $bot }”. Give the path of your own, or one of these: { $bots }.
bot-unreadable = { $bot }: { $reason }
no-bots-in = The folder { $folder } holds no bot.
bot-exists = { $file } exists already, and was left as it is. Choose another name with --out.
report-not-saved = { $file } cannot be written. { $reason }
replays-not-saved = The games cannot be saved in { $folder }. { $reason }
league-seats = A league is for games with one or two seats, and this setup has { $seats }.
league-too-few = Name files or folders of bots, or built-in ones with --bots. The number needed is at least { $count }.
league-too-long = A league may have { $most } games at most.
check-one-bot = Name one bot to check. The number named or found is { $count }.

## Why a program forfeits

not-a-bot = It exports neither a function “turn”, nor a default object with a function “join”.
bot-not-started = { $program } could not be started ({ $code }).
bot-not-compiled = It could not be compiled.
program-missing = “{ $program }” is needed to run this bot, but is not installed, or not on the PATH.
tbp-unsupported = It cannot play these rules. The Tetris Bot Protocol needs a modern well, 10 cells wide.
tbp-no-move = None of the moves that it suggested is possible.
fault = { $count } forfeited, first in game { $game } at move { $move }. { $cause }
fault-unplayed = { $count } forfeited unplayed. { $cause }
advice = Advice
    .bot-illegal = Any entry of “legal” will be accepted. Take care not to turn a number into a text.
    .bot-passed = Return an action on every path through the code. Only a game with a clock lets you pass.
    .bot-late = Look for an endless loop. An answer must be one line of JSON with the key "action", and must be flushed.
    .bot-threw = The log above shows where it happened.
    .bot-exited = If it crashed, the log above shows where. A bot must go on reading until its input ends, since it plays many games.
    .bot-flooded = Look for a loop that prints, or print less.
    .bot-out-of-memory = Look for a list that never stops growing.
    .bot-not-started = Make the file executable, or run it with --bot NAME=COMMAND.

## Results

bot-written = { $file } is ready. Try it with:
check-passed = { $bot } played { $games } games without a fault.
check-failed = { $bot } did not get through its { $games } games.
check-duels = It won { $wins } of them against a bot that plays at random.
check-solo = Mean { $unit }: { $mean }.
arena-mean = Mean { $unit } for { $bot }: { $mean } ± { $error }, with a standard deviation of { $sd }.
arena-capped = Games that were stopped unfinished, and count as draws: { $capped }.
league-strays = Files that are no bots, and were left out ({ $count }): { $files }
league-margin = ± is the 95% margin. ≈ marks a bot that cannot be told apart from the one above.
league-played = Games: { $games }. To play the same ones again, add --seed { $seed }

## The report

report-title = { $game } league
report-facts = Bots: { $bots } · Games: { $games } · Rules: { $preset } · { $ms } ms for a move · Seed: { $seed }
report-table = Table
report-chart = How sure is the order?
    .about = The dot is a bot’s result, and the bar is its margin. Where two bars overlap by much, their order may be chance.
report-cross = Cross table
    .about = The points that the bot of a row took from the bot of a column. A win is one point, and a draw is half.
report-deals = Game by game
    .about = Each column is one deal, the same for all. Up to 40 are shown.
report-no-forfeits = No game was forfeited.
