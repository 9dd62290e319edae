import { batch } from '@preact/signals-core';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { PERSON } from '../engine/replay.ts';
import { definition as fifteen } from '../games/fifteen/index.ts';
import { definition as pairs } from '../games/pairs/index.ts';
import { definition as snake } from '../games/snake/index.ts';
import { choosePreset } from './choice.ts';
import { GameController } from './game-controller.ts';
import { recordsOf } from './records.ts';
import { dealOf } from './sharing.ts';
import { MemoryBackend, testDevice } from './testing/device.ts';
import { shuffleAbout, solve, tap } from './testing/playing.ts';

let store;
beforeEach(() => {
  vi.useFakeTimers();
  store = new MemoryBackend();
});
afterEach(() => void vi.useRealTimers());

/** Opens a game as a process that has just started would. */
async function open(definition, device = testDevice(store), isReturn = false) {
  const controller = await GameController.open(definition, device, isReturn);
  controller.resumeSaved();
  return controller;
}

const small = { preset: 'quick', players: [PERSON], setup: { size: 3, deal: 'random' } };

test('a killed game resumes where it was, and a real-time one paused', async () => {
  const [slow, fast] = [await open(fifteen), await open(snake)];
  shuffleAbout(slow);
  tap(fast, 'up');
  await vi.advanceTimersByTimeAsync(1300);
  vi.clearAllTimers();

  const [slowAgain, fastAgain] = [await open(fifteen), await open(snake)];
  expect(slowAgain.session.view.tiles).toEqual(slow.session.view.tiles);
  expect([slowAgain.session.phase, fastAgain.session.phase]).toEqual(['playing', 'paused']);
  expect(fast.session.view.steps - fastAgain.session.view.steps).toBeLessThanOrEqual(6);
  expect(fastAgain.session.view.snakes[0].heading).toBe('up');
});

test('a game that is closed while Preact renders is saved', async () => {
  const controller = await open(fifteen, { ...testDevice(store), saveAfterMs: 90 });
  shuffleAbout(controller);
  batch(() => controller.close());
  await vi.dynamicImportSettled();
  expect((await open(fifteen)).session.moves).toBe(controller.session.moves);
});

test('a slower speed slows a real-time game, and no other', async () => {
  const device = testDevice(store);
  await device.settings.change(() => ({ pace: 50 }));
  const [slow, fast] = [await open(fifteen, device), await open(snake, device)];
  tap(fast, 'up');
  await vi.advanceTimersByTimeAsync(4 * 2 * fast.session.setup.stepMs + 10);
  expect([fast.session.view.steps, slow.session.speed]).toEqual([4, 1]);
});

test('New game is undone until the first move, even after two slips and a restart', async () => {
  const controller = await open(fifteen);
  shuffleAbout(controller);
  const { log, seed } = controller.session.replay;
  controller.start();
  controller.start();
  const again = await open(fifteen, testDevice(store), true);
  again.undo();
  expect(again.session.replay).toMatchObject({ log, seed });
  expect(again.session.assisted).toBe(false);

  again.start();
  shuffleAbout(again);
  expect(again.canUndoNewGame).toBe(false);
});

test('a game taken up from a replay leaves the way back open until a move is made in it', async () => {
  const friend = await open(fifteen, testDevice());
  shuffleAbout(friend);
  const controller = await open(fifteen);
  shuffleAbout(controller);
  const { seed } = controller.session.replay;
  controller.adopt(friend.session.replay);
  const again = await open(fifteen);
  again.undo();
  expect(again.session.replay.seed).toBe(seed);
});

test('a puzzle that is undone to its start still waits', async () => {
  const controller = await open(fifteen);
  shuffleAbout(controller);
  while (controller.session.moves > 0) controller.undo();
  expect((await open(fifteen)).session.view.tiles).toEqual(controller.session.view.tiles);
});

test('a typed board is played once, and a chosen seed of a game with secrets sets no record', async () => {
  const [tiles, cards] = [await open(fifteen), await open(pairs)];
  tiles.startAndRemember({
    ...small,
    setup: { ...small.setup, tiles: [1, 2, 3, 4, 5, 6, 7, 0, 8] },
  });
  expect(tiles.choice).toEqual(small);
  cards.start(undefined, 'known');
  expect(cards.session.assisted).toBe(true);
});

