## Opening a game

online-about = You get a link. Your friend opens it, and the game begins. Nobody needs an account.
online-name = Your name
    .optional = Optional
online-save-name = Save
option-turn-clock = Time for a turn
    .about = Whoever runs out of it loses.
option-turn-clock-0 = No limit
option-turn-clock-30 = 30 s
option-turn-clock-60 = 1 min
option-turn-clock-120 = 2 min
option-turn-clock-300 = 5 min
online-options = More options
online-create = Get a link
online-connecting = Connecting…
online-retry = Try again
online-play-offline = Play on this device

## Waiting for the friend

online-invite = Invite a friend
online-link = The link
    .about = The first to open it plays you. Whoever comes later watches.
online-code = The link as a QR code
online-waiting = Waiting for your friend…
online-waiting-for-players = Waiting for the players…
online-link-is-local = This link works on this computer only. Open Octet to your network, and it works on every device there.
online-join-command = A friend in a terminal runs “octet join” with this link.
online-turn-seconds = { $seconds } s for a turn
online-invite-watchers = Invite spectators
online-watch-link = The link for watching
    .about = Whoever opens it sees the game, and none of its secrets.
online-held = Your online game of { $game } is not finished.
    .return = Back to the game
    .dismiss = Hide this reminder

## In the match

online-joined = { $name } has joined.
online-your-turn = Your turn
online-their-turn = Waiting for { $name }
online-watching = You are watching
online-side-snake = { $seat ->
        [0] You steer the green, spotted snake.
       *[1] You steer the blue, striped snake.
    }
online-clock = Time left for this turn
online-clock-low = Your time is nearly up.
online-watchers = { $count } { $count ->
        [one] spectator
       *[other] spectators
    }
online-reconnecting = Reconnecting…
online-gone = { $name } is not connected.
online-paused = { $name } has paused the game.
online-you-paused = The game is paused for both of you.
    .note = After two minutes, { $name } may claim the win.
online-claim-in = In { $time } you may claim the win.
online-claim = Claim the win
online-resign = Resign
online-confirm-resign = Resign this game?
online-confirm-leave = Leave this game?
    .note = Your seat is kept, but after two minutes { $name } may claim the win.
online-clock-runs-on = The turn clock keeps running.

## The end

online-you-resigned = You resigned.
online-you-abandoned = You were away for too long.
online-you-overtime = You ran out of time.
online-rematch = Rematch
    .accept = Accept the rematch
    .offered = Rematch offered
online-wants-rematch = { $name } wants a rematch.
online-has-left = { $name } has left.
