// The computers that need none of the Admiral's code.
import type { CheatingBot, FairBot } from '../../engine/bot.ts';
import { below, pick } from '../../engine/random.ts';
import { logicianScores } from './bots/logician.ts';
import { cellsMarked, enemyOf, type Mark } from './chart.ts';
import type { Battleship, View } from './rules.ts';
import { cellsOf } from './ship.ts';

/** A player who keeps the fleet that it was dealt, and shoots at any of the cells it likes best. */
function fairBot(
  favourites: (untried: number[], marks: readonly Mark[], view: View) => number[],
): FairBot<Battleship> {
  return {
    join:
      ({ seat, rng }) =>
      (view) => {
        if (view.phase === 'placing') return 'ready';
        const { marks } = view.waters[enemyOf(seat)]!;
        return pick(rng, favourites(cellsMarked(marks, 'untried'), marks, view));
      },
  };
}

const lucky = fairBot((untried) => untried);

const logician = fairBot((untried, marks, view) => {
  const scores = logicianScores(view, marks);
  const highest = untried.reduce((most, cell) => Math.max(most, scores[cell]!), 0);
  return untried.filter((cell) => scores[cell] === highest);
});

const cheater: CheatingBot<Battleship> = {
  cheats: true,
  join:
    ({ setup, seat, rng }) =>
    (view, state) => {
      if (view.phase === 'placing') return 'ready';
      const { marks, ships } = state.sides[enemyOf(seat)]!;
      const fleet = new Set(ships.flatMap((ship) => cellsOf(view, ship)));
      const untried = cellsMarked(marks, 'untried');
      const hulls = untried.filter((cell) => fleet.has(cell));
      const water = untried.filter((cell) => !fleet.has(cell));
      return pick(rng, water.length === 0 || below(rng, 100) < setup.cheating ? hulls : water);
    },
};

export const lightBots = { lucky, logician, cheater };
