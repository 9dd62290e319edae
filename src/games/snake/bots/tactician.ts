import type { BotContext } from '../../../engine/bot.ts';
import { fraction } from '../../../engine/random.ts';
import type { SnakeGame, View } from '../rules.ts';
import { escapeBy } from './escape.ts';
import { bodyOf, Ground } from './ground.ts';
import { Hunger } from './hunger.ts';
import { rivalsOf } from './rivals.ts';
import { Territory } from './territory.ts';

const OWN = 0;
const OTHER = 1;
// Values are logarithms of the ratio between the two snakes' territories.
const WIN = 100;
const NO_WAY_OUT = 20;
const DRAW = -3;
/** Heads that could meet after the next step can often still avoid it. */
const LATER_DRAW = -1;
/** The value of a step towards a raspberry. A longer snake builds longer walls. */
const APPETITE = 0.06;
const OTHERS_MEAL = -0.2;
const WHIM = 0.001;
/** No raspberry seems further than this, and eating one is worth a few steps more. */
const FAR_STEPS = 25;
const MEAL_STEPS = 30;
/** The search goes one step deeper as long as it has divided fewer cells than this in all. */
const WORK = 15_000;
const MOST_STEPS_AHEAD = 8;

/**
 * Plays a duel by alpha-beta search, several steps ahead. It assumes that the other snake always
 * finds the best reply, and does not look at that snake's queued turns.
 */
export class Tactician {
  readonly #context: BotContext<SnakeGame>;
  readonly #ground: Ground;
  readonly #territory: Territory;
  readonly #hunger = new Hunger();
  /** Each snake's body, followed by the moves that the search is trying. */
  #trails: number[][] = [];
  #raspberries: readonly number[] = [];
  #appetite = 0;
  #work = 0;

  constructor(context: BotContext<SnakeGame>) {
    this.#context = context;
    this.#ground = new Ground(context.setup);
    this.#territory = new Territory(this.#ground);
  }

  move(view: View): number | undefined {
    const { seat, rng } = this.#context;
    const ground = this.#ground;
    const snake = view.snakes[seat]!;
    ground.read(view, seat);
    const { nearest, contested } = rivalsOf(view, seat, ground);
    this.#trails = [bodyOf(snake), bodyOf(nearest)];
    this.#raspberries = view.raspberries;
    // Two snakes that only kept each other off would circle for ever.
    this.#appetite = APPETITE * Math.max(1, this.#hunger.lapsOf(view, snake));
    this.#work = 0;
    const options = ground.movesOf(snake).map((cell) => {
      const { isFound, path } = escapeBy(ground, snake, cell);
      const doom = isFound ? 0 : NO_WAY_OUT - Math.log(path.length);
      const risk = contested.includes(cell) ? DRAW : 0;
      return { cell, bias: WHIM * fraction(rng) - doom + risk, value: 0 };
    });
    for (let depth = 1; depth <= MOST_STEPS_AHEAD && this.#work < WORK; depth++) {
      let best = -Infinity;
      for (const option of options) {
        const { cell, bias } = option;
        option.value = bias + this.#afterReply(cell, 1, depth, best - bias, Infinity);
        best = Math.max(best, option.value);
      }
      options.sort((one, other) => other.value - one.value);
    }
    return options[0]?.cell;
  }

  /** The cells that a snake can enter at a step. */
  #movesAt(side: number, step: number): number[] {
    const { neighbours, opensAt } = this.#ground;
    return neighbours[this.#trails[side]!.at(-1)!]!.filter((cell) => opensAt[cell]! <= step);
  }

  /** The value of the best move after `now` steps. */
  #afterMove(now: number, depth: number, alpha: number, beta: number): number {
    if (now === depth) return this.#evaluate(now);
    let best = now - WIN;
    for (const cell of this.#movesAt(OWN, now + 1)) {
      best = Math.max(best, this.#afterReply(cell, now + 1, depth, Math.max(alpha, best), beta));
      if (best >= beta) break;
    }
    return best;
  }

  /** The value of a move if the other snake makes the best reply to it. */
  #afterReply(cell: number, step: number, depth: number, alpha: number, beta: number): number {
    const replies = this.#movesAt(OTHER, step);
    let worst = replies.includes(cell) ? (step === 1 ? DRAW : LATER_DRAW) : WIN - step;
    for (const reply of replies) {
      if (worst <= alpha) break;
      if (reply === cell) continue;
      const { food, opensAt } = this.#ground;
      const before = [opensAt[cell]!, opensAt[reply]!] as const;
      const gain = this.#appetite * (MEAL_STEPS - step) * food[cell]! + OTHERS_MEAL * food[reply]!;
      opensAt[cell] = this.#trails[OWN]!.push(cell);
      opensAt[reply] = this.#trails[OTHER]!.push(reply);
      const rest = this.#afterMove(step, depth, alpha - gain, Math.min(beta, worst) - gain);
      worst = Math.min(worst, gain + rest);
      [opensAt[cell], opensAt[reply]] = before;
      for (const trail of this.#trails) trail.pop();
    }
    return worst;
  }

  #evaluate(now: number): number {
    const territory = this.#territory;
    territory.divide(this.#trails, now);
    const { sizes } = territory;
    this.#work += this.#ground.opensAt.length;
    let distance = FAR_STEPS;
    for (const cell of this.#raspberries) {
      const arrival = territory.arrivalAt(cell, OWN) ?? Infinity;
      const isEaten = this.#ground.opensAt[cell]! > 0;
      if (!isEaten) distance = Math.min(distance, arrival - now);
    }
    return Math.log(sizes[OWN]! / sizes[OTHER]!) - this.#appetite * distance;
  }
}
