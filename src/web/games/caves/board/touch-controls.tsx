import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { DIRECTIONS } from '../../../../engine/grid.ts';
import type { CavesGame } from '../../../../games/caves/index.ts';
import { DIAGONALS } from '../../../../games/caves/moves.ts';
import { hasSeveralPlayers } from '../../../../games/caves/world.ts';
import type { Stage } from '../../../../play/stage.ts';
import { preventFling } from '../../../devices/pointer.ts';
import type { BoardProps } from '../../../game-ui.ts';
import { TouchButton } from '../../../match/touch-button.tsx';
import { useMessages } from '../../../ui/hooks.ts';
import { Icon, IconButton } from '../../../ui/icons.tsx';
import './touch-controls.css';

/** A thumb this near the middle gives no direction. It is a share of the pad's width. */
const DEAD_ZONE = 0.09;
/** A thumb near a diagonal keeps its direction until the other axis leads by this factor. */
const GRIP = 1.3;
/** Where a cave allows diagonals, a thumb gives one until an axis leads by this factor. */
const CORNER = 2;

const REACH =
  'M8 13V6a1.5 1.5 0 013 0v5V4.5a1.5 1.5 0 013 0V11V6a1.5 1.5 0 013 0v6V9a1.5 1.5 0 013 0v6c0 7-9 8-12.5 3L4 13c1-2 3-1 4 1';
const WHOLE = 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5';
const CLOSE_UP = 'M4 9h5V4M15 4v5h5M20 15h-5v5M9 20v-5H4';
const GIVE_UP = 'M6 21V4h12l-3 4 3 4H6';
const RETRY = 'M5 5v5h5M5.5 10A7.5 7.5 0 1 1 5.5 15';

function directionAt(
  event: PointerEvent,
  held: string | undefined,
  diagonals = false,
): string | undefined {
  const { left, top, width } = (event.currentTarget as Element).getBoundingClientRect();
  const [x, y] = [(event.clientX - left) / width - 0.5, (event.clientY - top) / width - 0.5];
  if (Math.hypot(x, y) < DEAD_ZONE) return undefined;
  if (diagonals && Math.abs(x) < CORNER * Math.abs(y) && Math.abs(y) < CORNER * Math.abs(x)) {
    return DIAGONALS[y > 0 ? (x > 0 ? 1 : 2) : x > 0 ? 0 : 3];
  }
  const bias = held === undefined ? 1 : held === 'left' || held === 'right' ? GRIP : 1 / GRIP;
  if (Math.abs(x) * bias > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'down' : 'up';
}

/** A pad with four directions, or eight. The thumb may slide from one to the next without lifting. */
function Pad({ stage }: { stage: Stage<CavesGame> }): VNode {
  const held = useRef<string>(undefined);
  const [lit, setLit] = useState<string>();
  const hold = (direction?: string): void => {
    if (direction === held.current) return;
    if (held.current) stage.send({ kind: 'release', button: held.current });
    if (direction) stage.send({ kind: 'press', button: direction });
    setLit((held.current = direction));
  };
  const steer = (event: PointerEvent): void => {
    event.stopPropagation();
    if (event.buttons > 0)
      hold(directionAt(event, held.current, stage.setup.cave.physics?.diagonals));
  };
  return (
    <button
      class="caves-pad"
      tabIndex={-1}
      aria-label={useMessages().text('help-walk')}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
        steer(event);
      }}
      onPointerMove={steer}
      onTouchMove={preventFling}
      onPointerUp={() => hold()}
      onPointerCancel={() => hold()}
    >
      {DIRECTIONS.map((direction, index) => (
        <span
          key={direction}
          data-held={lit?.includes(direction) || undefined}
          style={{ '--turns': index }}
        >
          <Icon glyph="M6 15l6-6 6 6" />
        </span>
      ))}
    </button>
  );
}

export function TouchControls(props: Omit<BoardProps<CavesGame>, 'surface'>): VNode {
  const { stage, controller } = props;
  const isWhole = stage.cursor?.whole;
  const [reaches, setReaches] = useState(false);
  const { text } = useMessages();
  const { cave, run } = stage.setup;
  return (
    <>
      <Pad stage={stage} />
      <div class="caves-buttons">
        <div class="caves-tool">
          <TouchButton stage={stage} button="whole" glyph={isWhole ? CLOSE_UP : WHOLE} />
          <span aria-hidden="true">{text(isWhole ? 'help-close-up' : 'button-whole')}</span>
        </div>
        {controller && !run && (
          <div class="caves-tool">
            <IconButton
              glyph={RETRY}
              label={text('button-retry')}
              onClick={() => controller.start()}
            />
            <span aria-hidden="true">{text('button-retry')}</span>
          </div>
        )}
        {controller && (run || (cave.physics && hasSeveralPlayers(stage.view))) && (
          <div class={run ? 'caves-tool' : 'caves-tool caves-give-up'}>
            <TouchButton stage={stage} button="give-up" glyph={GIVE_UP} />
            <span aria-hidden="true">{text('button-give-up')}</span>
          </div>
        )}
        <div
          class="caves-reach"
          data-held={reaches || undefined}
          onPointerDown={() => setReaches(true)}
          onLostPointerCapture={() => setReaches(false)}
        >
          <TouchButton stage={stage} button="reach" glyph={REACH} />
          <span aria-hidden="true">{text('help-reach')}</span>
        </div>
      </div>
    </>
  );
}
