import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { range } from '../engine/grid.ts';
import { PERSON } from '../engine/replay.ts';
import { definition as blocks } from '../games/blocks/index.ts';
import { definition as fifteen } from '../games/fifteen/index.ts';
import { definition as pairs } from '../games/pairs/index.ts';
import { withDeck } from '../games/pairs/rules.ts';
import { definition as snake } from '../games/snake/index.ts';
import { choosePreset } from './choice.ts';
import { runAid } from './commands.ts';
import { deviceOn, MemoryStore } from './fakes.ts';
import { recordsOf } from './records.ts';
import { dealOf } from './sharing.ts';
import { Table } from './table.ts';
import { shuffleAbout, solve, tap } from './testing/playing.ts';

let store;
beforeEach(() => {
  vi.useFakeTimers();
  store = new MemoryStore();
});
afterEach(() => void vi.useRealTimers());

/** Opens a game as a reload does. */
async function reload(definition) {
  const table = await Table.open(definition, deviceOn(store), true);
  table.sit();
  return table;
}

const small = { preset: 'quick', players: [PERSON], setup: { size: 3, deal: 'random' } };
const endOf = ({ standing, session, choice }) => ({
  standing,
  choice,
  review: session.advice.review,
});

test("a finished game's record and review are the same after a reload, and it counts once", async () => {
  const table = await reload(fifteen);
  table.start(small, 'seed');
  await solve(table);
  await vi.waitFor(() => expect(table.session.advice.review).toBeDefined());
  expect(table.standing.fallen).toEqual(['moves', 'time']);
  for (let round = 0; round < 2; round++) {
    const again = await reload(fifteen);
    await vi.waitFor(() => expect(endOf(again)).toEqual(endOf(table)));
  }
  expect(await recordsOf(deviceOn(store).shelf, 'fifteen')).toMatchObject([{ played: 1 }]);
});

test('a result whose entry a reload cut short is entered on the return', async () => {
  const table = await reload(fifteen);
  table.start(small, 'seed');
  await solve(table);
  store.texts.delete('records/fifteen');
  const again = await reload(fifteen);
  await vi.waitFor(() => expect(again.standing).toEqual(table.standing));
});

test('a match that is undone and finished again and again counts once among the helped', async () => {
  const table = await reload(fifteen);
  table.start(small, 'seed');
  await solve(table);
  for (let round = 0; round < 3; round++) {
    table.undo();
    await vi.advanceTimersByTimeAsync(100);
    await solve(table);
  }
  const sheets = await recordsOf(deviceOn(store).shelf, 'fifteen');
  expect(sheets.map(({ played }) => played)).toEqual([1, 1]);
});

test('Redo is still there after a reload', async () => {
  const table = await reload(fifteen);
  shuffleAbout(table);
  const tiles = [...table.session.view.tiles];
  table.undo();
  table.undo();
  const { session } = await reload(fifteen);
  session.redo();
  session.redo();
  expect(session.view.tiles).toEqual(tiles);
});

test('a game that Try again pushed out can be had back after moves in the next, and a reload', async () => {
  const table = await reload(blocks);
  tap(table, 'drop', 'left', 'drop');
  const { seed, log } = table.session.replay;
  runAid(table, 'retry');
  tap(table, 'drop');
  table.close();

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
  const table = await reload(pairs);
  tap(table, 'confirm');
  const { seed } = table.session;
  const linked = await Table.open(pairs, deviceOn(store));
  linked.choose(choosePreset(pairs, 'traditional'));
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
  const table = await reload(fifteen);
  shuffleAbout(table);
  const seeds = [];
  for (let round = 0; round < 20; round++) {
    seeds.push(table.session.seed);
    table.start();
    tap(table, 'up', 'down');
    await vi.advanceTimersByTimeAsync(10);
  }
  const kept = (await (await reload(fifteen)).unfinished.list()).map(({ replay }) => replay.seed);
  expect(kept).toHaveLength(10);
  expect(kept).toEqual(expect.arrayContaining([seeds[0], ...seeds.slice(-3)]));
});

test('Play again deals from the whole deck after a reload', async () => {
  const deck = { name: 'Big', pairs: range(40).map((n) => [`a${n}`, `b${n}`]) };
  const usual = choosePreset(pairs, 'traditional');
  (await reload(pairs)).choose({ ...usual, setup: withDeck(usual.setup, deck) });
  expect((await reload(pairs)).choice.setup.deck).toEqual(deck);
});

test("Try it on a computer's replay seats the player", async () => {
  const table = await reload(snake);
  table.adopt(dealOf(snake, { ...table.session.replay, players: ['autopilot'] }));
  expect(table.session.people).toEqual([0]);
});
