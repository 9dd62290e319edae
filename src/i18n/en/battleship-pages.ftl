## The tournament

histogram = Shots to sink a fleet

## The rules page

goal = Sink the whole enemy fleet before yours goes down.
how-to-play =
    Each player hides five straight ships, of 5, 4, 3, 3 and 2 cells, on a board of
    10 by 10. Ships may touch, but not overlap. You are dealt a random layout: drag a
    ship to move it, tap it to turn it, or shuffle the lot.

    Then take turns to fire one shot each. Point at a cell, walk to it with the arrows,
    or type its name, such as B7, and press Enter. A ring in the water is a miss, and
    a flame is a hit. A cell that was shot at before is refused and costs nothing.

    A ship sinks when all its cells are hit, and the first to sink every enemy ship
    wins. The bar counts each player's hits.

    Any seat can be a person or a computer. Two people share one device, and the
    boards are hidden while it changes hands. New game has other boards, fleets and
    rules, and the menu has a tournament for the computers.

## Fields, choices and the review

option-fleets = Show fleets
    .about = When you watch computers or a replay.
option-heat = Heat map
    .about = Shows how a watched computer rates each cell.
review-track = { $name }: { $shots }
    .you = You

## The fleet in New game

bad-fleet = A fleet is 1 to { $most } ships, each 1 to { $longest } cells long, as in 5,4,3,3,2.
fleet-too-dense = This fleet is too dense for a board of { $width } by { $height }. { $touching ->
        [true] Take a ship away, or enlarge the board.
       *[false] Take a ship away, enlarge the board, or let ships touch.
    }
add-ship = Add a ship of length { $length }
