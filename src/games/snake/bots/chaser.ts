import type { BotContext } from '../../../engine/bot.ts';
import { fraction } from '../../../engine/random.ts';
import type { SnakeGame, View } from '../rules.ts';
import { Ground } from './ground.ts';

/** Takes the shortest way to a raspberry. A careful one keeps out of places too small for it. */
export class Chaser {
  readonly #context: BotContext<SnakeGame>;
  readonly #isCareful: boolean;
  readonly #ground: Ground;

  constructor(context: BotContext<SnakeGame>, isCareful: boolean) {
    this.#context = context;
    this.#isCareful = isCareful;
    this.#ground = new Ground(context.setup);
  }

  move(view: View): number | undefined {
    const { seat, rng } = this.#context;
    const snake = view.snakes[seat]!;
    const area = view.cells.length;
    this.#ground.read(view, seat);
    const moves = this.#ground.movesOf(snake);
    const costs = moves.map((cell) => {
      const arrivals = this.#ground.arrivalsFrom(cell);
      const room = this.#isCareful ? arrivals.filter(Boolean).length : area;
      const distance = Math.min(...view.raspberries.map((each) => arrivals[each] || area));
      return Math.max(0, snake.length - room) * area + distance + fraction(rng);
    });
    return moves[costs.indexOf(Math.min(...costs))];
  }
}
