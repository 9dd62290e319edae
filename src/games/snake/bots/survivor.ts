import { fraction, type Rng } from '../../../engine/random.ts';
import type { Setup, View } from '../rules.ts';
import { segment } from '../snake.ts';
import { escapeBy } from './escape.ts';
import { Ground } from './ground.ts';
import { Hunger } from './hunger.ts';

/** After so long without a meal it begins to wander at random. */
const RESTLESS_LAPS = 1;
/** And after so long it takes any risk, so that no game goes on for ever. */
const DESPERATE_LAPS = 20;

/** Plays a lone snake from any position: towards a raspberry, by moves that leave a way out. */
export class Survivor {
  readonly #ground: Ground;
  readonly #rng: Rng;
  readonly #hunger = new Hunger();
  /** The way out that came with the last move, from that move on. */
  #wayOut: readonly number[] = [];

  constructor(setup: Setup, rng: Rng) {
    this.#ground = new Ground(setup);
    this.#rng = rng;
  }

  /** The next cell, if any is open. Those that are `favoured` come first. */
  move(view: View, favoured: (cell: number) => boolean = () => false): number | undefined {
    const ground = this.#ground;
    const snake = view.snakes[0]!;
    const area = view.cells.length;
    ground.read(view, 0);

    const hunger = this.#hunger.lapsOf(view, snake);
    const isRestless = hunger > RESTLESS_LAPS;
    const costOf = (cell: number): number => {
      const arrivals = ground.arrivalsFrom(cell);
      const distance = Math.min(...view.raspberries.map((each) => arrivals[each] || area));
      const whim = fraction(this.#rng) * (isRestless ? 4 : 1);
      return distance + whim - (favoured(cell) && !isRestless ? area : 0);
    };
    const moves = ground
      .movesOf(snake)
      .map((cell) => ({ cell, cost: costOf(cell) }))
      .sort((a, b) => a.cost - b.cost);
    if (hunger > DESPERATE_LAPS) return moves[0]?.cell;

    const known = this.#wayOut[0] === segment(snake, 0) ? this.#wayOut.slice(1) : [];
    let longest: readonly number[] = [];
    for (const { cell } of moves) {
      const { isFound, path } = escapeBy(ground, snake, cell);
      const fillsField = snake.length + ground.food[cell]! === area;
      if (isFound || fillsField) return (this.#wayOut = path)[0];
      if (path.length > longest.length) longest = path;
    }
    this.#wayOut = moves.some(({ cell }) => cell === known[0]) ? known : [];
    return this.#wayOut[0] ?? longest[0];
  }
}
