title = Is this shuffle fair?
    .about = A fair shuffle, and one that only looks fair.

step-hand = You are the dice
    .text = This is how Pairs shuffles. Tap any card with a frame. It swaps into the place under the arrow, and stays there for good.
    .code =
        for each place, from the last:
          pick a card up to that place
          swap it into the place
    .touch = Can you make F E D C B A? Is there more than one way?
step-fair = One way to each order
    .text = Now dice do the picking: first among six cards, then among five, and so on. This is the Fisher–Yates shuffle.
    .question = In how many ways can the dice fall?
    .code =
        for each place, from the last:
          pick a card up to that place
          swap it into the place
    .reveal = There are { $ways } ways, and six cards have just as many orders. Each order has one way, so all are equally likely. That is what fair means.
    .touch = Step back and tap a card, to overrule the dice.
step-naive = A tempting change
    .text = Many programmers pick among all six cards every time. More mixing must be better, surely? Call this the naive shuffle.
    .question = In how many ways can the dice fall now?
    .code =
        for each place, from the last:
          pick any card at all
          swap it into the place
    .reveal = There are { $ways } ways, but still only { $orders } orders. That is { $each } ways for each, which is not a whole number. So some orders must get more ways than others.
    .touch = Shuffle again. Could you tell by looking that something is wrong?
step-piles = Follow every way
    .text = With three cards we can try every way that the dice can fall, first in the naive shuffle. Each way, such as 1 3 2, goes on the pile of the order that it makes.
    .question = Will the six piles be equally high?
    .even = Yes
    .uneven = No
    .reveal = The lowest pile has { $low }, and the highest { $high }. A shuffle is fair only if these are the same.
    .touch = Now try the other shuffle.
step-heat = Does it matter?
    .text = Run each shuffle { $runs } times, and count where each card lands. An orange square will mean too often, and a blue disc too seldom.
    .question = Which will put each card in each place equally often?
    .fair = Fisher–Yates
    .naive = Naive
    .both = Both
    .reveal = Fisher–Yates stays between { $fairLow }% and { $fairHigh }%. The naive shuffle goes from { $low }% to { $high }%. Luck fades with more runs, but a fault stays.
    .touch = Change the number of cards. Where would you look for the card A?
step-code = Your turn: make it fair
    .text = This code is the naive shuffle. Change one line to make it fair. Octet runs it { $runs } times on { $cards } cards, and counts the orders.
    .hint = The other card may come from 0 up to place, and place itself counts too. That is place + 1 choices.

say-order = The order is { $order }.
say-picked = The dice pick { $card } for place { $place }.
say-shuffled = Shuffled: { $order }.
say-no-ways = Ways for the dice to fall: { $ways }.
say-way = The dice { $dice } make { $order }.
say-runs = Shuffles so far: { $runs }.

variables =
    .place = place
    .ways = ways
method = Shuffle
    .fair = Fisher–Yates
    .naive = Naive
    .yours = Your shuffle
row-of-cards = The cards. Enter picks one for the next swap.
card-at = Place { $place }: { $card }
choices-so-far = Ways to pick, so far
shuffle-again = Shuffle again
card-count = Cards
heat-key = How often each card (A, B…) lands in each place (1, 2…), in per cent
heat-map = The shares go from { $low }% to { $high }%.

no-such-swap = This link picks a card that the shuffle cannot pick.
no-such-pack = The number of cards must be one of these: { $counts }.
code-loses-cards = Your code must give back every pack, with each of its cards exactly once.
code-unfair = Each order should come up about { $even } times. But the count of { $common } is { $high }, and that of { $rare } only { $low }.
code-fair = Every order came up between { $low } and { $high } times. That is as even as luck allows.
