tip-1 = { $arrows } move { $moved ->
        [tile] a tile
       *[blank] the gap
    }. Or click a tile to slide it.
    .touch = Tap a tile to slide it, or swipe anywhere.
tip-2 = A tile further along the gap's row or column takes the others with it.
tip-classic-1 = The board scrambles itself. Press any key when it is mixed enough.
    .touch = The board scrambles itself. Tap when it is mixed enough.

preset-quick = Quick
    .about = A well-mixed board at once, from 3 × 3 to 6 × 6.
preset-classic = Classic
    .about = The 4 × 4 board scrambles in sight until you stop it. Let it take 100 steps if you want a record.
option-size = Size
    .value = { $value } × { $value }
option-tiles = Type in a board
    .about = The numbers row by row, with 0 for the gap.
option-arrows = Arrow keys move
option-arrows-blank = the gap
option-arrows-tile = a tile
page-pictures = Pictures
button-confirm = Stop the scramble
help-stop = Stop the scramble
help-move-blank = Move the gap
help-move-tile = Slide a tile

bot-apprentice = Apprentice
    .about = Brings the tiles home one or two at a time.
bot-solver = Solver
    .about = Takes a shortest way up to 4 × 4. On larger boards it finishes a row and a column at a time.
hint-shortest = Slide { $tile } { $way ->
        [up] up
        [down] down
        [left] left
       *[right] right
    }. The shortest way takes { $left } { $left ->
        [one] move
       *[other] moves
    }.
hint-stage = Slide { $tile } { $way ->
        [up] up
        [down] down
        [left] left
       *[right] right
    }. A way to place { $count ->
        [2] { $first } and { $second }
       *[other] { $first }, { $second } and { $third }
    }; maybe not the shortest.
hint-corner = Slide { $tile } { $way ->
        [up] up
        [down] down
        [left] left
       *[right] right
    }. A way to finish; maybe not the shortest.
building-tables = Building the solver's tables
searching-length = Looking for a way in { $moves } moves
review-longer = You took { $moves } moves; the shortest was { $shortest }.
review-shortest = You took { $moves } { $moves ->
        [one] move
       *[other] moves
    }, and there is no shorter way.
watch-shortest = Watch the shortest

# For screen readers.
square-gap = gap
spoken-scrambling = The board is being scrambled. Press { $confirm } to stop.
spoken-slide = { $tile } { $way ->
        [up] slides up
        [down] slides down
        [left] slides left
        [right] slides right
       *[other] moves
    }.
spoken-home = { $tile } is in its place.

ending-solved = Solved!
no-record-typed = A typed board sets no record.
no-record-walk = The scramble took { $steps } steps, and a record needs { $fair }.

not-scrambling = The board is not being scrambled.
still-scrambling = The board is still being scrambled.
no-race-walk = A race needs the same board for all. Choose the quick game, or type a board.
not-in-line = Only a tile in the gap's row or column can slide.
board-not-square = That is { $count } { $count ->
        [one] number
       *[other] numbers
    }. A board has 9, 16, 25 or 36, counting the gap.
board-not-a-number = “{ $word }” is not the number of a tile.
board-ambiguous = There is a number too many, and it could be the first or the last. Take it out, or put a colon after a board's number.
board-stray = There is no tile { $tile } on this board; the highest is { $highest }.
board-repeats = { $tile } is there twice, and { $missing } is missing.
board-unsolvable = This board cannot be solved. With the gap in its corner, it is an odd number of swaps away from order, and sliding only ever makes an even number. Lift out any two tiles and swap them, and it can.
board-solved = This board is in order already.

## The rules page

goal = Put the tiles in order, from 1 at the top left, with the gap last.
how-to-play =
    A tile beside the gap can slide into it. An arrow key moves the gap that
    way; if you think of it as pushing a tile, Settings turns the arrows round.

    Click or tap any tile in the gap's row or column to slide it with all those
    between, or swipe anywhere on the screen. Every tile that moves counts as one
    move. The clock starts with your first move, and stands still in a pause.

    A small dot marks each tile that is in its place. A good plan is to finish
    the top row, then the left column, and go on with the smaller puzzle that
    remains.

    Stuck on a real puzzle? Type its board in under New game. Half of all
    arrangements cannot be solved, and Octet tells you if yours is one of them.
level-1 = Slide tiles into the gap until they are in order.
level-2 = Choose a far tile to push a whole row. Each tile that slides is a move.
level-3 = Take the gap round a small square, and three tiles change places.
level-4 = A larger ring turns in the same way. Which way round is shorter?
level-5 = A tile that is home may have to step aside for a while.
