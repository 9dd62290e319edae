import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { range } from '../engine/grid.ts';
import { PERSON } from '../engine/replay.ts';
import { definition as blocks } from '../games/blocks/index.ts';
import { definition as fifteen } from '../games/fifteen/index.ts';
import { definition as pairs } from '../games/pairs/index.ts';
import { withDeck } from '../games/pairs/rules.ts';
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

/** Opens a game as a reload does. */
async function reload(definition) {
  const controller = await GameController.open(definition, testDevice(store), true);
  controller.resumeSaved();
  return controller;
}

const small = { preset: 'quick', players: [PERSON], setup: { size: 3, deal: 'random' } };
const endOf = ({ standing, session, choice }) => ({
  standing,
  choice,
  review: session.advice.review,
});

test("a finished game's record and review are the same after a reload, and it counts once", async () => {
  const controller = await reload(fifteen);
  controller.start(small, 'seed');
  await solve(controller);
  await vi.waitFor(() => expect(controller.session.advice.review).toBeDefined());
  expect(controller.standing.newRecords).toEqual(['moves', 'time']);
  for (let round = 0; round < 2; round++) {
    const again = await reload(fifteen);
    await vi.waitFor(() => expect(endOf(again)).toEqual(endOf(controller)));
  }
  expect(await recordsOf(testDevice(store).store, 'fifteen')).toMatchObject([{ played: 1 }]);
});

test('a result whose entry a reload cut short is entered on the return', async () => {
  const controller = await reload(fifteen);
  controller.start(small, 'seed');
  await solve(controller);
  store.texts.delete('records/fifteen');
  const again = await reload(fifteen);
  await vi.waitFor(() => expect(again.standing).toEqual(controller.standing));
});

test('a match that is undone and finished again and again counts once among the helped', async () => {
  const controller = await reload(fifteen);
  controller.start(small, 'seed');
  await solve(controller);
  for (let round = 0; round < 3; round++) {
    controller.undo();
    await vi.advanceTimersByTimeAsync(100);
    await solve(controller);
  }
  const sheets = await recordsOf(testDevice(store).store, 'fifteen');
  expect(sheets.map(({ played }) => played)).toEqual([1, 1]);
});

test('Redo is still there after a reload', async () => {
  const controller = await reload(fifteen);
  shuffleAbout(controller);
  const tiles = [...controller.session.view.tiles];
  controller.undo();
  controller.undo();
  const { session } = await reload(fifteen);
  session.redo();
  session.redo();
  expect(session.view.tiles).toEqual(tiles);
});

test('a game that Try again pushed out can be had back after moves in the next, and a reload', async () => {
  const controller = await reload(blocks);
  tap(controller, 'drop', 'left', 'drop');
  const { seed, log } = controller.session.replay;
  controller.start();
  tap(controller, 'drop');
  controller.close();

  const again = await reload(blocks);
  const next = again.session.seed;
  expect(again.canUndoNewGame).toBe(false);
  await again.resumeUnfinished(again.unfinished.keys[0]);
  expect(again.session.replay).toMatchObject({ seed, log });
  expect(await (await reload(blocks)).unfinished.list()).toMatchObject([
    { replay: { seed: next } },
  ]);
});

test("a game of Pairs that a deck's link pushed out can be had back, with its computer", async () => {
  const controller = await reload(pairs);
  controller.start(choosePreset(pairs, 'classic'));
  tap(controller, 'confirm');
  const { seed } = controller.session;
  const linked = await GameController.open(pairs, testDevice(store));
  linked.startAndRemember(choosePreset(pairs, 'traditional'));
  tap(linked, 'confirm');
  await linked.resumeUnfinished(linked.unfinished.keys[0]);
  expect(linked.session.seed).toBe(seed);
  tap(linked, 'confirm');
  await vi.waitFor(() => expect(linked.session.moves).toBeGreaterThan(2), {
    interval: 500,
    timeout: 30_000,
  });
});

test('many short games push neither a long one nor the latest out of the unfinished', async () => {
  const controller = await reload(fifteen);
  shuffleAbout(controller);
  const seeds = [];
  for (let round = 0; round < 20; round++) {
    seeds.push(controller.session.seed);
    controller.start();
    tap(controller, 'up', 'down');
    await vi.advanceTimersByTimeAsync(10);
  }
  const kept = (await (await reload(fifteen)).unfinished.list()).map(({ replay }) => replay.seed);
  expect(kept).toHaveLength(10);
  expect(kept).toEqual(expect.arrayContaining([seeds[0], ...seeds.slice(-3)]));
});

test('Play again deals from the whole deck after a reload', async () => {
  const deck = { name: 'Big', pairs: range(40).map((n) => [`a${n}`, `b${n}`]) };
  const usual = choosePreset(pairs, 'traditional');
  (await reload(pairs)).startAndRemember({ ...usual, setup: withDeck(usual.setup, deck) });
  expect((await reload(pairs)).choice.setup.deck).toEqual(deck);
});

test("Try it on a computer's replay seats the player", async () => {
  const controller = await reload(snake);
  controller.adopt(dealOf(snake, { ...controller.session.replay, players: ['autopilot'] }));
  expect(controller.session.people).toEqual([0]);
});
