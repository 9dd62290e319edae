import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { range } from '../engine/grid.ts';
import { PERSON } from '../engine/replay.ts';
import { definition as blocks } from '../games/blocks/index.ts';
import { solutionOf } from '../games/caves/course.ts';
import { editionOf } from '../games/caves/edition.ts';
import { caveOf } from '../games/caves/files/build.ts';
import { readSet } from '../games/caves/files/set.ts';
import { definition as caves } from '../games/caves/index.ts';
import { definition as pairs } from '../games/pairs/index.ts';
import { definition as snake } from '../games/snake/index.ts';
import { cardWords } from '../i18n/option-wording.ts';
import { choosePreset, withChanges } from './choice.ts';
import { GameController } from './game-controller.ts';
import { campaignSetup, choiceOf } from './games/caves/next-steps.ts';
import { loadProgress } from './games/caves/progress.ts';
import { leadingSheet, recordsOf } from './records.ts';
import { testDevice } from './testing/device.ts';
import { tap } from './testing/playing.ts';

let device;
beforeEach(() => {
  vi.useFakeTimers();
  device = testDevice();
});
afterEach(() => void vi.useRealTimers());

async function start(definition, choice) {
  const controller = await GameController.open(definition, device);
  controller.startAndRemember(choice ?? controller.choice);
  return controller;
}

async function runOut(controller) {
  while (!controller.session.result) await vi.advanceTimersByTimeAsync(200);
  await vi.dynamicImportSettled();
  await vi.advanceTimersByTimeAsync(1);
}

const setPace = (pace) => device.settings.change(() => ({ pace }));
const headingsOf = async (game) =>
  (await recordsOf(device.store, game)).map((each) => each.heading);

test('each speed has its own sheet, and a game goes by the slowest that it was played at', async () => {
  for (const [first, then] of [
    [100, 100],
    [75, 75],
    [50, 100],
  ]) {
    await setPace(first);
    const controller = await start(snake);
    tap(controller, 'up');
    await vi.advanceTimersByTimeAsync(400);
    controller.close();
    await setPace(then);
    const again = await GameController.open(snake, device);
    again.resumeSaved();
    again.session.resume();
    await runOut(again);
  }
  expect((await headingsOf('snake')).map(({ pace }) => pace)).toEqual([50, 75, undefined]);
  expect((await leadingSheet(device.store, 'snake')).heading.pace).toBeUndefined();
});

test("a launcher's card says how its best was played", async () => {
  await setPace(50);
  const controller = await start(snake, withChanges(snake, choosePreset(snake), { width: 12 }));
  tap(controller, 'up');
  await runOut(controller);
  const sheet = await leadingSheet(device.store, 'snake');
  const { title } = await cardWords('snake', sheet);
  expect(title).toBe('Garden · Width: 12 · at 50% speed');
});

test('a deck of the player’s own has its own sheet, under its name', async () => {
  const own = (name) => ({ name, pairs: range(12).map((n) => [`a${n}`, `b${n}`]) });
  for (const deck of ['pictures', own('Verbs'), own('Nouns')]) {
    const usual = choosePreset(pairs, 'traditional');
    const { session } = await start(pairs, withChanges(pairs, usual, { players: 1, deck }));
    for (let turn = 0; !session.result; turn++) {
      for (const cell of [turn % 24, Math.floor(turn / 24) % 24]) {
        session.send({ kind: 'point', phase: 'down', x: cell % 6, y: Math.floor(cell / 6) });
      }
    }
    await vi.advanceTimersByTimeAsync(10);
  }
  const decks = (await headingsOf('pairs')).map(({ options }) => options.deck);
  expect(decks).toEqual(['“Nouns”', '“Verbs”', undefined]);
});

test("a Sprint's time leaves out a pause and the count after it", async () => {
  const controller = await start(blocks, choosePreset(blocks, 'sprint'));
  tap(controller, 'left');
  await vi.advanceTimersByTimeAsync(1000);
  controller.session.pause();
  await vi.advanceTimersByTimeAsync(5000);
  controller.session.resume();
  while (controller.session.phase === 'counting') await vi.advanceTimersByTimeAsync(10);
  controller.session.sync();
  expect(controller.session.snapshot.elapsedMs).toBeCloseTo(1000, -2);
});

async function winCorridor(cells) {
  const cave = { name: 'Corridor', width: cells.length, height: 1, cells, quota: 1, seconds: 0 };
  const controller = await start(caves, { preset: 'classic', players: [PERSON], setup: { cave } });
  controller.session.send({ kind: 'press', button: 'right' });
  await runOut(controller);
  return { cave, newRecords: controller.standing.newRecords };
}

test('a changed cave has no best until it is won, even where the old sheet names no edition', async () => {
  const { cave } = await winCorridor('PddX');
  const [{ edition: _edition, ...unnamed }] = await recordsOf(device.store, 'caves');
  await device.store.write({ 'records/caves': [unnamed] });
  const { sheetOf } = await loadProgress(device.store);
  expect(sheetOf({ cave })).toMatchObject({ played: 1 });
  expect(sheetOf({ cave: { ...cave, cells: 'Pd X' } })).toBeUndefined();
  expect((await winCorridor('Pd  X')).newRecords).toEqual(['score', 'time']);
  expect((await winCorridor('PddX')).newRecords).toEqual([]);
});

test('a cave that is drawn at random is one edition, however it is dealt', () => {
  const text =
    '[BDCFF]\n[game]\n[cave]\nSize=12 8\nRandSeed=-1\nRandomFill=BOULDER 90\n[objects]\nPoint=1 1 INBOX\n[/objects]\n[/cave]\n[/game]\n[/BDCFF]';
  const [one, other] = [1, 2].map((seed) => caveOf(readSet(text).caves[0], 1, seed));
  expect(one.cells).not.toBe(other.cells);
  expect(editionOf(one)).toBe(editionOf(other));
});

test('after a won cave the launcher leads to the next, and Play again to the same', async () => {
  const controller = await start(caves, choiceOf(campaignSetup(0)));
  const solution = solutionOf(1);
  controller.adopt({ ...solution, time: solution.log.at(-1)[0], result: undefined });
  controller.session.resume();
  await runOut(controller);
  await vi.waitFor(async () =>
    expect((await GameController.open(caves, device)).session.setup.number).toBe(2),
  );
  expect((await GameController.open(caves, device, true)).choice.setup.number).toBe(1);
});
