course-draw = Draw a board
board-too-large = A board to play on is at most { $most } holes wide and high.
brush-peg = Peg
brush-empty = Hole
brush-none = Wood
