import type { Viewer } from '../../../engine/game.ts';
import { pick, type Rng } from '../../../engine/random.ts';
import { faultOfLayout } from '../layout.ts';
import type { Battleship } from '../rules.ts';
import { berthsOf, cellsOf, type Ship } from '../ship.ts';

/** Changes what a viewer may not know: it moves each ship that no shot has found to untried water. */
export function disguise({ harbour, sides }: Battleship['state'], viewer: Viewer, rng: Rng): void {
  if (sides.some(({ ships, sunk }) => sunk.length === ships.length)) return;
  for (const side of sides.filter((_, owner) => owner !== viewer)) {
    const isUntried = (ship: Ship): boolean =>
      cellsOf(harbour, ship).every((cell) => side.marks[cell] === 'untried');
    side.ships.forEach((ship, index) => {
      const berth = pick(rng, berthsOf(harbour, ship.length));
      const moved = side.ships.with(index, berth);
      if (isUntried(ship) && isUntried(berth) && !faultOfLayout(harbour, moved)) side.ships = moved;
    });
  }
}
