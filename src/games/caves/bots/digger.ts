import type { Grid } from '../../../engine/grid.ts';
import { GIVE_UP, type Move, WAIT } from '../moves.ts';
import type { Play } from '../play.ts';
import { after, isLost } from './model.ts';
import { Survey, WALKS } from './survey.ts';

/** It gives up after this many steps without a diamond, plus the time to cross the cave. */
const PATIENCE = 200;
const ANY_MOVE: readonly Move[] = [WAIT, ...WALKS];

/** Whether the miner survives a move, and has some move after it that he survives too. */
function isSafe(play: Play, move: Move): boolean {
  return ANY_MOVE.some((next) => !isLost(after(play, [move, next, WAIT])));
}

/** The first safe one of the wanted move, waiting and the four steps. */
export function safeMove(play: Play, wanted: Move): Move {
  return [wanted, ...ANY_MOVE].find((move) => isSafe(play, move)) ?? wanted;
}

/** Walks to the nearest diamond, and to the exit once that is open. It never pushes anything. */
export class Digger {
  readonly #survey: Survey;
  #diamonds = -1;
  #givesUpAt = 0;

  constructor(grid: Grid) {
    this.#survey = new Survey(grid);
  }

  move(play: Play): Move {
    const survey = this.#survey;
    survey.read(play);
    if (play.diamonds !== this.#diamonds)
      this.#givesUpAt = play.steps + PATIENCE + play.width + play.height;
    this.#diamonds = play.diamonds;
    if (play.steps >= this.#givesUpAt) return GIVE_UP;
    const target = play.exitOpen && survey.isOpen(survey.exit) ? survey.exit : survey.diamonds[0];
    return safeMove(play, (survey.isOpen(target) ? survey.routeTo(target!)[0] : WAIT) ?? WAIT);
  }
}
