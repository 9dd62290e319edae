title = Where should I shoot?
    .about = From luck to probability: count the places where a ship could be.

step-lucky = Pure luck
    .text = Hide your fleet: drag a ship, or tap it to turn it. Lucky, a computer player, cannot see it, and shoots at random. The ships cover 17 of the 100 cells.
    .question = About how many shots will sink them all?
    .code =
        until the fleet is sunk:
          shoot at any untried cell
    .reveal = It took { $shots } shots. The very last piece of a ship is nearly always among the last cells to be tried.
    .touch = Move a ship. Can you help Lucky, or make it worse?
step-count = Count the places
    .text = Not all cells are alike. Lay a ship in every place where it fits, and give a point to each cell under it.
    .question = Which cell will get the most points?
    .corner = A corner
    .edge = One on an edge
    .middle = One in the middle
    .code =
        for each length of ship:
          for each place, across and down:
            if no miss lies there:
              add 1 to each cell under it
    .reveal = The corner A1 has { $corner }, E1 on the edge has { $edge }, and E5 in the middle has { $middle }. The more places cover a cell, the likelier is a ship there.
    .touch = Tap a cell to put a miss on it. What happens round it?
step-logician = Shoot at the highest number
    .text = The next player, the Logician, counts like this before every shot. Cells beside a hit get extra points, since the rest of that ship must be near.
    .question = About how many shots will it need for your fleet?
    .code =
        until the fleet is sunk:
          count the places over each cell
          for each hit:
            add 6 left and right, 5 up and down
          shoot at the highest number
    .reveal = { $shots } shots. Every miss teaches it something. But it wastes shots round ships that are already sunk.
    .touch = Move your ships. Where does it look last?
step-admiral = From points to chances
    .text = The third player, the Admiral, imagines whole fleets that fit all it has seen. If 30 in 100 of them cover a cell, its chance of a hit there is 30%.
    .question = What is its best chance for the very first shot, in per cent?
    .code =
        until the fleet is sunk:
          imagine fleets that fit the shots
          for each cell:
            chance ← share of them covering it
          shoot where a hit is likely
            and a miss would tell much
    .reveal = Only { $chance }% at first, but one hit makes the chances beside it leap. It sank your fleet in { $shots } shots.
    .touch = Step back to a first hit, and look at the numbers round it.
step-games = One game proves nothing
    .text = Anyone can be lucky once. So let them shoot at { $games } random fleets. The Admiral thinks slowly, so it gets only a tenth of them. The taller a bar, the more games took that many shots.
    .question = How many shots will the Admiral need on average?
    .reveal = On average, Lucky needs { $lucky }, the Logician { $logician } and the Admiral { $admiral }. The hills overlap: the better player can still lose a game.
    .touch = Drag the slider under the bars. Who finishes within so many shots?
step-bot = Your turn: beat luck
    .text = This bot shoots at random. Make it shoot at an untried cell beside a hit, if there is one. It must sink { $fleets } fleets in at most { $shots } shots on average.
    .hint = If the cell is in legal, return it. In Python: “if cell in legal: return cell”. In JavaScript: “if (legal.includes(cell)) return cell;”.

say-fleet = Your fleet. No shot has been fired.
say-shot = Shot { $shots }. { $reason }
say-sunk = The fleet is sunk with shot { $shots }.
say-empty = No place has been counted yet.
say-fits = A ship fits from { $from } to { $to }. Each of those cells gets a point.
say-blocked = A miss is in the way from { $from } to { $to }. No points.
say-counted = All places are counted. The highest number is { $count }, at { $cell }.
say-pulled = Cells beside a hit get more. Now the highest is { $count }, at { $cell }.
say-chances = The numbers are chances. The best is { $count }%, at { $cell }.
say-games = { $games ->
        [0] No game has been played yet.
       *[other] Fleets: { $games }. Average shots: Lucky { $lucky }, Logician { $logician }, Admiral { $admiral }.
    }

variables =
    .shots = shots
    .hits = hits
    .length = length
    .places = places
chart =
    .fleet = Your fleet. Enter turns a ship, and Shift with an arrow moves it.
    .count = The chart. Enter puts a miss on a cell, or takes it away.
hunter-tally = average { $mean } · { $percent }% within { $limit } shots
shots-axis = Number of shots

bot-slow = Your bot needs { $mean } shots on average, over { $fleets } fleets. The aim is { $shots } or fewer.
bot-good = Your bot needs { $mean } shots on average, over { $fleets } fleets. How much further can you take it?
