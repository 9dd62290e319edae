# Pairs. An action is the cell of a card; a turn is two.
#   view["cards"]: the pair of each card seen, or None
#   view["first"]: your first cell in this turn, or None
import random


def turn(view, legal):
    """Called for each move. `legal` lists your options."""
    cards, first = view["cards"], view["first"]
    if first is not None and cards[first] is not None:
        for cell in legal:
            if cards[cell] == cards[first]:
                return {"action": cell, "say": "I know this one"}

    # Next step: begin with a pair that you know.
    return random.choice(legal)
