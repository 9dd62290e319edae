# Fifteen. An action is the cell of a tile to slide.
# Cells count from 0, row by row. Tile 1 belongs in cell 0.
#   view["tiles"]: the tile in each cell; 0 is the gap
import random


def distance(a, b, width):
    return abs(a % width - b % width) + abs(a // width - b // width)


def turn(view, legal):
    """Called for each move. `legal` lists your options."""
    tiles, gap, width = view["tiles"], view["gap"], view["width"]
    beside = [cell for cell in legal if distance(cell, gap, width) == 1]

    def comes_closer(cell):
        home = tiles[cell] - 1
        return distance(gap, home, width) < distance(cell, home, width)

    # Next step: look more than one move ahead.
    good = [cell for cell in beside if comes_closer(cell)]
    return random.choice(good if good and random.random() < 0.8 else beside)
