import type { VNode } from 'preact';
import { type Direction, DIRECTIONS, pointOf, STEP } from '../../../../../engine/grid.ts';
import type { Scene } from '../../../../../play/games/snake/lessons/queue/scene.ts';
import { ARROW_KEYS } from '../../../../lessons/cell-grid.tsx';
import { keepFocus } from '../../../../ui/focus.ts';
import { useMessages, useWindowEvent } from '../../../../ui/hooks.ts';
import { Icon } from '../../../../ui/icons.tsx';

const WASD = ['KeyW', 'KeyD', 'KeyS', 'KeyA'];
const ARROW_UP = 'M12 19V5M5.5 11.5L12 5l6.5 6.5';

interface SteeringProps {
  scene: Scene;
  ways: readonly Direction[];
  /** Whether the arrow keys steer wherever the focus is. Otherwise they step through the trace. */
  takesArrows: boolean;
  steer: (way: Direction) => void;
}

/** An arrow on each cell that the snake can go to. */
export function Steering({ scene, ways, takesArrows, steer }: SteeringProps): VNode {
  const { text } = useMessages();
  const { x, y } = pointOf(scene.grid, scene.list[0]!);
  useWindowEvent('keydown', (event) => {
    const target = event.target as Element;
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest('dialog, input')) return;
    const arrow = (takesArrows || target.closest('.queue-steering')) && ARROW_KEYS[event.key];
    const way = arrow || DIRECTIONS[WASD.indexOf(event.code)];
    if (!way) return;
    event.preventDefault();
    if (ways.includes(way)) steer(way);
  });
  return (
    <div class="queue-steering" role="group" aria-label={text('field.steer')} tabIndex={0}>
      {(scene.ahead === undefined ? ways : []).map((way) => (
        <button
          key={way}
          aria-label={text(`button-${way}`)}
          tabIndex={-1}
          data-repeats
          style={{
            gridArea: `${y + STEP[way].y + 1} / ${x + STEP[way].x + 1}`,
            rotate: `${90 * DIRECTIONS.indexOf(way)}deg`,
          }}
          onMouseDown={keepFocus}
          onClick={() => steer(way)}
        >
          <Icon glyph={ARROW_UP} />
        </button>
      ))}
    </div>
  );
}
