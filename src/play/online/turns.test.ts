import { expect, test, vi } from 'vitest';
import {
  afterTest,
  battle,
  enter,
  hostHere,
  invite,
  limit,
  move,
  pair,
  playing,
  shotsSeenBy,
  tap,
  until,
  wireTo,
} from '../../../e2e/headless.ts';
import { restore } from '../../engine/replay.ts';
import { seeded } from '../../engine/seed.ts';
import { loadBots } from '../../games/load-bots.ts';
import { directory } from '../../server/directory.ts';
import { testDevice } from '../testing/device.ts';
import { parseLink } from './link.ts';
import { saveName, seatsHeld } from './seats.ts';

const { url, port } = await hostHere();

async function playOut(client, botId) {
  const { stage, definition } = client;
  const { bots } = await loadBots(definition.rules.id);
  const seat = stage.viewer;
  const choose = bots[botId].join({ setup: stage.setup, seat, rng: seeded(`${seat}`) });
  for (;;) {
    await until(() => stage.result || stage.toAct.includes(seat), client);
    if (stage.result) return;
    await move(client, choose(stage.view));
  }
}

test.each([
  ['battleship', 'logician', {}],
  ['pairs', 'perfect', { preset: 'traditional' }],
  ['rex', 'novice', { changes: { target: 300 } }],
])('two players finish a game of %s, and a spectator sees it', async (game, bot, terms) => {
  const players = await pair(url, game, terms);
  const spectator = await enter(players[0].link);
  expect(spectator.stage.viewer).toBe('spectator');
  await Promise.all(players.map((player) => playOut(player, bot)));
  await until(() => spectator.replay, spectator);

  for (const { replay, definition, stage, refusals } of [...players, spectator]) {
    const match = restore(definition.rules, replay);
    expect(match.result).toBeDefined();
    expect(stage.result).toEqual(match.result);
    expect(stage.view).toEqual(match.view(stage.viewer));
    expect(refusals).toEqual([]);
  }
});

test('the game begins when the friend opens the link, which holds no token', async () => {
  const { link, device } = await invite(url, 'battleship');
  const host = await enter(link, device);
  const [{ token }] = await seatsHeld(device.store);
  expect(host.link).toBe(link);
  expect(link).not.toContain(token);
  const onlooker = await enter(host.watchLink);
  expect(onlooker.state).toMatchObject({ phase: 'waiting', viewer: 'spectator' });

  const friendsDevice = testDevice();
  await saveName(friendsDevice.store, '  Ada\u001b[2J ');
  const friend = await enter(link, friendsDevice);
  await playing(host, friend);
  expect(host.stage.matchInfo.players).toEqual(['person', '@Ada [2J']);
  expect(host.state.spectators).toBe(1);

  host.rename(`<b>${'x'.repeat(50)}`);
  await until(() => friend.state.seats[0].name, friend);
  expect(friend.state.seats[0].name).toBe(`<b>${'x'.repeat(17)}`);
});

test('keys work through the controls, and a ship moves before the server has answered', async () => {
  const [first, second] = await pair(url, 'battleship');
  const fleet = [5, 4, 3, 3, 2].map((length, row) => ({
    x: 0,
    y: row * 2,
    length,
    upright: false,
  }));
  await move(first, fleet);
  tap(first, 'right', 'right', 'right');
  const { x } = first.stage.view.waters[0].ships[0];
  expect(x).toBeGreaterThan(1);
  tap(first, 'confirm');
  await until(() => second.stage.view.waters[0].isReady, second);
  await until(() => !first.stage.isSending, first);
  expect(first.stage.view.waters[0].ships[0].x).toBe(x);
});

