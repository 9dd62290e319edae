# Snake. A point is [x, y], from the top left.
#   view["you"]["body"]: your points, the head first
#   view["raspberries"]: their points
STEPS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}


def turn(view, legal):
    """Called for each step. `legal` lists your options."""
    x, y = view["you"]["body"][0]
    goal_x, goal_y = view["raspberries"][0]

    def distance_after(way):
        step_x, step_y = STEPS[way]
        return abs(x + step_x - goal_x) + abs(y + step_y - goal_y)

    # Next step: keep out of the walls and your own body.
    return min(legal, key=distance_after)
