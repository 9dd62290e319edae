online-side = { $seat ->
        [0] You steer the green snake, which starts on the left.
        [1] You steer the blue snake, which starts on the right.
       *[other] You steer the snake that is marked with #.
    }
