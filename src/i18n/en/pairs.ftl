tip-1 = Mark two cards. Only then are both shown.
tip-2 = A pair scores but stays on the table, and all unseen cards are shuffled.
tip-3 = Cards with a folded corner have been seen, and stay where they are.
tip-traditional-1 = Turn two cards. A pair is yours, and you go again.
tip-traditional-2 = Two cards that differ stay up until you turn the next.

preset-classic = Classic
    .about = Both cards show together, pairs stay, and unseen cards are shuffled. The first to 20 wins.
preset-traditional = Traditional
    .about = Cards turn one at a time, and pairs leave the table. For one to four players.
bot-forgetful = Forgetful
    .about = Remembers a card for a turn or two.
bot-attentive = Attentive
    .about = Remembers about as well as a careful person.
bot-perfect = Perfect
    .about = Forgets nothing, and knows when not to turn a new card.
option-players = Players
option-target = Points to win
option-deck = Deck
option-deck-words = Words
option-deck-pictures = Pictures
option-deck-unkept = This game's cards
help-classic = Mark a card
help-traditional = Turn a card
help-put-away = Put the cards away
figure-pairs = Pairs
figure-turns = Turns

to-move-you = Your turn
to-move = { $name } is to play
found-pair-you = A pair! Go again.
found-pair = { $name } found a pair.
no-pair = No pair.
reshuffled = The unseen cards were shuffled.
ending-cleared = All pairs found!
ending-target = All points made!
ended-idle = Ten rounds passed without a new card or a point.
missed-most = Missed most
missed-times = { $count }×

# For screen readers: what lies in a place, and what a move did. $place is such as B2.
square-unseen = face down
square-seen = face down, seen
square-marked = marked
square-empty = empty
spoken-mark = { $place } is marked.
spoken-unmark = { $place } is no longer marked.
spoken-turn = { $place }: { $card }.

no-card = There is no card in that place.
already-turned = That card is face up already.
no-race-classic = The classic game reshuffles its cards, so it cannot be raced. Choose the traditional one.

## Own decks

deck-add = Add a deck
deck-name = Name
deck-unnamed = My deck
deck-words = Words
    .about = Paste a word on each line, or two columns that match.
deck-choose-file = Choose a file
option-heading = The first row is a heading
deck-encoding = Encoding
deck-encoding-utf-8 = UTF-8
deck-encoding-windows-1252 = Western
deck-encoding-windows-1250 = Central European
deck-encoding-windows-1251 = Cyrillic
deck-encoding-utf-16le = UTF-16 LE
deck-encoding-utf-16be = UTF-16 BE
deck-garbled = Letters are garbled from line { $line } on. Choose the encoding in which they look right.
deck-separator = Separator
deck-separator-none = None
deck-separator-tab = Tab
deck-separator-space = Space
deck-separator-spaces = Several spaces
deck-separator-line = New line
deck-front = Front
deck-back = Back
deck-columns = The cards are made from columns { $front } and { $back }. You can choose two others.
deck-ambiguous = These lines can be read in more than one way. If the pairs are wrong, choose another separator.
deck-twins = Each line is put whole on two cards. If it holds two sides, choose their separator.
deck-left-out = Lines left out: { $lines }
deck-count = { $count } pairs were read.
deck-and-more = …and { $count } more
deck-keep = Keep this deck
deck-keep-and-play = Keep it, and start a game
deck-remove = Remove
deck-removed = “{ $name }” is removed.
deck-restore = Undo
deck-small-board = The board is { $width } × { $height }, to fit this deck.
deck-shared = A deck for Pairs
share-deck = This deck
    .about = Your friend can keep a copy.
deck-too-large = A word list may be 1 MB at most.
deck-not-text = This is not a text file. From a spreadsheet, save it as CSV, or copy the cells and paste them.
deck-heading = Line { $line } is left out as a heading: “{ $text }”.
deck-comment = Line { $line } is left out as a comment.
deck-garbled-line = Line { $line } is left out: its letters are garbled.
deck-many-splits = Line { $line } is left out: it can be split in more than one place.
deck-odd-separator = Line { $line } was split at another separator than the rest.
deck-one-side = Line { $line } is left out: it has one side only.
deck-extra-cells = Line { $line } has more than two parts, and “{ $text }” is left out.
deck-long-word = Line { $line } is left out: a card holds { $most } characters at most.
deck-open-quote = Line { $line } opens a quote that it does not close.
deck-duplicate = Line { $line } is left out: “{ $word }” is on line { $first } already.
deck-too-few = A deck needs at least { $needed } pairs, and this has { $count }{ $unfit ->
        [0] {""}
       *[other] {" "}without the lines that are duplicates, too long or one-sided
    }.
deck-too-small = This board needs { $needed } pairs, and the deck has { $count }. Choose a smaller traditional board, or a larger deck.

## Octet's deck of words, and the names of its pictures

words =
    acorn anchor apple badger bell bridge candle castle cherry cloud comet
    daisy drum eagle feather forest garden hammer harp honey island kettle
    ladder lemon meadow mirror otter pencil pepper piano rabbit river saddle
    spider tiger tulip violin wagon whale window winter zebra
pictures =
    sun moon star heart cloud umbrella apple cherries pear carrot mushroom tree
    flower leaf fish cat duck ladybird butterfly snail house boat car rocket
    balloon key crown snowman

## The rules page

goal = Find more pairs than anyone else, by remembering where the cards lie.
how-to-play =
    In the classic game, 56 cards lie face down: 28 words, each on two cards. Mark
    one card and then another; choosing the first again takes the mark back. Only
    then are both shown, until your next key or tap.

    If the words are equal you score a point and go again. If not, both cards now
    count as seen, shown by a folded corner, and the turn passes.

    Matched cards stay on the table. They count as unseen again, and all unseen
    cards are shuffled among their places, while seen cards stay where they are.
    The two places just matched never hold a pair afterwards. When fewer than six
    cards would be shuffled, some seen ones join them. The first to 20 points wins.

    In the traditional game cards turn one at a time, pairs leave the table, and
    the most pairs win. If ten rounds pass without a new card or a point, the game
    ends as it stands. Playing alone, clear the table in as few turns as you can.

    Up to four can play either game, in turn. Those with equally many pairs share a place.

    Under New game you can add a deck of your own: a word on each line, or two
    columns whose sides match, such as a word and its translation.
