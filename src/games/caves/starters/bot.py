# Caves. An action is "u", "r", "d", "l", or "." to wait.
#   view["rows"]: "." earth, "d" diamond, "Y" open exit
#   view["miner"]: where you are, as [x, y]
import random

STEPS = {"u": (0, -1), "r": (1, 0), "d": (0, 1), "l": (-1, 0)}


def turn(view, legal):
    """Called for each step. `legal` lists your options."""
    x, y = view["miner"]

    def sign_towards(way):
        step_x, step_y = STEPS[way]
        return view["rows"][(y + step_y) % view["height"]][(x + step_x) % view["width"]]

    # Next step: find the shortest way to a diamond.
    for wanted in "Yd. ":
        ways = [way for way in STEPS if sign_towards(way) == wanted]
        if ways:
            return random.choice(ways)
    return random.choice(legal)
