import type { VNode } from 'preact';
import { scaleOf } from '../../../arena/contest.ts';
import type { Messages } from '../../../i18n/messages.ts';
import { labelOf } from '../entrants.ts';
import type { League } from '../league-table.ts';

const MOST_DEALS = 40;

interface Props {
  league: League;
  messages: Messages;
}

interface Cell {
  readonly text: string;
  /** How good the result is, from 0 to 1. */
  readonly merit: number;
}

/** A row for each bot, in the table's order, with cells that are tinted by their merit. */
function Grid({ league, rows }: { league: League; rows: (Cell | undefined)[][] }): VNode {
  return (
    <table class="cross">
      <thead>
        <tr>
          <td />
          {rows[0]!.map((_, column) => (
            <th scope="col">{column + 1}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {league.standings.map(({ entrant }, row) => (
          <tr>
            <th scope="row">{`${row + 1}. ${labelOf(league.entrants[entrant]!)}`}</th>
            {rows[row]!.map((cell) => (
              <td style={cell && { '--merit': cell.merit.toFixed(2) }}>{cell?.text}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The points that each bot took from each other. */
export function CrossTable({ league, messages }: Props): VNode {
  const { standings } = league;
  const rows = standings.map((own) =>
    standings.map((other) => {
      const [taken, given] = [own.points[other.entrant]!, other.points[own.entrant]!];
      return own === other
        ? undefined
        : { text: messages.number(taken), merit: taken / (taken + given || 1) };
    }),
  );
  return <Grid league={league} rows={rows} />;
}

/** Where everyone plays alone: each bot's score in each deal. */
export function DealTable({ league, messages }: Props): VNode {
  const { better } = scaleOf(league.contest);
  const scores = league.standings.map((line) => line.scores.slice(0, MOST_DEALS));
  const [low, high] = [Math.min(...scores.flat()), Math.max(...scores.flat())];
  const rows = scores.map((row) =>
    row.map((score) => ({
      text: messages.number(Math.round(score * 10) / 10),
      merit: (better === 'more' ? score - low : high - score) / (high - low || 1),
    })),
  );
  return <Grid league={league} rows={rows} />;
}
