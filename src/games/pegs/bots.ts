import type { BotModule } from '../../engine/bot.ts';
import { rowsOf, SIGNS } from './board.ts';
import { gatheringJump } from './bots/gatherer.ts';
import { actionOf, openingBoard, type Pegs, type Setup } from './rules.ts';
import { Adviser } from './solver/adviser.ts';
import { Effort, runAtOnce, runWatched } from './solver/effort.ts';
import { HINT_EFFORT, hintFor } from './solver/hint.ts';
import { REVIEW_EFFORT, reviewOf } from './solver/review.ts';

/** Hints, the stand-in and the review share what has been found, so that they agree. */
let latest: { readonly outline: string; readonly adviser: Adviser } | undefined;

function adviserFor(setup: Setup): Adviser {
  const board = openingBoard(setup);
  const outline = rowsOf(board).join().replaceAll(SIGNS.peg, SIGNS.empty);
  if (latest?.outline !== outline) latest = { outline, adviser: new Adviser(board) };
  return latest.adviser;
}

export const botModule: BotModule<Pegs> = {
  bots: {
    gatherer: {
      join:
        ({ rng }) =>
        (view) => {
          const jump = gatheringJump(view, rng);
          return jump && actionOf(view, jump);
        },
    },
    solver: {
      join:
        ({ setup }) =>
        (view) => {
          const [jump] = runAtOnce(adviserFor(setup).plan(view, new Effort(HINT_EFFORT))).jumps;
          return jump && actionOf(view, jump);
        },
    },
  },

  hint(view, { setup }, searchContext) {
    const effort = new Effort(HINT_EFFORT);
    return runWatched(hintFor(adviserFor(setup), view, effort), effort, searchContext, {
      id: 'seeking',
    });
  },

  async review(replay, _seat, searchContext) {
    if (replay.result?.ending !== 'stuck') return undefined;
    const effort = new Effort(REVIEW_EFFORT);
    const search = reviewOf(adviserFor(replay.setup as Setup), replay, effort);
    return runWatched(search, effort, searchContext, { id: 'looking-back' });
  },
};
