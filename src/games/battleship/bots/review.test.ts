import { expect, test } from 'vitest';
import { range } from '../../../engine/grid.ts';
import { replayOf, restore } from '../../../engine/replay.ts';
import { SILENT_SEARCH } from '../../../engine/testing/search.ts';
import { botModule } from '../bots.ts';
import { rules } from '../rules.ts';
import { cellsOf } from '../ship.ts';
import { battleOf, IN_ROWS, matchOf } from '../testing/fixtures.ts';

const HULLS = IN_ROWS.flatMap((ship) => cellsOf({ width: 10 }, ship));
const BACKWARDS = range(100).reverse();

/** Plays each seat's shots until the game ends, and reviews it for one of them. */
function reviewOf(match, seat, script, searchContext = SILENT_SEARCH) {
  const left = script.map((cells) => [...cells]);
  while (!match.result) match.act(match.toAct[0], left[match.toAct[0]].shift());
  const players = range(match.seats).map((each) => (each === seat ? 'person' : 'lucky'));
  return botModule.review(replayOf(match, { preset: 'standard', players }), seat, searchContext);
}

test.each([
  ['ahead', 0, [HULLS, BACKWARDS]],
  ['behind', 0, [BACKWARDS, BACKWARDS]],
  ['would-win', 1, [BACKWARDS, BACKWARDS]],
  ['would-lose', 1, [HULLS, BACKWARDS]],
])(
  'the finding is %s, and its game is a true one on the same fleets',
  async (verdict, seat, script) => {
    const { findings, better, detail } = await reviewOf(battleOf(), seat, script);
    expect(findings[0]).toMatchObject({
      id: `review-${verdict}`,
      values: { shots: detail.admirals.length },
    });
    expect(detail.admirals).toEqual(expect.arrayContaining(HULLS));
    expect(detail.own).toEqual(script[seat].slice(0, detail.own.length));

    const { state, log } = restore(rules, better.replay);
    const shots = log.filter(([, by, action]) => by === seat && typeof action === 'number');
    expect(state.sides.map(({ ships }) => ships)).toEqual([IN_ROWS, IN_ROWS]);
    expect(shots.map((entry) => entry[2])).toEqual(detail.admirals.slice(0, shots.length));
    expect(better.replay.players[seat]).toBe('admiral');
    expect(better.replay.result.winners).toHaveLength(1);
  },
);

test('a shot where no ship could lie is pointed out', async () => {
  const [J9, I10, J10] = [89, 98, 99];
  const { findings, detail } = await reviewOf(battleOf({ again: true }), 0, [
    [J9, I10, J10, ...HULLS],
    BACKWARDS,
  ]);
  expect(detail.wasted).toEqual([J10]);
  expect(findings[1]).toEqual({ id: 'review-wasted', values: { count: 1, cell: 'J10' } });
});

test('a game alone is reviewed too, unless that is cancelled', async () => {
  const { better, detail } = await reviewOf(matchOf({ players: 1 }), 0, [BACKWARDS]);
  expect(restore(rules, better.replay).log).toHaveLength(detail.admirals.length);
  const searchContext = { ...SILENT_SEARCH, report: () => Promise.reject(new Error('cancelled')) };
  await expect(reviewOf(matchOf({ players: 1 }), 0, [BACKWARDS], searchContext)).rejects.toThrow(
    'cancelled',
  );
});
