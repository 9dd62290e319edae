campaign = The campaign
caves-won = { $won } of { $count } won
play-cave = Play { $number }: { $name }
cave-best = Best score
cave-limit = Time limit
watch-cave = Watch { $name } being won
watch-recording = Watch a replay of { $name }
edit-cave = Open { $name } in the editor
option-cave = Cave
all-caves = All caves and your sets

your-sets = Your sets
    .about = Players have made thousands of caves and shared them as .bd files. Drop one anywhere on the page, and it stays here.
open-set = Open a .bd file
set-size = { $count ->
        [one] 1 cave
       *[other] { $count } caves
    }
set-author = by { $author }
set-missing = There is no set called “{ $name }” on this device. Drop its file on the page.
remove-set = Remove
confirm-remove = Remove “{ $name }”?
    .note = This can be undone for { $days } days. Its records stay, and come back if you open its file again.
difficulty = Difficulty
replays = Replays
recording = { $player }, difficulty { $level }
    .unsigned = Replay { $number }
    .not-run = cannot be played at that difficulty
    .scored = reaches the exit with { $score } points
    .lost = does not reach the exit

your-caves = Your caves
trash = Deleted in the last { $days } days
    .item = { $kind ->
        [set] The set “{ $name }” was removed.
        [draft] The draft “{ $name }” was deleted.
       *[other] The cave “{ $name }” was deleted.
    }
    .undo = Undo delete
    .undo-one = Undo deleting { $name }
