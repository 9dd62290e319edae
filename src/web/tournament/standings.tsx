import type { VNode } from 'preact';
import type { ResultsView } from '../../play/tournament/results-view.ts';
import { useMessages } from '../ui/hooks.ts';
import { tint } from './tint.ts';
import './standings.css';

export function Standings({ view }: { view: ResultsView }): VNode {
  const { text } = useMessages();
  const { columns, rows, notes } = view;
  return (
    <div class="tournament-standings">
      <table>
        <thead>
          <tr>
            <th scope="col">{text('column-computer')}</th>
            {columns.map(({ id, heading }) => (
              <th key={id} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ entrant, rank, name, colour, cells }) => (
            <tr key={entrant} style={tint(colour)}>
              <th scope="row">
                <span>{rank}</span> {name}
              </th>
              {columns.map(({ id }) => (
                <td key={id}>
                  {cells[id].value} {cells[id].margin && <small>{cells[id].margin}</small>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="soft">{notes.join(' ')}</p>
    </div>
  );
}

/** A bar for each pair of bots, divided into the wins of each and the draws between them. */
export function Duels({ view: { entrants, results } }: { view: ResultsView }): VNode {
  const { text, number } = useMessages();
  const side = (entrant: number, wins: number): VNode => (
    <span style={tint(entrants[entrant]!.colour)}>
      {entrants[entrant]!.name} <b>{number(wins)}</b>
    </span>
  );
  const bar = (entrant: number, wins: number): VNode | false =>
    wins > 0 && <i style={{ ...tint(entrants[entrant]!.colour), flexGrow: wins }} />;
  return (
    <section class="tournament-duels">
      <h2>{text('head-to-head')}</h2>
      <ul>
        {results.duels.map(({ entrants: [first, second], wins, draws }) => (
          <li key={`${first}-${second}`}>
            {side(first, wins[0])}{' '}
            {draws > 0 && <small>{text('head-to-head.draws', { count: draws })}</small>}{' '}
            {side(second, wins[1])}
            <div>
              {bar(first, wins[0])}
              {draws > 0 && <i class="draws" style={{ flexGrow: draws }} />}
              {bar(second, wins[1])}
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
