octet = Octet
    .about = Eight classic games. Free, with no ads and no account.

## The games

game-fifteen = Fifteen
    .about = Slide the tiles back into order.
game-pairs = Pairs
    .about = Turn two cards, and remember what you saw.
game-pegs = Pegs
    .about = Jump peg over peg until one is left.
game-rex = Rex
    .about = Pub billiards. Mind the mushroom.
game-battleship = Battleship
    .about = Find their fleet before they find yours.
game-snake = Snake
    .about = Eat, grow, and stay out of your own way.
game-blocks = Blocks
    .about = Fit the falling pieces into full rows.
game-caves = Caves
    .about = Dig for diamonds under loose stones.

## Commands

play = Play
continue = Continue
rules = Rules
records = Records
settings = Settings
daily = Daily challenges
    .short = Daily
update = Update
    .about = A new version of Octet is ready. Your games and records stay.
open-file = Open a file
paste-code = Paste a code
all-games = All games
back = Back
close = Close
reload = Reload
menu = Menu
pause = Pause
resume = Resume
new-game = New game
page-online = Play online
start = Start
undo = Undo
undo-new-game = Back to the last game
unfinished-games = Unfinished games
    .about = If you take one up, your present game will wait here.
    .imported = { $title }, imported
    .progress = { $moves } { $moves ->
        [one] move
       *[other] moves
    } · { $time }
redo = Redo
hint = Hint
stand-in = Watch it play
standing-in = The computer is playing for you.
take-seat-back = Take over
share = Share
mute = Mute
unmute = Sound on
quit = Quit
yes = Yes
no = No
confirm-new = Start a new game?
    .note = This one will wait in the menu, under Unfinished games.
confirm-quit = Leave this game?
    .note = It is saved, and will wait for you.

## In a match

you = You
player = Player { $number }
paused = Paused
sending = Sending your move…
handover = Over to { $name }
    .note = The boards stay hidden while the device changes hands.
    .ready = I am ready
sound-on = Sound is on.
sound-off = Sound is off.
next-tip = Next tip
close-tips = Close the tips
speed = { $speed }×
    .label = Speed: { $speed }×
help-move = Move
figure-score = Score
figure-time = Time
figure-moves = Moves
open-elsewhere = This game is now open in another tab. Your progress went with it.
play-here = Play here instead
# For screen readers. Home and End are keys; $rest is what lies on a square, such as “empty”.
squares = Home reads the board, and End this row.
    .rest = All the rest: { $rest }.
    .all = All: { $rest }.

## The end of a game, and records

result = Result
you-win = You win!
wins = { $name } wins
draw = A draw
new-record = A new record!
no-record-assisted = No record this time: there was help, an undo or a known start.
play-again = Play again
watch-replay = Watch replay
best = Best: { $result }
best-moves = { $value } { $value ->
        [one] move
       *[other] moves
    }
best-pegs = { $value } { $value ->
        [one] peg
       *[other] pegs
    }
best-score = { $value } { $value ->
        [one] point
       *[other] points
    }
best-turns = { $value } { $value ->
        [one] turn
       *[other] turns
    }
# Both Rex's strokes and Battleship's shots: where those differ, use a word such as “tries”.
best-shots = { $value } { $value ->
        [one] shot
       *[other] shots
    }
best-lines = { $value } { $value ->
        [one] row
       *[other] rows
    }
tally = Won { $won }, lost { $lost }
with-help = with help
at-pace = at { $pace }% speed
daily-of = Daily · { $day }
daily-not-yet = The challenge of { $day } has not begun yet.
daily-done = Today's challenge is done. Your streak: { $streak }.
daily-done-on = The challenge of { $day } is done. Your streak: { $streak }.
daily-practised = That was practice: the day's first result stands.

## Keys

key-Escape = Esc
key-Enter = Enter
key-Space = Space
key-Backspace = Backspace
key-ShiftLeft = Shift
key-ShiftRight = Right Shift
button-up = Up
button-right = Right
button-down = Down
button-left = Left
button-confirm = Choose
button-cancel = Let go
button-pause = Pause
button-retry = Try again

## Refusals and problems

game-over = The game is over.
out-of-turn = It is not that player's turn.
computer-failed = The computer player could not be started. Octet will try again.
cannot-open = This could not be opened
load-failed = A part of Octet could not be loaded. Check the connection, and reload.
file-problem = { $file }: { $cause }
unknown-game = Octet has no game called “{ $game }”. It has: { $games }.
unknown-preset = This game has no preset “{ $preset }”. It has: { $presets }.

