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
practice-alone = Positions and gravity are for Practice, with one well and the modern rules.
position = Position
position-cell = Column { $column }, row { $row }: { $content }
position-paint = Paint or rub out
position-clear = Clear
position-blocked = The first piece has no room to come in. Clear the top of the well.
sign = { $sign ->
        [X] Garbage
       *[shape] { $sign }
    }
sign-none = empty
queue = Queue
queue-note = The first pieces, such as TSZ. Shuffled sets follow them.
queue-letters = A queue has only the letters I, O, T, S, Z, J and L, and at most { $most }.
share-position = This position
    .about = It opens in Octet, with all its pages.
fumen = Fumen
    .about = The pages as a text that other programs read.
fumen-link = Fumen link
    .about = It opens in the fumen editor on the web.
fumen-open = Open a fumen
fumen-open-note = Paste a text that begins with v115@, or a link that has one.
fumen-note = Comment
fumen-page = Page { $page } of { $pages }
fumen-previous = Previous page
fumen-next = Next page
fumen-add = Add a page
fumen-remove = Remove this page
fumen-missing = There is no fumen in this. A fumen begins with v115@.
fumen-version = This fumen is of version { $version }. Octet reads 115 and 110.
fumen-long = The fumen is too long. The limit in characters is { $most }.
fumen-pages = The fumen has too many pages. The limit is { $most }.
fumen-character = The fumen is damaged: character { $at } after the @ does not belong in one.
fumen-cut = The fumen ends in the middle of a page. Copy all of it, and nothing after it.
fumen-damaged = The fumen is damaged: it has a cell or a piece that cannot be.
fumen-comment = The comment is too long for a fumen.
fumen-quiz = A comment cannot begin with #Q=, which in a fumen stands for the queue.
reviewing = Weighing your placements…
review-attack = These cost most, as Striker sees it. A point is worth about a row of garbage sent.
review-race = These cost most in the race. A covered gap costs a point or more.
review-clean = The computer finds no placement that was clearly worse than its own.
review-part = Only the last { $judged } were judged.
review-cost = Piece { $piece } cost { $cost }
review-fatal = Piece { $piece } left no way out
review-played = Yours: { $holds ->
        [1] hold,{ " " }
       *[0] { "" }
    }{ $shape }
review-better = Better: { $holds ->
        [1] hold,{ " " }
       *[0] { "" }
    }{ $shape }
review-practise = Open in Practice

option-shiftDelayMs = Auto-shift delay (DAS)
    .about = Milliseconds until a held key starts to repeat.
option-shiftEveryMs = Repeat rate (ARR)
    .about = Milliseconds for each cell after that. 0 goes straight to the wall.
option-softDropMs = Soft drop
    .about = Milliseconds for each row. 0 goes straight to the floor.
option-carry = Held keys move the next piece too
option-ghost = Ghost
option-effects = Trails and flashes
option-touch = Touch control
option-touch-gestures = Gestures
option-touch-buttons = Buttons
option-figures = Show speed and finesse
    .about = Keys a piece, garbage a minute, and the shortest keys after each fault.
option-restartOnFault = Restart at a finesse fault
    .about = In Sprint and Dig, when a piece takes more keys than it needs.

layout-modern = Modern
layout-classic = Classic
layout-two = Two people

## The rules page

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

    In a party, up to eight play to the last one standing. Your garbage goes to your
    target, which you change with a key or by tapping another well. It moves on when
    that well is out. After 90 seconds, ever more garbage comes to everyone.

    The classic game has no hold, ghost, kicks or hard drop, and a piece locks as soon
    as it cannot fall. One to four rows score 40, 100, 300 and 1,200.

    On a touch screen, drag anywhere to move the piece or to lower it. Tap to turn it,
    or tap at the far left to turn it back. Flick down to drop it, and up to hold it.
    Settings has buttons instead, and the timing of the keys.
