title = Where should this piece go?
    .about = Judging a position: measure a few things, weigh them, and add up.

step-places = Try every place
    .text = Pieces pile up in this well, and full rows vanish. Drag the dotted piece to a good place, and tap it to turn it. A bot cannot see what looks good. It can only count things, called features.
    .question = In how many ways can this piece be dropped?
    .code =
        for each way to turn the piece:
          for each column:
            imagine dropping it there
            count the features
    .reveal = There are only { $count }, so a computer can try them all. But which one is best?
    .touch = Find the place with the fewest holes and edges.
step-score = One score for each place
    .text = The bot is a judge. It multiplies each feature by a weight, which a slider sets, and adds up. A weight below 0 means “I dislike this”. The highest score wins.
    .question = Will it find a higher score than that of your place?
    .yes = Yes
    .no = No
    .code =
        for each place:
          score ← sum of feature × weight
          if it is the highest so far:
            remember this place
        drop the piece there
    .reveal = Its place scores { $best }, and yours { $yours }. The weights alone decide what the bot likes.
    .touch = Drag the weights. Can you make it love holes?
step-play = Let it play
    .text = Now it does that for piece after piece. It never plans ahead. We stop it after { $most } pieces.
    .question = About how many pieces will these weights last?
    .code = { game-loop }
    .reveal = Pieces dropped: { $pieces }. The same code plays well or badly, by its weights alone.
    .touch = Drag a weight, and the game begins again. What if it likes height?
step-stacker = The real Stacker
    .text = The game's own bot, the Stacker, uses the same sum, with eleven features. Near the top it also thinks one piece ahead. It gets the same pieces as your bot.
    .code = { game-loop }
    .question = How many of { $most } pieces will it last?
    .reveal = Pieces dropped: { $pieces }. Nobody chose these weights by hand. A program tried many, and kept those that played best.
    .touch = Give it other pieces. Which feature does it dislike most?
step-tune = Your turn: tune the judge
    .text = Drag the four weights until the bot plays well. It must last { $pieces } pieces on average, over { $games } games.
    .code = { game-loop }
    .hint = Holes are by far the worst. Height and edges are both bad, but only about a third as bad.

game-loop =
    until the well overflows:
      score every place of the piece
      drop it at the best

say-yours = Your place. Height: { $landingHeight }, holes: { $holes }, edges: { $rowTransitions }.
say-place = Place { $count }. Height: { $landingHeight }, holes: { $holes }, edges: { $rowTransitions }.
say-your-score = Your place scores { $yours }.
say-better = { $score } is the best so far.
say-worse = { $score } does not beat { $best }.
say-chosen = The judge takes this place, with { $best }. Yours, in outline, has { $yours }.
say-playing = Piece { $pieces }. Rows cleared: { $rows }.
say-lost = The well overflows at piece { $pieces }.
say-alive = It has come to piece { $pieces }, and is stopped here.

variables =
    .places = places
    .score = score
    .best = best
    .pieces = pieces
    .rows = rows
feature =
    .landingHeight = Height
    .erodedCells = Clearing
    .holes = Holes
    .rowTransitions = Edges
    .columnTransitions = Flat edges
    .wells = Deep gaps
    .holeDepth = Over holes
    .rowsWithHoles = Holed rows
    .flat = A flat spot
    .stairs = Low steps
    .ledges = High steps
feature-about =
    .landingHeight = How high the piece's middle lies
    .erodedCells = Full rows × the piece's cells in them
    .holes = Covered empty cells (pink rings)
    .rowTransitions = Sides of empty gaps (yellow lines)
columns = The well. Enter moves the piece to a column, or turns it if it is there.
    .one = Column { $column }
other-pieces = Other pieces

bad-weight = A weight must be from { $min } to { $max }.
judge-weak = Pieces in an average game: { $mean }. The aim is { $pieces }.
judge-good = Pieces in an average game: { $mean }. You have taught a bot without changing its code.
