editor = Cave editor
editor-untitled = New cave
editor-set = Drafts
editor-map = The cave
editor-tools = Tools
editor-palette = Palette
editor-turn = Choose it again to turn or vary it.
editor-groups = Groups
group-common = Common
group-ground = Ground
group-stones = Loose things
group-creatures = Creatures
group-items = Items
group-machines = Machines
group-passing = In action
group-blasts = Blasts
editor-place = { $what } at { $x }, { $y }
editor-resume = Go on drawing
editor-return = Back to the editor
fact-size = Size
fact-quota = Diamonds
    .value = { $quota } of { $diamonds }
fact-time = Time
    .value = { $seconds ->
        [0] No limit
       *[other] { $seconds } s
    }

## Commands

do-pencil = Pencil
    .about = Draw cell by cell. The right button empties cells.
do-line = Line
    .about = Drag from one end to the other.
do-frame = Rectangle
    .about = Drag from corner to corner.
do-box = Block
    .about = Drag a filled rectangle.
do-fill = Fill
    .about = Fill all that is alike and joined.
do-select = Select
    .about = Drag to select, then drag the selection to move it.
do-pick = Pick
    .about = Take an object from the map.
do-hand = Pan
    .about = Drag to move the view.
do-undo = Undo
do-redo = Redo
do-select-all = Select all
do-copy = Copy
do-cut = Cut
do-paste = Paste
do-remove = Remove
do-mirror-x = Mirror
do-mirror-y = Turn upside down
do-zoom-in = Zoom in
do-zoom-out = Zoom out
do-zoom-fit = Whole cave
do-earlier = Previous object
do-later = Next object
do-group = Next group
do-trial = Play the cave
do-details = Name and rules
do-size = Size
do-share = Share
do-new = New cave
do-duplicate = Duplicate
do-drafts = Drafts
do-open = Open a file
do-save-bd = Save as .bd
do-save-map = Save as .map
do-set = Caves of this set
    .about = Choose the cave to edit. A .bd file is saved with all of them.
do-keys = Help
do-menu = Menu
do-leave = Leave the editor

how-move = Move
how-press = Draw
editor-help-1 =
    Drag to draw. The right button empties cells, and Alt picks an object. The wheel or two
    fingers zoom; the middle button or two fingers pan. Choose a monster again to turn it.
editor-help-2 =
    The arrows move the cursor, by eight with Ctrl. Space draws, at both ends of a shape or held
    down; so do the arrows with Shift. The digits choose an object.

## Objects

## Warnings

editor-sound = Ready to play.
warn-no-exit = The cave has no exit.
warn-exit-shut-off = The exit is walled off from the player.
warn-quota = The quota is { $quota }, but { $most ->
        [0] no diamond is
        [one] only one diamond is
       *[other] at most { $most } diamonds are
    } within reach.

## Name, rules and size

editor-name = Name
editor-done = Done
editor-physics = Speed, points and chances
editor-stand-ins = Objects that these rules lack were replaced. Undo brings them back.
editor-resize = Resize
editor-anchor = What stays in place
    .place = { $y ->
        [0] Top
        [2] Bottom
       *[1] Middle
    } { $x ->
        [0] left
        [2] right
       *[1] centre
    }
option-quota = Diamonds needed
option-wantsAll = Always all on the map
option-limit = Seconds
option-seconds = Seconds (0 for no limit)
option-ruleSet = Rules
    .about = Community rules have fireflies, amoeba, slime and more walls, but no explosives.
option-ruleSet-classic = Classic
option-ruleSet-community = Community
option-frameMs = Milliseconds a step
option-diamondValue = Points a diamond
option-extraDiamondValue = Points past the quota
option-pushChance = Pushes that work, %
option-amoebaSeconds = Slow amoeba, s
option-amoebaLimit = Largest amoeba
option-magicSeconds = Magic wall lasts, s
option-slimeChance = Slime lets through, %
option-diagonals = Diagonal steps

## Drafts and files

editor-drafts = Every change is saved on this device as you make it.
editor-duplicated = This is now a copy. The original is among your drafts.
editor-delete = Delete { $name }
    .question = Delete “{ $name }”?
    .note = This can be undone for { $days } days.
editor-last-cave = The set must keep one cave that can be edited.
editor-revisited = You are back in your draft of this cave.
editor-add = Add a cave
editor-levels = This cave has five levels, and you edit the first. A new size or new rules give all five its map.
editor-map-is-bare = A .map file holds no quota and no time. Save as .bd to keep them.
codes = What is each byte?
    .about = This map uses bytes that are not in Octet's table. Here is a guess; correct it until the cave looks right.
    .byte = Byte { $byte }
    .count = { $count } { $count ->
        [one] cell
       *[other] cells
    }
    .open = Open the cave

## Links

share-cave = This cave
    .about = Your friend can play the cave, or edit a copy.
proof-kept = Your run is kept as proof that the cave can be won.
proof-carried = It carries your winning run as proof.
proof-wanted = Win the cave as it stands, and your run goes with it as proof.
proof-holds = It can be won: the author's run reaches the exit.
proof-pending = Checking the author's run…
proof-none = It comes with no proof that it can be won.
proof-fails = The run that came as proof does not win this cave.
shared-cave = A shared cave
    .facts = { $width } × { $height }, { $ruleSet } rules. { $quota ->
        [0] { "" }
        [one] Collect one diamond.
       *[other] Diamonds needed: { $quota }.
    } { $seconds ->
        [0] No time limit.
       *[other] You have { $seconds } seconds.
    }
watch-proof = Watch the proof
edit-copy = Edit a copy
link-not-a-cave = This link holds something that is not a cave.
link-newer = This link comes from a newer Octet. Update Octet to open it.
