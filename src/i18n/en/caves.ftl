tip-1 = Walk and dig with { $arrows }.
    .touch = Walk and dig with the pad.
tip-2 = A stone may rest on your helmet. A falling one crushes you.
tip-3 = Hold { $reach } to reach into the next cell without walking.
    .touch = Hold Reach to act on the next cell without walking.

preset-classic = Classic
    .about = Twenty caves, each with an idea of its own. Or drop a .bd file on the page.
page-choose = Choose a cave
page-edit = Cave editor
# A translation adds a case for each cave of the campaign, such as [FirstLight].
record-name = { $key ->
       *[other] { $name }
    }
cave-number = Cave { $number }
get-ready = Get ready…
miner-at = The cave. You are in column { $column }, row { $row }.

button-reach = Reach without walking
button-whole = Whole cave
button-begin = Start the clock
button-give-up = Give up
help-walk = Walk
help-reach = Reach
help-close-up = Close up
figure-diamonds = Diamonds
figure-seconds = Time left

next-cave = Next cave
last-cave = That was the last cave.
watch-solution = Show me how

ending-exit = Out with the diamonds!
ending-crushed = Crushed
ending-caught = Caught
ending-blasted = Caught in a blast
ending-time = Out of time
ending-gave-up = You gave up

too-many-moves = Too many moves are waiting.
cave-wrong-size = The cave's cells do not match its size.
cave-foreign-element = The cave holds an object that its rules do not have.
cave-no-player = The cave has no player.
cave-many-players = The cave has { $count } players, and needs exactly one.

cave-1 = First Light
    .about = Dig for diamonds. When you have enough, the way out opens.