## Dialogs

# The shell's texts that the launcher and a match can do without. The page fetches them later.

cancel = Cancel
on = on
off = off
less = Less
more = More
person = Person
seed = Seed
    .about = Any text. The same seed deals the same game.
replay = Replay
position = Position
step-back = One move back
step-on = One move on
try-it = Try it
play-on = Play on
share-replay = The replay
    .about = Your friend can watch your game.
share-deal = The same start
    .about = Your friend plays the game that you were dealt.
save-file = Save as a file
copy = Copy
copied = Copied.
copy-by-hand = It is selected. Copy it from there.
link-is-long = This is long, and some apps cut long messages. A file is safer.
share-reach-computer = Send the code. Your friend opens any Octet and chooses “Paste a code”.
share-reach-network = The link opens on your network only. A friend elsewhere opens any Octet and chooses “Paste a code”.
share-reach-anywhere = Send the link. It opens in your friend's browser.
share-network = For a link that opens on other devices at home, open Octet to your network.
open-network = Open to my network
paste-code-note = A code or a link from any Octet: a replay, a challenge, a deck, a cave or an invitation.
paste-code-open = Open
not-a-code = There is no code or link of Octet's in this. A code begins with “octet:”.
preset = Way to play
presets = Ways to play
computers = Computer players
commands = Commands
keys = Keys
keys-of = Keys of player { $number }
keys-in-game = Each game's keys and own settings are in its menu.
change-key = Change this key
remove-key = Remove this key
add-key = Add
press-a-key = Press a key
reset-keys = Reset the keys
key-taken = { $key } was the key for “{ $use }”, which now has { $keys }.
    .last = { $key } was the key for “{ $use }”, which now has none.
option-theme = Theme
option-theme-system = System
option-theme-light = Light
option-theme-dark = Dark
option-theme-contrast = Contrast
option-language = Language
option-language-system = System
option-pace = Speed of Snake, Blocks and Caves
    .value = { $value }%
option-sound = Sound
option-vibration = Vibration
option-width = Width
option-height = Height
malformed-action = That is no move in this game.
unknown-option = This game has no option “{ $name }”.
out-of-range = { $name } must be a whole number from { $min } to { $max }.
not-a-choice = { $name } must be one of: { $choices }.
bad-value = The value of “{ $name }” is missing or damaged.
link-damaged = This link or code is cut off or damaged. Ask for it again, or for a file.
link-too-large = This link holds more than the limit of { $megabytes } MB.
not-a-replay = This is not an Octet replay.
replay-cut-off = This replay is cut off or damaged.
replay-garbled = Some letters in this replay could not be read. Save it as UTF-8.
replay-newer = This replay comes from a newer Octet. Update Octet to open it.
replay-too-large = This is larger than the limit for a replay, 16 MB.
replay-too-long = This replay is longer than the limit, 24 hours of play.
replay-other-game = This is a replay of another game: { $game }.
replay-out-of-order = Entry { $entry } of this replay is out of order.
replay-refused = Entry { $entry } of this replay breaks the rules. { $reason }
replay-differs = This replay does not lead to the result that it states.

storage-full = This device's storage is full. You can play on, but nothing new is saved.
storage-blocked = This browser lets Octet store nothing. You can play, but games and records last only until the tab closes.
data-set-aside = { $kind ->
        [save] The saved game could not be read, so here is a fresh one.
        [records] The records of one game could not be read.
        [settings] The settings could not be read, so they start afresh.
       *[other] Something stored could not be read.
    } The unreadable data is kept aside, and nothing else is lost.

## Daily challenges

daily-about = One challenge in each game, the same for everyone today. Your first result counts.
daily-open = Not played yet
daily-again = Practise
daily-streak = { $streak } { $streak ->
        [one] day
       *[other] days
    } in a row
daily-week = Played on { $count } of the last seven days
daily-boast = Octet { $day }, { $game }: { $result }. Day { $streak } of my streak.
share-daily = The day's result
    .about = Your friend can play the same challenge.

## Records

no-records = No records yet.
against = against { $name }
played = played { $count ->
        [one] once
       *[other] { $count } times
    }
watch-best = Watch the replay: { $result }
best-is-gone = The replay of this record is not on this device.
progress = Games in order: { $count }. The first: { $first }. The latest: { $last }.
progress-lead = Wins less losses
records-about = Games with help, such as a hint or an undo, are listed apart. So are slowed games.
