import type { Definition } from '../../engine/definition.ts';
import { pick } from '../../engine/random.ts';
import { controls } from './controls.ts';
import { merit } from './merit.ts';
import { online } from './online.ts';
import { CRASH_MS, rules, type Setup, type SnakeGame } from './rules.ts';
import { withSnakes } from './seating.ts';

export type { SnakeGame };
export { canTurn, segment } from './snake.ts';

/** How long a computer in the first seat waits before it starts a duel. */
const DUEL_STARTS_MS = 1500;

const garden: Setup = {
  snakes: 1,
  width: 20,
  height: 20,
  stepMs: 160,
  quickening: 1,
  raspberries: 1,
  wrap: false,
  tailKills: false,
};

export const definition: Definition<SnakeGame> = {
  rules,
  controls,
  presets: {
    garden,
    classic: { ...garden, width: 78, height: 22, quickening: 0, tailKills: true },
    duel: { ...garden, snakes: 2, width: 30, raspberries: 3 },
    party: withSnakes(garden, 4),
  },
  realTime: true,

  display: {
    merit,
    figures: ({ view: { snakes, steps }, setup: { course } }) =>
      snakes.length > 1
        ? snakes.map(({ score, outAt }, seat) => ({
            name: 'score',
            value: score,
            seat,
            isOut: outAt !== undefined,
          }))
        : [
            { name: 'score', value: snakes[0]!.score },
            ...(course
              ? [
                  { name: 'steps', value: steps },
                  { name: 'par', value: course.par },
                ]
              : []),
          ],
    animationMs: ({ events }) => (events.at(-1)?.kind === 'crash' ? CRASH_MS : 0),
    epilogue: ({ view: { snakes }, setup }, { ending, winners }) => {
      if (setup.course) return [];
      if (snakes.length === 1) return [{ id: 'grew-to', values: { length: snakes[0]!.length } }];
      if (snakes.length > 2 && ending !== 'full')
        return [{ id: snakes.every(({ crash }) => crash) ? 'party-together' : 'party-won' }];
      const isDoubleCrash = winners.length === 0 && ['wall', 'body'].includes(ending);
      return [{ id: `duel-${isDoubleCrash ? 'both' : ending}` }];
    },
  },
  records: {
    measures: ({ view, setup }) =>
      setup.field ? [] : [{ name: 'score', value: view.snakes[0]!.score, better: 'more' }],
  },
  newGame: {
    options: ({ tailKills, field }, _players, preset) =>
      tailKills
        ? []
        : [
            ...(preset === 'party' ? ['snakes'] : []),
            ...(field ? [] : ['width', 'height']),
            'stepMs',
            'raspberries',
            'wrap',
          ],
    change: (setup, changes) => ({
      ...withSnakes(setup, changes.snakes ?? setup.snakes),
      ...changes,
    }),
    hasRounds: true,
  },
  course: { levels: 20, measure: ({ view }) => ({ name: 'steps', value: view.steps }) },

  bots: {
    ids: ['forager', 'rival', 'autopilot'],
    usual: 'forager',
    setsPar: 'forager',
    best: 'autopilot',
    inStep: true,
    paceMs: ({ started, snakes }) => (started || snakes.length === 1 ? 0 : DUEL_STARTS_MS),
  },
  daily: (rng) => ({
    preset: 'garden',
    changes: { raspberries: pick(rng, [1, 1, 2, 3]), wrap: pick(rng, [false, false, true]) },
  }),
  online,
};
