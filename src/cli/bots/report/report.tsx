// The league's report: one HTML file without scripts or outside files.
import type { VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { seatsOf } from '../../../arena/contest.ts';
import { plainText } from '../../../engine/text.ts';
import type { Messages } from '../../../i18n/messages.ts';
import { labelOf } from '../entrants.ts';
import { describeFault, faultsOf, logLines } from '../forfeits.ts';
import { type League, rowsOf } from '../league-table.ts';
import { Chart } from './chart.tsx';
import { CrossTable, DealTable } from './cross-table.tsx';
import STYLE from './report.css?raw';

export interface ReportProps {
  league: League;
  messages: Messages;
}

function Table({ league, messages }: ReportProps): VNode {
  const [heading, ...rows] = rowsOf(league, messages);
  return (
    <table class="standings">
      <thead>
        <tr>
          {heading!.map((cell) => (
            <th scope="col">{cell}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([rank, name, ...cells], index) => {
          const { entrant, forfeits } = league.standings[index]!;
          return (
            <tr>
              <td>{rank}</td>
              <th scope="row">{forfeits > 0 ? <a href={`#bot-${entrant}`}>{name}</a> : name}</th>
              {cells.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Forfeits({ league, messages }: ReportProps): VNode {
  const faults = faultsOf(league.results);
  if (faults.length === 0) return <p>{messages.text('report-no-forfeits')}</p>;
  return (
    <>
      {faults.map((fault, index) => (
        <>
          {fault.entrant !== faults[index - 1]?.entrant && (
            <h3 id={`bot-${fault.entrant}`}>{labelOf(league.entrants[fault.entrant]!)}</h3>
          )}
          <p>{plainText(describeFault(messages, fault))}</p>
          {logLines(fault).length > 0 && <pre>{logLines(fault).map(plainText).join('\n')}</pre>}
        </>
      ))}
    </>
  );
}

function Report(props: ReportProps): VNode {
  const { text, language } = props.messages;
  const { contest, entrants, results, ms } = props.league;
  const { definition, preset, seed } = contest;
  const title = text('report-title', { game: text(`game-${definition.rules.id}`) });
  const isSolo = seatsOf(contest) === 1;
  const cross = isSolo ? 'report-deals' : 'report-cross';
  const facts = { bots: entrants.length, games: results.length, ms, seed };
  return (
    <html lang={language}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta
          http-equiv="Content-Security-Policy"
          content="default-src 'none'; style-src 'unsafe-inline'"
        />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: STYLE }} />
      </head>
      <body>
        <main>
          <h1>{title}</h1>
          <p class="soft">{text('report-facts', { ...facts, preset: text(`preset-${preset}`) })}</p>
          <section tabindex={0}>
            <h2>{text('report-table')}</h2>
            <Table {...props} />
            <p class="soft">{text('league-margin')}</p>
          </section>
          <section>
            <h2>{text('report-chart')}</h2>
            <Chart {...props} />
            <p class="soft">{text('report-chart.about')}</p>
          </section>
          <section tabindex={0}>
            <h2>{text(cross)}</h2>
            {isSolo ? <DealTable {...props} /> : <CrossTable {...props} />}
            <p class="soft">{text(`${cross}.about`)}</p>
          </section>
          <section>
            <h2>{text('column-forfeits')}</h2>
            <Forfeits {...props} />
          </section>
        </main>
      </body>
    </html>
  );
}

export function reportOf(league: League, messages: Messages): string {
  return `<!doctype html>\n${renderToString(<Report league={league} messages={messages} />)}\n`;
}
