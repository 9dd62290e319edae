import random

def neighbours(cell):  # The cells are 0 to 99, row by row.
    row = [n for n in (cell - 1, cell + 1) if n // 10 == cell // 10]
    return row + [cell - 10, cell + 10]

def turn(view, legal):  # legal lists the untried cells.
    if view["phase"] == "placing":
        return "ready"
    for hit in view["enemy"]["hits"]:
        for cell in neighbours(hit):
            pass  # Your code goes here.
    return random.choice(legal)
