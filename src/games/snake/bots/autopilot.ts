import type { Rng } from '../../../engine/random.ts';
import { BODY, RASPBERRY } from '../field.ts';
import type { Setup, View } from '../rules.ts';
import { segment } from '../snake.ts';
import { bodyOf } from './ground.ts';
import { Planner } from './planner.ts';
import { leadsTo, onStreets, streetPlans, type Streets } from './streets.ts';
import { Survivor } from './survivor.ts';

/** How many of a body's joints go against the streets. */
function offencesOf(streets: Streets, body: readonly number[]): number {
  return body.filter((cell, index) => index > 0 && !leadsTo(streets, body[index - 1]!, cell))
    .length;
}

/** The one-way system that the snake's body fits best. */
export function streetsFor(setup: Setup, view: View): Streets {
  const body = bodyOf(view.snakes[0]!);
  return streetPlans(setup, setup.wrap).reduce((best, each) =>
    offencesOf(each, body) < offencesOf(best, body) ? each : best,
  );
}

/**
 * Fills the field with a lone snake. One that keeps to the streets, as a new one does, cannot
 * lose. Any other forages along them until its whole body does.
 */
export class Autopilot {
  readonly #streets: Streets;
  readonly #planner: Planner;
  readonly #survivor: Survivor;
  /** Where the head is to be at each step from `#plannedAt` on. */
  #route: readonly number[] = [];
  #plannedAt = 0;

  constructor(setup: Setup, view: View, rng: Rng) {
    this.#streets = streetsFor(setup, view);
    this.#planner = new Planner(this.#streets, setup.tailKills, rng);
    this.#survivor = new Survivor(setup, rng);
  }

  move(view: View): number | undefined {
    const streets = this.#streets;
    const head = onStreets(streets, segment(view.snakes[0]!, 0));
    const driven = view.steps - this.#plannedAt;
    if (this.#route[driven] !== head || driven === this.#route.length - 1) {
      this.#route = [head, ...this.#plan(view)];
      this.#plannedAt = view.steps;
    }
    const next = this.#route[view.steps - this.#plannedAt + 1];
    if (next !== undefined) return next === streets.spare?.twin ? this.#atCorner(view) : next;
    return this.#survivor.move(view, (cell) => leadsTo(streets, head, cell));
  }

  #plan({ snakes, raspberries }: View): number[] {
    const streets = this.#streets;
    const place = (cell: number): number => onStreets(streets, cell);
    const body = bodyOf(snakes[0]!).map(place);
    if (offencesOf(streets, body) > 0 || new Set(body).size < body.length) return [];
    return this.#planner.plan(body, raspberries.map(place));
  }

  /** The snake may hold both the spare cell and its twin only with its last bite. */
  #atCorner({ cells, snakes }: View): number {
    const { spare, size } = this.#streets;
    const pair = [spare!.twin, spare!.cell];
    const mayEat = snakes[0]!.length === size || pair.every((cell) => cells[cell] !== BODY);
    return pair.find((cell) => (cells[cell] === RASPBERRY) === mayEat) ?? pair[0]!;
  }
}
