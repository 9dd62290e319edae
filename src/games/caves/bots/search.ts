import { below, type Rng } from '../../../engine/random.ts';
import { AMOEBA, isBlast, isCreature, isResting, kindOf } from '../elements.ts';
import { type Move, WAIT } from '../moves.ts';
import { type Play, step } from '../play.ts';
import { costOf, factsOf } from './appraisal.ts';
import { Archive, type Path } from './archive.ts';
import { drawErrand } from './errands.ts';
import { copyOf, isLost, snapshotOf, waits, workOf } from './model.ts';
import { Survey } from './survey.ts';

/** An outing ends after this many errands that lead to no new group of positions. */
const ERRANDS_PER_OUTING = 6;
const LONGEST_SETTLING = 120;
/** An errand is cut short when it has gone this far beyond the work that was allowed. */
const MOST_OVERRUN = 20_000;

function movesOf(end: Path): Move[] {
  const errands: (readonly Move[])[] = [];
  for (let path: Path | undefined = end; path; path = path.before) errands.push(path.moves);
  return errands.reverse().flat();
}

function isSettled({ changed, cells }: Play): boolean {
  return !changed.some((cell) => isResting(kindOf(cells[cell]!)) || isBlast(cells[cell]!));
}

/**
 * Looks for a win by the game's own rules. Again and again it takes a position from its archive,
 * runs a few random errands from there, and keeps the positions that show something new. It can
 * prove that a cave can be won, but never that it cannot.
 */
export class Search {
  /** Moves that win, once they have been found. */
  solution: Move[] | undefined;
  readonly #rng: Rng;
  readonly #survey: Survey;
  readonly #start: Uint8Array;
  readonly #archive = new Archive();
  readonly #needsTiming: boolean;
  #workLeft = 0;

  constructor(play: Play, rng: Rng) {
    this.#rng = rng;
    this.#survey = new Survey(play);
    this.#start = play.cells.slice();
    this.#needsTiming = play.cells.some((element) => isCreature(element) || element === AMOEBA);
    this.#offer(play, { moves: [] });
  }

  /** The solution, or else the moves to the most promising position so far. */
  get bestMoves(): Move[] {
    return this.solution ?? movesOf(this.#archive.best.path);
  }

  /** Searches on for some work, in the units of `workOf`. Returns what a solution has left of that. */
  advance(work: number): number {
    this.#workLeft = work;
    while (this.#workLeft > 0 && !this.solution) this.#makeOuting();
    return this.#workLeft;
  }

  #makeOuting(): void {
    const [rng, survey] = [this.#rng, this.#survey];
    const position = this.#archive.draw(rng);
    this.#workLeft -= this.#archive.groupCount / 50;
    let { path } = position;
    let play = copyOf(position.play);
    let isEager = position.tries === 1 || below(rng, 3) === 0;
    this.#look(play);
    for (let left = ERRANDS_PER_OUTING; left > 0 && this.#workLeft > 0;) {
      const moves: Move[] = [];
      for (const move of drawErrand({ play, survey, rng }, isEager, this.#needsTiming)) {
        if (!this.#mayStep(play)) break;
        this.#step(play, move);
        moves.push(move);
      }
      // Now and then the miner hurries on, since some ways are open only while things fall.
      if (!play.fate && below(rng, 6) > 0) play = this.#settle(play, moves);
      if (isLost(play)) return;
      path = { moves, before: path };
      if (play.fate) return void (this.solution = movesOf(path));
      isEager = this.#offer(play, path);
      if (!isEager) left--;
    }
  }

  /** Waits until nothing falls or burns, unless the miner would not live to see that. */
  #settle(play: Play, moves: Move[]): Play {
    const before = snapshotOf(play);
    do this.#step(play, WAIT);
    while (this.#mayStep(play) && !isSettled(play) && play.steps < before.steps + LONGEST_SETTLING);
    const steps = play.steps - before.steps;
    if (play.fate || steps === 1) return copyOf(before);
    moves.push(...waits(steps));
    return play;
  }

  #mayStep(play: Play): boolean {
    return !play.fate && this.#workLeft > -MOST_OVERRUN;
  }

  #step(play: Play, move: Move): void {
    step(play, move);
    this.#workLeft -= workOf(play);
  }

  /** Surveys with random preferences, so that the same errand can take different routes. */
  #look(play: Play): void {
    this.#survey.read(play, below(this.#rng, 4), below(this.#rng, 3) > 0);
    this.#workLeft -= 10 + play.cells.length / 25;
  }

  #offer(play: Play, path: Path): boolean {
    this.#look(play);
    return this.#archive.offer(play, path, costOf(play, this.#survey), factsOf(play, this.#start));
  }
}
