title = How does it find the shortest way?
    .about = Search with an estimate: the better the guess, the less there is to try.

step-breadth = Try everything
    .text = Each way that the tiles can lie is a position. To find the solved one, the computer looks at all positions one move away, then two, and so on. That is called breadth first.
    .question = About how many positions will it look at?
    .code =
        put your board on a waiting list
        take the oldest position from it:
          if it is solved, stop
          add each new one, a move away
    .reveal = Positions: { $looked }. { $outcome ->
            [stopped] It gave up, only { $moves } moves deep.
           *[found] Moves in the shortest way: { $moves }.
        } Each further move about doubles the work.
    .touch = Slide one more tile. What happens to the count?
step-estimate = How far from home?
    .text = That search was blind. It needs an estimate of the moves that are left. So count each tile's steps to its home on the solved board, as if nothing were in the way.
    .question = About what do these distances add up to?
    .code =
        for each tile:
          add its rows and columns from home
    .reveal = The estimate is { $estimate }. A move takes one tile one step, so no way can be shorter than that. The estimate may be too low, but never too high.
    .touch = Slide a tile. By how much does the estimate change?
step-deepen = Turn back early
    .text = Set a limit on the moves. Follow one path, and turn back as soon as the moves made plus the estimate are over the limit. If all paths fail, raise the limit. This search is called IDA* (“IDA star”).
    .question = About how many positions will it look at?
    .code =
        limit ← the estimate of your board
        look at a position:
          if it is solved, stop
          if moves + estimate > limit, go back
          else look at each one a move on
        if none is left, raise the limit
    .reveal = Positions: { $looked }. { $outcome ->
            [stopped] It gave up, but knows that the way has at least { $moves } moves.
           *[found] Moves in the shortest way: { $moves }.
        } The estimate is never too high, so turning back loses nothing.
    .touch = Try a harder board.
step-tables = A better estimate
    .text = The distances add up to { $distances }, but tiles get in each other's way. So the game's solver splits them into three groups. A table, worked out in advance, knows how many moves each group really needs.
    .question = About how many positions will it look at now?
    .code =
        for each group of tiles:
          look up its moves in its table
        estimate ← the sum of those
        search with IDA*, as before
    .reveal = Positions: { $looked }. The tables estimate { $estimate }, and the truth is { $outcome ->
            [stopped] at least { $moves }
           *[found] { $moves }
        }. The closer the estimate, the sooner a wrong path is dropped.
    .touch = Try the hard board. How much more do the tables see than the distances?
step-race = Side by side
    .text = All three searches get your board. Each bar shows how many positions one looks at.
    .question = How many times longer will the first bar be than the last?
    .reveal = { $outcome ->
            [stopped] Breadth first gave up long before the end.
           *[found] Breadth first did { $times } times the work.
        } A faster computer would hardly help it. A better estimate does.
    .touch = Try the harder boards. Who gives up first?
step-code = Your turn: a sharper estimate
    .text = This estimate only counts the tiles that are not home. Make it add up their distances, or do better still. On { $boards } boards it must never be too high.
    .hint = Add the difference of the rows and the difference of the columns, without their signs. That is abs() in Python, and Math.abs() in JavaScript.

say-start = This is your board. Tap a tile to slide it.
say-unchecked = The boards of the check will appear here.
say-level = Position { $looked }. Moves from the start: { $depth }.
say-cut = Position { $looked }: { $depth } + { $estimate } is over the limit { $limit }. Go back.
say-deeper = Position { $looked }: { $depth } + { $estimate } is within the limit { $limit }. Go on.
say-searching = Positions so far: { $looked }.
say-found = Solved at position { $looked }. Moves: { $moves }.
say-stopped = It gives up at position { $looked }. No way is shorter than { $moves } moves.
say-distance = Steps home for tile { $tile }: { $distance }.
say-estimate = The estimate is { $estimate }.
say-group = One group has the tiles { $tiles }.
say-table = This group's table says { $moves }. Its distances say { $distances }.
say-move = The shortest way: move { $move } of { $moves }.
say-yours = Your estimate: { $estimate }. Distances: { $distances }. Shortest way: { $moves }.

variables =
    .depth = moves
    .estimate = estimate
    .limit = limit
    .looked = positions
method =
    .breadth = Breadth first
    .deepen = IDA* with distances
    .tables = IDA* with tables
tally = { $outcome ->
        [found] · moves: { $moves }
        [stopped] · gave up
       *[searching] …
    }
mix = Board
    .easy = Easy
    .medium = Medium
    .hard = Hard
your-board = Your board
looking-at = The computer looks at
levels = Positions looked at, by moves from the start
estimate-is = Estimate
the-gap = Gap

board-not-fifteen = This lesson needs a board of 16 numbers, and the link has { $count }.
code-no-number = Your code must return a number.
code-high = For this board you say { $estimate }, but the truth is { $moves }. An estimate that is too high can miss the shortest way.
code-low = For this board you say { $estimate }, but the distances add up to { $distances }.
code-right = Your estimate is at least as sharp as the distances, and was never too high.
