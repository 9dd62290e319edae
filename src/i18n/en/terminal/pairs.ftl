deck-path = The path of a text file with a word on each line, or with two columns that match.
deck-start = Start a game with this deck?
    .about = It takes the place of the game under way. The deck is kept either way.
option-deck-pictures = Picture names
