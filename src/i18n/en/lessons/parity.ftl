title = Can every board be solved?
    .about = An invariant: something that no move can change.

step-puzzle = Only two tiles are wrong
    .text = Everything is in order, except that 14 and 15 have changed places. Slide the tiles, and try to put them right.
    .touch = Stuck? Is it hard, or is it impossible? Go on, and find out without trying every move.
step-count = Measure the mess
    .text = Read the tiles like a book, into one row. Two tiles are a wrong pair if the larger comes first, however far apart they are.
    .question = About how many wrong pairs are there?
    .code =
        for each tile:
          for each smaller tile after it:
            pairs ← pairs + 1
    .reveal = Wrong pairs: { $pairs }, each with its arc. Programmers call them inversions. A solved board has none.
    .touch = Tap any two tiles to swap them. Can you clear all the arcs?
step-swap = Cheat: swap two tiles
    .text = Lift out two tiles, and swap them. The count of wrong pairs jumps about. Watch only whether it is odd or even.
    .question = Does a swap turn odd to even, and even to odd?
    .always = Always
    .sometimes = Sometimes
    .never = Never
    .reveal = Swaps: { $moves }. Flips between odd and even: { $flips }. The two tiles' own pair changes the count by 1. Each tile between them changes it by 2 or 0.
    .touch = Tap any two tiles. Can you find a swap that does not flip it?
step-slide = Play fair: slide
    .text = A slide sideways changes no pair. A slide up or down changes three, and moves the gap by one row. So add one more number: the rows below the gap.
    .question = Does a slide turn this sum from odd to even, or back?
    .always = Always
    .sometimes = Sometimes
    .never = Never
    .reveal = Slides: { $moves }. Flips: { $flips }. Three pairs and one row make four changes, so odd stays odd, and even stays even. What no move can change is called an invariant.
    .touch = Tap a tile beside the gap. Try to flip the sum.
step-verdict = The verdict
    .text = A solved board has the sum 0, which is even. With 14 and 15 swapped it is { $sum }, which is odd. So the first puzzle was impossible! Here is another.
    .question = Can this board be solved?
    .yes = Yes
    .no = No
    .reveal = { $parity ->
            [odd] The sum is odd, so the solver need not even try.
           *[even] The sum is even, and the game's solver found a way. Its moves: { $moves }.
        } Half of all boards are odd, and the game never deals one.
    .touch = Tap any two tiles to swap them, and the solver tries again.
step-code = Your turn: spot the impossible
    .text = This code should say whether a board can be solved. It counts the wrong pairs, but forgets something. It must judge { $boards } boards rightly.
    .hint = Add the rows below the gap to total. That is 3 minus the gap's row.

say-home = Tiles in their place: { $home } of 15.
say-row = The row under the board has the same tiles, in reading order.
say-tile = Smaller tiles after { $tile }: { $count }.
say-pairs = Wrong pairs: { $pairs }.
say-swap = { $one } and { $other } swap. The count goes from { $before } to { $pairs }.
say-sum = The sum is { $sum }.
say-sideways = { $tile } slides sideways, and the row stays as it is. The sum is { $sum }.
say-upright = { $tile } passes three tiles, and the gap changes its row. The sum is { $sum }.
say-even = The sum { $sum } is even: this can be solved.
say-odd = The sum { $sum } is odd: this cannot be solved.

variables =
    .tile = tile
    .pairs = pairs
sum-of =
    .pairs = wrong pairs
    .rows = rows below the gap
parity =
    .even = even
    .odd = odd
board =
    .slide = The board. Enter slides a tile.
    .swap = The board. Enter on two tiles swaps them.
the-gap = Gap

board-not-fifteen = This lesson needs a board of 16 numbers, and the link has { $count }.
too-many-moves = This link has too many moves.
moves-impossible = A move in this link cannot be made.
code-no-answer = Your code must return true or false.
code-wrong = Your code is wrong about board { $board }, which is in the picture. Look at its gap.
code-right = Your code judged all { $boards } boards rightly, without making a single move.
