title = What do you do at a dead end?
    .about = Backtracking: try, fail, go back. And when not to try at all.

step-play = Leave one peg
    .text = Tap a peg, and then the hole beyond its neighbour. It jumps over, and the neighbour goes. If you get stuck, take jumps back and try others.
    .touch = Each jump makes a new position of the pegs, and adds a dot beside the board. The dots grow into a tree. Can you make it branch?
step-search = Try, fail, go back
    .text = The computer does the same, but in order. It always makes the first jump that it has not tried yet. At a dead end it takes back just one.
    .question = About how many positions will it try?
    .code =
        if one peg is left: won!
        for each jump that can be made:
          make it, and search on from there
          take it back
        give up on this position
    .reveal = Positions tried: { $tried }. { $outcome ->
            [solved] It found a win.
            [impossible] All of them failed, so there is no win.
           *[stopped] Then it stopped, because the tree got too large.
        } This is backtracking: it needs no cleverness, and misses nothing.
    .touch = Tap the small board to add or remove a peg. How does the tree change?
step-memory = Never fail twice
    .text = The same two jumps in the other order often lead to the same position. So remember each position that has failed, and never search it again.
    .question = Without a memory it tried { $before }. About how many now?
    .code =
        if one peg is left: won!
        if this has failed before: give up
        for each jump that can be made:
          make it, and search on from there
          take it back
        remember this position, and give up
    .reveal = Positions tried: { $tried }. Of those, { $known } had failed before. They are the squares in the tree, and nothing grows below them.
    .touch = Add a peg on the small board. Does the memory save more in a larger tree?
step-colours = Three colours
    .text = Sometimes no search is needed. Paint the diagonals in three colours by turns, and count the pegs on each.
    .question = How many of the three counts does one jump change?
    .reveal = A jump touches each colour once: two lose a peg, and one gains a peg. So all three counts flip between odd and even together.
    .touch = Step back, and make jumps of your own. Can you break the pattern?
step-proof = A proof without a search
    .text = With one peg left, the counts are 1, 0 and 0: odd, even, even. But all three always flip together. So one must differ from the other two from the very start.
    .question = Can this board end with one peg?
    .maybe = Perhaps
    .no = Never
    .code =
        count the pegs on each colour
        if all are odd, or all even: no win
        else cross out the two that are alike
        do the same for the other diagonals
    .reveal = The last peg cannot end on a cross. { $holes ->
            [0] No hole is left for it, whichever jumps you make.
           *[other] Holes left for it: { $holes }. Only a search can tell whether it gets there.
        } The game's solver makes this test before it searches.
    .touch = Tap a hole to add or remove a peg. Where could the last peg end now?
step-code = Your turn: go back
    .text = This search tries a jump, and fails, but never takes the jump back. Add the missing line, so that it wins on { $boards } boards.
    .hint = The jump set three holes to 0, 0, 1. Copy that line, and set them back to what they were.

say-start = The start. Pegs: { $pegs }.
say-open = { $from } jumps to { $to }.
say-stuck = { $from } jumps to { $to }. A dead end! Pegs left: { $pegs }.
say-known = { $from } jumps to { $to }. This position has failed before.
say-won = { $from } jumps to { $to }. One peg is left!
say-back = One jump is taken back. Pegs: { $pegs }.
say-solved = Won. Positions tried: { $tried }.
say-impossible = This board cannot be won. Positions tried: { $tried }.
say-stopped = The search stops at position { $tried }, without an answer. Try fewer pegs.
say-counts = The pegs on the three colours: { $counts }.
say-jump-counts = { $from } jumps to { $to }. The counts are { $counts }.
say-mirror = Now along the other diagonals: { $counts }.
say-alike = { $counts }: no colour differs, so 1, 0, 0 can never come.
say-alone = { $counts }: the last peg can only end on a { $shape ->
        [circle] circle
        [square] square
       *[diamond] diamond
    }.
say-unchecked = The jumps that your code finds will appear here.
say-board = Board { $board }.

variables =
    .pegs = pegs
    .tried = tried
tree = The tree of tries. Positions: { $tried }.
    .open = a position
    .stuck = dead end
    .known = failed before
    .won = won
counts = Pegs on each colour
shape =
    .circle = Circles
    .square = Squares
    .diamond = Diamonds
parity =
    .even = even
    .odd = odd
board =
    .play = The board. Press Enter on a peg, and then on the hole to jump to.
    .set = The starting board. Enter adds or removes a peg.
hole-holds = { $hole }, { $holds ->
        [peg] peg
       *[empty] empty
    }
start-board = The start
take-back = Take back

board-not-small = This lesson needs a board of 16 holes, and the link has { $count }.
too-many-moves = A link may have at most { $count } moves.
moves-impossible = A jump in this link cannot be made.
code-illegal = On board { $board }, your code gives a jump that cannot be made. Are all three holes put back?
code-stuck = Your code finds no win on board { $board }, though there is one.
code-right = Your search leaves one peg on every board. The same few lines can solve a maze or a sudoku.
