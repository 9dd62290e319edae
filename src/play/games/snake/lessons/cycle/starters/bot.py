def turn(view, legal):
    x, y = view["you"]["body"][0]  # From 0, at the top left.
    right, bottom = view["width"] - 1, view["height"] - 1
    if x == 0:
        return "right" if y == 0 else "up"
    if y % 2 == 0:
        return "down" if x == right else "right"
    # The rows 1, 3, 5 and 7. Your code goes here.
    return "left"
