# A bot for Blocks. A point is [x, y], from the top left, so a larger y is lower.
#   view["rows"]     the well, with "#" for a filled cell
#   view["heights"]  the height of each column
# An action is a place for the piece, whose "cells" are its four points. Octet steers it there.


def turn(view, legal):
    """Called for each piece. `legal` lists the places that it can reach."""

    def depth(place):
        return sum(y for x, y in place["cells"])

    # Next step: count the empty cells that a place would cover, and avoid making such holes.
    return max(legal, key=depth)
