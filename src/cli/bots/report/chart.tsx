import type { VNode } from 'preact';
import type { Messages } from '../../../i18n/messages.ts';
import { labelOf } from '../entrants.ts';
import type { League } from '../league-table.ts';

/** A dot for each bot's rating, on a bar that spans its margin. */
export function Chart({ league, messages }: { league: League; messages: Messages }): VNode {
  const { standings, entrants } = league;
  const low = Math.min(...standings.map(({ rating, margin }) => rating - margin));
  const high = Math.max(...standings.map(({ rating, margin }) => rating + margin));
  const percent = (length: number): string => `${((100 * length) / (high - low || 1)).toFixed(2)}%`;
  return (
    <div class="chart">
      {standings.map(({ entrant, rating, margin }) => (
        <>
          <span>{labelOf(entrants[entrant]!)}</span>
          <div>
            <i style={{ left: percent(rating - margin - low), width: percent(2 * margin) }} />
            <b style={{ left: percent(rating - low) }} />
          </div>
          <span>{messages.number(Math.round(rating * 10) / 10)}</span>
        </>
      ))}
    </div>
  );
}
