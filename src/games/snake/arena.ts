import type { ArenaRules, ProtocolRules } from '../../engine/arena.ts';
import { DIRECTIONS, OPPOSITE } from '../../engine/grid.ts';
import { obstaclesOf } from './drawn-field.ts';
import type { SnakeGame } from './rules.ts';
import { withSnakes } from './seating.ts';
import { cellsOf, type Snake } from './snake.ts';
// Without this, the bundler would split the game's files, and make its first visit larger.
import './index.ts';

export { room } from './room.ts';

export const arena: ArenaRules<SnakeGame> = {
  // This is the order for a lone snake. In a duel the rival beats the autopilot.
  ladder: ['random', 'forager', 'rival', 'autopilot'],
  seat: withSnakes,
  cap: () => 2_000_000,
  // Even a snake that tours the whole field for each raspberry needs fewer steps.
  isStalled: ({ steps, cells, snakes }) =>
    steps > cells.length * snakes.reduce((laps, { score }) => laps + score, 2),
  scale: () => ({ unit: 'raspberries', better: 'more', worst: 0 }),
  score: ({ view, seat }) => view.snakes[seat]!.score,
  extras: ({ view }) => ({ steps: view.steps }),
};

export const protocol: ProtocolRules<SnakeGame> = {
  view({ view: { width, height, snakes, raspberries, steps, layout }, seat, setup }) {
    const pointOf = (cell: number): number[] => [cell % width, Math.floor(cell / width)];
    const describe = (snake: Snake): object => ({
      body: cellsOf(snake).map(pointOf),
      heading: snake.heading,
      score: snake.score,
    });
    return {
      width,
      height,
      wrap: setup.wrap,
      you: describe(snakes[seat]!),
      others: snakes.filter(({ crash }, other) => other !== seat && !crash).map(describe),
      raspberries: raspberries.map(pointOf),
      steps,
      ...(layout && {
        walls: obstaclesOf(layout).map(pointOf),
        burrow: layout.burrow === undefined ? null : pointOf(layout.burrow),
      }),
    };
  },

  legal: ({ view, seat }) =>
    DIRECTIONS.filter((direction) => direction !== OPPOSITE[view.snakes[seat]!.heading]),

  // The first seat starts the game. A turn that is queued already decides the next step.
  automatic: ({ view, seat }) =>
    (!view.started && seat > 0) || view.snakes[seat]!.turns.length > 0 ? {} : undefined,

  *interpret(action, { view, seat }) {
    const { heading } = view.snakes[seat]!;
    if (!view.started) yield action ?? heading;
    else yield action === heading ? undefined : action;
  },
};
