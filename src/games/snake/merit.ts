import type { Seat } from '../../engine/game.ts';
import type { View } from './rules.ts';

/** More raspberries than the largest field has cells. */
const STEP_MERIT = 10_000;

/** Whoever lasts longer stands better, and the score parts those who last equally long. */
export function merit({ snakes, steps }: View, seat: Seat): number {
  const { crash, outAt = steps, score } = snakes[seat]!;
  return (crash ? outAt : steps + 1) * STEP_MERIT + score;
}
