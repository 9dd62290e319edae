import { LEFT, RIGHT, type Streets } from './streets.ts';
import { Timetable } from './timetable.ts';

/** What every trial for one meal has in common. */
export interface SearchKind {
  readonly snake: Timetable;
  /** 1 where a raspberry is. */
  readonly isGoal: Uint8Array;
  /** The signposts: for each cell, the cost of going on to a raspberry. */
  readonly costs: Float64Array;
  readonly tailKills: boolean;
}

export interface Style {
  /** It follows this route for some steps, and leaves it at the next choice if it `swerves`. */
  readonly model: Timetable;
  readonly follows: number;
  readonly swerves: boolean;
  /** For how many choices it then drives straight on, before it heeds the signposts. */
  readonly straight: number;
  /** Given the choice, it walls no cells in beyond this step. */
  readonly mealAt: number;
  readonly mostSteps: number;
}

/** Drives a route to a raspberry, in the mind. */
export class Trial extends Timetable {
  /** The same for equal routes, and almost never for others. */
  hash = 0;
  readonly #streets: Streets;

  constructor(streets: Streets) {
    super(streets);
    this.#streets = streets;
  }

  /** Whether the route ends in a meal. */
  run({ snake, isGoal, costs, tailKills }: SearchKind, style: Style): boolean {
    const { exits, size } = this.#streets;
    const { leftAt } = this;
    let { swerves, straight } = style;
    let goesLeft = true;
    this.copy(snake);
    this.hash = 0;
    for (let step = 1; step <= style.mostSteps; step++) {
      const left = exits[2 * this.head + LEFT]!;
      const right = exits[2 * this.head + RIGHT]!;
      const tailSteps = tailKills ? step - 1 : step;
      if (step <= style.follows) goesLeft = style.model.cellAt(step) === left;
      else if (left === right || leftAt[right]! > tailSteps) goesLeft = true;
      else if (leftAt[left]! > tailSteps) goesLeft = false;
      else if (swerves) {
        goesLeft = style.model.cellAt(step) !== left;
        swerves = false;
      } else {
        const until = Math.max(step, style.mealAt);
        const ringsLeft = this.wallsInUntil(left, LEFT) > until;
        const ringsRight = this.wallsInUntil(right, RIGHT) > until;
        if (ringsLeft !== ringsRight) goesLeft = ringsRight;
        // A straight street passes blocks on its left and its right by turns.
        else if (straight-- > 0 || costs[left] === costs[right]) goesLeft = !goesLeft;
        else goesLeft = costs[left]! < costs[right]!;
      }

      const next = goesLeft ? left : right;
      if (leftAt[next]! > tailSteps) return false;
      // A raspberry on the spare cell, with the tail on its twin, must wait unless it is the last.
      const eats = isGoal[next] === 1 && (leftAt[next]! < step || this.length === size);
      this.drive(next);
      this.hash = (Math.imul(this.hash, 1_000_003) + next) & 0x3fff_ffff;
      if (eats) return true;
    }
    return false;
  }
}
