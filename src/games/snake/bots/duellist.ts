import { fraction, type Rng } from '../../../engine/random.ts';
import type { Setup, View } from '../rules.ts';
import { escapeBy } from './escape.ts';
import { Ground } from './ground.ts';
import { Hunger } from './hunger.ts';
import { rivalsOf } from './rivals.ts';

/** Values are logarithms of ground, so a cell counts for more the fewer there are. */
export interface Temper {
  /** The value of a step towards a raspberry. */
  readonly appetite: number;
  /** How much the other snake's ground counts beside its own. */
  readonly spite: number;
  /** Within this many steps of a raspberry it does not see that it could be cut off. */
  readonly greedyWithin: number;
}

/** A draw is as bad as being left with so many cells. */
const DRAW_CELLS = 15;
const NO_WAY_OUT = 20;
/** A raspberry that the other snake can reach first seems so many steps further. */
const LOST_RACE = 10;
const WHIM = 0.01;

/** How many cells one snake reaches before the other. */
function groundOf(mine: Int16Array, theirs: Int16Array): number {
  let count = 0;
  for (let cell = 0; cell < mine.length; cell++) if (isFirst(mine, theirs, cell)) count++;
  return count;
}

function isFirst(mine: Int16Array, theirs: Int16Array, cell: number): boolean {
  return mine[cell]! > 0 && (theirs[cell] === 0 || mine[cell]! < theirs[cell]!);
}

/** Plays a duel for ground and raspberries. It does not look at the other's queued turns. */
export class Duellist {
  readonly #ground: Ground;
  readonly #seat: number;
  readonly #temper: Temper;
  readonly #rng: Rng;
  readonly #hunger = new Hunger();

  constructor(setup: Setup, seat: number, temper: Temper, rng: Rng) {
    this.#ground = new Ground(setup);
    this.#seat = seat;
    this.#temper = temper;
    this.#rng = rng;
  }

  move(view: View): number | undefined {
    const ground = this.#ground;
    const { spite, greedyWithin } = this.#temper;
    const snake = view.snakes[this.#seat]!;
    const area = view.cells.length;
    // Two snakes that only kept each other off would circle for ever.
    const appetite = this.#temper.appetite * Math.max(1, this.#hunger.lapsOf(view, snake));
    ground.read(view, this.#seat);
    const { nearest, contested } = rivalsOf(view, this.#seat, ground);
    const replies = ground.movesOf(nearest);
    const theirs = replies.map((cell) => ground.arrivalsFrom(cell));
    const options = ground.movesOf(snake).map((cell) => {
      const mine = ground.arrivalsFrom(cell);
      const distances = view.raspberries.map((raspberry) => {
        const isLost = theirs.some((each) => isFirst(each, mine, raspberry));
        return (mine[raspberry] || view.width + view.height) + (isLost ? LOST_RACE : 0);
      });
      return { cell, mine, distance: Math.min(...distances) };
    });
    const isGreedy = options.some(({ distance }) => distance <= greedyWithin);

    const valueOf = (own: number, other: number): number =>
      Math.log(1 + own) - spite * Math.log(1 + other);
    const values = options.map(({ cell, mine, distance }) => {
      const outcomes = theirs.map((each, reply) => {
        if (replies[reply] === cell) return valueOf(DRAW_CELLS, area - DRAW_CELLS);
        if (isGreedy) return valueOf(area / 2, area / 2);
        return valueOf(groundOf(mine, each), groundOf(each, mine));
      });
      if (contested.includes(cell)) outcomes.push(valueOf(DRAW_CELLS, area - DRAW_CELLS));
      const { isFound, path } = escapeBy(ground, snake, cell);
      const doom = isFound ? 0 : NO_WAY_OUT - Math.log(path.length);
      const worst = Math.min(valueOf(area, 0), ...outcomes);
      return worst - doom - appetite * distance + WHIM * fraction(this.#rng);
    });
    return options[values.indexOf(Math.max(...values))]?.cell;
  }
}
