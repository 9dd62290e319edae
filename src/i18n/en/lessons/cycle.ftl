title = How does a snake never get trapped?
    .about = A cycle: a way round that is always safe, and how to cut it short.

step-greedy = Straight for the raspberry
    .text = This snake is greedy: it always takes the shortest free way, shown in orange. Each raspberry makes it longer. Tap a cell to move the raspberry.
    .question = The field has { $cells } cells. How long will the snake get?
    .code =
        until the game ends:
          find the shortest way to the raspberry
          take one step along it
    .reveal = { $outcome ->
            [full] This time it was lucky, and reached the length { $length }.
           *[crashed] At the length { $length } it was walled in by its own body.
        } It never asks how it will get out again.
    .touch = Step back, and move the raspberry. How early can you lure it into a trap?
step-tour = The same way round, for ever
    .text = The arrows pass through every cell once, and come back to the start. That is a cycle. On it, the head only ever follows the tail.
    .question = About how many steps will it take to fill the field?
    .code =
        until the field is full:
          never mind where the raspberry is
          follow the arrow
    .reveal = { $steps } steps, or { $each } for each raspberry. It cannot lose, but it is slow.
    .touch = Step back, and put the raspberry just behind the snake. Which way does it go?
step-autopilot = One-way streets
    .text = The game's own computer player, the autopilot, keeps to one-way streets. Most cells have two ways out, so it can take short cuts. And one way out is always free, or is just being left by the tail.
    .question = About how many steps will it take now?
    .code =
        until the field is full:
          plan a good way along the arrows
          take one step along it
    .reveal = { $steps } steps, or { $each } for each raspberry. The arrows keep it safe, so the plan only has to be quick.
    .touch = Step back, and move the raspberry. Can you trap this one?
step-race = The race
    .text = The three snakes set off together. So far a field had { $before } cells. These have { $cells }.
    .question = About how many steps will the cycle take here?
    .reveal = The cycle took { $tour } steps, and the autopilot { $autopilot }. A larger field costs the cycle twice over: there are more raspberries, and each is farther round.
    .touch = Try another field. Does the autopilot's lead grow?
step-bot = Your turn: close the cycle
    .text = This bot should follow the arrows, but it misses some turns. Press Check to see where. Then mend it, so that it fills the field. The head is in column x and row y.
    .hint = The column 0 is the way back up. So when x is 1, return "down", unless y is the bottom row.

say-playing = Step { $steps }. The length is { $length }.
say-crashed = It crashes after step { $steps }, at the length { $length }.
say-full = The field is full with step { $steps }.
say-race = Step { $steps }. Lengths: greedy { $greedy }, cycle { $tour }, autopilot { $autopilot }.

variables =
    .steps = steps
    .length = length
driver =
    .greedy = Greedy
    .tour = Cycle
    .autopilot = Autopilot
race-steps = { $outcome ->
        [crashed] Trapped at step
        [full] Full at step
       *[playing] Step
    }
field = The field. Enter moves the raspberry to a cell.
field-cell = Row { $row }, column { $column }: { $holds ->
        [snake] snake
        [raspberry] raspberry
       *[free] free
    }
field-side = Field

too-many-lures = A link may move the raspberry at most { $count } times.
no-such-field = The side of the field must be one of these: { $sides }.
bot-playing = Your snake goes round and round at the length { $length }, and misses some cells. Watch where it leaves the arrows.
bot-crashed = Your snake crashes at the length { $length }. Watch where it leaves the arrows.
bot-full = Your snake fills the field in { $steps } steps. Can you find a safe short cut?
