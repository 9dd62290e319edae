tip-1 = Point to aim, then press, pull back and let go. Or use { $arrows } and { $confirm }.
    .touch = Drag on the cloth to aim. Pull the cue back and let go, or press Shoot.
tip-2 = Touch another ball with every shot, or your series is lost.
tip-3 = Topple the mushroom, and your whole score is gone.

preset-classic = Classic
    .about = The square table, with the red and four whites.
preset-pub = Pub
    .about = The long table of 70 × 160 cm, with five whites and softer cushions.
bot-novice = Novice
    .about = Sees few shots, and aims within about 4°.
bot-regular = Regular
    .about = Knows the table, and aims within about 1.5°.
bot-champion = Champion
    .about = Sees nearly everything, and aims within half a degree.
option-players = Players
option-players-1 = Practice, with undo
option-target = Target
option-guide = Guide line
    .about = Shows where the ball runs, up to its first contact.

button-left = Turn left
button-right = Turn right
button-up = Harder
button-down = Softer
button-confirm = Shoot
button-fine = Fine steps, while held
button-nudge-left = A little to the left
button-nudge-right = A little to the right
help-aim = Aim
help-fine = Fine
help-hurry = Speed up
strength = Strength
figure-series = Series
figure-shots = Shots

news-opening = Play to { $target }
    .note = Touch a ball, pot a ball, mind the mushroom.
news-grown = +{ $points }
    .note = The series grows to { $series }.
news-enough = +{ $points }
    .note = Enough to win, after a touch that pots nothing.
news-added = { $series ->
        [0] Nothing dropped
       *[other] { $series } added
    }
    .note = { $series ->
        [0] There was no series to add.
       *[other] The series is safe in the score.
    }
news-lost = No ball touched
    .note = { $series ->
        [0] There was no series to lose.
       *[other] The series of { $series } is lost.
    }
news-toppled = The mushroom fell
    .note = { $all ->
        [0] Luckily there was nothing to lose.
       *[other] All { $all } points are lost.
    }
news-trick = Make { $target } in one shot
    .note = The balls go back after each try.
news-trick-missed = { $points } of { $target }
    .note = Try again.
news-trick-made = +{ $points }
    .note = What a shot!
level-1 = Drag to aim, pull the cue back and let go. Knock the white into a hole.
level-2 = The 100 is guarded. If the mushroom falls, the shot is worth nothing.
level-3 = The red scores double, but it must touch another ball first.
level-4 = A ball can also come to a hole off a cushion.
level-5 = One white can knock another in.
ending-target = Target reached!
to-shoot = Next: { $name }
won-with = Best series: { $series }.

not-your-shot = It is not your shot yet.
no-aim = A shot needs a direction, and this aim is zero.
aim-out-of-range = Neither part of an aim may be beyond ±{ $max }.
strength-out-of-range = A shot's strength must be from 1 to { $max }.

## The rules page

goal = Pot balls in the numbered holes, and leave the mushroom standing.
how-to-play =
    A ball that drops scores its hole's value; the red, with the rings, scores
    double. Your turn is a series of shots, and the struck ball must always touch
    another ball.

    If it does and any ball drops, your series grows and you shoot again. If it
    does and nothing drops, the series is added to your score and the turn passes.
    If it touches no ball, the series is lost. If the mushroom falls, you lose the
    series and your whole score, and the balls are set up afresh.

    The first whose score reaches the target wins. A series counts only once it is
    added, so finish with a soft touch that pots nothing.

    Two to four can play, in turn. For three or four, a target of 300 keeps the game
    short.

    Each shot is played from the cue spot, with a ball from off the table, the red
    first. If all are on the table, the one nearest your end is taken. If the spot
    is covered, the ball goes to the nearest clear place on the centre line.

    A slow or well-centred ball drops. A fast or grazing one is only turned by the rim.

    With a mouse, point to aim, then press, pull back and let go. With a finger,
    drag on the cloth to aim and pull the cue back, or use the gauge and Shoot.
    Enter or a tap speeds up the rolling balls. A hint draws a good shot in solid
    yellow, and marks its strength on the gauge.
