import type { Replay } from '../../engine/replay.ts';
import type { Cave } from './cave.ts';
import { caveOf, inspect } from './files/build.ts';
import { trying } from './files/check.ts';
import type { CaveSet, Recording } from './files/set.ts';
import type { Setup } from './rules.ts';
import { parseMoves, replayOfMoves } from './runs.ts';

/** The caves of a set as they are played, one after another. Each is known by its index. */
export class PlayableSet {
  readonly name: string;
  readonly set: CaveSet;
  /** Whether any cave differs from one difficulty to the next. */
  readonly hasLevels: boolean;

  constructor(name: string, set: CaveSet) {
    this.name = name;
    this.set = set;
    this.hasLevels = set.caves.some(({ levels }) => levels > 1);
  }

  /** A setup for a cave that has been built already. */
  place(cave: Cave, index: number, level: number): Setup {
    return { cave, set: this.name, number: index + 1, ...(this.hasLevels && { level }) };
  }

  /** Throws a Problem that says what the cave lacks, if it cannot be played. */
  setupOf(index: number, level: number, seed: number): Setup {
    return this.place(caveOf(this.set.caves[index]!, level, seed), index, level);
  }

  /** The first cave after this one that can be played. */
  after(index: number, level: number, seed: number): Setup | undefined {
    for (let next = index + 1; next < this.set.caves.length; next++) {
      const { cave, fault } = inspect(this.set.caves[next]!, level, seed);
      if (cave && !fault) return this.place(cave, next, level);
    }
    return undefined;
  }

  /** Looks for a recording that Octet can play to the exit, at that difficulty if there is one. */
  *findWin(index: number, level: number): Generator<void, Recording | undefined> {
    const entry = this.set.caves[index]!;
    const rank = (each: Recording): number =>
      2 * Number(each.level === level) + Number(each.success);
    for (const recording of entry.recordings.toSorted((one, other) => rank(other) - rank(one))) {
      if ((yield* trying(entry, recording)).outcome?.exit) return recording;
    }
    return undefined;
  }

  /** Throws a Problem if the recording or its cave is unfit. */
  replayOf(index: number, { level, seed, moves }: Recording): Replay {
    return replayOfMoves(this.setupOf(index, level, seed), parseMoves(moves));
  }
}
