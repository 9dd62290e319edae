import type { ComponentChildren, VNode } from 'preact';
import type { Figure } from '../../engine/definition.ts';
import { figureValue, matchTitle, playerName } from '../../i18n/wording.ts';
import type { Stage } from '../../play/stage.ts';
import type { Kit } from '../screen.ts';
import { Afterwards } from '../ui/afterwards.ts';
import { useMessages, useWatch } from '../ui/hooks.ts';
import { IconButton } from '../ui/icons.tsx';
import { steady } from '../ui/steady.ts';
import { beatOf } from './beat.ts';

interface FiguresProps {
  stage: Stage;
  figures: readonly Figure[];
  isFinal?: boolean;
  /** The names of the figures that have just set a record. */
  records?: readonly string[] | undefined;
}

interface TallyProps extends Omit<Figure, 'value'> {
  label: string;
  value: string;
  isRecord: boolean | undefined;
}

const Tally = steady(({ name, seat, onTurn, label, value, isRecord }: TallyProps): VNode => (
  <div
    data-figure={name}
    data-seat={seat}
    data-record={isRecord || undefined}
    aria-current={onTurn || undefined}
    style={seat === undefined ? undefined : { '--seat': `var(--seat-${seat})` }}
  >
    <dt>{label}</dt>
    <dd>{value}</dd>
  </div>
));

export function Figures({ stage, figures, isFinal, records }: FiguresProps): VNode {
  const messages = useMessages();
  return (
    <dl class="figures">
      {figures.map((figure) => {
        const { name, seat } = figure;
        return (
          <Tally
            key={`${name}${seat}`}
            {...figure}
            label={
              seat === undefined
                ? messages.text(`figure-${name}`)
                : playerName(messages, stage.billing.players, seat)
            }
            value={figureValue(messages, figure, isFinal)}
            isRecord={records?.includes(name)}
          />
        );
      })}
    </dl>
  );
}

function gistOf({ name, value, onTurn }: Figure): unknown[] {
  return [name, name === 'time' ? Math.floor(Number(value) / 1000) : value, onTurn];
}

function LiveFigures({ kit, stage }: { kit: Kit; stage: Stage }): VNode {
  const figures = (): readonly Figure[] => stage.definition.figures(stage.scene);
  useWatch(stage, () => beatOf(kit, stage) || [stage.billing, figures().map(gistOf).join()]);
  return (
    <Afterwards>
      <Figures stage={stage} figures={figures()} />
    </Afterwards>
  );
}

interface BarProps {
  kit: Kit;
  stage: Stage;
  back: () => void;
  /** What stands beside the game's name, in place of the preset's. */
  subtitle?: string | undefined;
  children?: ComponentChildren;
}

function Subtitle({ kit, stage, subtitle }: Omit<BarProps, 'back'>): VNode {
  const { definition, setup, billing, day, awaitsAnswer } = useWatch(stage, () => [
    stage.awaitsAnswer,
  ]);
  const name = definition.recordName?.(setup);
  const title = subtitle ?? matchTitle(kit.messages, { preset: billing.preset, name, day });
  return (
    <span class="soft" data-daily={day && ''} data-sending={awaitsAnswer || undefined}>
      {awaitsAnswer ? kit.messages.text('sending') : title}
    </span>
  );
}

export function Bar({ kit, stage, back, subtitle, children }: BarProps): VNode {
  const { text } = kit.messages;
  return (
    <header class="bar">
      <div class="bar-name">
        <IconButton glyph="back" label={text('back')} onClick={back} />
        <div>
          <h1>{text(`game-${kit.id}`)}</h1>
          <Subtitle kit={kit} stage={stage} subtitle={subtitle} />
        </div>
      </div>
      <LiveFigures kit={kit} stage={stage} />
      <div class="bar-tools">{children}</div>
    </header>
  );
}

export function SpeedButton({ stage }: { stage: Stage }): VNode {
  const { text } = useMessages();
  const { speed } = stage;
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
