import type { OnlineRules } from '../../engine/online.ts';
import { codec } from './codec.ts';
import type { SnakeGame } from './rules.ts';

export const online: OnlineRules<SnakeGame> = {
  // The way that the first snake faces already.
  opening: 'right',
  codec,

  /** The second half of a quick U-turn must be judged by the first, which is still on its way. */
  anticipate(view, seat, direction) {
    const snake = view.snakes[seat]!;
    const turning = { ...snake, turns: [...snake.turns, direction] };
    return { ...view, snakes: view.snakes.with(seat, turning) };
  },
};
