import type { VNode } from 'preact';
import { standingsOf } from '../../../../engine/arena.ts';
import type { Entrant } from '../../../../games/battleship/tournament.ts';
import { useMessages } from '../../../ui/hooks.ts';

export type Tint = (bot: string) => Record<string, string>;

export function meanOf({ shots }: Entrant): { mean: number; error: number } {
  const { mean, sd, games } = standingsOf(
    shots.map((score) => ({ score, winners: [] })),
    0,
  );
  return { mean, error: sd / Math.sqrt(games) };
}

/** A bar for each pair of bots, divided by their wins. */
export function Duels({ table, tint }: { table: readonly Entrant[]; tint: Tint }): VNode {
  const { text } = useMessages();
  const side = (own: number, other: number): VNode => (
    <span style={tint(table[own]!.bot)}>
      {text(`bot-${table[own]!.bot}`)} <b>{text('count', { count: table[own]!.wins[other]! })}</b>
    </span>
  );
  const bar = (own: number, other: number): VNode => (
    <i style={{ ...tint(table[own]!.bot), flexGrow: table[own]!.wins[other]! }} />
  );
  return (
    <ul class="battleship-duels">
      {table.flatMap((_, second) =>
        table.slice(0, second).map((__, first) => (
          <li key={`${first}-${second}`}>
            {side(first, second)} {side(second, first)}
            <div>
              {bar(first, second)}
              {bar(second, first)}
            </div>
          </li>
        )),
      )}
    </ul>
  );
}

export function Standings({ table, tint }: { table: readonly Entrant[]; tint: Tint }): VNode {
  const { text } = useMessages();
  const winsOf = ({ wins }: Entrant): number => wins.reduce((sum, count) => sum + count);
  const columns = ['computer', ...(table.length > 1 ? ['wins'] : []), 'mean', 'range'];
  return (
    <table class="battleship-standings">
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {text(`column-${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {table
          .toSorted((a, b) => winsOf(b) - winsOf(a))
          .map((entrant) => {
            const { bot, shots } = entrant;
            return (
              <tr key={bot} style={tint(bot)}>
                <th scope="row">{text(`bot-${bot}`)}</th>
                {table.length > 1 && <td>{text('count', { count: winsOf(entrant) })}</td>}
                <td>{text('mean-shots', meanOf(entrant))}</td>
                <td>{text('range', { least: Math.min(...shots), most: Math.max(...shots) })}</td>
              </tr>
            );
          })}
      </tbody>
    </table>
  );
}
