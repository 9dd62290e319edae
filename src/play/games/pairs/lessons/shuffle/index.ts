import { Problem } from '../../../../../engine/message.ts';
import type { Lesson } from '../../../../lessons/lesson.ts';
import { exercise, TEST } from './exercise.ts';
import { type Method, METHODS, turnsOf, waysOf } from './shuffles.ts';
import {
  CARDS,
  heatFrame,
  heating,
  noHeat,
  piling,
  RUNS,
  type Scene,
  spreadOf,
  swaps,
} from './traces.ts';

/** How many cards the heat maps may have. */
export const COUNTS = [3, 4, 6, 8];
export const SEEDS = 1000;
const ORDERS = waysOf(turnsOf('fair', CARDS));

export interface Position {
  /** The pupil's own picks in each of the first three steps. */
  readonly hand: readonly number[];
  readonly fair: readonly number[];
  readonly naive: readonly number[];
  readonly seed: number;
  readonly piled: Method;
  readonly count: number;
}

function write({ hand, fair, naive, seed, piled, count }: Position): string {
  return [hand.join(''), fair.join(''), naive.join(''), seed, piled, count].join('_');
}

function picksIn(digits: string, method: Method): number[] {
  const turns = turnsOf(method, CARDS);
  const picks = Array.from(digits, Number);
  if (picks.some((pick, turn) => pick >= (turns[turn]?.choices ?? 0)))
    throw new Problem('no-such-swap');
  return picks;
}

function read(text: string): Position {
  const parts = /^(\d*)_(\d*)_(\d*)_(\d{1,3})_(\w+)_(\d+)$/.exec(text);
  const [, hand = '', fair = '', naive = '', seed, method, count] = parts ?? [];
  const piled = METHODS.find((each) => each === method);
  if (!piled) throw new Problem('position-damaged');
  if (!COUNTS.includes(Number(count)))
    throw new Problem('no-such-pack', { counts: COUNTS.join(', ') });
  return {
    hand: picksIn(hand, 'fair'),
    fair: picksIn(fair, 'fair'),
    naive: picksIn(naive, 'naive'),
    seed: Number(seed),
    piled,
    count: Number(count),
  };
}

const waysIn = ({ row }: Scene): number => waysOf(row!.turns);
const heightsIn = ({ piles }: Scene): number[] => Object.values(piles!).map(({ length }) => length);

function moreEven({ heats }: Scene): string {
  const [fair, naive] = heats!.map(spreadOf).map(([low, high]) => high - low);
  return Math.abs(fair! - naive!) < 1 ? 'both' : fair! < naive! ? 'fair' : 'naive';
}

export const lesson: Lesson<Position, Scene> = {
  start: { hand: [], fair: [], naive: [], seed: 2, piled: 'naive', count: CARDS },
  write,
  read,
  steps: [
    { id: 'hand', trace: ({ hand }) => swaps('fair', hand) },
    {
      id: 'fair',
      pace: [1000, 800],
      trace: ({ fair, seed }) => swaps('fair', fair, seed),
      guess: { choices: [20, 36, 720, 46_656], answer: waysIn },
      figures: (end) => ({ ways: waysIn(end) }),
    },
    {
      id: 'naive',
      pace: [1000, 700],
      trace: ({ naive, seed }) => swaps('naive', naive, seed),
      guess: { choices: [36, 720, 46_656], answer: waysIn },
      figures: (end) => ({ ways: waysIn(end), orders: ORDERS, each: waysIn(end) / ORDERS }),
    },
    {
      id: 'piles',
      pace: [900, 200],
      trace: ({ piled }) => piling(piled),
      guess: {
        choices: ['even', 'uneven'],
        answer: (end) => (new Set(heightsIn(end)).size === 1 ? 'even' : 'uneven'),
      },
      figures: (end) => ({ low: Math.min(...heightsIn(end)), high: Math.max(...heightsIn(end)) }),
    },
    {
      id: 'heat',
      pace: [600, 110],
      trace: ({ count }) => [heatFrame(METHODS.map((method) => noHeat(method, count)))],
      longTrace({ count }, show) {
        for (const frame of heating(count)) show(frame);
      },
      values: () => ({ runs: RUNS }),
      guess: { choices: ['fair', 'naive', 'both'], answer: moreEven },
      figures({ heats }) {
        const [[fairLow, fairHigh], [low, high]] = [spreadOf(heats![0]!), spreadOf(heats![1]!)];
        return { fairLow, fairHigh, low, high };
      },
    },
    {
      id: 'code',
      pace: [200, 80],
      trace: () => [heatFrame([noHeat('yours', TEST.cards)])],
      values: () => TEST,
      exercise,
    },
  ],
};
