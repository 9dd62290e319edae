import { Problem } from '../../engine/message.ts';
import type { RoomRules } from '../../engine/room-rules.ts';
import type { Tiles } from './board.ts';
import type { Fifteen } from './rules.ts';

export interface FifteenSketch {
  readonly tiles: Tiles;
}

export const room: RoomRules<Fifteen, FifteenSketch> = {
  race: {
    presets: ['quick'],
    solo(setup) {
      // Whoever stopped the scramble first would have the easiest board.
      if (setup.deal === 'walk' && !setup.tiles) throw new Problem('no-race-walk');
      return setup;
    },
    scale: () => ({ unit: 'steps', better: 'less' }),
    score: ({ view }) => view.moves,
    progress: ({ view: { tiles } }) =>
      tiles.filter((tile, cell) => tile === cell + 1).length / (tiles.length - 1),
  },
  computer: 'apprentice',
  sketch: ({ tiles }) => ({ tiles: [...tiles] }),
};
