import type { RoomRules } from '../../engine/room-rules.ts';
import { MOST_PLAYERS, type Rex, type Setup } from './rules.ts';

/** A beginner needs about twenty shots for this on the classic table, and fifty on the long one. */
const RACE_TARGET = 300;

export interface RexSketch {
  readonly table: Setup['table'];
  /** The x and y of each ball, the red first, or null for one that is off the table. */
  readonly balls: readonly (readonly [number, number] | null)[];
}

export const room: RoomRules<Rex, RexSketch> = {
  race: {
    presets: ['classic'],
    // A setup that is for one already has the target that the host has chosen.
    solo: (setup) => (setup.players === 1 ? setup : { ...setup, players: 1, target: RACE_TARGET }),
    scale: () => ({ unit: 'shots', better: 'less' }),
    score: ({ view }) => view.shots,
    progress: ({ view, seat, setup }) => Math.min(1, view.scores[seat]! / setup.target),
  },
  table: { presets: ['classic', 'pub'], mostSeats: MOST_PLAYERS, isSeries: false },
  computer: 'novice',
  merit: ({ scores }, seat) => scores[seat]!,
  sketch: ({ position }, { table }) => ({
    table,
    balls: position.balls.map((ball) => ball && [Math.round(ball.x), Math.round(ball.y)]),
  }),
};
