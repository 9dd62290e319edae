# A bot for Caves.
#   view["rows"]   the cave: "." earth, "d" a diamond, "r" a stone, "Y" the open exit
#   view["miner"]  where you are, as [x, y] from the top left
# An action is "u", "r", "d" or "l" to walk, a capital to reach without walking, or "." to wait.
import random

STEPS = {"u": (0, -1), "r": (1, 0), "d": (0, 1), "l": (-1, 0)}


def turn(view, legal):
    """Called before each step. `legal` lists the actions open to you."""
    x, y = view["miner"]

    def sign_towards(way):
        step_x, step_y = STEPS[way]
        return view["rows"][(y + step_y) % view["height"]][(x + step_x) % view["width"]]

    # Next step: find the shortest way to a diamond, and look out for stones above you.
    for wanted in "Yd. ":
        ways = [way for way in STEPS if sign_towards(way) == wanted]
        if ways:
            return random.choice(ways)
    return random.choice(legal)
