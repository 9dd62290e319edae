title = How does a snake move?
    .about = A circular queue: one write for each step, however long the snake.

step-steer = A snake is a list
    .text =
        Each cell here has a letter. To the computer, a snake is just a list of its letters, with the
        head first. Each is written into a numbered slot of memory.

        Eat a few raspberries, and watch the list under the field.
    .touch = Tap an arrow beside the head, or press the arrow keys.
step-list = The obvious way
    .text = The head must always be in slot 0. The snake is { $length } cells long, and is about to take one step.
    .question = How many slots must be written?
    .one = One
    .two = Two
    .all = All { $length }
    .code =
        at every step:
          cell ← the cell ahead
          if cell has a raspberry:
            length ← length + 1
          for i from length − 1 down to 1:
            list[i] ← list[i − 1]
          list[0] ← cell
    .reveal = Every letter has to move over: { $writes } writes. Yet on the field, only the two ends have changed.
    .touch = Steer on: tap an arrow, or press W, A, S or D.
step-ring = Leave the middle alone
    .text = The game bends the slots into a ring, and leaves the letters where they are. Two arrows mark the head's slot and the tail's. Pale letters are old ones.
    .question = How many slots must be written for one step now?
    .one = One
    .two = Two
    .all = All { $length }
    .code =
        at every step:
          cell ← the cell ahead
          if cell has no raspberry:
            tail ← the slot after tail
          head ← the slot after head
          ring[head] ← cell
    .reveal = Only the new head is written. The old tail is not even rubbed out: it just no longer counts. In at one end and out at the other: that is a queue.
    .touch = Steer to a raspberry. What does the tail do?
step-wrap = Out of slots?
    .text = The head has reached slot { $slot }, the last one. The snake goes on.
    .question = Where does the next letter go?
    .grow = Into a new slot { $size }
    .round = Into slot 0
    .back = All letters move back
    .code =
        at every step:
          cell ← the cell ahead
          if cell has no raspberry:
            tail ← (tail + 1) mod 16
          head ← (head + 1) mod 16
          ring[head] ← cell
    .reveal =
        The old letter in slot 0 was no longer needed. “mod { $size }” is the remainder after dividing
        by { $size }, so { $last } + 1 becomes 0. That makes the queue circular.

        The field has { $size } cells, so { $size } slots are enough for ever.
    .touch = Steer on until the tail goes round too.
step-race = Does it matter?
    .text = This is the real field. The computer plays one game. We count every letter written, with the list and with the ring.
    .question = How many times more will the list write?
    .reveal = Up to length { $length }, the list writes { $times } times as much. Its work grows with the snake. The ring's work is always one write for a step.
    .touch = Choose another length.
step-read = Your turn: read the ring
    .text = The snake is invisible. All you have is the ring, with its head and its tail. Mark every cell on which the snake lies, and press Check.
    .touch = Tap a cell to mark it. Tap again to clear it.
    .hint = Start at the tail and go clockwise to the head, past slot 0. All other letters are old ones.

say-snake = The snake, from its head: { $cells }.{ $ways ->
        [0] {" "}It has nowhere to go. Step back, and take another way.
       *[other] {""}
    }
say-ahead = The cell ahead is { $cell }.
say-longer = A raspberry! The list needs one more slot.
say-copy = { $cell } is copied from slot { $from } to slot { $to }.
say-write = { $cell } is written into slot { $slot }. Writes in this step: { $writes }.
say-tail = The tail moves on to slot { $slot }.
say-tail-stays = A raspberry! The tail stays, so the snake grows.
say-head = { $slot ->
        [0] There is no slot { $size }, so the head goes round to slot 0.
       *[other] The head moves on to slot { $slot }.
    }
say-totals = Length { $length }. Writes: { $list } for the list, { $ring } for the ring.
say-marked = { $count ->
        [0] No cell is marked yet.
       *[other] Marked: { $cells }.
    }

variables =
    .cell = cell
    .length = length
    .i = i
    .head = head
    .tail = tail
    .writes = writes
writes-of =
    .list = Writes with the list
    .ring = Writes with the ring
race-goal = Play up to length
field = The field
    .steer = The field. The arrow keys steer.
cell-marked = { $cell }, marked
list-holds = The list holds { $cells }.
ring-holds = The ring holds { $cells }. The tail is at slot { $tail }, and the head at slot { $head }.

mark-wrong = { $cell } is not between the tail and the head.
marks-missing = Cells still missing: { $missing }. The tail and the head count too.
marks-right = There it is. Keyboards, printers and music players keep what is waiting in just such a ring.
moves-crash = The moves in this link would crash the snake.
too-many-moves = A position may have at most { $count } moves.
