# AND is written &, and OR is written |.
def turn(view, legal):
    piece, well = view["piece"], view["well"]  # One row each.
    if piece == well:  # Mend this test.
        return "hit"
    if well == 255:  # And this one.
        return "full"
    return "free"
