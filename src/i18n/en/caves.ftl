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
help-diagonal = Diagonally
help-reach = Reach
help-close-up = Close up
figure-diamonds = Diamonds
figure-seconds = Time left

bot-digger = Digger
    .about = Walks to the nearest diamond.
bot-prospector = Prospector
    .about = Plans a way through the whole cave.

next-cave = Next cave
next-level = Next cave
figure-lives = Lives
run-on = Go on
run-intermission = Next is an intermission: one try, at no risk.
run-over = The run is over. Score: { $score }.
run-complete = That was the whole set! Score: { $score }.
run-place = That is number { $place } among your high scores.
last-cave = That was the last cave.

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

## The campaign

cave-2 = Old Workings
    .about = A stone falls when nothing holds it up. Keep from under it, and it may clear your way.
cave-3 = Barrows
    .about = Stones roll off brick, given room beside and below. These doors are only stones.
cave-4 = The Cellars
    .about = Stones can be pushed, one at a time. The drains will take them.
cave-5 = Light Fingers
    .about = Reach takes a diamond from afar. Stay under the stone until you have them all.
cave-6 = The Quarry
    .about = An explosive goes off where its fall ends, and takes the brick with it. Stand well back.
cave-7 = Clockwork
    .about = Monsters keep a wall on their right, round and round. Watch one go by, then dart in.
cave-8 = Stamp Mill
    .about = There is not a diamond in the place. Drop a stone on a monster, and there will be.
cave-9 = Ammonite
    .about = No room to pass? Walk straight at a monster as it comes at you, and you trade places.
cave-10 = Hourglass
    .about = The way out lies under the sand, and sand takes time to run. What will it bury?
cave-11 = Gatehouse
    .about = Reach also kicks. Send a thing on its way without leaving your post.
cave-12 = The Long Fuse
    .about = One blast lights the next. Take what lies along a fuse before you light it.
cave-13 = The Well
    .about = The charge must fall all the way down, and it stops for anything. Sweep the shaft first.
cave-14 = The Dam
    .about = Only the sluice is brick. The charge will go off as deep as you have dug, so stop in time.
cave-15 = The Viaduct
    .about = An explosive cannot survive the smallest drop. Mend the road before you roll it.
cave-16 = Nine Gates
    .about = Every gate shuts behind you, and you need what is in each. Plan the whole walk first.
cave-17 = The Crypt
    .about = Two vaults, and no powder. A monster will follow any tunnel that you dig for it.
cave-18 = Powder Ship
    .about = One spark, and a fuse broken in three places. A keg above a gap will carry the flame.
cave-19 = Bagatelle
    .about = Two shots, two brick pockets. A charge rolls off brick where you have dug, left first.
cave-20 = The Cathedral
    .about = Bell, gallery, fuse and crypt: all that you have learned, from the spire down.
