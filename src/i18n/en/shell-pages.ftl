## Dialogs

less = Less
more = More
person = Person
rounds-to-win = Rounds to win
all-computers = All computers
seed = Seed
    .about = Any text. The same seed deals the same game.
replay = Replay
position = Position
step-back = One move back
step-on = One move on
try-it = Try it
play-on = Play on
share-replay = The replay
    .about = Your friend can watch your game.
share-deal = The same start
    .about = Your friend plays the game that you were dealt.
save-file = Save as a file
copy = Copy
copied = Copied.
copy-by-hand = It is selected. Copy it from there.
link-is-long = This is long, and some apps cut long messages. A file is safer.
share-reach-computer = Send the code. Your friend opens any Octet and chooses “Paste a code”.
share-reach-network = The link opens on your network only. A friend elsewhere opens any Octet and chooses “Paste a code”.
share-reach-anywhere = Send the link. It opens in your friend's browser.
share-network = For a link that opens on other devices at home, open Octet to your network.
open-network = Open to my network
paste-code-note = A code or a link from any Octet: a replay, a challenge, a deck, a cave or an invitation.
paste-code-open = Open
not-a-code = There is no code or link of Octet's in this. A code begins with “octet:”.
preset = Way to play
presets = Ways to play
computers = Computer players
commands = Commands
keys = Keys
keys-of = Keys of player { $number }
keys-in-game = Each game's keys and own settings are in its menu.
change-key = Change this key
remove-key = Remove this key
add-key = Add
press-a-key = Press a key
reset-keys = Reset the keys
key-taken = { $key } was the key for “{ $use }”, which now has { $keys }.
    .last = { $key } was the key for “{ $use }”, which now has none.
option-theme = Theme
option-theme-system = System
option-theme-light = Light
option-theme-dark = Dark
option-theme-contrast = Contrast
option-language = Language
option-language-system = System
option-pace = Speed of Snake, Blocks and Caves
    .value = { $value }%
option-sound = Sound
option-vibration = Vibration

## Daily challenges

daily-about = One challenge in each game, the same for everyone today. Your first result counts.
daily-past = You can play any past day, but it counts for no streak.
daily-day = Day
month-before = The month before
month-after = The month after
calendar-day = { $day }: { $count } played
daily-open = Not played yet
daily-again = Practise
daily-streak = { $streak } { $streak ->
        [one] day
       *[other] days
    } in a row
daily-week = Played on { $count } of the last seven days
share-daily = The day's result
    .about = Your friend can play the same challenge.

## Records

no-records = No records yet.
against = against { $name }
played = played { $count ->
        [one] once
       *[other] { $count } times
    }
watch-best = Watch the replay: { $result }
best-is-gone = The replay of this record is not on this device.
progress = Games in order: { $count }. The first: { $first }. The latest: { $last }.
progress-lead = Wins less losses
records-about = Games with help, such as a hint or an undo, are listed apart. So are slowed games.

## The launcher's warning

storage-may-go = This browser may clear your games and records when you are away for long. Install Octet, or keep a backup.
    .insecure = This browser may clear your games and records when you are away for long. Keep a backup.
    .install = Install
    .backup = Save a backup
    .dismiss = Do not show this again
course-about = Win a level for a star.
course-stars = Without help, you get two near par and three at par.
course-summary = { $won } of { $levels } levels · { $stars } of { $most } stars
endless = Endless
brush = Brush
no-course = This game has no course. These have one: { $games }.
no-such-level = The levels of this course go from 1 to { $levels }.
unknown-lesson = This game has no lesson “{ $lesson }”. The lessons are: { $lessons }.
