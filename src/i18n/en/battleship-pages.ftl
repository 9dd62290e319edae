## The tournament

preset-own = Mine
setup-in-short = { $width } by { $height }, with ships of { $fleet }.{ $touching ->
       *[true] {""}
        [false] {" "}They may not touch.
    }{ $again ->
        [true] {" "}A hit shoots again.
       *[false] {""}
    }
rounds = Rounds
    .about = In a round each computer plays every other once, and sinks one fleet on its own.
stop = Stop
count = { $count }
choose-computer = Choose at least one computer.
tournament-idle = Options that you choose under New game are offered here too.
tournament-running = Round { $played } of { $rounds }
tournament-finished = All { $rounds } rounds are played.
tournament-stopped = Stopped after { $played } of { $rounds } rounds.
tournament-failed = The tournament could not be started. Check the connection, and try again.
distribution = Shots to sink a fleet
    .label = For each computer, how often it needed each number of shots. The table below has the figures.
    .about = A taller bar means more games, and the pin marks the mean. Point at the chart to read it off.
    .awaited = Press Start to see how many shots each of them needs.
on-average = { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) } on average
within = { $percent }% within { $limit }
column-computer = Computer
column-wins = Wins
column-mean = Mean shots
column-range = Range
mean-shots = { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) } ± { NUMBER($error, minimumFractionDigits: 1, maximumFractionDigits: 1) }
range = { $least }–{ $most }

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
