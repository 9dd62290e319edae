import type { Grid } from '../../engine/grid.ts';
import type { RoomRules } from '../../engine/room-rules.ts';
import { type Track, trackOf } from './codec.ts';
import type { Layout } from './drawn-field.ts';
import { merit } from './merit.ts';
import type { SnakeGame } from './rules.ts';
import { MOST_SNAKES, withSnakes } from './seating.ts';
import { isGone } from './snake.ts';

export interface SnakeSketch extends Grid {
  /** The snakes that are on the field. */
  readonly snakes: readonly {
    readonly seat: number;
    readonly track: Track;
    readonly hasCrashed: boolean;
  }[];
  readonly raspberries: readonly number[];
  readonly layout?: Layout;
}

export const room: RoomRules<SnakeGame, SnakeSketch> = {
  race: {
    presets: ['garden', 'classic'],
    solo: (setup) => withSnakes(setup, 1),
    scale: () => ({ unit: 'raspberries', better: 'more' }),
    score: ({ view, seat }) => view.snakes[seat]!.score,
  },
  table: { presets: ['party'], mostSeats: MOST_SNAKES, isSeries: true },
  computer: 'forager',

  merit,

  sketch: (view) => ({
    width: view.width,
    height: view.height,
    snakes: view.snakes.flatMap((snake, seat) =>
      isGone(snake, view) ? [] : { seat, track: trackOf(view, snake), hasCrashed: !!snake.crash },
    ),
    raspberries: [...view.raspberries],
    ...(view.layout && { layout: view.layout }),
  }),
};
