import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { windowOf } from '../../../../games/caves/cave.ts';
import { isGrown, isMiner } from '../../../../games/caves/elements.ts';
import type { CavesGame } from '../../../../games/caves/index.ts';
import type { BoardProps } from '../../../game-ui.ts';
import { deferred } from '../../../match/deferred.tsx';
import { isTouchScreen } from '../../../theme.ts';
import { useCanvas } from '../../../ui/canvas.ts';
import { useMessages, useSize } from '../../../ui/hooks.ts';
import { framingOf } from './camera.ts';
import { type Dress, Painter } from './painter.ts';
import { TouchControls } from './touch-controls.tsx';
import './board.css';

/** The line that introduces a cave of the campaign. */
function Idea({ number, isFresh }: { number: number; isFresh: boolean }): VNode {
  const { text, find } = useMessages();
  return (
    <p class="caves-idea" data-fresh={isFresh || undefined}>
      <b>{text('cave-number', { number })}</b> {find(`cave-${number}.about`)}
    </p>
  );
}

interface CaveViewProps extends BoardProps<CavesGame> {
  readonly dress?: Dress;
  /** What stands above the cave. */
  readonly children?: ComponentChildren;
}

export const CaveView = deferred(({ stage, controller, dress, children }: CaveViewProps): VNode => {
  const { text } = useMessages();
  const { setup, view, cursor } = stage;
  const space = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const whole = cursor?.whole ?? false;
  const framing = framingOf(windowOf(setup.cave), useSize(space), whole, devicePixelRatio);
  const painter = useMemo(() => new Painter(stage, dress), [stage]);
  useCanvas(canvas, (context, resized) => painter.paint(context, framing, resized));

  const idea = useMemo(
    () => setup.number && <Idea number={setup.number} isFresh={!view.started} />,
    [view.started],
  );
  const row = Math.floor(view.player.cell / view.width);
  const body = view.cells[view.player.cell]!;
  const isUnborn = view.started && !view.fate && isMiner(body) && !isGrown(body);
  const hasPad = isTouchScreen() && cursor !== undefined && !(stage.result && stage.settled);
  return (
    <div
      class="fill caves"
      data-wide
      data-pad={hasPad || undefined}
      data-open={view.exitOpen || undefined}
    >
      {children ?? (setup.set === undefined && idea)}
      <div ref={space} class="caves-space">
        <canvas
          ref={canvas}
          role="img"
          aria-label={text('miner-at', {
            column: (view.player.cell % view.width) + 1,
            row: row + 1,
          })}
          style={{
            width: `${framing.width / devicePixelRatio}px`,
            height: `${framing.height / devicePixelRatio}px`,
          }}
        />
        {isUnborn && <p class="notice">{text('get-ready')}</p>}
      </div>
      {hasPad && <TouchControls stage={stage} controller={controller} />}
    </div>
  );
});
