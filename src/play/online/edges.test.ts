import { expect, test } from 'vitest';
import {
  battle,
  enter,
  hostHere,
  invite,
  limit,
  move,
  pair,
  playing,
  until,
  wireTo,
} from '../../../e2e/headless.ts';
import { parseReplay } from '../../engine/replay-file.ts';
import { restore } from '../../engine/replay.ts';
import { Playback } from '../playback.ts';
import { testDevice } from '../testing/device.ts';
import { parseLink } from './link.ts';
import { seatsHeld, seatsOn } from './seats.ts';

const { url, port } = await hostHere();

test('a link that names the wrong game leads to the room’s game, and to the seat in it', async () => {
  const [first] = await pair(url, 'rex');
  first.close();
  const again = await enter(first.link.replace('/rex/', '/pairs/'), first.device);
  expect([again.definition.rules.id, again.state.viewer]).toEqual(['rex', 0]);
  expect(await seatsHeld(first.device.store)).toMatchObject([{ link: first.link }]);
});

test('a friend who comes by such a link keeps the right one', async () => {
  const { link } = await invite(url, 'rex');
  const friend = await enter(link.replace('/rex/', '/pegs/'));
  expect(friend.state.viewer).toBe(1);
  await expect.poll(() => seatsHeld(friend.device.store)).toMatchObject([{ link }]);
});

test('a server that does not know a room ends the reminder, but costs no token', async () => {
  const { link, device } = await invite(url, 'rex');
  limit({ idleMs: -60_000 });
  await expect(enter(link, device)).rejects.toThrow('no-such-room');
  await expect.poll(() => seatsHeld(device.store)).toEqual([]);
  limit({ idleMs: 60_000 });
  expect((await enter(link, device)).state).toMatchObject({ viewer: 0, phase: 'waiting' });

  const stranger = testDevice();
  const nowhere = link.replace(parseLink(link).room, '0'.repeat(16));
  await expect(enter(nowhere, stranger)).rejects.toThrow('no-such-room');
  await expect.poll(() => seatsOn(stranger.store).names()).toEqual([]);
});

test('the turn clock starts once both have been there together, and then runs while one is away', async () => {
  const { link, device } = await invite(url, 'pairs', { turnSeconds: 30 });
  const friend = await enter(link);
  expect(friend.turnLeftMs).toBe(Infinity);
  expect(friend.claimInMs).toBeGreaterThan(100_000);

  const host = await enter(link, device);
  await playing(host, friend);
  expect(friend.turnLeftMs).toBeLessThanOrEqual(30_000);
  host.close();
  await until(() => friend.state.seats[0].presence === 'gone', friend);
  expect(friend.turnLeftMs).toBeLessThanOrEqual(30_000);
});

test('a host whose page is hidden when the friend comes is away, until it is shown', async () => {
  const { link, device } = await invite(url, 'pairs', { turnSeconds: 30 });
  const host = await enter(link, device);
  host.setHidden(true);
  await until(() => host.state.seats[0].presence === 'gone', host);
  const friend = await enter(link);
  expect(friend.turnLeftMs).toBe(Infinity);
  host.setHidden(false);
  await playing(host, friend);
  expect(friend.turnLeftMs).toBeLessThanOrEqual(30_000);
});

test('a player who reloads during an outage is back in the seat when it ends', async () => {
  const wire = await wireTo(port);
  const [first, second] = await battle(url, { wires: [wire] });
  first.close();
  wire.cut();
  const troubles = [];
  const { signal } = new AbortController();
  const onTrouble = ({ id }) => troubles.push(id) === 2 && (wire.target = port);
  const again = await enter(first.link, first.device, { signal, onTrouble });
  expect(troubles).toEqual(['server-unreachable', 'server-unreachable']);
  await playing(again, second);
  expect(again.state.viewer).toBe(0);
});

test('the waiting ends when the player leaves, and never begins for what cannot pass', async () => {
  const wire = await wireTo(port);
  const { link, device } = await invite(wire.url, 'rex');
  const leaving = new AbortController();
  const patience = { signal: leaving.signal, onTrouble: () => leaving.abort() };
  const elsewhere = link.replace('#', 'static/#');
  await expect(enter(elsewhere, testDevice(), patience)).rejects.toThrow('no-online-server');
  expect(leaving.signal.aborted).toBe(false);
  wire.cut();
  await expect(enter(link, device, patience)).rejects.toThrow('server-unreachable');
});

const FORFEITS = {
  resigned: (first) => first.resign(),
  overtime() {},
  async abandoned(first, second) {
    limit({ claimMs: 0 });
    first.close();
    await until(() => second.claimInMs === 0, second);
    second.claim();
  },
};

test.each(Object.keys(FORFEITS))(
  'a battle that ends as %s shows both fleets, and its replay has that result',
  async (ending) => {
    const turnSeconds = Number(ending === 'overtime');
    const [first, second] = await pair(url, 'battleship', { turnSeconds });
    const fleet = first.stage.view.waters[0].ships;
    await move(second, 'ready');
    await FORFEITS[ending](first, second);
    await until(() => second.replay, second);
    expect(second.stage.view).toMatchObject({ phase: 'over', waters: [{ ships: fleet }, {}] });

    const replay = parseReplay(JSON.stringify(second.replay));
    expect(replay.result).toMatchObject({ ending, winners: [1] });
    expect(restore(second.definition.rules, replay).result).toEqual(second.stage.result);
    const playback = new Playback(second.definition, replay);
    expect(playback.result).toBeUndefined();
    playback.seek(playback.length);
    expect([playback.result, playback.toAct]).toEqual([replay.result, []]);
  },
);

test('the replay of a resigned real-time game runs up to the moment of resigning', async () => {
  limit({ silenceMs: 20_000, countMs: 0 });
  const [first] = await pair(url, 'snake', { preset: 'duel', changes: { stepMs: 70, wrap: true } });
  await until(() => first.stage.view.steps > 1, first);
  first.resign();
  await until(() => first.replay, first);
  const playback = new Playback(first.definition, first.replay);
  playback.seek(playback.length - 70);
  expect(playback.result).toBeUndefined();
  playback.seek(playback.length);
  expect(playback.result).toMatchObject({ ending: 'resigned' });
  expect(playback.view.steps).toBe(first.stage.view.steps);
});
