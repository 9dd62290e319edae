# The shell's texts that the launcher and a match can do without. The page fetches them later.

cancel = Cancel
on = on
off = off
less = Less
more = More
person = Person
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
option-width = Width
option-height = Height
malformed-action = That is no move in this game.
unknown-option = This game has no option “{ $name }”.
out-of-range = { $name } must be a whole number from { $min } to { $max }.
not-a-choice = { $name } must be one of: { $choices }.
bad-value = The value of “{ $name }” is missing or damaged.
link-damaged = This link or code is cut off or damaged. Ask for it again, or for a file.
link-too-large = This link holds more than the limit of { $megabytes } MB.
not-a-replay = This is not an Octet replay.
replay-cut-off = This replay is cut off or damaged.
replay-garbled = Some letters in this replay could not be read. Save it as UTF-8.
replay-newer = This replay comes from a newer Octet. Update Octet to open it.
replay-too-large = This is larger than the limit for a replay, 16 MB.
replay-too-long = This replay is longer than the limit, 24 hours of play.
replay-other-game = This is a replay of another game: { $game }.
replay-out-of-order = Entry { $entry } of this replay is out of order.
replay-refused = Entry { $entry } of this replay breaks the rules. { $reason }
replay-differs = This replay does not lead to the result that it states.

storage-full = This device's storage is full. You can play on, but nothing new is saved.
storage-blocked = This browser lets Octet store nothing. You can play, but games and records last only until the tab closes.
data-set-aside = { $kind ->
        [save] The saved game could not be read, so here is a fresh one.
        [records] The records of one game could not be read.
        [settings] The settings could not be read, so they start afresh.
       *[other] Something stored could not be read.
    } The unreadable data is kept aside, and nothing else is lost.
