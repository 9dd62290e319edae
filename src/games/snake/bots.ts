import type { BotContext, BotModule, FairBot } from '../../engine/bot.ts';
import { DIRECTIONS, neighbourAround } from '../../engine/grid.ts';
import { Autopilot } from './bots/autopilot.ts';
import { Chaser } from './bots/chaser.ts';
import { Duellist, type Temper } from './bots/duellist.ts';
import { Survivor } from './bots/survivor.ts';
import { Tactician } from './bots/tactician.ts';
import type { SnakeGame, View } from './rules.ts';
import { segment } from './snake.ts';

interface Driver {
  /** The cell for the head to enter next; none if all are deadly. */
  move(view: View): number | undefined;
}

const KEEN: Temper = { appetite: 0.1, spite: 1, greedyWithin: 0 };
const GREEDY: Temper = { appetite: 0.1, spite: 0.5, greedyWithin: 3 };

/** The drivers know only raspberries, so an open burrow is shown to them as one. */
function withBurrowAsFood(view: View): View {
  const burrow = view.layout?.burrow;
  return burrow === undefined || view.raspberries.length > 0
    ? view
    : { ...view, raspberries: [burrow] };
}

/** Makes a bot of a driver, which is hired at the first view. */
export function botOf(
  hire: (context: BotContext<SnakeGame>, view: View) => Driver,
): FairBot<SnakeGame> {
  return {
    join(context) {
      let driver: Driver | undefined;
      return (view) => {
        const snake = view.snakes[context.seat]!;
        // The first seat starts a game. A turn that is queued already decides the next step.
        if ((!view.started && context.seat > 0) || snake.turns.length > 0) return undefined;
        const cell = (driver ??= hire(context, view)).move(withBurrowAsFood(view));
        const head = segment(snake, 0);
        const way = DIRECTIONS.find((each) => neighbourAround(view, head, each) === cell);
        if (!view.started) return way ?? snake.heading;
        return way === snake.heading ? undefined : way;
      };
    },
  };
}

export const botModule = {
  bots: {
    autopilot: botOf(({ setup, seat, rng }, view) => {
      if (setup.snakes > 1) return new Duellist(setup, seat, KEEN, rng);
      // The autopilot's tour needs an empty field.
      return setup.field ? new Survivor(setup, rng) : new Autopilot(setup, view, rng);
    }),
    forager: botOf((context) => {
      const { setup, seat, rng } = context;
      return setup.snakes > 1 ? new Duellist(setup, seat, GREEDY, rng) : new Chaser(context, false);
    }),
    rival: botOf((context) =>
      context.setup.snakes > 1 ? new Tactician(context) : new Survivor(context.setup, context.rng),
    ),
  },
} satisfies BotModule<SnakeGame>;
