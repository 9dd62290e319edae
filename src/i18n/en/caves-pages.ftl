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
    .about = Players have made thousands of caves and shared them as .bd or .gds files. Drop one anywhere on the page, and it stays here.
open-set = Open a .bd, .gds or .zip file
open-folder = Open a folder
libraries = Libraries
library-search = Search
library-size =
    { $count ->
        [one] { $count } set
       *[other] { $count } sets
    }
library-remove = Remove the library
library-remove-note = The sets that you have opened from it stay.
library-empty = There is no .bd or .gds file in it.
library-too-large = A library may have at most { $sets } sets and { $megabytes } MB.
zip-too-many = It holds more than { $most } files, which is too many to look through.
zip-damaged = The .zip file is cut off or damaged.
zip-locked = This set is locked with a password. Unpack it first.
not-a-zip = This is an archive of another kind than .zip. Unpack it, and open the folder.
set-story = Story
set-remark = The author’s remarks
intermission = Intermission
high-scores = High scores
run = Arcade run
run-terms = One cave after another, with one score. Lives: { $lives }, and one more for every { $score } points. Or practise any cave by itself.
run-begin = Begin a run
run-from = The first cave
run-resume = Continue: { $cave }
run-has-no-cave = No cave can be played from there on.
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

## Cave files

file-empty = The file is empty.
cave-file-too-large = The file is larger than 4 MB, the limit for caves.

cave-kinds = Caves opens .bd, .gds and .map files.
map-damaged = This .map file is damaged. { cave-kinds }
map-no-size = The file is cut off: it has 1 byte, and a map begins with 2 that give its size. { map-damaged }
map-zero-size = The map gives its size as { $width } × { $height }. Neither side may be zero. { map-damaged }
map-cut-off = The file is cut off: a map of { $width } × { $height } takes { $expected } bytes, and it has { $actual }. { map-damaged }
map-overlong = The file is too long: a map of { $width } × { $height } takes { $expected } bytes, and it has { $actual }. { map-damaged }
map-unknown-bytes = The map holds bytes that are not in Octet's table: { $bytes }.
map-only-classic = A .map file cannot hold a cave with the community's rules. Save it as .bd.
gds-foreign = This is not a .gds file: it does not begin with “GDash”.
gds-no-header = The file is cut off: it ends within the 12 bytes that begin a .gds file.
gds-unknown-game = This .gds file holds the caves of a game that Octet does not know (“{ $game }”).
gds-too-large = The file is larger than 256 kB, the limit for a .gds file.
gds-cut-off = The file is cut off: its size in bytes should be { $expected }, and is { $actual }.
gds-overlong = The file is too long: its size in bytes should be { $expected }, and is { $actual }.
gds-too-much-drawing = The file has more than 100,000 drawing commands, the limit for a .gds file.
gds-no-caves = The .gds file is damaged: it holds no cave that can be read.
gds-cave-damaged = This cave is damaged in its .gds file, where it begins at byte { $byte }.

no-caves = The file holds no cave: it has no line [cave]. { cave-kinds }
too-many-caves = The file holds more than { $most } caves, the limit for a set.
too-many-replays = At line { $line } a cave has more than { $most } replays, the limit.
too-many-keys = The file has more than { $most } keys outside its caves, the limit.
cave-cut-off = The file is cut off in the middle of this cave, at line { $line }.
cave-too-large = The map is larger than 255 × 255, the limit for a cave.
cave-lacks = { $kind ->
        [element] This cave holds an object that Octet does not know
        [sign] This cave's map has a character that its file does not explain
        [community] This cave has the classic rules, and holds an object that only the community's rules have
        [command] This cave is drawn with a command that Octet does not know
        [rules] This cave is made for rules that Octet does not know
        [codes] This file spells each cell with several characters, which Octet cannot read
       *[effect] This cave changes a rule in a way that Octet does not know
    }: “{ $lacks }”.
bad-line = Line { $line } has a missing or unreadable value: { $text }
line-out-of-range = Line { $line } has a number outside { $least } to { $most }: { $text }
too-much-drawing = Line { $line } draws far more cells than the cave has: { $text }
bad-move = The replay holds something that is no move: { $move }
too-long-a-run = The replay has more than { $most } moves, the limit.
choose-a-cave = The file holds { $count ->
        [one] one cave
       *[other] { $count } caves
    }. Choose with --cave, from 1 to { $count }.

cave-is-screen = A screen to look at, with no player.
map-beyond-size = The map at line { $line } is { $columns } × { $rows }, but the cave's size is { $width } × { $height }, so the rest is cut off.
map-short-of-size = The map at line { $line } is only { $columns } × { $rows }, but the cave's size is { $width } × { $height }, so the rest is filled with its border.
map-short-row = The row of the map at line { $line } is too short: its length is { $length }, not { $expected }.
outside-any-cave = Line { $line } stands outside any cave, so a cave may be missing: { $text }
set-cut-off = The file is cut off after line { $line }, so caves may be missing.
letters-garbled = Some letters could not be read, as in line { $line }: “{ $text }”.
encoding = Encoding
    .question = Which encoding is the file in?
    .garbled = Some letters could not be read. Choose the encoding in which they look right.
    .open = Go on
    .open-lossy = Go on, and lose those letters
    .name = { $encoding ->
        [windows-1252] Western (1252)
        [windows-1250] Central European (1250)
        [windows-1251] Cyrillic (1251)
        [utf-16le] UTF-16 LE
        [utf-16be] UTF-16 BE
       *[other] UTF-8
    }

## The rules page

button-up-right = Up and right
button-down-right = Down and right
button-down-left = Down and left
button-up-left = Up and left

goal = Dig for diamonds. When you have enough, the exit opens: leave by it.
how-to-play =
    Walk through earth and over diamonds. A stone or an explosive can be pushed
    sideways into free space. Hold Shift to reach into the next cell without
    walking: earth or a diamond is sucked in, and a stone or explosive is kicked.

    Stones, diamonds and explosives fall. They roll off walls and each other, to
    the left first. One that falls on you kills; one that rests on you does not.

    An explosive goes off when its fall ends, or a step after a blast reaches it.
    A blast clears 3 × 3 cells of all but steel and the exit.

    A monster turns right where it can, and kills by stepping into you. Walk at
    it in that very step, and you slip past. Drop a stone or a diamond on it, and
    it bursts into up to nine diamonds.

    A diamond scores 10. Where there is a time limit, each second left is a point.

    Caves from .bd files follow the community's rules. There a touch of a moth or
    a firefly kills, amoeba spreads until it is shut in and turns to diamonds, a
    magic wall swaps the stones and diamonds that fall through it, slime lets
    them seep through, and marked walls grow.
