tip-1 = Jump a peg over its neighbour into an empty hole. The neighbour leaves.
tip-2 = Drag a peg, or choose it and then its hole. Rings show where it can land.

preset-classic = Classic
    .about = The large cross of 45 holes, empty in the centre.
preset-english = English
    .about = The cross of 33 holes that most people know.
preset-french = French
    .about = 37 holes. It cannot be solved from the centre, so the hole above starts empty.
option-vacancy = Empty hole
    .about = Choose any hole. Not every start can be played down to one peg.
help-choose = Choose a peg
help-let-go = Let it go
help-jump = Jump here
figure-pegs = Pegs

ending-solved = Perfect!
ending-stuck = No jump is left
pegs-remain = { $count ->
        [one] A single peg remains.
       *[other] { $count } pegs remain.
    }

# For screen readers: what is in a hole, and what a move did. Holes have names such as d4.
square-peg = peg
square-free = peg, can jump
square-chosen = chosen peg
square-empty = empty
square-landing = empty, in reach
spoken-chosen = { $hole } is chosen. It can jump to { $landings }.
spoken-stuck = { $hole } is chosen, but it has no jump.
spoken-jump = { $from } jumps over { $over } to { $to }.

not-a-peg = Choose a peg first.
not-an-empty-hole = A peg lands only in an empty hole.
not-a-jump = A peg jumps over one neighbour, along a row or a column.
no-such-hole = This board has no hole “{ $hole }”.
board-in-pieces = Every hole must be joined to the others.
board-no-jump = Put two pegs side by side, with an empty hole beyond.
level-1 = Jump a peg over its neighbour into an empty hole. Leave just one.
level-2 = Keep the pegs together. One that is left alone cannot be reached.
level-3 = Jumps in a row by the same peg count as one move. Find the peg that takes all.
level-4 = Sometimes a peg must jump out, so that it can jump back later.
level-5 = Look first at the pegs on the outside: how will each get back?
grade-1 = Easy
grade-2 = Medium
grade-3 = Hard
grade-4 = Fiendish

bot-gatherer = Gatherer
    .about = Keeps the pegs close together, and looks only one jump ahead.
bot-solver = Solver
    .about = Finds a way to one peg, or to as few as it can.
seeking = Looking for a way to one peg…
hint-won = Jump { $from } to { $to }. This game can still be won.
hint-turned = { $back ->
        [one] The last move lost the game: undo it, or jump { $from } to { $to } to leave { $leaves } pegs.
       *[other] Move { $move } lost the game: undo { $back } moves, or jump { $from } to { $to } to leave { $leaves } pegs.
    }
hint-lost = { $back ->
        [0] No win is left. Jump { $from } to { $to } to leave { $leaves } pegs.
       *[other] No win is left: undo { $back } moves for one, or jump { $from } to { $to } to leave { $leaves } pegs.
    }
hint-unknown = { $back ->
        [0] A win may be left, but none was found. Jump { $from } to { $to } to leave { $leaves } pegs.
        [one] No win was found: undo the last move for one, or jump { $from } to { $to } to leave { $leaves } pegs.
       *[other] No win was found: undo { $back } moves for one, or jump { $from } to { $to } to leave { $leaves } pegs.
    }
hint-never = This start cannot be won. Jump { $from } to { $to } to leave { $leaves } pegs.

looking-back = Looking for the move that lost the game…
review-turned = Move { $move }, { $from } to { $to }, lost the game; { $betterFrom } to { $betterTo } would have kept the win.
review-between = One of moves { $move } to { $lost } lost the game, but the search could not tell which. At move { $move }, { $betterFrom } to { $betterTo } would have kept the win.
review-never = This start cannot be played down to one peg.
review-unknown = No way to one peg was found, even from the start.
review-fewest = The solver leaves { $fewest } pegs.
review-unbeaten = The solver does no better than you.
go-back = Go back there
watch-fewest = Watch the solver

## The rules page

goal = Jump peg over peg, and leave as few as you can. One is perfect.
how-to-play =
    A peg jumps over the peg next to it, along a row or a column, into the empty
    hole just beyond. The peg that was jumped leaves the board. There are no
    diagonal jumps.

    Tap a peg and then a hole, or drag it there; rings show where it can land.
    With the keyboard, move the arrow to a peg and press Enter, then do the same
    at the hole. Enter on the chosen peg lets it go.

    The game ends when no jump is left. You can undo even then, and try another
    way. Pegs left alone at the ends of the arms are hard to fetch, so clear the
    arms early.

    Hint shows a jump, and says whether the game can still be won. Watch it play
    shows a whole solution from where you are.
