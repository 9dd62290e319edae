import type { VNode } from 'preact';
import type { TournamentScreen } from '../../play/tournament/tournament-screen.ts';
import { Labelled, Segments } from '../ui/fields.tsx';
import { useMessages } from '../ui/hooks.ts';
import { tint } from './tint.ts';

function Progress({ screen }: { screen: TournamentScreen }): VNode {
  const { text } = useMessages();
  const { status, form } = screen;
  const { played, rounds } = screen.progress;
  const isRunning = status === 'running';
  const error = isRunning ? undefined : form.error;
  return (
    <div class="tournament-progress">
      <button
        class={isRunning ? 'button' : 'button primary'}
        disabled={error !== undefined}
        onClick={() => (isRunning ? screen.stop() : screen.start())}
      >
        {text(isRunning ? 'stop' : 'start')}
      </button>
      {status !== 'idle' && <progress aria-label={text('rounds')} max={rounds} value={played} />}
      <p class={status === 'failed' ? 'error' : 'soft'} role="status" aria-busy={isRunning}>
        {error ?? screen.statusText}
      </p>
    </div>
  );
}

export function Form({ screen }: { screen: TournamentScreen }): VNode {
  const { text } = useMessages();
  const { bots, fields } = screen.form;
  return (
    <section class="panel stack tournament-form">
      <Labelled label={text('computers')}>
        <div class="segments tournament-bots">
          {bots.map(({ id, name, isChosen, toggle }, colour) => (
            <button
              key={id}

              style={tint(colour)}
              aria-pressed={isChosen}
              onClick={toggle}
            >
              {name}
            </button>
          ))}
        </div>
      </Labelled>
      {fields.map(({ label, note, values, value, nameOf, change }) => (
        <Labelled key={label} label={label} note={note}>
          <Segments values={values} value={value} name={nameOf} change={change} />
        </Labelled>
      ))}
      <Progress screen={screen} />
    </section>
  );
}
