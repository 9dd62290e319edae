import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { figuresOf } from '../../play/screens/bar.ts';
import type { BotRun } from '../../play/workshop/bot-run.ts';
import type { WorkshopScreen } from '../../play/workshop/workshop-screen.ts';
import { settings } from '../device.ts';
import type { LoadedGame } from '../game-ui.ts';
import { Figures, SpeedButton } from '../match/bar.tsx';
import { Playfield } from '../match/playfield.tsx';
import { useMessages } from '../ui/hooks.ts';
import { IconButton } from '../ui/icons.tsx';
import { GameOptions } from './game-options.tsx';
import { Marks } from './marks.tsx';
import { Sayings } from './sayings.tsx';
import '../pages/watch.css';

function notesOf(run: BotRun): BotRun['moves'] {
  return run.moves.slice(run.position, run.position + 1);
}

const RunMarks = ({ run }: { run: BotRun }): VNode => <Marks stage={run} notes={notesOf(run)} />;
const RunSayings = ({ run }: { run: BotRun }): VNode => (
  <Sayings stage={run} notes={notesOf(run)} />
);
const RunFigures = ({ run }: { run: BotRun }): VNode => (
  <Figures figures={figuresOf(useMessages(), run)} />
);

function Transport({ run }: { run: BotRun }): VNode {
  const { text } = useMessages();
  const { position, lastPosition, running, moves } = run;
  const isEmpty = moves.length === 0;
  const place = text('move-of', {
    move: Math.min(position + 1, moves.length),
    count: moves.length,
  });
  return (
    <div class="transport">
      <IconButton
        glyph="earlier"
        label={text('step-back')}
        disabled={isEmpty}
        data-repeats
        onClick={() => run.seek(position - 1)}
      />
      <IconButton
        glyph={running ? 'pause' : 'play'}
        label={text(running ? 'pause' : 'play')}
        disabled={isEmpty}
        onClick={() => run.toggle()}
      />
      <IconButton
        glyph="later"
        label={text('step-on')}
        disabled={isEmpty}
        data-repeats
        onClick={() => run.seek(position + 1)}
      />
      <input
        type="range"
        aria-label={text('position')}
        aria-valuetext={place}
        disabled={isEmpty}
        max={lastPosition}
        value={position}
        onInput={(event) => run.seek(event.currentTarget.valueAsNumber)}
      />
      <span class="soft">{place}</span>
      <SpeedButton stage={run} />
    </div>
  );
}

/** The board, with the options above it and the controls below. */
export function GameView({ game, screen }: { game: LoadedGame; screen: WorkshopScreen }): VNode {
  const run = screen.game.value;
  useLayoutEffect(() => settings.applyTo(run), [run]);
  return (
    <div class="workshop-game">
      <section class="workshop-above" aria-label={game.messages.text('game-options')}>
        <GameOptions screen={screen} />
        <RunFigures run={run} />
      </section>
      <Playfield game={game} stage={run}>
        <RunMarks run={run} />
      </Playfield>
      <section aria-label={game.messages.text('replay')}>
        <RunSayings run={run} />
        <Transport run={run} />
      </section>
    </div>
  );
}
