## How a match ends, other than by its rules

online-ending-resigned = { $name } resigned.
online-ending-abandoned = { $name } left the game.
online-ending-overtime = { $name } ran out of time.
online-both-overtime = Both ran out of time.

## Why there is no way in

no-online-server = Online play needs an Octet server, and this address has none. Run “octet serve --host 0.0.0.0” on a computer that you both can reach.
server-unreachable = The server cannot be reached.
not-a-link = That is no link to an online game.
not-for-two = Only a game for two can be played online.
no-such-room = There is no such game. A link runs out after seven days without use.
room-unreadable = This game was stored by another version of Octet, and cannot go on.
room-used-up = This link has been played on for so long that its record is full. Open a new game.
room-full = Both seats are taken, and { $most } people are watching already.
wrong-token = This device holds no seat in that game.
other-version = The server runs another version of Octet. Reload the page, or update Octet.
foreign-origin = The server takes players from its own page only.
too-many-rooms = No more than { $most } games an hour can be opened from one address.
too-many-connections = No more than { $most } connections can be made from one address.
server-full = The server is full. Try again later.
no-sqlite = This server cannot host online games, because its system lacks the SQLite module libsql ({ $cause }). Start it with “octet serve --database postgres://…”, or on another computer. Everything else works.
network-refused = This server cannot be opened to the network from here. Start it with “octet serve --host 0.0.0.0”.
no-network = This computer is on no network. Connect it, and try again.
network-failed = The server cannot listen at { $address } ({ $cause }).

## Why a connection ends

seat-taken-over = Your seat has moved to another window.
store-down = The server cannot save games at the moment, so it takes no moves.
room-moved = The game is moving to another server.
server-fault = Something went wrong on the server.
too-frequent = The server takes no more than { $most } messages a second.

## Why a message is refused

not-connected = There is no connection, so that did not count.
malformed-message = The server did not understand a message.
message-too-large = A message was too large for the server.
too-far-ahead = This device has run too far ahead of the server.
too-many-moves = An online game has no more than { $most } moves.
only-watching = You are only watching.
not-begun = The other player has not come yet.
not-over = The game is not over yet.
too-early-to-claim = The win can be claimed once the other player has been gone for two minutes.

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

## In the match

online-joined = { $name } has joined.
online-your-turn = Your turn
online-their-turn = Waiting for { $name }
online-watching = You are watching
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
online-held = Your online game of { $game } is not finished.
    .return = Back to the game
    .dismiss = Hide this reminder
