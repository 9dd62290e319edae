import type { Cave } from '../cave.ts';
import { activate } from '../classic/active.ts';
import '../community/index.ts';
import { secondMs } from '../community/physics.ts';
import { STEEL } from '../elements.ts';
import { type Move, WAIT } from '../moves.ts';
import { begin, type Play, step } from '../play.ts';
import type { View } from '../rules.ts';

/** A bot that joins late replays this many steps at most, to bring a cave's timers up to date. */
const MOST_CAUGHT_UP = 100;
const MOST_WORK_AHEAD = 40_000;

/** A cave in play that shares its memory of the last step, and so is only for `copyOf` to read. */
export function snapshotOf(play: Play): Play {
  const own = { cells: play.cells.slice(), player: { ...play.player }, events: [], heard: {} };
  if ('physics' in play) {
    const generator = { ...play.generator, words: play.generator.words.slice() };
    const amoebas = { amoeba: { ...play.amoeba }, otherAmoeba: { ...play.otherAmoeba } };
    // Marks outlive a step only where the cave begins with some.
    const marks = play.steps === 0 ? play.marks.slice() : play.marks;
    const [gear, trail] = [{ ...play.gear }, play.trail.slice()];
    return { ...play, ...own, ...amoebas, generator, marks, gear, trail };
  }
  const active = { cells: play.active.cells.slice(), words: play.active.words.slice() };
  return { ...play, ...own, active };
}

/** A cave to try moves in. It shares `motion`, `was` and `changed`, which each step first clears. */
export function copyOf(play: Play): Play {
  const copy = snapshotOf(play);
  return 'claims' in copy ? { ...copy, claims: new Uint32Array(copy.cells.length) } : copy;
}

export function isLost({ fate }: Play): boolean {
  return fate !== undefined && fate !== 'exit';
}

export function waits(count: number): Move[] {
  return Array.from({ length: count }, () => WAIT);
}

/** What the last step cost, in units of about a microsecond. Bots count these in place of time. */
export function workOf(play: Play): number {
  return 2 + play.changed.length / 4 + ('physics' in play ? play.cells.length / 150 : 0);
}

/** A copy of the cave after some moves. It stops early at a win, a loss or too much work. */
export function after(play: Play, moves: Iterable<Move>): Play {
  const copy = copyOf(play);
  let work = 0;
  for (const move of moves) {
    if (copy.fate || work > MOST_WORK_AHEAD) break;
    step(copy, move);
    work += workOf(copy);
  }
  return copy;
}

/**
 * A bot's own copy of the cave, which it builds from the setup and corrects by the view. It is
 * exact, except that a view does not show the random generator and timers of a community cave.
 * Those are only estimated if somebody else has played before the bot.
 */
export class Model {
  readonly play: Play;
  #expected: Move = WAIT;

  constructor(cave: Cave) {
    this.play = begin(cave);
  }

  /** Notes the move that the next step will make, and returns it. */
  expect(move: Move): Move {
    return (this.#expected = move);
  }

  /** Catches up with a view. Returns whether that is what the expected move leads to. */
  follow(view: View): boolean {
    const { play } = this;
    const behind = view.steps - play.steps;
    for (let done = 0; done < Math.min(behind, MOST_CAUGHT_UP) && !play.fate; done++) {
      step(play, done === 0 ? this.#expected : WAIT);
    }
    const isSame =
      !play.fate &&
      play.steps === view.steps &&
      play.diamonds === view.diamonds &&
      play.cells.every((element, cell) => element === view.cells[cell]);
    if (!isSame) this.#adopt(view);
    return isSame && behind === 1;
  }

  #adopt(view: View): void {
    const { play } = this;
    const { steps, diamonds, quota, exitOpen, score, secondsLeft, magic, fate } = view;
    Object.assign(play, { steps, diamonds, quota, exitOpen, score, secondsLeft, magic, fate });
    Object.assign(play.player, view.player);
    play.cells.set(view.cells);
    if ('physics' in play) {
      play.timeMs = (secondsLeft ?? 0) * secondMs(play.physics);
      Object.assign(play.gear, view.gear);
      return;
    }
    play.claims.fill(0);
    play.cells.forEach((element, cell) => element > STEEL && activate(play.active, cell));
  }
}
