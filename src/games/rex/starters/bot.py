# A bot for Rex billiards. Points have an x from the left and a y from the top.
#   view["cue"]    the ball that you strike, which must hit another
#   view["balls"]  the other balls on the table
#   view["holes"]  the holes, each with its value
# An action is an aim in whole numbers, and a strength from 1 to 100.
import random


def turn(view, legal):
    """Called for each shot. `legal` is only a sample here: any aim is allowed."""
    if not view["balls"]:
        return random.choice(legal)
    cue, target = view["cue"], random.choice(view["balls"])

    # Next step: hit the ball on the side that sends it to a hole, and spare view["mushroom"].
    return {
        "x": round(10 * (target["x"] - cue["x"])) + random.randint(-200, 200),
        "y": round(10 * (target["y"] - cue["y"])) or 1,
        "strength": random.randint(40, 80),
    }