test('a reload, and then a minute without a connection for both, cost no seat and no move', async () => {
  const wire = await wireTo(port);
  const [first, second] = await battle(url, { wires: [wire, wire] });
  await move(first, 11);
  await move(second, 22);
  await move(first, 33);
  const before = structuredClone(first.stage.view);

  first.close();
  const again = await enter(first.link, first.device);
  expect(again.stage).toMatchObject({ viewer: 0, toAct: [1], view: before });

  limit({ lingerMs: 0 });
  wire.cut();
  await until(async () => !(await directory.find(parseLink(first.link).room)));
  limit({ lingerMs: 60_000 });
  vi.setSystemTime(Date.now() + 60_000);
  afterTest(() => vi.useRealTimers());
  await until(() => again.connection === 'reconnecting' && second.connection === 'reconnecting');
  wire.target = port;
  await playing(again, second);
  expect(again.stage).toMatchObject({ viewer: 0, toAct: [1], view: before });
  await move(second, 44);
  expect(shotsSeenBy(second)).toEqual([
    [11, 33],
    [22, 44],
  ]);
});

test('a move waits for the answer to the last, unless that one shows at once', async () => {
  const [shooter] = await pair(url, 'rex');
  tap(shooter, 'confirm', 'confirm');
  expect([shooter.stage.awaitsAnswer, shooter.stage.match.pending.length]).toEqual([true, 1]);
  await until(() => !shooter.stage.awaitsAnswer, shooter);
  expect([shooter.stage.view.shots, shooter.refusals]).toEqual([1, []]);

  const [placer] = await pair(url, 'battleship');
  tap(placer, 'turn', 'turn');
  expect([placer.stage.awaitsAnswer, placer.stage.match.pending.length]).toEqual([false, 2]);
});

test('a move made as the connection breaks is sent again', async () => {
  const wire = await wireTo(port);
  const [first, second] = await battle(url, { wires: [wire] });
  wire.cut();
  const moved = move(first, 5);
  await until(() => first.connection === 'reconnecting', first);
  wire.target = port;
  await moved;
  await until(() => second.stage.toAct[0] === 1, second);
  expect(shotsSeenBy(second)).toEqual([[5], []]);
});

test('a second window takes the seat over, and the first does not take it back', async () => {
  const [first] = await battle(url);
  const other = await enter(first.link, first.device);
  await until(() => first.connection === 'closed', first);
  expect(first.trouble.id).toBe('seat-taken-over');
  expect(other.stage.viewer).toBe(0);
});

test('resigning ends the game, and a rematch that both want swaps the seats', async () => {
  const [first, second] = await battle(url);
  const fleet = first.stage.view.waters[0].ships;
  first.rematch();
  first.resign();
  await until(() => first.replay && second.replay, first, second);
  expect(first.refusals).toEqual(['not-over']);
  expect(second.stage.result).toMatchObject({ ending: 'resigned', winners: [1] });
  expect(await seatsHeld(second.device.store)).toEqual([]);

  first.rematch();
  await until(() => second.state.seats[0].wantsRematch, second);
  second.rematch();
  await playing(first, second);
  expect([first.stage.viewer, second.stage.viewer]).toEqual([1, 0]);
  expect(second.stage.view.waters[0].ships).not.toEqual(fleet);
  expect(second.replay).toBeUndefined();
  await move(first, 'ready');
  expect(first.stage.view.waters[1].isReady).toBe(true);
});

test('the win can be claimed only once the other has been gone for long enough', async () => {
  const [first, second] = await battle(url);
  expect(first.claimInMs).toBe(Infinity);
  second.close();
  await until(() => first.state.seats[1].presence === 'gone', first);
  expect(first.claimInMs).toBeGreaterThan(100_000);
  expect(first.claimInMs).toBeLessThanOrEqual(120_000);
  first.claim();
  await until(() => first.refusals.length > 0);
  expect(first.refusals).toEqual(['too-early-to-claim']);

  limit({ claimMs: 0 });
  first.claim();
  await until(() => first.stage.result, first);
  expect(first.stage.result).toMatchObject({ ending: 'abandoned', winners: [0] });
});

test('whoever lets the turn clock run out loses', async () => {
  const [first, second] = await pair(url, 'pairs', { turnSeconds: 1 });
  expect(second.turnLeftMs).toBeLessThanOrEqual(1000);
  const [idler] = first.stage.toAct;
  await until(() => first.stage.result, first);
  expect(first.stage.result).toMatchObject({ ending: 'overtime', winners: [1 - idler] });
});
