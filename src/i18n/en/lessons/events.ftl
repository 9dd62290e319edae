title = Who moves first?
    .about = Events: when everything moves at once, an order settles each quarrel.

step-stone = Two want one cell
    .text = A stone is about to fall where the player is about to step. Such a move is an event. First each claims the cells that it needs, in the second grid. A cell can be claimed only once.
    .question = { who-gets-it }
    .fall = { thing.stone }
    .player = { thing.player }
    .other = { someone-else }
    .code = { order }
    .reveal = Falling things claim before the player. Whoever finds a cell taken must wait, so two things never land in one cell.
    .touch = Tap the stone in the left grid to rub it out. Who gets the cell now?
step-monster = A monster joins in
    .text = A monster turns to its right if it can, and otherwise goes straight on. The small arrows show where it and the player face.
    .question = { who-gets-it }
    .monster = { thing.monster }
    .player = { thing.player }
    .other = { someone-else }
    .code = { order }
    .reveal = Monsters claim before the player too. The player always comes last, and takes what is left.
    .touch = Draw a stone above the dashed cell. Does it beat the monster?
step-tie = Two of a kind
    .text = A stone rolls off another stone. For that it claims three cells: its own, the one beside it, and the one under that. Here two stones want the same gap.
    .question = { who-gets-it }
    .left = The left stone
    .right = The right stone
    .other = { someone-else }
    .code = { order }
    .reveal = Stones take their turns as you read: row by row, from the left. Nothing is left to chance, so a replay always comes out the same.
    .touch = Pick the black square in the row of pictures, and tap A2 and A3. Where does the left stone roll now?
step-blast = All at once
    .text = Now there is a lit explosive too. Its blast covers three cells by three.
    .question = { who-gets-it }
    .blast = { thing.explosive }
    .fall = { thing.stone }
    .monster = { thing.monster }
    .player = { thing.player }
    .other = { someone-else }
    .code = { order }
    .reveal = Blasts, then falling things, then monsters, then the player. Only when all have had their turn does anything move.
    .touch = Pick the brown earth in the row of pictures, and tap the winner to bury it. Who is next?
step-draw = Your turn: draw a conflict
    .text = Make a monster and the player both want the dashed cell, and both lose it. Pick a thing in the row of pictures, and tap a cell. Tap a monster again to turn it.
    .code = { order }
    .hint = Put a monster under the dashed cell, facing up. Now what claims even before monsters?

who-gets-it = Who gets the dashed cell?
someone-else = None of these
order =
    empty the grid of events
    blasts claim their cells
    then falling things
    then monsters
    then the player
    carry out all the events

actor = { $phase ->
        [blast] The explosive at { $cell }
        [fall] The stone at { $cell }
        [monster] The monster at { $cell }
       *[player] The player at { $cell }
    }
say-empty = No cell has been claimed yet.
say-claims = { actor } claims { $won }.
say-blast = { actor } sets off a blast, which takes three cells by three.
say-loses = { actor } needs { $lost }, but is too late.
say-swerves = { actor } is too late for { $lost }, and claims { $won } instead.
say-done = All the events happen together.
say-fatal = All the events happen together, and the player is lost.

thing =
    .space = Space
    .earth = Earth
    .stone = Stone
    .explosive = Explosive
    .monster = Monster
    .player = Player
phase =
    .blast = Blasts
    .fall = Falling
    .monster = Monsters
    .player = Player
grid-objects = Objects
    .label = The cave. Enter draws the chosen thing in a cell, or rubs it out.
grid-events = Events
grid-after = After the events
tools-draw = What to draw
tools-move = The player goes

two-players = A cave may have only one player.
draw-no-monster = No monster loses the dashed cell yet. One must want it, and something must claim it first.
draw-no-player = A monster loses the cell. But the player must try to walk into it too.
draw-good = Both want the cell, and an earlier claim beats them both.
