def solve(pegs, jumps):  # 1 is a peg, and 0 an empty hole.
    if sum(pegs) == 1:
        return []
    for start, over, end in jumps:
        if pegs[start] and pegs[over] and not pegs[end]:
            pegs[start], pegs[over], pegs[end] = 0, 0, 1
            rest = solve(pegs, jumps)
            if rest is not None:
                return [[start, over, end]] + rest
            # That jump has failed. Your code goes here.
    return None

def turn(view, legal):
    return solve(view["pegs"], view["jumps"]) or []
