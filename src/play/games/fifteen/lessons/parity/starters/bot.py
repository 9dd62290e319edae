def turn(view, legal):  # Can this board be solved?
    tiles = view["tiles"]  # Row by row. The gap is 0.
    gap_row = tiles.index(0) // 4  # The top row is 0.
    total = 0
    for at, tile in enumerate(tiles):
        for later in tiles[at + 1:]:
            if 0 < later < tile:
                total += 1
    # Your code goes here.
    return total % 2 == 0
