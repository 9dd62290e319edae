import { expect, test } from 'vitest';
import { histogramOf } from './histogram.ts';

const filled = (counts) => counts.flatMap((count, bin) => (count > 0 ? [[bin, count]] : []));

test('small whole scores get a bin each', () => {
  const { step, counts } = histogramOf([[3, 3, 7], []], 'less', 50);
  expect(step).toBe(1);
  expect(counts.map(filled)).toEqual([
    [
      [3, 2],
      [7, 1],
    ],
    [],
  ]);
});

test('a score goes into the best bin that it does not fall short of', () => {
  const scores = [[100, 101, 4990]];
  expect(histogramOf(scores, 'less', 50).step).toBe(100);
  expect(filled(histogramOf(scores, 'less', 50).counts[0])).toEqual([
    [1, 1],
    [2, 1],
    [50, 1],
  ]);
  expect(filled(histogramOf(scores, 'more', 50).counts[0])).toEqual([
    [1, 2],
    [49, 1],
  ]);
});

test('fractions get bins of less than one', () => {
  const { step, counts } = histogramOf([[0.3, 4.25]], 'more', 50);
  expect(step).toBe(0.1);
  expect(filled(counts[0])).toEqual([
    [3, 1],
    [42, 1],
  ]);
});
