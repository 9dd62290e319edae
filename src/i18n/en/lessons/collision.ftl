title = Where will the balls go?
    .about = Vectors: split one arrow into two, and you know both paths.

step-aim = An arrow for speed
    .text = Drag the cue, the wooden stick. The arrow is the red ball's velocity: which way, and how fast. Such an arrow is a vector. To the computer it is two numbers: vx to the right, and vy down.
    .question = Which way will the white ball go?
    .cue = The way the cue points
    .centres = Away from where red hits it
    .code =
        until the balls touch:
          move red by (vx, vy) × time
        red pushes white
    .reveal = A ball can only push where it touches. So white leaves along the yellow line through both centres: the line of centres.
    .touch = Drag the cue. Does white ever leave the line?
step-split = Split the arrow
    .text = One arrow can be made of two: a part along the line of centres, and a part across it. Follow one and then the other, and you reach the same tip.
    .question = How long is the part along the line, in per cent of the whole arrow?
    .code =
        (nx, ny) ← 1 step along the line
        size ← vx × nx + vy × ny
        along ← (size × nx, size × ny)
        across ← (vx, vy) − along
    .reveal = It is { $share }%. (nx, ny) is an arrow of length 1 along the line. The sum vx × nx + vy × ny gives the part's size, and is called the dot product.
    .touch = Drag the cue. Can you make one part vanish?
step-swap = Each ball takes a part
    .text = White takes the part along the line. Red keeps the part across it. That is the whole collision.
    .question = How many degrees apart will their paths be?
    .stops = Red stops
    .code =
        split red's velocity
        white's velocity ← along
        red's velocity ← across
    .reveal = { $angle ->
            [0] Head on, there is no part across, so red stops dead.
           *[other] They part at { $angle }°, because “along” and “across” always make a right angle.
        }
    .touch = Try other aims. Can you stop the red ball dead?
step-steps = Blink and you miss it
    .text = But when do the balls touch? A simple game moves red in steps of so many ms (thousandths of a second), and looks for an overlap after each. The dotted ring is the true touch.
    .question = Will it notice this hit?
    .yes = Yes
    .no = No
    .code =
        again and again:
          move red by one time step
          if the balls overlap:
            collide
    .reveal = { $outcome ->
            [missed] Red went through white between two looks. This bug is called tunnelling.
           *[noticed] It noticed, but late: the balls are inside each other. With a longer step, red can pass right through.
        }
    .touch = Shorten the time step. Then try a thin hit, which only grazes white.
step-leaps = Leap to the touch
    .text = The game Rex has no fixed step. It works out how soon the gap could close, and leaps just that far. So it can never leap past a touch.
    .question = About how many leaps will it need?
    .code =
        while there is a gap:
          speed ← the part along the line
          wait ← gap ÷ speed
          move red on by that time
        collide
    .reveal = Just { $count }, and the touch is found at { $time } ms. No hit is too fast or too thin.
    .touch = Try the thinnest, hardest hit. Can you fool it?
step-code = Your turn: write the collision
    .text = This code gives white the whole velocity. Make it give only the part along the line of centres.
    .hint = First work out size = vx * nx + vy * ny. Then return [size * nx, size * ny].

say-rolls = Red's velocity: { $vx } to the right, and { $vy } down.
say-leaves = White leaves { $offCue }° off the cue's way, and { $offLine }° off the line of centres.
say-touch = The balls touch. Red's speed is { $speed }.
say-along = The part along the line is { $along }.
say-across = { $speed } splits into { $along } along the line and { $across } across it.
say-swapped = White sets off at { $along }, and red at { $across }.
say-gap = At { $time } ms, the gap is { $gap }.
say-overlap = At { $time } ms, the balls already overlap by { $depth }.
say-tunnel = At { $time } ms, red is past. It was never seen to touch!
say-exact = At { $time } ms, the balls just touch.
say-same = Your code says ({ $x }, { $y }), and so does Rex.

variables =
    .vx = vx
    .vy = vy
    .nx = nx
    .ny = ny
    .size = size
    .time = time
    .gap = gap
arrow =
    .velocity = { $size }
    .along = along { $size }
    .across = across { $size }
    .yours = yours { $size }
slider =
    .aim = Aim
    .strength = Strength
    .stepMs = Time step
slider-value =
    .aim = { $value }°
    .strength = { $value }%
    .stepMs = { $value } ms

shot-misses = The shot in this link misses the white ball.
bad-strength = The strength must be from { $min } to { $max }%.
bad-stepms = The time step must be from { $min } to { $max } ms.
code-no-vector = Return a list of two numbers, such as [120, -45].
code-wrong = Your code says ({ $x }, { $y }), but in Rex white leaves with ({ $trueX }, { $trueY }).
code-right = Your code agrees with Rex on every shot. Shots tried: { $shots }.
