import { expect, test } from 'vitest';
import { startsOf } from '../../../games/caves/arcade-steps.ts';
import { readSet } from '../../../games/caves/files/set.ts';
import { PlayableSet } from '../../../games/caves/playable-set.ts';
import { corridor, setText } from '../../../games/caves/testing/sets.ts';
import { testDevice } from '../../testing/device.ts';
import { Arcade } from './arcade.ts';
import { mergeRunHistories } from './high-scores.ts';

const CAVES = [
  corridor('One'),
  corridor('Break', 'Intermission=true'),
  corridor('Two', 'Selectable=false'),
  corridor('Three'),
];

function arcadeOf(caves = CAVES, keys = 'Lives=2 3\nBonusLife=500') {
  const playable = new PlayableSet('Set', readSet(setText('Set', caves, keys)));
  return { playable, arcade: new Arcade(testDevice().store, playable) };
}

/** Plays tries in turn, each given as its points, which are negative for a loss. */
async function runThrough(arcade, tries, isAssisted = false) {
  let step = { next: arcade.begin(0, 1) };
  const trail = [];
  for (const points of tries) {
    step = await arcade.finish(step.next, {
      hasWon: points > 0,
      points: Math.abs(points),
      isAssisted,
    });
    trail.push([step.next?.cave.name, step.run.lives, step.run.score]);
  }
  return { trail, step };
}

test('a loss costs a life but keeps its points, and a lost intermission costs nothing', async () => {
  const { trail, step } = await runThrough(arcadeOf().arcade, [-10, 20, -30, -40]);
  expect(trail).toEqual([
    ['One', 1, 10],
    ['Break', 1, 30],
    ['Two', 1, 60],
    [undefined, 0, 100],
  ]);
  expect(step.place).toBe(1);
});

test('points and a won intermission give lives, up to the most, and the set has an end', async () => {
  const { trail } = await runThrough(arcadeOf().arcade, [-499, -1, 1, 1, 1000, 1]);
  expect(trail.map(([, lives]) => lives)).toEqual([1, 1, 1, 2, 3, 3]);
  expect(trail.at(-1)).toEqual([undefined, 3, 1503]);
});

test('a set with difficulties begins again at the next one', async () => {
  const { arcade } = arcadeOf([corridor('Only', 'CaveTime=50 40 30 20 10')]);
  expect((await runThrough(arcade, [1])).step.next).toMatchObject({ number: 1, level: 2 });
  expect((await runThrough(arcade, [1, 1, 1, 1, 1])).step.next).toBeUndefined();
});

test('a run begins only where its author allows', () => {
  expect(startsOf(arcadeOf().playable)).toEqual([0, 3]);
});

test('a run can be continued, counts once however often its end is shown, and not with help', async () => {
  const { arcade } = arcadeOf();
  const first = arcade.begin(0, 1);
  const ending = { hasWon: true, points: 70, isAssisted: false };
  await arcade.finish(first, ending);
  await arcade.finish(first, ending);
  const history = await arcade.history();
  expect(history.scores).toMatchObject([{ score: 70, number: 2 }]);
  expect(arcade.resume(history.current)).toMatchObject({ number: 2, run: { lives: 2, score: 70 } });

  const { step } = await runThrough(arcade, [900], true);
  expect(step.place).toBeUndefined();
  expect((await arcade.history()).scores).toEqual(history.scores);

  const theirs = { scores: [{ startedAt: 1, score: 80, number: 3 }, ...history.scores] };
  expect(mergeRunHistories(history, theirs)).toMatchObject({
    scores: [{ score: 80 }, { score: 70 }],
    current: history.current,
  });
});
