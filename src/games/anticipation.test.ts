import { expect, test } from 'vitest';
import { loadGame } from './catalogue.ts';
import { playAtRandom } from './testing/random-play.ts';

test.each([
  ['fifteen', 'quick', 35],
  ['pegs', 'english', 'a1-a3'],
])('online, a move in %s shows at once as the server will have it', async (id, preset, refused) => {
  const definition = await loadGame(id);
  const { anticipate } = definition.online;
  const setup = definition.presets[preset];
  const { log } = playAtRandom(
    definition,
    { setup, seed: id, steps: 30 },
    (match, seat, action) => {
      const view = structuredClone(match.view(seat));
      const anticipated = anticipate(view, seat, action);
      expect(anticipate(view, seat, refused)).toBe(view);
      expect(view).toEqual(match.view(seat));
      match.act(seat, action);
      expect(anticipated).toEqual(match.view(seat));
    },
  );
  expect(log.length).toBeGreaterThan(10);
});
