tip-1 = Your fleet is placed. Rearrange it if you like, and press { $confirm }.
    .touch = Your fleet is placed. Rearrange it if you like, and tap Ready.
tip-2 = Click a cell to fire, or type its name, such as B4, and { $confirm }.
    .touch = Tap a cell to fire. You can slide your finger to aim first.

preset-standard = Standard
    .about = A sunk ship is named, and its wreck is shown.
preset-classic = Classic
    .about = The only answers are hit and miss. Nobody tells you when a ship has sunk.
preset-research = Research
    .about = A sunk ship is named, but not shown, as in published comparisons of computers.
bot-lucky = Lucky
    .about = Shoots anywhere at all.
bot-logician = Logician
    .about = Shoots where most ships would fit, and next to its hits.
bot-admiral = Admiral
    .about = Works out the odds of every cell, and plans its hunt.
bot-cheater = Cheater
    .about = Cheats: it has read your board, and misses on purpose.
option-fleet = Fleet
    .about = Add a ship by its length, or press one to take it away.
option-touching = Ships may touch
option-again = A hit shoots again
option-cheating = Cheater's hits in 100
option-players = Players

button-confirm = Ready, or fire
button-next = Next ship, or fire
button-turn = Turn
button-shuffle = Shuffle
button-cancel = Put back
help-next = Next ship
help-aim = Aim, or type a cell
help-fire = Fire
figure-hits = Hits
figure-shots = Shots

ship = { $ship ->
        [launch] Launch
        [destroyer] Destroyer
        [cruiser] Cruiser
        [submarine] Submarine
        [battleship] Battleship
        [carrier] Carrier
       *[dreadnought] Dreadnought
    }
ship-sunk = { ship }, sunk
ship-lies = { ship }: { $from }{ $length ->
        [1] {""}
       *[other] {" "}to { $to }
    }
your-fleet = Your fleet
enemy-fleet = Enemy fleet
fleet-of = { $name }'s fleet
enlarge = Enlarge: { $title }
mark-untried = untried
mark-miss = miss
mark-hit = hit
mark-clear = clear water
place-fleet = Place your fleet
    .named = { $name }, place your fleet
    .about = Drag a ship to move it. Click it to turn it.
    .touch = Drag a ship to move it. Tap it to turn it.
    .apart = Ships may not touch, even at a corner.
ready = Ready
to-move-you = Your turn
to-move = { $name } is to play
open-fire = Choose a cell and fire.
typed-cell = { $cell }: press { $confirm } to fire.
news-miss = { $cell }: a miss.
news-hit = { $cell }: a hit!
level-1 = A ship of three has been hit. Which way has it room to go on? Sink it.
level-2 = A ship of four fits only where four free cells lie in a line.
level-3 = Shoot first at a cell that many possible places share.
level-4 = A ship of two cannot hide from shots at every other cell.
level-5 = Two ships are left. The longer has fewer places to hide.
news-struck = { $cell }: { ship } hit!
news-sunk = { $cell }: { ship } sunk!
ending-sunk = The fleet is sunk!
sunk-in = It took { $shots } { $shots ->
        [one] shot
       *[other] shots
    }, and { $percent }% hit.
hint-placing = Hints begin with the battle.
hint-shot = Fire at { $cell }: { $percent ->
        [100] a sure hit.
       *[other] { $percent }% to hit.
    }
reviewing = The Admiral is sinking the same fleet…
review-ahead = The Admiral takes { $shots } shots on this fleet, { $margin } more than you!
review-level = The Admiral takes just as many shots on this fleet.
review-behind = The Admiral sinks this fleet in { $shots } shots, { $margin } fewer than you.
review-would-win = The Admiral sinks this fleet in { $shots } shots, and would have won.
review-would-lose = The Admiral takes { $shots } shots on this fleet, and would have lost too.
review-wasted = { $count ->
        [one] No ship could lie at { $cell }.
       *[other] { $count } of your shots went where no ship could lie, the first at { $cell }.
    }
watch-admiral = Watch the Admiral

ship-off-board = Every ship must lie wholly on the board.
ships-overlap = Ships may not overlap.
ships-touch = In this game ships may not touch, even at a corner.
no-room-to-turn = That ship has no room to turn. Move another first.
wrong-fleet = The fleet must be ships of these lengths, in this order: { $fleet }.
shuffled-enough = A fleet can be shuffled { $most } times at most. You can still move its ships.
still-placing = Nobody shoots until both fleets are placed.
battle-begun = The battle has begun, so the ships stay where they are.
shot-off-board = That cell is not on the board.
no-such-cell = This board has no cell { $cell }.
shot-already = { $cell } has been shot at already. Choose another cell.
wait-your-turn = It is not your turn yet.
remove-ship = Take away: { ship }, length { $length }
