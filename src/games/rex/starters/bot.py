# Rex. An action is an aim and a strength from 1 to 100.
# x counts from the left, and y from the top.
#   view["cue"]: the ball that you strike
#   view["balls"]: the others; view["holes"]: their targets
import random


def turn(view, legal):
    """Called for each shot. `legal` is only a sample."""
    if not view["balls"]:
        return random.choice(legal)
    cue, target = view["cue"], random.choice(view["balls"])

    # Next step: hit the side that sends it to a hole.
    return {
        "x": round(10 * (target["x"] - cue["x"])) + random.randint(-200, 200),
        "y": round(10 * (target["y"] - cue["y"])) or 1,
        "strength": random.randint(40, 80),
    }
