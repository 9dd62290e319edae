# A bot for Pegs.
#   view["rows"]  the board, with "o" for a peg and "." for an empty hole
# An action is a jump such as "e3-e5". Columns are letters from the left, and rows count from 1.
import random


def turn(view, legal):
    """Called for each move. `legal` lists the actions open to you."""
    middle = view["width"] // 2

    def from_middle(jump):
        x, y = ord(jump[3]) - ord("a"), int(jump[4]) - 1
        return abs(x - middle) + abs(y - middle)

    # Next step: play each jump on a copy of the board, and keep the pegs together.
    return min(legal, key=lambda jump: from_middle(jump) + random.random())
