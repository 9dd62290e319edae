def turn(view, legal):  # At least how many moves are left?
    estimate = 0
    for cell, tile in enumerate(view["tiles"]):
        if tile == 0:  # The gap.
            continue
        row, column = divmod(cell, 4)
        home_row, home_column = divmod(tile - 1, 4)
        if row != home_row or column != home_column:
            estimate += 1  # Change this line.
    return estimate
