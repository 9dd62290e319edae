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
room-join = Join
room-host = Host a room
learn = Learn and write a bot
    .short = Lessons and bots
    .lessons = Lessons
learn-game = Learn how it works
all-games = All games
back = Back
close = Close
reload = Reload
menu = Menu
menu-more = More
pause = Pause
resume = Resume
new-game = New game
page-online = Play online
page-tournament = Tournament
page-workshop = Write a bot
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
game-set-aside = Your other game waits in the menu, under Unfinished games.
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
figure-par = Par
page-course = Course
level-of = Level { $level }
next-level = Next level
watch-solution = Watch a solution
stars =
    { $count ->
        [one] { $count } star
       *[other] { $count } stars
    }
stars-at-par = Right on par.
stars-under-par = You beat par!
stars-next = For one more star: { $needed } at most.
stars-assisted = Win without help for more stars.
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
first-shared = Joint first: { $names }
own-place = Your place: { $place } of { $of }.
new-record = A new record!
no-record-assisted = No record this time: there was help, an undo or a known start.
next-round = Next round
round-of = Round { $round }, first to { $firstTo }
round-result = Round { $round }: { $news }
series-open = The first to win { $firstTo } rounds wins the series.
series-over = Round { $round } has decided the series.
play-again = Play again
watch-replay = Watch replay
best = Best: { $result }
best-moves = { $value } { $value ->
        [one] move
       *[other] moves
    }
best-steps =
    { $value } { $value ->
        [one] step
       *[other] steps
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
daily-done = Today's challenge is done. Your streak: { $streak }.
daily-done-on = The challenge of { $day } is done. Your streak: { $streak }.
daily-done-late = The challenge of { $day } is done.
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

## Options and problems

cancel = Cancel
on = on
off = off
option-width = Width
option-height = Height
malformed-action = That is no move in this game.

storage-full = This device's storage is full. You can play on, but nothing new is saved.
storage-blocked = This browser lets Octet store nothing. You can play, but games and records last only until the tab closes.
data-set-aside = { $kind ->
        [save] The saved game could not be read, so here is a fresh one.
        [records] The records of one game could not be read.
        [settings] The settings could not be read, so they start afresh.
       *[other] Something stored could not be read.
    } The unreadable data is kept aside, and nothing else is lost.
par-is = Par: { $par }
