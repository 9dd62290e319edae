# A bot for Pairs. Cells count from 0, row by row from the top left.
#   view["cards"]  a number for each card that has been shown, the same for both of a pair, or None
#   view["first"]  the cell that you have chosen first in this turn, or None
# An action is the cell of a card. A turn is two actions.
import random


def turn(view, legal):
    """Called for each move. `legal` lists the actions open to you."""
    cards, first = view["cards"], view["first"]
    if first is not None and cards[first] is not None:
        for cell in legal:
            if cards[cell] == cards[first]:
                return {"action": cell, "say": "I know this one"}

    # Next step: begin with a pair that you know, and otherwise try cards that you have not seen.
    return random.choice(legal)
