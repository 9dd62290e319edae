import type { Rng } from '../../../engine/random.ts';
import { GIVE_UP, type Move, WAIT } from '../moves.ts';
import type { Play } from '../play.ts';
import { safeMove } from './digger.ts';
import { after, isLost, waits } from './model.ts';
import { Search } from './search.ts';

/** How much it searches in one step, in the units of `workOf`. */
const WORK_PER_STEP = 80_000;
/** It gives up when it has searched in this many steps. */
const FIRST_SEARCHES = 40;
/** A diamond brings the searches that are left back up to this many. */
const LATER_SEARCHES = 8;

/**
 * Searches for a win and plays it. If one step's search finds none, the miner stands still while
 * a longer one runs. If that fails too, he goes as far as it got and searches again from there.
 */
export class Prospector {
  readonly #rng: Rng;
  #plan: Move[] = [];
  /** A search that starts from the position in which the miner's pause will end. */
  #pause: { readonly search: Search; readonly endsAt: number } | undefined;
  #hasPaused = false;
  #diamonds = 0;
  #searchesLeft = FIRST_SEARCHES;

  constructor(rng: Rng) {
    this.#rng = rng;
  }

  move(play: Play, isAsExpected: boolean): Move {
    if (play.diamonds > this.#diamonds)
      this.#searchesLeft = Math.max(this.#searchesLeft, LATER_SEARCHES);
    this.#diamonds = play.diamonds;
    if (!isAsExpected && !gains(play, this.#plan)) this.#plan = [];
    if (this.#plan.length === 0) {
      if (!this.#pause && this.#searchesLeft <= 0) return GIVE_UP;
      this.#searchesLeft--;
      if (this.#pause) this.#searchOn(play, this.#pause.search, this.#pause.endsAt);
      else this.#searchAnew(play);
    }
    const move = this.#plan.shift() ?? safeMove(play, WAIT);
    if (move !== WAIT) this.#pause = undefined;
    return move;
  }

  #searchAnew(play: Play): void {
    const search = this.#searchBriefly(play);
    // A pause is taken only if the miner would be safe for as long again.
    const steps = (after(play, waits(2 * this.#searchesLeft)).steps - play.steps) >> 1;
    const moves = search.bestMoves;
    // Half a plan may spoil the cave, so it is not played before a long search has failed.
    if (search.solution || steps < 2 || (this.#hasPaused && gains(play, moves))) {
      this.#plan = moves;
      return;
    }
    const start = after(play, waits(steps));
    this.#pause = { search: new Search(start, this.#rng), endsAt: start.steps };
    this.#hasPaused = true;
  }

  #searchOn(play: Play, search: Search, endsAt: number): void {
    if (!search.solution) search.advance(WORK_PER_STEP);
    const winsNow = search.solution && after(play, search.solution).fate === 'exit';
    if (!winsNow && play.steps < endsAt) return;
    const moves = search.bestMoves;
    this.#plan = isLost(after(play, moves)) ? [] : moves;
    this.#pause = undefined;
  }

  /** A first solution tends to wander, so any work that it leaves goes into finding shorter ones. */
  #searchBriefly(play: Play): Search {
    let best = new Search(play, this.#rng);
    for (let work = best.advance(WORK_PER_STEP); work > 0;) {
      const search = new Search(play, this.#rng);
      work = search.advance(work);
      if (search.solution && search.solution.length < best.bestMoves.length) best = search;
    }
    return best;
  }
}

/** Whether some moves win, or collect a diamond and leave the miner alive. */
function gains(play: Play, moves: readonly Move[]): boolean {
  const end = after(play, moves);
  return end.fate ? end.fate === 'exit' : end.diamonds > play.diamonds;
}
