## The form

preset-own = Mine
rounds = Rounds
    .solos = In a round each computer plays the same deal alone.
    .duels = In a round each computer plays every other once. They take turns to start.
    .both = In a round each computer plays every other once, and one game alone.
stop = Stop
choose-computer = Choose at least one computer.
tournament-idle = Options that you choose under New game are offered here too.
tournament-running = Round { $played } of { $rounds }
tournament-finished = All { $rounds } rounds are played.
tournament-stopped = Stopped after { $played } of { $rounds } rounds.
tournament-failed = The tournament could not be started. Check the connection, and try again.

## The results

histogram = Number of { $unit } in a game
    .less = Fewer is better.
    .more = More is better.
    .label = How often each computer got each result. The table has the figures.
    .about = A taller bar means more games, and the pin marks the mean. Point at the chart to read it off.
    .awaited = Press Start to see how they compare.
on-average = { $mean } on average
share-at-most = { $percent }% within { $limit }
share-at-least = { $percent }% reach { $limit }
column-computer = Computer
column-range = Range
head-to-head = Head to head
    .draws = Draws: { $count }
tournament-margin = Each ± is a 95% margin.
tournament-level = ≈ means too close to the one above to tell.
tournament-capped = Games that were stopped unfinished: { $count }.
