# A bot for Fifteen. Cells count from 0, row by row from the top left.
#   view["tiles"]  the tile in each cell, with 0 for the gap; tile 1 belongs in cell 0
#   view["gap"]    the cell of the gap
# An action is the cell of a tile to slide.
import random


def distance(a, b, width):
    return abs(a % width - b % width) + abs(a // width - b // width)


def turn(view, legal):
    """Called for each move. `legal` lists the actions open to you."""
    tiles, gap, width = view["tiles"], view["gap"], view["width"]
    beside = [cell for cell in legal if distance(cell, gap, width) == 1]

    def comes_closer(cell):
        home = tiles[cell] - 1
        return distance(gap, home, width) < distance(cell, home, width)

    # Next step: one move ahead is too few. Search several, or finish one row at a time.
    good = [cell for cell in beside if comes_closer(cell)]
    return random.choice(good if good and random.random() < 0.8 else beside)
