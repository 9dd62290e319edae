## Opening a room

room = Room
room-game = Game
room-open = Open the room
room-to-lobby = Play this
room-format = Format
room-format-race = Race
    .about = Everyone plays the same game alone, at the same moment.
    .goal = Everyone gets the same game. The best result wins.
room-format-league = League
    .about = Rounds of matches for two. Up to 8 players all meet; more are paired by their points.
    .goal = You get a new opponent in each round. A win is a point, and a draw half.
room-format-table = Table
    .about = One match for up to { $seats }. More players sit at several tables.
    .goal = You all play in one match, each against all the others.
option-room-minutes = Minutes for a round
option-room-first-to = Wins needed
option-room-turn-limit = Seconds for a turn
room-minutes = { $minutes } min
room-first-to = First to { $count }

## Joining

room-joining = Join a room
room-code = Room code
    .about = The six characters on the host’s screen.
room-name-note = Everyone in the room will see it.
room-other-code = Type a code
room-held = You are in a room.
    .return = Back to the room

## The lobby

room-go-to = Go to
room-type-code = choose Join, and type
room-link = The link
    .about = Whoever opens it joins as a player. In a terminal, run “octet join” with it.
room-is-local = So far only this computer can join.
room-players = { $count } { $count ->
        [one] player
       *[other] players
    }
room-nobody = Names appear here as people join.
room-welcome = You are in, { $name }!
room-wait-start = The host will start the game.
room-kind-program = program
room-kind-computer = computer
room-computer = Computer
room-computers = Computers that you add

## What the host can do

room-start = Start
room-play-too = Play too
room-only-watch = Only watch
room-add-computer = Add a computer
room-change-game = Change the game
room-next-game = Next game
room-lock = Lock
room-unlock = Unlock
room-pause = Pause for all
room-resume = Go on
room-end-round = End the round
    .question = End this round now?
    .note = Unfinished matches count as they stand.
room-end-game = End the game
    .question = End this game now?
    .note = No more rounds are played, and the standings become final.
room-close = Close the room
    .question = Close this room for good?
    .note = No more games can be played in it, and nobody new can join.
room-rename = Rename
room-remove = Remove
    .question = Remove { $name }?
    .note = They leave the room and its standings.
room-leave = Leave the room
    .question = Leave this room?
    .note = The others play on without you. You can come back by the same code.
    .host = The room stays open, and you are its host again when you come back.

## During a game

room-round = Round { $round }
room-round-of = Round { $round } of { $rounds }
room-time-left = Time left for this round
room-boards = Live boards
room-standings = Standings
room-rank = Place { $rank } of { $players }
room-place = You are in place { $rank } of { $players }: { $score }
room-progress = { $percent }%
room-score-seconds = { $value } s
room-score-raspberries = { $value } { $value ->
        [one] raspberry
       *[other] raspberries
    }
room-score-wins = { $value } { $value ->
        [one] win
       *[other] wins
    }
room-still-playing = Still playing: { $count }
room-next-round = The next round begins in { $seconds } s.
room-wait-round = You play in the next round.
room-wait-others = Waiting for the others to finish…
room-paused = The host has paused the game.
room-called-off = The match was stopped, and counts as it stood.

## After a game

room-podium = Podium
room-this-game = This game
room-all-games = All games
room-replays = Replays
room-csv = Save as CSV
room-wait-next-game = Stay here for the next game.
bot-in-room = { $bot } is in the room.

## Why something is refused

not-a-room-code = A room’s code has six letters and digits. Type all six, or paste the room’s link.
no-such-code = No room has this code. Check it, and try again.
too-many-guesses = Too many wrong codes were tried. Use the room’s link or QR code, or wait { $minutes } minutes.
room-locked = The room is locked.
room-closed = The room is closed. Its games are over.
too-many-players = The room is full: it holds { $most } players.
too-many-computers = A room holds at most { $most } computers.
too-many-spectators = The room has { $most } spectators already.
no-free-seat = Both seats are taken.
removed-from-room = The host has removed you from the room.
only-the-host = Only the host can do that.
too-few-players = The game cannot start with fewer players than { $least }.
no-such-player = That player is no longer in the room.
name-is-fixed = The host has chosen your name.
not-to-be-seen = That board cannot be shown to you now.
not-for-rooms = This game cannot be played in a room.
no-such-format = This game has no format “{ $format }”. It has: { $formats }.
