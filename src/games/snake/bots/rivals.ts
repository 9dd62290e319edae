import type { Seat } from '../../../engine/game.ts';
import { pointOf } from '../../../engine/grid.ts';
import type { View } from '../rules.ts';
import { segment, type Snake } from '../snake.ts';
import type { Ground } from './ground.ts';

export interface Rivals {
  /** The snake whose head is nearest. A bot plays its duel against this one. */
  readonly nearest: Snake;
  /** The cells that any of the others may enter at the next step. */
  readonly contested: readonly number[];
}

/** `ground` must have read the view. */
export function rivalsOf(view: View, seat: Seat, ground: Ground): Rivals {
  const own = pointOf(view, segment(view.snakes[seat]!, 0));
  const distanceTo = (snake: Snake): number => {
    const { x, y } = pointOf(view, segment(snake, 0));
    return Math.abs(x - own.x) + Math.abs(y - own.y);
  };
  const [nearest, ...others] = view.snakes
    .filter(({ crash }, other) => other !== seat && !crash)
    .sort((one, other) => distanceTo(one) - distanceTo(other));
  return { nearest: nearest!, contested: others.flatMap((snake) => ground.movesOf(snake)) };
}
