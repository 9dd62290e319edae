from random import randrange  # randrange(3) is 0, 1 or 2.

def shuffle(cards):
    for place in range(len(cards) - 1, -1, -1):  # 3, 2, 1, 0
        other = randrange(len(cards))
        cards[place], cards[other] = cards[other], cards[place]
    return cards

def turn(view, legal):
    return [shuffle(cards) for cards in view["packs"]]
