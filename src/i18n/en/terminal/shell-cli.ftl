see-help = (add --help for more)
option-json = print one JSON object per line, and nothing else
not-a-whole-number = It must be a whole number from { $min } to { $max }.
link-carries-nothing = This link holds no replay, cave or deck. Octet fetches no files.
file-error = { $code ->
        [ENOENT] There is no such file.
        [EISDIR] This is a folder, not a file.
        [EACCES] Permission is denied.
        [ENOSPC] The disk is full.
       *[other] The system refused this file ({ $code }).
    }
output-failed = The output could not be written. { $cause }
option-encoding = the file's encoding, such as windows-1250 or utf-16le; by default utf-8
not-an-encoding = It must name an encoding, such as utf-8, windows-1252 or utf-16le.
garbled = This is not text in { $encoding }. Name the file's encoding with --encoding, such as windows-1252 (Western), windows-1250 (Central European), windows-1251 (Cyrillic) or utf-16le.

command-serve = serve the games and open them in a browser (the default)
    .port = the port; without it, the first free one from { $port }
    .host = the address to listen on; 0.0.0.0 lets other devices in
    .no-open = only print the address
    .data = the folder in which online matches are kept
    .database = keep online matches in PostgreSQL instead
    .redis = share the rooms with other processes; needs --database
    .peer-address = where those processes reach this one
    .proxy = believe X-Forwarded-For, behind a reverse proxy
not-a-url = It must begin with { $scheme }://
not-host-and-port = It must be a host and a port, such as 10.0.0.5:8808.
redis-needs-database = error: --redis needs --database, since the processes must share their matches.
serving = Octet is at { $address } (Ctrl-C stops it)
port-moved = Port { $port } is busy. A browser keeps saves and records apart for each port.
cannot-listen = Cannot listen on { $host }, port { $port }: { $code ->
        [EADDRINUSE] the port is in use. Choose another with --port.
        [EACCES] the port needs more rights. Choose another with --port.
        [EADDRNOTAVAIL] that is no address of this machine.
       *[other] { $code }.
    }

command-rules = print the rules of a game
command-records = print your records and your stars
command-course = work with the courses of levels
command-course-check = play each level's solution, to prove that its par can be reached
option-level-number = play this level of the game's course
proof-holds = won
proof-fails = NOT WON
command-learn = list the lessons, or print the steps of one
argument-lesson = the id of a lesson
option-lesson-at = a position, as it follows at= in a lesson's link
learn-usage = To print a lesson: octet learn GAME ID
learn-none = This game has no lessons.
learn-on-page = The pictures and the exercise are on the page. Run octet, and open { $path }

command-solve = solve puzzles from a file
command-solve-fifteen = find the shortest solutions of sliding puzzles
    .file = a board on each line, row by row, with 0 for the gap; with none, or -, standard input
    .goal = where the gap is on a solved board; research papers have it first
solved-shortest = Line { $line }: { $moves ->
        [0] in order already.
        [one] 1 move, the fewest possible. The gap goes:
       *[other] { $moves } moves, the fewest possible. The gap goes:
    }
solved-steady = Line { $line }: { $moves } { $moves ->
        [one] move
       *[other] moves
    }, though fewer may do. The gap goes:
board-not-for-last = This board can be solved for the goal with the gap first, as research papers have it: add --goal first. To reach the goal with the gap last, two of its tiles must be swapped.
board-not-for-first = This board can be solved for the goal with the gap last: leave out --goal first. To reach the goal with the gap first, two of its tiles must be swapped.
command-solve-pegs = play peg solitaire down to one peg, or prove that it cannot be done
    .file = diagrams of o (peg), . (hole) and spaces, an empty line between two; with none, or -, standard input
    .finish = the hole for the last peg, such as e5; without it, any
    .effort = how many million jumps to try on a diagram before giving up
    .as-drawn = take lopsided outlines and spaces between holes as they are
    .peg = the sign of a peg, where a diagram does not make that plain
not-a-hole = It must be a column’s letter and a row’s number, such as e5.
not-a-sign = It must be a single character.
diagram-sign = “{ $sign }” has no meaning here. A diagram has one sign for a peg, such as “o”, one for a hole, such as “.”, and spaces or “#” round them.
diagram-which-peg = Either “{ $one }” or “{ $other }” could be the peg. Say which with --peg.
diagram-staggered = The rows are staggered, as on a triangular board. Octet solves only boards with rows and columns.
diagram-in-pieces = The diagram falls into separate pieces. If that is meant, add --as-drawn.
diagram-no-hole = The diagram has no empty hole. Draw one as “.”, or if that is meant, add --as-drawn.
diagram-corners = The corners are taken to lie outside the board. If they are empty holes, add --as-drawn.
diagram-labels = The diagram's own labels are not used. Columns are lettered from the left, and rows numbered from the top.
diagram-ragged = The diagram is ragged: this row is out of line with the others. If that is meant, add --as-drawn.
diagram-too-large = The diagram is { $width } × { $height }, and the limit is { $most } × { $most }.
diagram-no-peg = The diagram has no peg.
diagram-solved = Line { $line }: solved, with the last peg on { $hole }.
diagram-impossible = Line { $line }: impossible, as { $proof ->
        [class] the position’s class
        [pagoda] a pagoda function
       *[search] an exhausted search
    } proves.
