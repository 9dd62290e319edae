import type { ArenaRules, ProtocolRules } from '../../engine/arena.ts';
import { range } from '../../engine/grid.ts';
import { countPegs, fullBoard } from './board.ts';
import { SIGNS } from './room.ts';
import type { Pegs } from './rules.ts';
// Without this, the bundler would split the game's files, and make its first visit larger.
import './index.ts';

export { room } from './room.ts';

export const arena: ArenaRules<Pegs> = {
  ladder: ['random', 'gatherer', 'solver'],
  cap: () => 100,
  scale: ({ board }) => ({ unit: 'pegs', better: 'less', worst: countPegs(fullBoard(board)) - 1 }),
  score: ({ view }) => countPegs(view),
};

export const protocol: ProtocolRules<Pegs> = {
  view({ view }) {
    const { width, height, holes } = view;
    const signs = holes.map((hole) => SIGNS[hole]).join('');
    const rows = range(height).map((y) => signs.slice(y * width, (y + 1) * width));
    return { width, height, rows, pegs: countPegs(view) };
  },
};
