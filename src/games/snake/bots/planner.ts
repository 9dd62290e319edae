import { below, fraction, type Rng } from '../../../engine/random.ts';
import { circuitOf } from './circuit.ts';
import { outlineCost, Outlook } from './outlook.ts';
import { guessMeal, Signposts, tasteOf } from './signposts.ts';
import type { Streets } from './streets.ts';
import { Timetable } from './timetable.ts';
import { type SearchKind, type Style, Trial } from './trial.ts';

/** A longer route has more to gain, so it gets more trials. */
const TRIALS = { least: 20, perStep: 3, most: 400 };
/** The signposts are put up anew for each of the first trials, and then now and again. */
const FRESH = { first: 6, every: 40, untilFoundEvery: 4 };
const SWERVING_SHARE = 0.75;
const STRAIGHT = { share: 0.3, mostChoices: 16 };
/** A trial is given up when it is so much longer than the best that it could hardly win. */
const OVERRUN = { steps: 8, shareOfOutlook: 0.6 };

/**
 * Chooses the route to the next meal. The shortest tends to cut the field to pieces, so it tries
 * many, most of them variations of the best so far, and adds to each one's steps what the
 * position at its end will cost.
 */
export class Planner {
  readonly #streets: Streets;
  readonly #rng: Rng;
  readonly #kind: SearchKind;
  readonly #trial: Trial;
  readonly #best: Timetable;
  readonly #before: Outlook;
  readonly #after: Outlook;
  readonly #signposts: Signposts;

  constructor(streets: Streets, tailKills: boolean, rng: Rng) {
    this.#streets = streets;
    this.#rng = rng;
    this.#trial = new Trial(streets);
    this.#best = new Timetable(streets);
    this.#before = new Outlook(streets);
    this.#after = new Outlook(streets);
    this.#signposts = new Signposts(streets);
    const { costs } = this.#signposts;
    const isGoal = new Uint8Array(costs.length);
    this.#kind = { snake: new Timetable(streets), isGoal, costs, tailKills };
  }

  /** The cells to enter, up to the next meal at most; none if the streets offer no move. */
  plan(body: readonly number[], goals: readonly number[]): number[] {
    const { snake, isGoal, tailKills } = this.#kind;
    snake.lay(body);
    isGoal.fill(0);
    for (const goal of goals) isGoal[goal] = 1;
    this.#search(goals);
    if (this.#best.steps > 0) return this.#best.route;

    // The circuit walls nothing in, while the tail lets out whatever was: it must come to a meal.
    const circuit = circuitOf(this.#streets, body);
    if (circuit.length === 0) return tailKills ? [] : [body[0]!];
    const meal = circuit.findIndex((cell) => isGoal[cell]);
    return meal < 0 ? circuit : circuit.slice(0, meal + 1);
  }

  #search(goals: readonly number[]): void {
    const { snake, tailKills } = this.#kind;
    const [trial, best] = [this.#trial, this.#best];
    const tried = new Set<number>();
    best.copy(snake);
    this.#before.survey(snake, 0);
    let expected = Math.min(...goals.map((goal) => this.#before.arrivalAt(goal)));
    let lowest = Infinity;
    let { mostSteps } = snake;

    const trials = (): number => Math.min(TRIALS.most, TRIALS.least + TRIALS.perStep * expected);
    for (let count = 0; count < trials(); count++) {
      const every = best.steps > 0 ? FRESH.every : FRESH.untilFoundEvery;
      const isFresh = count < FRESH.first || count % every === 0;
      if (isFresh) this.#signposts.putUp(goals, snake, this.#before, tasteOf(this.#rng, expected));
      const eats = trial.run(this.#kind, this.#style(isFresh, expected, mostSteps));
      if (!eats || tried.has(trial.hash)) continue;
      tried.add(trial.hash);

      const cost = trial.steps + outlineCost(trial);
      // The tail rests in the step of a meal.
      const outlook = cost < lowest ? this.#after.survey(trial, trial.steps - 1) : Infinity;
      if (cost + outlook >= lowest || (tailKills && this.#wallsIn(trial))) continue;
      best.copy(trial);
      lowest = cost + outlook;
      expected = best.steps;
      const overrun = OVERRUN.steps + OVERRUN.shareOfOutlook * outlook;
      mostSteps = Math.min(snake.mostSteps, expected + overrun);
    }
  }

  #style(isFresh: boolean, expected: number, mostSteps: number): Style {
    const rng = this.#rng;
    const model = this.#best;
    const varies = !isFresh && model.steps > 0;
    const goesStraight = !isFresh && fraction(rng) < STRAIGHT.share;
    return {
      model,
      follows: varies ? below(rng, model.steps) : 0,
      swerves: varies && fraction(rng) < SWERVING_SHARE,
      straight: goesStraight ? below(rng, 1 + below(rng, STRAIGHT.mostChoices)) : 0,
      mealAt: guessMeal(rng, expected),
      mostSteps,
    };
  }

  /**
   * Where the tail kills, a run of raspberries could use up all the room between head and tail.
   * That cannot happen while the circuit takes in every free cell.
   */
  #wallsIn({ line, length, steps }: Timetable): boolean {
    const body = line.subarray(steps - 1, length + steps);
    return body.length + circuitOf(this.#streets, body).length < this.#streets.size;
  }
}
