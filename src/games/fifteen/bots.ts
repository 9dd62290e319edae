import type { BotModule, FairBot } from '../../engine/bot.ts';
import { OPPOSITE } from '../../engine/grid.ts';
import { FAIR_WALK, sizeOf, type Tiles, wayTo } from './board.ts';
import { apprenticeSlide } from './bots/apprentice.ts';
import { review } from './review.ts';
import type { Fifteen } from './rules.ts';
import { Solver } from './solver/index.ts';

const solver = new Solver();

function botOf(slide: (tiles: Tiles) => number | undefined): FairBot<Fifteen> {
  return {
    join:
      () =>
      ({ tiles, scrambling, walk }) => {
        if (scrambling) return walk >= FAIR_WALK ? 'stop' : undefined;
        return slide(tiles);
      },
  };
}

export const botModule: BotModule<Fifteen> = {
  bots: {
    apprentice: botOf(apprenticeSlide),
    solver: botOf((tiles) => solver.adviseNow(tiles).cells[0]),
  },

  async hint({ tiles, scrambling }, _context, searchContext) {
    if (scrambling) return undefined;
    const { cells, isShortest, group } = await solver.advise(tiles, searchContext);
    const cell = cells[0]!;
    const way = OPPOSITE[wayTo(tiles, cell)!];
    return { tile: tiles[cell]!, way, left: isShortest ? cells.length : undefined, group };
  },

  async prepare(setup, searchContext) {
    if (sizeOf(setup) > 3) await solver.prepare(searchContext);
  },

  review: (replay, _seat, searchContext) =>
    review(replay, (tiles) => solver.solve(tiles, searchContext)),
};
