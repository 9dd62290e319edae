import { pick, type Rng } from '../../../engine/random.ts';
import type { Move } from '../moves.ts';
import type { Play } from '../play.ts';
import { snapshotOf } from './model.ts';

/**
 * How quickly a group loses its place as it is tried. The search draws one of these each time, so
 * that it both presses on from the best group and backs out of a dead end.
 */
const IMPATIENCES = [0.1, 0.5, 3];
/** A try counts against a position as much as this many steps on the way to it. */
const STEPS_PER_TRY = 20;
const CANDIDATES = 3;

/** The moves to a position, as a chain of errands. */
export interface Path {
  readonly moves: readonly Move[];
  readonly before?: Path | undefined;
}

export interface Position {
  readonly play: Play;
  readonly path: Path;
  tries: number;
}

/** Positions with the same number of diamonds and about the same cost. */
interface Group {
  readonly cost: number;
  readonly positions: Position[];
  readonly facts: Set<number>;
  tries: number;
}

function least<T>(items: Iterable<T>, rankOf: (item: T) => number): T {
  let [best, bestRank]: [T | undefined, number] = [undefined, Infinity];
  for (const item of items) {
    const rank = rankOf(item);
    if (rank < bestRank) [best, bestRank] = [item, rank];
  }
  return best!;
}

/** The positions that a search may go on from. */
export class Archive {
  readonly #groups = new Map<string, Group>();

  get groupCount(): number {
    return this.#groups.size;
  }

  /** The position that seems nearest to a win. */
  get best(): Position {
    return least(this.#groups.values(), ({ cost }) => cost).positions[0]!;
  }

  /** Keeps a position if one of its facts is new to its group. Returns whether the group is new. */
  offer(play: Play, path: Path, cost: number, facts: readonly number[]): boolean {
    const key = `${play.diamonds} ${Math.round(cost)}`;
    const group = this.#groups.get(key) ?? { cost, positions: [], facts: new Set(), tries: 0 };
    this.#groups.set(key, group);
    const known = group.facts.size;
    for (const fact of facts) group.facts.add(fact);
    if (group.facts.size > known) group.positions.push({ play: snapshotOf(play), path, tries: 0 });
    return known === 0;
  }

  /** Prefers positions that are near a win, seldom tried and soon reached. */
  draw(rng: Rng): Position {
    const impatience = pick(rng, IMPATIENCES);
    const group = least(
      this.#groups.values(),
      ({ cost, tries }) => cost + impatience * Math.sqrt(tries),
    );
    const candidates = Array.from({ length: CANDIDATES }, () => pick(rng, group.positions));
    const position = least(candidates, ({ play, tries }) => play.steps + STEPS_PER_TRY * tries);
    group.tries++;
    position.tries++;
    return position;
  }
}
