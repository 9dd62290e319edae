import { range } from '../../../../../engine/grid.ts';
import type { CodeExercise, Verdict } from '../../../../lessons/lesson.ts';
import { allOrders, wordOf } from './shuffles.ts';
// oxlint-disable-next-line import/default -- Vite gives the file's text.
import javascript from './starters/bot.mjs?raw';
import python from './starters/bot.py?raw';
import { heated, heatFrame, noHeat, type Scene } from './traces.ts';

export const TEST = { cards: 4, runs: 6000 };
const BATCH = 200;
/** A fair shuffle's chi-squared passes this once in five million checks. The naive one has about 200. */
const MOST_CHI_SQUARED = 75;

function isOrder(answer: unknown): answer is number[] {
  return (
    Array.isArray(answer) &&
    answer.length === TEST.cards &&
    range(TEST.cards).every((card) => answer.includes(card))
  );
}

/** It counts whole orders, since a mere cut of the pack would give an even heat map. */
function judge(orders: readonly number[][]): Verdict {
  const words = orders.map(wordOf);
  const tally = allOrders(TEST.cards)
    .map((order) => ({ order, count: words.filter((word) => word === order).length }))
    .sort((one, other) => one.count - other.count);
  const even = orders.length / tally.length;
  const chiSquared = tally.reduce((sum, { count }) => sum + (count - even) ** 2 / even, 0);
  const [rare, common] = [tally[0]!, tally.at(-1)!];
  const isPassed = chiSquared <= MOST_CHI_SQUARED;
  const values = {
    even,
    rare: rare.order,
    low: rare.count,
    common: common.order,
    high: common.count,
  };
  return { isPassed, say: { id: isPassed ? 'code-fair' : 'code-unfair', values } };
}

export const exercise: CodeExercise<unknown, Scene> = {
  starters: { python, javascript },
  isBot: false,
  async run(code, _position, show) {
    const orders: number[][] = [];
    let heat = noHeat('yours', TEST.cards);
    while (orders.length < TEST.runs) {
      const answer = await code.ask({ packs: range(BATCH).map(() => range(TEST.cards)) });
      if (!Array.isArray(answer) || answer.length !== BATCH || !answer.every(isOrder))
        return { isPassed: false, say: { id: 'code-loses-cards' } };
      orders.push(...answer);
      heat = heated(heat, answer);
      show(heatFrame([heat]));
    }
    return judge(orders);
  },
};
