import { expect, test } from 'vitest';
import { Match } from '../../../engine/match.ts';
import { PERSON, replayOf } from '../../../engine/replay.ts';
import { NO_CACHE } from '../../../engine/search.ts';
import { botModule } from '../bots.ts';
import { definition } from '../index.ts';
import { rules } from '../rules.ts';
import { fits, roomBelow } from '../stack.ts';
import { perform } from '../testing/drills.ts';

const reviewOf = async (match, report = async () => {}) => {
  const replay = replayOf(match, { preset: 'sprint', players: [PERSON] });
  return (await botModule.review(replay, 0, { cache: NO_CACHE, report })).detail;
};

test('one bad placement in a good game is named first, with a better one that fits', async () => {
  const match = new Match(rules, definition.presets.sprint, 'review');
  const well = match.view(0).wells[0];
  const choose = botModule.bots.stacker.join({ setup: match.setup, seat: 0 });
  const playTo = (pieces) => {
    while (well.pieces < pieces) perform(match, [choose(match.view(0))]);
  };
  playTo(8);
  perform(match, ['flip', { slide: 9 }, 'drop']);
  playTo(14);
  const { judged, mistakes } = await reviewOf(match);
  const [{ before, better, cost }] = mistakes;
  expect([judged, before.pieces]).toEqual([14, 8]);
  expect(cost).toBeGreaterThan(50);
  expect([fits(before.stack, better.piece), roomBelow(before.stack, better.piece)]).toEqual([
    true,
    0,
  ]);
});

test('pieces that the clock locked are judged too, and three are named', async () => {
  const match = new Match(rules, { ...definition.presets.modern, firstLevel: 20 }, 'idle');
  perform(match, ['left']);
  match.advanceTo(60_000);
  const shares = [];
  const { judged, mistakes } = await reviewOf(match, async ({ share }) => void shares.push(share));
  expect([judged, mistakes.length]).toEqual([match.view(0).wells[0].pieces, 3]);
  expect(shares).toEqual(shares.toSorted((one, other) => one - other));
});
