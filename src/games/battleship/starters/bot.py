# Battleship. An action is a cell: y * width + x.
#   view["enemy"]["rows"]: "." untried, "o" miss, "x" hit
#   view["enemy"]["hits"]: the cells that you have hit
import random


def turn(view, legal):
    """Called for each move. `legal` lists your options."""
    if view["phase"] == "placing":
        return "ready"

    # Next step: shoot beside a hit.
    return random.choice(legal)
