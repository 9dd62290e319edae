import type { Grid } from '../../engine/grid.ts';
import { Problem } from '../../engine/message.ts';
import type { RoomRules } from '../../engine/room-rules.ts';
import { MOST_PLAYERS, type Pairs, pairsOn } from './rules.ts';

export const SIGNS = { unseen: 'u', seen: 's', empty: ' ', marked: 'm' };

/** How many pairs have been found, with no word of where. */
export interface PileSketch {
  readonly pairs: number;
  readonly found: number;
}

export interface TableSketch extends Grid {
  /** One of `SIGNS` for each place. */
  readonly places: string;
}

export type PairsSketch = PileSketch | TableSketch;

export const room: RoomRules<Pairs, PairsSketch> = {
  race: {
    presets: ['traditional'],
    solo(setup) {
      // After the first pair, each player's cards would be shuffled differently.
      if (setup.style === 'classic') throw new Problem('no-race-classic');
      return { ...setup, players: 1 };
    },
    scale: () => ({ unit: 'turns', better: 'less' }),
    score: ({ view }) => view.turns,
    progress: ({ view, seat }) => view.scores[seat]! / pairsOn(view),
  },
  table: { presets: ['traditional', 'classic'], mostSeats: MOST_PLAYERS, isSeries: false },
  computer: 'forgetful',
  merit: ({ scores }, seat) => scores[seat]!,

  sketch(view, _setup, isRace) {
    const { width, height, places, marked, scores } = view;
    if (isRace) return { pairs: pairsOn(view), found: scores[0]! };
    const signs = places.map((place, cell) => SIGNS[cell === marked ? 'marked' : place]);
    return { width, height, places: signs.join('') };
  },
};
