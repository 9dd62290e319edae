# Pegs. An action is a jump such as "e3-e5".
# Columns are letters, and rows count from 1 at the top.
#   view["rows"]: the board; "o" is a peg, "." a hole
import random


def turn(view, legal):
    """Called for each move. `legal` lists your options."""
    middle = view["width"] // 2

    def from_middle(jump):
        x, y = ord(jump[3]) - ord("a"), int(jump[4]) - 1
        return abs(x - middle) + abs(y - middle)

    # Next step: keep the pegs close together.
    return min(legal, key=lambda jump: from_middle(jump) + random.random())
