import random


def turn(view, legal):
    """Called for each move. `view` is the position, and `legal` lists the actions open to you."""
    return random.choice(legal)
