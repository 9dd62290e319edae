import { expect, test } from 'vitest';
import { playRound } from '../../arena/testing/bots.ts';
import { range } from '../../engine/grid.ts';
import { Match } from '../../engine/match.ts';
import { PERSON, replayOf } from '../../engine/replay.ts';
import { garbageAmong } from './dig.ts';
import { definition } from './index.ts';
import { splitsOf } from './splits.ts';
import { pictureOf } from './testing/drills.ts';

const { rules, presets, records } = definition;

test('a dig starts with ten rows, each with one gap that is not under the one above', () => {
  for (const seed of range(50)) {
    const { stack } = new Match(rules, presets.dig, `${seed}`).view(0).wells[0];
    const picture = pictureOf(stack);
    expect(picture.map((row) => row.replaceAll('#', ''))).toEqual(Array(10).fill('.'));
    expect(picture.filter((row, y) => row === picture[y + 1])).toEqual([]);
  }
});

test.each([10, 18, 100])(
  'a dig of %i is won, and timed, at its last row of garbage',
  async (dig) => {
    const setup = { ...presets.dig, dig, paceMs: 50 };
    const { match } = await playRound({ definition, setup, bots: ['amateur'], seed: 'dig' });
    const again = new Match(rules, setup, match.seed);
    const [well] = again.view(0).wells;
    const times = [];
    for (const [at, seat, action] of match.log) {
      again.advanceTo(at);
      again.act(seat, action);
      expect(garbageAmong(well.stack, range(well.stack.top))).toBe(Math.min(10, dig - well.dug));
      while (times.length < well.dug) times.push(again.elapsed);
    }
    expect([match.result.ending, well.dug, well.lines > dig]).toEqual(['goal', dig, true]);

    const snapshot = { setup, view: match.view(0), elapsedMs: match.elapsed };
    expect(records.measures(snapshot, match.result)).toEqual([
      { name: 'time', value: times.at(-1), better: 'less' },
    ]);
    const marks = { 10: [3, 5, 8, 10], 18: [5, 9, 14, 18], 100: [25, 50, 75, 100] }[dig];
    expect(splitsOf(replayOf(match, { preset: 'dig', players: [PERSON] }))).toEqual(
      marks.map((rows) => times[rows - 1]),
    );
  },
);

test('online, a device foresees the rows that come from below', async () => {
  const { adaptSetup, prediction } = definition.online;
  const setup = adaptSetup({ ...presets.dig, dig: 18, paceMs: 50 });
  const { match } = await playRound({ definition, setup, bots: ['amateur'], seed: 'dig' });
  const server = new Match(rules, setup, match.seed);
  server.act(0, 'start');
  for (const [at, seat, action] of match.log.slice(1)) {
    server.advanceTo(at);
    const part = structuredClone(prediction.partOf(server.state, seat, 0));
    prediction.act(part, action);
    server.act(seat, action);
    expect(pictureOf(part.well.stack)).toEqual(pictureOf(server.view(seat).wells[seat].stack));
  }
  expect(server.result.ending).toBe('goal');
});

test('other numbers of rows are refused, with the ones that are offered', () => {
  expect(() => new Match(rules, { ...presets.dig, dig: 11 }, '')).toThrow(
    expect.objectContaining({
      id: 'not-a-choice',
      values: { name: 'dig', choices: '10, 18, 100' },
    }),
  );
});
