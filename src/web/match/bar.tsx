import type { ReadonlySignal } from '@preact/signals-core';
import type { ComponentChildren, VNode } from 'preact';
import { figuresOf, type ShownFigure } from '../../play/screens/bar.ts';
import type { Stage } from '../../play/stage.ts';
import type { LoadedGame } from '../game-ui.ts';
import { useMessages } from '../ui/hooks.ts';
import { IconButton } from '../ui/icons.tsx';
import { useDeferredStage, useStage } from './use-stage.ts';

interface FiguresProps {
  figures: readonly ShownFigure[];
  /** The names of the figures that have just set a record. */
  newRecords?: readonly string[] | undefined;
}

/** A name that is too long is cut before its number, which tells it from its namesakes. */
function Label({ text }: { text: string }): VNode {
  const [name, number] = text.split(/(?= \d+$)/);
  return (
    <dt>
      <span>{name}</span>
      {number}
    </dt>
  );
}

export function Figures({ figures, newRecords }: FiguresProps): VNode {
  return (
    <dl class="figures" data-many={figures.some(({ seat }) => seat === 2) || undefined}>
      {figures.map(({ name, seat, onTurn, isOut, label, text, place }) => (
        <div
          key={`${name}${seat}`}
          data-figure={name}
          data-seat={seat}
          data-out={isOut || undefined}
          data-record={newRecords?.includes(name) || undefined}
          aria-current={onTurn || undefined}
          style={seat === undefined ? undefined : `--seat: var(--seat-${seat})`}
        >
          <Label text={place ? `${place}. ${label}` : label} />
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}

function LiveFigures({ stage }: { stage: Stage }): VNode {
  const messages = useMessages();
  return <Figures figures={useDeferredStage(stage, () => figuresOf(messages, stage))} />;
}

interface BarProps {
  game: LoadedGame;
  stage: Stage;
  back: () => void;
  /** The text beside the game's name. */
  subtitle: ReadonlySignal<string> | string;
  children?: ComponentChildren;
}

export function Bar({ game, stage, back, subtitle, children }: BarProps): VNode {
  const { text } = game.messages;
  const isSending = useStage(stage, () => stage.awaitsAnswer);
  return (
    <header class="bar">
      <div class="bar-name">
        <IconButton glyph="back" label={text('back')} onClick={back} />
        <div>
          <h1>{text(`game-${game.id}`)}</h1>
          <span class="soft" data-daily={stage.day && ''} data-sending={isSending || undefined}>
            {subtitle}
          </span>
        </div>
      </div>
      <LiveFigures key={stage} stage={stage} />
      <div class="bar-tools">{children}</div>
    </header>
  );
}

export function SpeedButton({ stage }: { stage: Stage }): VNode {
  const { text } = useMessages();
  const speed = useStage(stage, () => stage.speed);
  return (
    <button
      class="button quiet"
      aria-label={text('speed.label', { speed })}
      title={text('speed.label', { speed })}
      data-repeats
      onClick={() => stage.shiftSpeed(1)}
    >
      {text('speed', { speed })}
    </button>
  );
}
