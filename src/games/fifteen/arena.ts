import type { ArenaRules, ProtocolRules } from '../../engine/arena.ts';
import { BLANK, FAIR_WALK, sizeOf } from './board.ts';
import type { Fifteen, Setup } from './rules.ts';
// Without this, the bundler would split the game's files, and make its first visit larger.
import './index.ts';

export { room } from './room.ts';

const MOVES_PER_CELL = 125;

function mostMoves(setup: Setup): number {
  return MOVES_PER_CELL * sizeOf(setup) * sizeOf(setup);
}

export const arena: ArenaRules<Fifteen> = {
  ladder: ['random', 'apprentice', 'solver'],
  cap: mostMoves,
  scale: (setup) => ({
    unit: 'steps',
    better: 'less',
    worst: mostMoves(setup) + sizeOf(setup) * sizeOf(setup),
  }),
  /** Unsolved boards are told apart by their misplaced tiles. */
  score({ view: { tiles, moves }, setup }) {
    const misplaced = tiles.filter((tile, cell) => tile !== BLANK && tile !== cell + 1).length;
    return misplaced > 0 ? mostMoves(setup) + misplaced : Math.min(moves, mostMoves(setup));
  },
};

export const protocol: ProtocolRules<Fifteen> = {
  view: ({ view: { tiles, moves }, setup }) => ({
    width: sizeOf(setup),
    height: sizeOf(setup),
    tiles,
    gap: tiles.indexOf(BLANK),
    moves,
  }),
  // A bot that could stop the scramble itself would stop it at once.
  automatic: ({ view: { scrambling, walk } }) =>
    scrambling ? { action: walk >= FAIR_WALK ? 'stop' : undefined } : undefined,
};
