import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { definition } from '../../../../games/battleship/index.ts';
import type { Setup } from '../../../../games/battleship/setup.ts';
import { freshSeed, lastChoice } from '../../../../play/choice.ts';
import { device } from '../../../device.ts';
import type { PageProps } from '../../../game-ui.ts';
import { Labelled, Segments } from '../../../ui/fields.tsx';
import { useLoaded, useMessages } from '../../../ui/hooks.ts';
import { Failure } from '../../../ui/lazy.tsx';
import { Page } from '../../../ui/page.tsx';
import { Distribution } from './distribution.tsx';
import { Duels, Standings, type Tint } from './standings.tsx';
import { useTournament } from './use-tournament.ts';
import './tournament.css';

const ROUNDS = [100, 500, 2000, 10_000];
const BOTS = definition.bots!.ids;

const tint: Tint = (bot) => ({ '--tint': `var(--seat-${BOTS.indexOf(bot) % 4})` });

/** The presets, and the setup last chosen under New game if it is none of them. */
function setupsWith(last: Setup): Readonly<Record<string, Setup>> {
  const { presets } = definition;
  const own = { ...last, players: 2 };
  const isPreset = Object.values(presets).some(
    (preset) => JSON.stringify(preset) === JSON.stringify(own),
  );
  return isPreset ? presets : { ...presets, own };
}

function Tournament({ setups, seed }: { setups: Record<string, Setup>; seed?: string }): VNode {
  const { text } = useMessages();
  const [bots, setBots] = useState(BOTS);
  const [rounds, setRounds] = useState(500);
  const [preset, setPreset] = useState(setups.own ? 'own' : Object.keys(setups)[0]!);
  const { tournament, table, status, start, stop } = useTournament();
  const setup = setups[preset]!;
  const played = table?.[0]!.shots.length ?? 0;
  const isRunning = status === 'running';

  // On a phone the chart lies below the form.
  const chart = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (table) chart.current!.scrollIntoView({ block: 'nearest' });
  }, [table === undefined]);

  const toggle = (bot: string): void =>
    setBots(BOTS.filter((each) => bots.includes(each) !== (each === bot)));

  return (
    <Page title={text('page-tournament')} back="battleship" wide>
      <div class="battleship-tournament">
        <section class="panel stack">
          <Labelled label={text('computers')}>
            <div class="segments">
              {BOTS.map((bot) => (
                <button key={bot} aria-pressed={bots.includes(bot)} onClick={() => toggle(bot)}>
                  {text(`bot-${bot}`)}
                </button>
              ))}
            </div>
          </Labelled>
          <Labelled
            label={text('rules')}
            note={text('setup-in-short', {
              ...setup,
              touching: String(setup.touching),
              again: String(setup.again),
            })}
          >
            <Segments
              values={Object.keys(setups)}
              value={preset}
              name={(each) => text(`preset-${each}`)}
              change={setPreset}
            />
          </Labelled>
          <Labelled label={text('rounds')} note={text('rounds.about')}>
            <Segments
              values={ROUNDS}
              value={rounds}
              name={(count) => text('count', { count })}
              change={setRounds}
            />
          </Labelled>
          <button
            class={isRunning ? 'button' : 'button primary'}
            disabled={bots.length === 0 && !isRunning}
            onClick={
              isRunning ? stop : () => start({ setup, bots, rounds, seed: seed ?? freshSeed() })
            }
          >
            {text(isRunning ? 'stop' : 'start')}
          </button>
          {tournament && (
            <progress aria-label={text('rounds')} max={tournament.rounds} value={played} />
          )}
          <p class={status === 'failed' ? 'error' : 'soft'} role="status" aria-busy={isRunning}>
            {bots.length === 0 && !isRunning
              ? text('choose-computer')
              : text(`tournament-${status}`, { played, rounds: tournament?.rounds ?? 0 })}
          </p>
        </section>

        <section ref={chart} class="panel stack">
          <h2>{text('distribution')}</h2>
          {table && tournament ? (
            <Distribution
              table={table}
              cells={tournament.setup.width * tournament.setup.height}
              tint={tint}
            />
          ) : (
            <dl class="battleship-entrants">
              {BOTS.map((bot) => (
                <div key={bot} style={tint(bot)}>
                  <dt>{text(`bot-${bot}`)}</dt>
                  <dd>{text(`bot-${bot}.about`)}</dd>
                </div>
              ))}
            </dl>
          )}
          <p class="soft">{text(table ? 'distribution.about' : 'distribution.awaited')}</p>
        </section>

        {table && (
          <section class="panel battleship-results">
            <Standings table={table} tint={tint} />
            {table.length > 1 && <Duels table={table} tint={tint} />}
          </section>
        )}
      </div>
    </Page>
  );
}

export default function TournamentPage({ route }: PageProps): VNode {
  const { value: last, error } = useLoaded(() => lastChoice(device.store, definition), []);
  if (!last) return <Failure error={error} />;
  return <Tournament setups={setupsWith(last.setup)} seed={route.query.get('seed') ?? undefined} />;
}
