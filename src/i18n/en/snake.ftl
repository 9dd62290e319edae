tip-1 = Press one of { $arrows } to set off.
    .touch = Swipe anywhere to set off, and again to turn.
tip-2 = Turns are queued: two quick ones make a tight U-turn.
tip-3 = Choose Watch it play in the menu to see the autopilot at work.
tip-duel-1 = Each snake has the colour of its score. Press one of { $arrows } to set off.
    .touch = Each snake has the colour of its score. Swipe to set off.
tip-duel-2 = The last snake alive wins. Grow, and cut the other off.
tip-duel-3 = Two people can play: one with { $arrows1 }, the other with { $arrows2 }.
    .touch = Two people can play too: each swipes on the half where their snake starts.
tip-party-1 = Your snake has the bright outline. Press one of { $arrows } to set off.
    .touch = Your snake has the bright outline. Swipe to set off.
tip-party-2 = The last snake alive wins. One that crashes turns into raspberries.

preset-garden = Garden
    .about = A small field, and a snake that gets a little faster as it grows.
preset-classic = Classic
    .about = The wide field of 78 × 22 at one steady speed.
preset-duel = Duel
    .about = Two snakes on one field. The last one alive wins.
preset-party = Party
    .about = Up to eight snakes on one field. The last one alive wins.
bot-forager = Forager
    .about = Races you to the raspberries and cuts you off, but is careless just before a bite.
bot-rival = Rival
    .about = Thinks several steps ahead in a duel, and walls you in.
bot-autopilot = Autopilot
    .about = Alone, it fills the whole field. In a duel it is careful, but looks only one step ahead.
option-snakes = Snakes
option-stepMs = Speed
option-stepMs-240 = Slow
option-stepMs-160 = Usual
option-stepMs-110 = Fast
option-stepMs-70 = Wild
option-raspberries = Raspberries
option-wrap = Walls wrap round
layout-duel = Duel
button-confirm = Start
help-start = Start
help-steer = Steer

ending-wall = Into the wall
ending-body = You bit yourself
ending-full = The field is full!
ending-home = Home!
figure-steps = Steps
level-1 = Steer with the arrows, or swipe. Eat every raspberry, then go into the burrow.
level-2 = A hedge stops you just as the wall does. Go round.
level-3 = A gate opens when you have eaten as many raspberries as it says.
level-4 = Plan your way before you set off. Fewer steps earn more stars.
level-5 = Where the edge is striped, you go out on one side and come in on the other.
field-start-blocked = Something lies where a snake starts.
field-walled-off = A raspberry or the burrow is walled off.
grew-to = Your snake was { $length } segments long.
duel-wall = The losing snake hit the wall.
duel-body = The losing snake ran into a body.
duel-head = The heads met.
duel-both = Both snakes crashed at once.
duel-full = The field is full, so the raspberries decide.
party-won = All the other snakes have crashed.
party-together = The last snakes crashed at once, so the raspberries decide.
is-out = Out: { $name }
you-are-out = You are out. Still playing: { $left }.

not-a-turn = The snake cannot turn that way now.
online-side = { $seat ->
        [0] You steer the green, spotted snake.
        [1] You steer the blue, striped snake.
       *[other] You steer the snake with the bright outline.
    }

## The rules page

goal = Eat as many raspberries as you can, without meeting the wall or yourself.
how-to-play =
    The snake never stops. Steer it with the arrow keys, or swipe anywhere on the
    screen. Your first key starts the game. Two quick keys make two turns, one
    after the other, and the snake cannot be turned back into itself.

    Each raspberry scores a point and adds a segment. The game ends when the head
    meets the wall or the body. Fill the whole field, and you have won.

    The head may follow the tip of the tail closely, except in the classic game:
    there the head moves first, so the tail's cell is deadly too.

    In a duel the last snake alive wins, and heads that meet make a draw. When
    two people play, the first steers with W A S D and the second with the
    arrows; on a touch screen each swipes on their own half.

    In a party, up to eight snakes share a field that grows with their number. A snake
    that crashes is out, and turns into raspberries. Heads that meet are all out.
    The last snake alive wins.
