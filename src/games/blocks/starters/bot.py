# Blocks. An action is a place; Octet steers the piece there.
# Its "cells" are four points [x, y]. A larger y is lower.
#   view["rows"]: the well; "#" is a filled cell


def turn(view, legal):
    """Called for each piece. `legal` lists its places."""

    def depth(place):
        return sum(y for x, y in place["cells"])

    # Next step: avoid covering empty cells.
    return max(legal, key=depth)