diagram-unknown = Line { $line }: unknown. There is neither a solution nor a proof yet; a higher --effort may give one.
diagram-fewest = The fewest found: { $left ->
        [one] one peg, on { $hole }
       *[other] { $left } pegs
    }.
puzzle-problem = Line { $line }: { $cause }
puzzle-heading = This is taken for a heading.
puzzles-given-up = Too many lines in a row are no puzzles, so nothing after line { $line } is read.
puzzles-not-text = This is not a text file. From a spreadsheet, save it as CSV.
puzzles-too-large = This is larger than the limit for a file of puzzles, { $megabytes } MB.
no-puzzles = There is no puzzle in this.

command-deck = work with word lists for Pairs
command-deck-check = show the pairs that a word list makes, and the lines that it leaves out
    .file = a word list, or a deck's link in quotes; with none, or -, standard input
    .columns = the two columns to use, by number or by name, such as 1,3
    .heading = the first row is a heading
    .no-heading = the first row is a pair
    .separator = what stands between the sides: any text, or tab, space, spaces, line or none
not-two-columns = It must be two columns with a comma between them, such as 1,3.
no-such-column = There is no column “{ $column }”. The columns are: { $known }.
column-line = Line

command-replay = work with replay files
command-verify = play replays again and compare their results
    .files = replay files; with none, or -, standard input
verdict-valid = { $file }: valid. { $message }
verdict-invalid = { $file }: not valid. { $message }
replay-holds = { $game }, { $inputs } inputs in { $time }: { $outcome }
unfinished = unfinished

command-play = play in this terminal
    .preset = start a new game of this preset
    .seed = start a new game from this seed
    .daily = play today's challenge
    .file = a word list for Pairs, or a file of caves
    .online = open a game for two on the Octet server at this address, and print its link
    .clock = with --online, the seconds for each turn
command-join = play or watch an online game in this terminal
    .link = the link, in quotes, or a room’s code; with none, the latest unfinished game
    .online = the server’s address, if the room is named by its code
    .bot = let a bot on this machine play: a built-in id, a file, or NAME=COMMAND
command-host = host a room for a class or a party, without playing
    .online = the address of the Octet server
    .format = how the game is played
    .players = start when this many have come, and end after the one game
    .minutes = the time limit of a round
    .first-to = at a table of Snake or Blocks, the rounds that win
    .clock = the seconds for each turn, or 0 for no limit
    .csv = save the standings for a spreadsheet
host-way-in = Go to { $server }, choose Join, and type { $code }. Or open this link:
host-is-local = Only this computer can join. For others, start the server with “octet serve --host 0.0.0.0”.
host-keys = Enter starts the game, ends a round, and opens the next game. Ctrl-C quits.
host-starts-with = Players needed to start: { $count }
not-minutes = It must be a number above 0 and at most { $most }.
needs-players = error: without a terminal, --players must say when to start
needs-two-players = error: a league or a table needs at least 2 players
needs-a-link = error: --bot needs the room’s link or code
needs-a-bot = error: --json goes with --bot
no-cheating = That bot looks at what is hidden, which nobody can do online.
option-name = your name in online games; it is remembered
needs-online = error: --clock and --name go with --online
command-watch = watch a replay in this terminal, or play on from it
    .file = a replay file, or a link in quotes
option-ascii = draw with ASCII characters only
needs-a-game = error: name the game that this option is for
needs-a-terminal = This needs a terminal, and its input or output is not one. Over SSH, use “ssh -t”.

command-data = move your saves, records, settings, decks and caves between devices
command-export = write everything to one file
    .file = the file; with none, or -, standard output
command-import = add such a file, from a browser or a terminal, to what is here
    .file = the file; with none, or -, standard input

option-lang = the language; by default your setting, or the system's
option-help = show this help
option-version = print the version
command-help = show the help of a command
help-title = { $title ->
        [Usage] Usage:
        [Arguments] Arguments:
        [Commands] Commands:
       *[Options] Options:
    }
usage-default = default:
usage-choices = choices:
usage-unknown-option = error: unknown option '{ $name }'
usage-unknown-command = error: unknown command '{ $name }'
usage-no-argument = error: missing required argument '{ $name }'
usage-no-value = error: option '{ $name }' needs a value
usage-no-option = error: required option '{ $name }' not specified
usage-too-many = error: too many arguments
usage-conflict = error: option '{ $name }' cannot be used with option '{ $other }'
usage-bad-choice = error: option '{ $name }' cannot be '{ $value }'. It must be one of: { $choices }.
usage-bad-value = error: option '{ $name }' cannot be '{ $value }'. { $cause }
usage-guess = (Did you mean { $names }?)

## The server

serving-network = Other devices on this network reach it at { $address }
cannot-keep-matches = Online matches cannot be kept in { $folder } ({ $cause }). Choose another folder with --data.
cannot-reach-database = The database cannot be used: { $cause }
cannot-use-redis = Redis cannot be used: { $cause }
