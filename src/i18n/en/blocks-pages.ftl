finesse-to-left = Left to the wall
finesse-to-right = Right to the wall
finesse-fault = Fewer keys:
finesse-restart = A finesse fault, so the race starts again. The shortest way: { $keys }.
finesse-faults = These pieces took more keys than they need. The shortest way is:
finesse-none = No finesse faults. A piece is judged if you steer it by keys or buttons, and hard-drop it.
finesse-since = The game was resumed, so keys are counted from piece { $piece }.
finesse-place = { $shape } from column { $column } ({ $count }×)
split-rows =
    { $rows } { $rows ->
        [one] row
       *[other] rows
    }
split-seconds = Seconds
split-gap = Against your best

option-figures = Show speed and finesse
    .about = Keys a piece, garbage a minute, and the shortest keys after each fault.
option-restartOnFault = Restart at a finesse fault
    .about = In Sprint and Dig, when a piece takes more keys than it needs.