test('a finished game comes back on a return only, and is recorded once', async () => {
  const controller = await open(fifteen);
  controller.start(small, 'seed');
  await solve(controller);
  expect(controller.standing.newRecords).toEqual(['moves', 'time']);
  expect((await open(fifteen, testDevice(store), true)).session.result.ending).toBe('solved');
  expect((await open(fifteen)).session.result).toBeUndefined();
  expect(await recordsOf(testDevice(store).store, 'fifteen')).toMatchObject([
    { heading: { preset: 'quick', options: { size: 3 } }, played: 1 },
  ]);
});

test('only a better figure fells a record, and a game with undo or from a link sets none', async () => {
  const device = testDevice(store);
  const controller = await open(fifteen, device);
  const standings = [];
  for (const msPerMove of [100, 50, 80]) {
    controller.start(small, 'seed');
    await solve(controller, msPerMove);
    standings.push(controller.standing.newRecords);
  }
  expect(standings).toEqual([['moves', 'time'], ['time'], []]);

  const { replay } = controller.session;
  controller.adopt({ ...replay, log: replay.log.slice(0, -1), result: undefined });
  await solve(controller, 1);
  controller.start(small, 'seed');
  tap(controller, 'up', 'down');
  controller.undo();
  await solve(controller, 1);
  expect(await recordsOf(device.store, 'fifteen')).toMatchObject([
    { heading: { helped: true }, played: 2 },
    { heading: { preset: 'quick' }, played: 3, bests: [{ name: 'moves' }, { name: 'time' }] },
  ]);
  expect(controller.standing).toBeUndefined();
});

test('wins and losses are kept against each computer', async () => {
  const device = testDevice(store);
  const controller = await open(pairs, device);
  const { setup, preset } = choosePreset(pairs, 'classic');
  controller.start({ preset, setup, players: ['perfect', PERSON] });
  expect(controller.session.mayBeShared).toBe(false);
  while (!controller.session.result) {
    await vi.advanceTimersByTimeAsync(2100);
    tap(controller, 'confirm');
  }
  await vi.advanceTimersByTimeAsync(0);
  expect(controller.session.mayBeShared).toBe(true);
  expect((await recordsOf(device.store, 'pairs'))[0].tallies).toEqual([
    { bot: 'perfect', won: 0, lost: 1, drawn: 0 },
  ]);
});

test('a shared start carries the classic scramble, and may set a record', async () => {
  const controller = await open(fifteen);
  controller.startAndRemember(choosePreset(fifteen, 'classic'));
  await vi.advanceTimersByTimeAsync(8000);
  tap(controller, 'confirm');
  const dealt = [...controller.session.view.tiles];
  shuffleAbout(controller);
  const friend = await open(fifteen, testDevice());
  friend.adopt(dealOf(fifteen, controller.session.replay), { wasReplaySeen: false });
  expect(friend.session.view).toMatchObject({
    tiles: dealt,
    moves: 0,
    walk: 141,
    scrambling: false,
  });
  expect(friend.session.assisted).toBe(false);
});

test.each([
  ['cut off', (text) => text.slice(0, 90)],
  ['against the rules', (text) => text.replace('"log":[', '"log":[[0,0,35],')],
  ['of a newer version', (text) => text.replace('"version":1', '"version":2')],
])('a save that is %s is set aside, and costs nothing else', async (_name, damage) => {
  shuffleAbout(await open(fifteen));
  tap(await open(snake), 'up', 'pause');
  const damaged = damage(store.texts.get('save/fifteen'));
  const other = store.texts.get('save/snake');
  store.texts.set('save/fifteen', damaged);

  const device = testDevice(store);
  const controller = await open(fifteen, device);
  expect([controller.session.moves, device.troubles]).toEqual([0, ['data-set-aside']]);
  shuffleAbout(controller);
  expect([...store.texts.values()]).toEqual(expect.arrayContaining([damaged, other]));
});

test.each([
  ['storage-full', { name: 'QuotaExceededError' }],
  ['storage-blocked', { name: 'SecurityError', ofReads: true }],
])('play goes on in memory after one word of %s', async (trouble, failure) => {
  store.failure = failure;
  const device = testDevice(store);
  const controller = await open(fifteen, device);
  shuffleAbout(controller);
  controller.close();
  expect((await open(fifteen, device)).session.moves).toBe(controller.session.moves);
  expect(device.troubles).toEqual([trouble]);
});

test('what could not be read, or set aside, is not written over', async () => {
  store.texts.set('save/fifteen', 'precious');
  for (const failure of [{ name: 'UnknownError', ofReads: true }, { name: 'QuotaExceededError' }]) {
    store.failure = failure;
    const controller = await open(fifteen);
    store.failure = undefined;
    shuffleAbout(controller);
    expect(store.texts.get('save/fifteen')).toBe('precious');
  }
});
