tip-1 = The clock starts with your first key. { $drop } drops the piece at once.
    .touch = Drag to move, tap to turn, flick down to drop.
tip-2 = Auto-shift, repeat rate and every key can be changed in Settings.
    .touch = Flick up to hold a piece. Settings has buttons too.
tip-classic-1 = Fill a row to clear it. Four at once score the most.
    .touch = Drag to move, tap to turn, flick down to drop.
tip-versus-1 = Clear two rows or more at once to send garbage.
    .touch = Drag to move, tap to turn, flick down to drop.
tip-versus-2 = The bar beside your well is garbage on its way. Clear rows to cancel it.
tip-party-1 = Your garbage goes to the marked well. { $target } or a click chooses another.
    .touch = Your garbage goes to the marked well. Tap another to choose it.
tip-party-2 = After a minute and a half, garbage starts to rise in every well.
tip-research-1 = Nothing falls until you drop it, straight down. Stay under the rim.
tip-practice-1 = Undo takes a piece back, and Hint shows a plan.

preset-modern = Modern
    .about = Hold, ghost, five previews and T-spins. It gets faster until you lose.
preset-classic = Classic
    .about = A well 28 rows deep, and pieces of any shape, rotation and colour.
preset-sprint = Sprint
    .about = Forty rows against the clock.
preset-dig = Dig
    .about = A race down through 10, 18 or 100 rows of garbage.
preset-practice = Practice
    .about = Your own positions, with undo and the computer's plan. Edit them from the menu.
preset-ultra = Ultra
    .about = As many points as you can make in two minutes.
preset-versus = Versus
    .about = Two wells with the same pieces. Bury the other under garbage.
preset-party = Party
    .about = Up to eight wells. Choose who gets your garbage, and be the last one standing.
preset-research = Research
    .about = The game that scientists set their programs: random pieces, no preview, no clock.
bot-filler = Filler
    .about = Puts each piece as low as it can, and tries to leave no holes.
bot-stacker = Stacker
    .about = Weighs every place that it can reach, and gets there key by key.
bot-rookie = Rookie
    .about = Attacker, level 1 of 5. Slow, never holds a piece, and often errs.
bot-amateur = Amateur
    .about = Level 2. Builds for four rows, and thinks of the next piece.
bot-contender = Contender
    .about = Level 3. Plans three pieces, and tries T-spins.
bot-veteran = Veteran
    .about = Level 4. Plans four pieces, and seldom errs.
bot-striker = Striker
    .about = Level 5. Plans all the previews, chains T-spins, and never hesitates.

option-wells = Wells
option-firstLevel = First level
option-goal = Rows to clear
option-goal-0 = Endless
option-dig = Rows of garbage
option-gravity = Gravity
    .about = The speed of that level. At 0 a piece waits until you drop it.
option-paceMs = Computer's pace
option-paceMs-800 = Gentle
option-paceMs-450 = Steady
option-paceMs-250 = Brisk
option-paceMs-130 = Quick
option-paceMs-50 = Fierce

button-down = Soft drop
button-drop = Hard drop
button-cw = Turn
button-ccw = Turn back
button-flip = Half turn
button-hold = Hold
button-target = Target
button-confirm = New game
button-music = Music

next = Next
well = Well: { $name }
target = Target: { $name }
at-you = you
figure-left = To go
invite = or press { $arrows }
figure-level = Level
figure-lines = Rows
figure-pieces = Pieces
figure-speed = Pieces/s
figure-attack = Sent/min
figure-keys = Keys/piece
figure-faults = Faults
training = Speed and finesse
review = Review
figure-sent = Sent
figure-spare = Pieces left
page-position = Edit the position
hint-order = { $holds ->
        [1] Hold first.{ " " }
       *[0] { "" }
    }Place { $order }, as numbered.
hint-plan = { hint-order } Rows cleared: { $rows }, sent: { $sent }.
hint-none = The computer finds no way on from here. Try Undo.
level-1 = Leave the well empty. A piece waits until you drop it.
level-2 = Leave the well empty. Hold the piece that does not fit; that is a move too.
level-3 = Clear both rows: turn the S, lower it into the gap, and turn it again.
level-4 = A T-spin: lower the T upright into the gap, then turn it under the roof.
level-5 = Build a roof with the J, then clear two rows with a T-spin.
task-dig = Clear every grey cell. Some pieces must be turned in.
task-perfect = Leave the well empty.
task-2 = Clear two rows with one T-spin.
task-3 = Clear three rows with one T-spin: slide the T under a roof, and turn it.
call-none = { $rows ->
        [2] Double
        [3] Triple
       *[4] Four rows
    }
call-full = T-spin { call-rows }
call-mini = Mini T-spin { call-rows }
call-rows = { $rows ->
       *[0] { "" }
        [1] single
        [2] double
        [3] triple
    }
call-back-to-back = Back-to-back
call-combo = Combo { $combo }
call-perfect = Perfect clear

ending-goal = Finished!
ending-time = Time is up
ending-spent = No pieces are left
ending-blocked = The well is full
ending-locked-out = Over the rim
ending-pushed-out = Buried
ending-overflow = Over the rim
placed = { $pieces } { $pieces ->
        [one] piece
       *[other] pieces
    }{ $fours ->
        [0] { "" }
        [one] , four rows at once
       *[other] , four rows { $fours } times
    }{ $spins ->
        [0] { "" }
        [one] , one T-spin
       *[other] , { $spins } T-spins
    }.
sprinted = { $pieces } pieces in { NUMBER($seconds, minimumFractionDigits: 3) } seconds.
garbage-sent = Rows of garbage sent: { $first } to { $second }.
versus-blocked = A new piece found no room.
versus-locked-out = A piece locked above the rim.
versus-pushed-out = Garbage pushed the stack out of the well.
versus-overflow = The stack grew over the rim.
versus-goal = The last row is cleared.
versus-time = Time is up, so the points decide.
party-won = All the other wells have filled up.
party-together = The last wells filled up at once, so the points decide.
is-out = Out: { $name }
you-are-out = You are out. Still playing: { $left }.

no-room = The piece has no room there.
no-piece = No piece is in play now.
held-already = The hold can be used only once for each piece.
started-already = The game has begun already.
not-a-target = Garbage can go only to another well.
not-in-these-rules = These rules have no such move.
