import { type Direction, DIRECTIONS, isDirection } from '../../engine/grid.ts';
import { ARROWS, type Controls, type Input, MARK_KEYS, WASD } from '../../engine/input.ts';
import type { SnakeGame } from './rules.ts';
import { canTurn } from './snake.ts';

function directionOf(input: Input): Direction | undefined {
  if (input.kind === 'swipe') return input.direction;
  return input.kind === 'press' && isDirection(input.button) ? input.button : undefined;
}

export const controls: Controls<SnakeGame> = {
  layouts: {
    solo: [{ ...MARK_KEYS, pause: ['KeyP'] }],
    duel: [WASD, { ...ARROWS, pause: ['KeyP'] }],
  },
  layout: (_setup, people) => (people > 1 ? 'duel' : 'solo'),
  start: () => null,

  help: (_cursor, { view, people }) => [
    ...(people.every((seat) => view.snakes[seat]!.crash)
      ? []
      : [{ buttons: DIRECTIONS, id: view.started ? 'help-steer' : 'help-start' }]),
    { buttons: ['pause'], id: 'pause' },
  ],

  handle(_cursor, input, { view, seat }) {
    const snake = view.snakes[seat]!;
    const direction = directionOf(input);
    if (snake.crash) return {};
    if (view.started) return direction && canTurn(snake, direction) ? { action: direction } : {};
    const starts = input.kind === 'press' || (input.kind === 'point' && input.phase === 'tap');
    return { action: direction ?? (starts ? snake.heading : undefined) };
  },
};
