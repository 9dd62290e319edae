button-reach = Reach: with a direction
button-whole = Map
button-begin = Start
button-retry = Retry
help-close-up = Back
preset-classic = Classic
    .about = Twenty caves, each with an idea of its own. The menu also opens .bd and .map files.
cave-5 = Light Fingers
    .about = Shift or E with an arrow takes a diamond from afar. Stay under the stone until you have them all.

## The chooser

page-open = Open a cave file
    .about = The path of a .bd or .map file, or a cave's link.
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
