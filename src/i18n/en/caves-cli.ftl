command-cave = work with the files of Caves
command-check = read caves and run their replays
    .files = .bd or .map files, or - for standard input; with none, the campaign
command-convert = convert between .map and .bd
    .in = the file to read, or - for standard input
    .out = the .map or .bd file to write, or - to print the other format
    .cave = which cave of a set, from 1
command-edit = draw a cave in the terminal
    .file = the .bd or .map file to open or to make; with none, your latest draft
option-codes = what the bytes of a .map stand for, such as 32=space,46=earth
bad-code = “{ $pair }” must be a byte from 0 to 255, “=” and one of: { $objects }.
use-codes = Say what each stands for, as in --codes 32=space,46=earth.
unknown-format = error: the name of the file to write must end in .map or .bd
rules-change = A .map holds only the grid, so this cave will follow the classic rules.
cave-plays = Ready to play.
trial = Replay { $number }: { $outcome }
trial-exit = reaches the exit with { $score } points.
trial-no-exit = ends short of the exit with { $score } points.
trial-failed = FAILS to reach the exit, though it claims to.
trial-not-run = cannot be run.
set-checked = Caves ready to play: { $playable } of { $caves }. Replays that reach the exit: { $exits } of { $replays }.
use-encoding = Name the file's encoding, as in --encoding latin1 or --encoding utf-16le.
letters-at-stake = Nothing was written, since letters that could not be read would be lost, as in line { $line }: “{ $text }”.
