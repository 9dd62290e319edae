import type { RoomRules } from '../../engine/room-rules.ts';
import { countPegs } from './board.ts';
import type { Pegs } from './rules.ts';

export const SIGNS = { none: ' ', empty: '.', peg: 'o' };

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
  sketch: ({ width, holes }) => ({ size: width, holes: holes.map((hole) => SIGNS[hole]).join('') }),
};
