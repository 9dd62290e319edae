import type { Cave } from '../cave.ts';
import type { ClassicRun } from '../classic/plan.ts';
import { startClassic, stepClassic } from '../classic/step.ts';
import { EARTH } from '../elements.ts';
import { type Move, WAIT } from '../moves.ts';
import type { Fate, Happening } from '../world.ts';

/** How many steps a person may dawdle wherever a run changes keys. */
const GRACE_STEPS = 3;

/** A moment of play, and the way to it. */
export interface Position {
  readonly cells: Uint8Array;
  readonly active: readonly [Int32Array, Int32Array];
  readonly cell: number;
  readonly diamonds: number;
  readonly exitOpen: boolean;
  readonly fate?: Fate | undefined;
  readonly heard: readonly Happening[];
  readonly move: Move;
  readonly before?: Position | undefined;
}

/** Steps the real rules from any position, with no time limit. */
export class Explorer {
  readonly start: Position;
  readonly #run: ClassicRun;

  constructor(cave: Cave) {
    this.#run = startClassic({ ...cave, seconds: 0 });
    this.start = this.#position(WAIT);
  }

  after(from: Position, move: Move): Position {
    const run = this.#run;
    run.cells.set(from.cells);
    run.active.cells.set(from.active[0]);
    run.active.words.set(from.active[1]);
    run.player.cell = from.cell;
    run.diamonds = from.diamonds;
    run.exitOpen = from.exitOpen;
    run.fate = from.fate;
    run.events.length = 0;
    stepClassic(run, move);
    return this.#position(move, from);
  }

  canRest(from: Position, steps = GRACE_STEPS): boolean {
    let position = from;
    for (let count = 0; count < steps && !position.fate; count++) {
      position = this.after(position, WAIT);
    }
    return !isLost(position);
  }

  #position(move: Move, before?: Position): Position {
    const { cells, active, player, diamonds, exitOpen, fate, events } = this.#run;
    return {
      cells: cells.slice(),
      active: [active.cells.slice(), active.words.slice()],
      cell: player.cell,
      diamonds,
      exitOpen,
      fate,
      heard: events.map(({ kind }) => kind),
      move,
      before,
    };
  }
}

export function isLost({ fate }: Position): boolean {
  return fate !== undefined && fate !== 'exit';
}

export function movesTo(end: Position): Move[] {
  const moves: Move[] = [];
  for (let position = end; position.before; position = position.before) moves.push(position.move);
  return moves.toReversed();
}

/** A 52-bit digest. A rough one does not tell earth from space, so that trails count as one. */
export function digest({ cells, diamonds }: Position, isRough: boolean): number {
  const least = isRough ? EARTH + 1 : EARTH;
  let low = diamonds;
  let high = 1;
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell]! < least) continue;
    const value = cell * 64 + cells[cell]!;
    low = Math.imul(low ^ value, 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high + value, 0x85ebca6b);
    high ^= high >>> 13;
  }
  return (high >>> 12) * 0x1_0000_0000 + (low >>> 0);
}
