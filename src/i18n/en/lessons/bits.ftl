title = How can a piece be a number?
    .about = Bits: a piece in 16 of them, and a whole row tested at once.

step-number = Sixteen switches
    .text = Tap the cells. Each is a bit: 1 if filled, 0 if empty. Each is worth twice the next. Add up the filled ones, and the piece is one number.
    .question = What is the number if every cell is filled?
    .code =
        number ← 0
        for each filled cell:
          add its worth to number
    .reveal = Every drawing has a number of its own, up to { $most }. That is how Blocks stores its pieces.
    .touch = Can you draw 15? And 51? Your piece goes on to the next steps.
step-shift = A row is a number too
    .text = Pieces fall into a well, which keeps one number for each row. Here the worths begin on the left: 1, 2, 4 and so on. Tap the bottom three rows to change them.
    .question = The piece moves one cell right. What do its numbers do?
    .grows = Grow by 1
    .doubles = Double
    .code =
        to move right:
          each row of the piece × 2
        to move left:
          each row of the piece ÷ 2
    .reveal = Every bit moves to a cell that is worth twice as much, so { $before } becomes { $after }. This is called a shift.
    .touch = Drag the piece, and watch its numbers.
step-and = Does it fit?
    .text = AND is a way to calculate with bits. It lays two rows on each other, and keeps a 1 only where both have a 1. The game tries it on the piece and the well before each fall.
    .question = What does AND give when nothing is in the way?
    .code =
        try the piece one row lower
        if, in any row, piece AND well ≠ 0:
          go back up, and stop
        otherwise fall on
    .reveal = With { $free }, no cell is in both rows. Any other number is a collision. One AND tests a whole row at once.
    .touch = Drag the piece, or tap the bottom rows. Can you make AND give 64?
step-full = Is the row full?
    .text = OR keeps a 1 where either row has one. So OR adds the landed piece to the well. Then the game looks for full rows.
    .question = Which number is a full row?
    .code =
        for each row of the piece:
          well ← well OR piece
        for each row of the well:
          if well = 255:
            take the row away
    .reveal = All the worths add up to { $full }. One comparison does the work of looking at eight cells.
    .touch = Change the bottom rows. Can you clear two at once?
step-code = Your turn: two tests
    .text = You get one row of a piece and one of the well. Return “hit” if they share a cell, “full” if they fill the row together, and otherwise “free”. Both tests here are wrong. Mend them.
    .hint = The first test is (piece & well) != 0. The second is (piece | well) == 255. Keep the brackets.

say-shape = { $number } is the game's { $shape } piece.
say-drawing = Your drawing is { $number }.
say-added = Fill the cell worth { $worth }: that makes { $number }.
say-row = The piece's framed row adds up to { $piece }.
say-right = One cell right: now it is { $piece }.
say-left = One cell left: now it is { $piece }.
say-ready = The piece is about to fall.
say-free = { $piece } AND { $well } = { $result }. It fits.
say-clash = { $piece } AND { $well } = { $result }. A collision! It must stay one row higher.
say-floor = Nothing was in the way. The piece is on the floor.
say-landed = The piece has landed.
say-joined = { $piece } OR { $well } = { $result }.
say-full = { $well } = { $full }. This row is full!
say-gaps = { $well } is not { $full }. This row has a gap.
say-cleared = Rows cleared: { $cleared }.
say-same = Piece { $piece }, well { $well }: “{ $right }” is right.

variables =
    .number = number
    .worth = worth
    .piece = piece
    .well = well
    .result = result
operator =
    .and = AND
    .or = OR
grid =
    .piece = The piece. Enter fills or empties a cell.
    .well = The well. Enter changes a cell in the bottom three rows, and above them moves the piece.
cell-worth = Worth { $worth }: { $bit }
cell-in-row = Row { $row }, worth { $worth }: { $bit }

bad-piece = A piece must be a number from 1 to { $max }.
bad-well = Something in this link lies outside the well, whose width is { $width }.
code-wrong = For piece { $piece } and well { $well }, the answer should be “{ $right }”.
code-right = Every answer is right. Pairs of rows tried: { $pairs }.
