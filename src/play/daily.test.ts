import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Match } from '../engine/match.ts';
import { definition as battleship } from '../games/battleship/index.ts';
import { GAME_IDS, loadGame } from '../games/catalogue.ts';
import { definition as fifteen } from '../games/fifteen/index.ts';
import { withChanges } from './choice.ts';
import { challengeOf, dailyLink, loadDailyResults, streakOf } from './daily.ts';
import { daysBefore, today } from './days.ts';
import { GameController } from './game-controller.ts';
import { noteKnownSeed } from './known-seeds.ts';
import { leadingSheet, recordsOf } from './records.ts';
import { dailyRequest, startRequested } from './screens/match-request.ts';
import { dealOf } from './sharing.ts';
import { testDevice } from './testing/device.ts';
import { solve } from './testing/playing.ts';

async function startDaily(controller, day?) {
  await startRequested(
    controller,
    await dailyRequest(controller.definition, day),
    async () => true,
  );
}

let device;
beforeEach(() => {
  vi.useFakeTimers({ now: new Date(2027, 2, 27, 23, 50) });
  device = testDevice();
});
afterEach(() => void vi.useRealTimers());

const nextDay = () => vi.setSystemTime(Date.now() + 86_400_000);

async function begin() {
  const controller = await GameController.open(battleship, device);
  await startDaily(controller);
  return controller;
}

function shoot(session, cell) {
  for (const character of `${'abcdefghij'[cell % 10]}${Math.floor(cell / 10) + 1}`) {
    session.send({ kind: 'text', character });
  }
  for (const kind of ['press', 'release']) session.send({ kind, button: 'confirm' });
}

/** Shoots at every cell in turn, from one end or the other. */
async function finish(controller, isBackward = false) {
  const { session } = controller;
  for (let shot = 0; !session.result; shot++) {
    shoot(session, isBackward ? 99 - shot : shot);
  }
  await vi.dynamicImportSettled();
  await vi.advanceTimersByTimeAsync(1);
  return controller.daily;
}

test.each(GAME_IDS)('each day of %s is a game for one, and the same for all', async (id) => {
  const definition = await loadGame(id);
  for (let back = 0; back < 30; back++) {
    const day = daysBefore('2027-01-15', back);
    const { setup, players } = await challengeOf(definition, day);
    expect([new Match(definition.rules, setup, day).seats, players]).toEqual([1, ['person']]);
    expect((await challengeOf(definition, day)).setup).toEqual(setup);
  }
});

test("the day is the player's own, and so is the deal's seed", async () => {
  expect(today()).toBe('2027-03-27');
  expect((await begin()).session.replay.seed).toBe('daily/2027-03-27');
});

test('the first result stands, and a second try at secrets that are known counts as helped', async () => {
  const first = await finish(await begin());
  const second = await finish(await begin(), true);
  expect(first).toMatchObject({ isFirst: true, streak: 1, result: { helped: false } });
  expect(second).toEqual({ ...first, isFirst: false });
  expect(await recordsOf(device.store, 'battleship')).toMatchObject([
    { heading: { helped: true }, played: 1 },
    { bests: first.result.figures, played: 1 },
  ]);
});

test('a streak grows by the day, lasts through an open one, and ends at a gap', async () => {
  await finish(await begin());
  nextDay();
  expect((await finish(await begin())).streak).toBe(2);
  const dailyResults = await loadDailyResults(device.store, 'battleship');
  expect(['2027-03-29', '2027-03-30'].map((day) => streakOf(dailyResults, day))).toEqual([2, 0]);
});

test('a game that runs past midnight counts for its own day, and an older one for no streak', async () => {
  const [late, stale] = [await begin(), await begin()];
  nextDay();
  expect((await finish(late)).day).toBe('2027-03-27');
  nextDay();
  await startDaily(stale, '2027-03-26');
  expect(await finish(stale)).toMatchObject({ isFirst: true, streak: 0, result: { isLate: true } });
  expect(streakOf(await loadDailyResults(device.store, 'battleship'), '2027-03-27')).toBe(1);
});

test("the day's seed with an easier setup is no challenge", async () => {
  const controller = await begin();
  controller.start(withChanges(battleship, controller.choice, { fleet: '2' }), 'daily/2027-03-27');
  expect(await finish(controller)).toBeUndefined();
});

test('a challenge that is under way is taken up, not dealt again', async () => {
  const controller = await begin();
  shoot(controller.session, 0);
  const underWay = controller.session;
  await startDaily(controller);
  expect(controller.session).toBe(underWay);
});

test.each([
  ['has been watched', ({ session }) => noteKnownSeed(device.store, session.replay)],
  ['has been begun, and so has shown its secrets', ({ session }) => shoot(session, 0)],
])('a challenge that %s is marked as helped', async (_name, spoil) => {
  const first = await begin();
  await spoil(first);
  first.start();
  await vi.advanceTimersByTimeAsync(1);
  expect((await finish(await begin())).result.helped).toBe(true);
});

test("a friend's replay of the challenge, tried and repeated, is marked as helped", async () => {
  const friend = await GameController.open(fifteen, testDevice());
  await startDaily(friend);
  const controller = await GameController.open(fifteen, device);
  controller.adopt(dealOf(fifteen, friend.session.replay));
  await solve(controller);
  expect([controller.standing, controller.daily.result.helped]).toEqual([undefined, true]);
});

test('a challenge solved with a hint is listed in the records, as helped', async () => {
  const controller = await GameController.open(fifteen, device);
  await startDaily(controller);
  await controller.session.askHint();
  await solve(controller);
  expect(await recordsOf(device.store, 'fifteen')).toMatchObject([
    { heading: { preset: 'quick', helped: true }, played: 1 },
  ]);
  expect(await leadingSheet(device.store, 'fifteen')).toBeUndefined();
});

test("a challenge's end is the same after a reload, even days later", async () => {
  const controller = await begin();
  const daily = await finish(controller);
  nextDay();
  nextDay();
  const again = await GameController.open(battleship, device, true);
  again.resumeSaved();
  await vi.waitFor(() => expect(again.daily).toEqual(daily));
  expect(again.standing).toEqual(controller.standing);
});

test("a day's link deals that day's challenge on a later day, and none ahead of time", async () => {
  const { setup, seed } = (await begin()).session.replay;
  nextDay();
  nextDay();
  const controller = await GameController.open(battleship, device);
  await startDaily(controller, dailyLink('battleship', '2027-03-27').split('/').at(-1));
  expect(controller.session.replay).toMatchObject({ setup, seed });
  await expect(startDaily(controller, '2027-03-31')).rejects.toMatchObject({ id: 'daily-not-yet' });
  await expect(startDaily(controller, '2027-02-31')).rejects.toMatchObject({ id: 'link-damaged' });
});
