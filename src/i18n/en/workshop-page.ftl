## Bots and their files

my-bot = My bot
my-bots = My bots
new-bot = New bot
rename-bot = Rename
name-of-bot = Name
download-bot = Download
delete-bot = Delete
    .question = Delete “{ $name }”?
    .note = Its code cannot be brought back.
share-bot = The bot
    .about = Your friend gets a copy of the code.
bot-from-link = “{ $name }” is now among your bots. It runs only when you press Run.
bot-newer = This bot comes from a newer Octet. Update Octet to open it.
not-a-bot-file = The workshop opens text files that end in .py, .js or .mjs.
code-too-long = A bot's code may have at most { $count } characters.
editor-keys = Ctrl+Enter runs. Esc, then Tab, leaves the editor. Every change is saved.

## Running a game

run-bot = Run
stop-games = Stop
game-options = The game
choose-preset = Preset
choose-opponent = Opponent
    .none = None
choose-deal = Deal
move-of = { $move } / { $count }
code = Code
log = Log
    .empty = What your bot prints and answers appears here, move by move.
    .failed = no answer
view = View
legal = Legal
    .empty = Run the bot and pause at a move, to see the actions that were open to it.
ready-to-run = Press Run to watch your bot play.
bot-is-playing = Your bot is playing…
stopped-unfinished = Stopped unfinished
stopped-long = Stopped after { $count } moves
score-of = { $name }, { $unit }: { $score }

## Failures

forfeits = { $name } forfeits
forfeits-at = { $name } forfeits at move { $move }.
fails-at-end = { $name } failed after the game was over.
go-to-line = Line { $line }
fault-no-turn = It has no function turn. Write “def turn(view, legal):” in Python, or “export function turn(view, legal)” in JavaScript.
fault-join = A module with join runs only on the command line. Here, write “export function turn(view, legal)”.
fault-import = A bot in the workshop is one file, and can import only the basic modules of Python. { $error }
fault-stdin = The workshop has no standard input. Write a function turn(view, legal) that returns an action.
fault-unanswered = It waits for a promise that never settles.

## The ladder, and playing against the bot

play-ladder = Play 100 games
ladder = The ladder
    .place = { $name } takes place { $rank } of { $count }.
    .progress = { $played } of { $count } games
    .waiting = The built-in bots are still playing…
    .duel = Each built-in bot plays only against yours. A slow one plays fewer games.
    .alone = All bots get the same deals. A slow one plays only the first few.
    .show = Show that game
play-against = Play against it
against-bot = Against { $name }
back-to-workshop = Back to the workshop
bot-to-room = Send it to a room
    .about = Your bot joins under its own name, marked as a program. It runs on this device.
    .stay = Keep this open and in sight. When you close it, the bot leaves the room.
    .place = { $name } is in place { $rank } of { $players }: { $score }
room-plays-other = That room plays { $game }.
