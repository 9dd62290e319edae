button-reach = Reach: with a direction
button-whole = Map
button-begin = Start
button-retry = Retry
help-close-up = Back
preset-classic = Classic
    .about = Twenty caves, each with an idea of its own. The menu also opens .bd, .gds and .map files.
cave-5 = Light Fingers
    .about = Shift or E with an arrow takes a diamond from afar. Stay under the stone until you have them all.

## The chooser

page-open = Open a cave file
    .about = The path of a .bd, .gds or .map file, or a cave's link.
other-sets = Sets
cave-level = Difficulty { $level }
cave-needs = { $quota ->
        [one] 1 diamond
       *[other] { $quota } diamonds
    }
chooser =
    .level = Difficulty
    .watch = Watch
    .edit = Edit
    .open = Open
codes-change = Another object

## The editor

key-Delete = Del
do-save = Save
brief =
    .trial = Play
    .zoom-fit = Map
    .mirror-y = Flip
    .finish = Finish
editor-help-1 =
    Drag to draw. The right button empties a cell, and the wheel scrolls. The digits choose an
    object; choose a monster again to turn it. Every change is kept in a draft.
editor-help-2 =
    The arrows move the cursor; with Ctrl they leap, as do Home, End and the page keys. Space draws
    a cell, or marks each end of a shape or a selection. Enter puts the pencil down and lifts it, and
    Shift with the arrows draws too. Space inside a selection picks it up.
no-drafts = There are no drafts yet. A cave becomes one at its first change.
delete-draft = Delete
confirm-changed = The file has changed. Replace it?
confirm-leave = Leave without saving the file?
    .note = Your changes stay among the drafts.

## The command line

command-cave = work with the files of Caves
command-check = read caves and run their replays
    .files = .bd, .gds or .map files, or - for standard input; with none, the campaign
command-convert = convert between .map and .bd, or from .gds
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
