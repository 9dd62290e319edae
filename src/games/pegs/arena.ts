import type { ArenaRules, ProtocolRules } from '../../engine/arena.ts';
import { countPegs, rowsOf } from './board.ts';
import { openingBoard, type Pegs } from './rules.ts';
// Without this, the bundler would split the game's files, and make its first visit larger.
import './index.ts';

export { room } from './room.ts';

export const arena: ArenaRules<Pegs> = {
  ladder: ['random', 'gatherer', 'solver'],
  cap: () => 100,
  scale: (setup) => ({ unit: 'pegs', better: 'less', worst: countPegs(openingBoard(setup)) }),
  score: ({ view }) => countPegs(view),
};

export const protocol: ProtocolRules<Pegs> = {
  view({ view }) {
    return { width: view.width, height: view.height, rows: rowsOf(view), pegs: countPegs(view) };
  },
};
