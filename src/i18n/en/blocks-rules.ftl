goal = Steer the falling pieces into full rows, and keep the stack from reaching the top.
how-to-play =
    Move and turn each piece as it falls. A row with no gap vanishes, and all above
    it comes down. Every ten rows the level rises, and the pieces fall faster.
    In versus that takes thirty rows, and in Sprint, Ultra and research the level stays as it is.

    Modern pieces come in shuffled sets of all seven. The ghost shows where one will
    land. Hold puts it aside for later, once for each piece. A turn that does not fit
    kicks the piece to a place nearby, if there is one. A piece that has landed locks
    after half a second, and up to 15 moves renew that time. You lose when a new piece
    has no room, or one locks wholly above the rim.

    One to four rows score 100, 300, 500 and 800, times the level. Turn a T into a
    place where three of its corners are taken, and it is a T-spin: 400, and 400 more
    for each row. A mini, with a corner open beside its point, scores 100, 200 or 400.
    Four rows or a T-spin straight after another such clear is back-to-back, for half as
    much again. Piece after piece that clears is a combo, for 50 more each time. An empty
    well is a perfect clear, for 800 to 2,000 more. A soft drop scores 1 a cell, a hard drop 2.

    In versus, two, three and four rows send 1, 2 and 4 rows of garbage, and a T-spin
    two for each row. Back-to-back adds one, a combo up to five, and a perfect clear
    sends ten. The bar beside your well shows what is coming. Clear rows to cancel it:
    once the bar is solid, it rises under the next piece that clears nothing.

    The classic game has no hold, ghost, kicks or hard drop, and a piece locks as soon
    as it cannot fall. One to four rows score 40, 100, 300 and 1,200.

    On a touch screen, drag anywhere to move the piece or to lower it. Tap to turn it,
    or tap at the far left to turn it back. Flick down to drop it, and up to hold it.
    Settings has buttons instead, and the timing of the keys.
