def turn(view, legal):
    vx, vy = view["vx"], view["vy"]  # The red ball's velocity.
    nx, ny = view["nx"], view["ny"]  # The line of centres, of length 1.
    # Return the white ball's velocity.
    return [vx, vy]
