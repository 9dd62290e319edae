import { expect, test } from 'vitest';
import { playRounds } from '../../arena/testing/bots.ts';
import { definition } from './index.ts';

test.each([3, 4, 5, 6])('the apprentice solves boards of size %i', async (size) => {
  const setup = { ...definition.presets.quick, size };
  const rounds = await playRounds({ definition, setup, bots: ['apprentice'], seed: 'sizes' }, 1);
  expect(rounds.map(({ winners }) => winners)).toEqual([[0]]);
});
