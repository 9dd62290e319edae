import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { lastChoice } from '../../play/choice.ts';
import { TournamentScreen } from '../../play/tournament/tournament-screen.ts';
import { device } from '../device.ts';
import type { PageProps } from '../game-ui.ts';
import { useLoaded, useMessages } from '../ui/hooks.ts';
import { Page } from '../ui/page.tsx';
import { Chart } from './chart.tsx';
import { Form } from './form.tsx';
import { Duels, Standings } from './standings.tsx';
import { startWorker } from './start-worker.ts';
import { tint } from './tint.ts';
import './tournament.css';

function Entrants({ screen }: { screen: TournamentScreen }): VNode {
  const { text } = useMessages();
  return (
    <section class="panel stack">
      <dl class="tournament-entrants">
        {screen.form.bots.map(({ id, name, about }, colour) => (
          <div key={id} style={tint(colour)}>
            <dt>{name}</dt>
            <dd>{about}</dd>
          </div>
        ))}
      </dl>
      {screen.status !== 'running' && <p class="soft">{text('histogram.awaited')}</p>}
    </section>
  );
}

function Results({ screen }: { screen: TournamentScreen }): VNode {
  const { text } = useMessages();
  const view = screen.view.value;
  const panel = useRef<HTMLElement>(null);
  // On a phone the chart is out of sight when Start is pressed: below it, or above it in landscape.
  useLayoutEffect(() => {
    const top = panel.current?.getBoundingClientRect().top ?? 0;
    if (top < 0) panel.current!.scrollIntoView();
    else if (top > innerHeight / 2)
      document.querySelector('.tournament-progress')!.scrollIntoView();
  }, [view === undefined]);
  if (!view) return <Entrants screen={screen} />;
  return (
    <>
      <section ref={panel} class="panel stack">
        <h2>
          {view.title} <small>{view.direction}</small>
        </h2>
        <Chart screen={screen} view={view} />
        <p class="soft">{text('histogram.about')}</p>
      </section>
      <section class="panel tournament-figures">
        <Standings view={view} />
        {view.results.duels.length > 0 && <Duels view={view} />}
      </section>
    </>
  );
}

export default function TournamentPage({ game, route }: PageProps): VNode {
  const { id, definition, messages } = game;
  const { value: screen, error } = useLoaded(async () => {
    const choice = await lastChoice(device.store, definition);
    const seed = route.query.get('seed') ?? undefined;
    return TournamentScreen.open({ definition, messages, startWorker, choice, seed });
  }, []);
  useLayoutEffect(() => () => screen?.close(), [screen]);
  return (
    <Page title={messages.text('page-tournament')} back={id} wide>
      {error !== undefined && (
        <p class="error" role="alert">
          {messages.text('tournament-failed')}
        </p>
      )}
      {screen && (
        <div class="tournament">
          <Form screen={screen} />
          <div class="tournament-results">
            <Results screen={screen} />
          </div>
        </div>
      )}
    </Page>
  );
}
