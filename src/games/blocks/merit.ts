import type { Seat } from '../../engine/game.ts';
import type { View } from './rules.ts';
import { isOut } from './targets.ts';

/** More points than a game can score. */
const TICK_MERIT = 1e9;

/** Whoever lasts longer stands better, and the score parts those who last equally long. */
export function merit({ wells }: View, seat: Seat): number {
  // The clock of a well that is out stands still.
  const well = wells[seat]!;
  const lead = well.ending === 'goal' ? 2 : isOut(well) ? 0 : 1;
  return (well.ticks + lead) * TICK_MERIT + well.score;
}
