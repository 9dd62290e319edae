import type { RoomRules } from '../../engine/room-rules.ts';
import { countPegs, rowsOf } from './board.ts';
import type { Pegs } from './rules.ts';

export interface PegsSketch {
  /** The board is square. */
  readonly size: number;
  /** One of `SIGNS` for each cell. */
  readonly holes: string;
}

export const room: RoomRules<Pegs, PegsSketch> = {
  race: {
    presets: ['english', 'classic', 'french'],
    scale: () => ({ unit: 'pegs', better: 'less' }),
    score: ({ view }) => countPegs(view),
  },
  computer: 'gatherer',
  sketch: (view) => ({ size: view.width, holes: rowsOf(view).join('') }),
};
