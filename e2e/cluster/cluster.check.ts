import { execFileSync } from 'node:child_process';
import { effect } from '@preact/signals-core';
import { expect, test } from 'vitest';
import { parseLink } from '../../src/play/online/link.ts';
import { MatchStore } from '../../src/server/store.ts';
import {
  afterTest,
  battle,
  enter,
  invite,
  limit,
  move,
  playing,
  shotsSeenBy,
  until,
  wireTo,
} from '../headless.ts';
import { serve } from '../hosting.ts';
import { killedRound, serverFor } from '../killed-round.ts';
import { freePort, startPostgres, startRedis } from './services.ts';

const redis = await startRedis();
const postgres = await startPostgres();

const healthOf = async ({ url }) => (await fetch(`${url}healthz`)).json();

/** A match whose room is in process `owner`, with the second player coming in through `other`. */
async function sharedMatch() {
  const start = async () => {
    const server = await serve(['--redis', redis.url, '--database', postgres.url]);
    afterTest(() => server.kill());
    return server;
  };
  const [owner, other] = await Promise.all([start(), start()]);
  const wires = [await wireTo(owner.port), await wireTo(other.port)];
  const players = await battle(other.url, { wires });
  await move(players[0], 11);
  await move(players[1], 22);
  expect([await healthOf(owner), await healthOf(other)]).toMatchObject([
    { rooms: 1 },
    { rooms: 0 },
  ]);
  return { owner, other, wires, players };
}

async function expectToGoOn([first, second]) {
  await playing(first, second);
  await move(first, 33);
  await move(second, 44);
  expect(shotsSeenBy(second)).toEqual([
    [11, 33],
    [22, 44],
  ]);
}

const allLost = (players) =>
  Promise.all(players.map((one) => until(() => one.connection === 'reconnecting', one)));

test.each(['SIGKILL', 'SIGTERM'])('after %s the survivor takes the match over', async (signal) => {
  const { owner, other, wires, players } = await sharedMatch();
  const lost = allLost(players);
  // This is all that a load balancer has to do.
  wires[0].target = other.port;
  await owner.kill(signal);
  await lost;
  await expectToGoOn(players);
  expect(await healthOf(other)).toMatchObject({ rooms: 1 });
  expect(other.complaints).toEqual([]);
});

test('when the process with a round of 30 is killed, the other takes it over', async () => {
  const words = ['--redis', redis.url, '--database', postgres.url];
  const [owner, other] = await Promise.all([serverFor(words), serverFor(words)]);
  const wire = await wireTo(owner.port);
  const { standings, expected } = await killedRound([wire, other], async () => {
    expect(await healthOf(owner)).toMatchObject({ rooms: 1 });
    wire.target = other.port;
    await owner.kill();
  });
  expect(standings).toEqual(expected);
  expect(other.complaints).toEqual([]);
});

test('a process that hangs loses its room, and gives it up when it wakes', async () => {
  const { owner, other, wires, players } = await sharedMatch();
  const lost = allLost(players);
  owner.process.kill('SIGSTOP');
  wires[0].cut();
  wires[0].target = other.port;
  await lost;
  await expectToGoOn(players);
  const troubles = [];
  for (const player of players)
    effect(() => void (player.trouble && troubles.push(player.trouble)));
  owner.process.kill('SIGCONT');
  await until(async () => (await healthOf(owner)).rooms === 0);
  await move(players[0], 55);
  expect(shotsSeenBy(players[0])[0]).toEqual([11, 33, 55]);
  expect(troubles).toEqual([]);
});

test('while PostgreSQL is down moves are refused, and afterwards the game goes on', async () => {
  const { owner, players } = await sharedMatch();
  await postgres.stop();
  try {
    await move(players[0], 99);
    expect(players[0].refusals).toEqual(['store-down']);
    expect(await healthOf(owner)).toMatchObject({ id: 'store-down' });
  } finally {
    await postgres.start();
  }
  await expectToGoOn(players);
});

test('after a failover that leaves its connection silent, the store writes by a new one', async () => {
  limit({ storeMs: 1000 });
  const wire = await wireTo(Number(new URL(postgres.url).port));
  const url = postgres.url.replace(/:\d+/, `:${new URL(wire.url).port}`);
  const store = await MatchStore.open({ url }, () => {});
  afterTest(() => store.close());
  wire.freeze();
  await expect(store.create('before', '', [])).rejects.toThrow('store-down');
  await store.create('after', '', [{ kind: 'rematched', seed: '' }]);
  expect((await store.read('after')).pages).toHaveLength(1);
});

test('a game goes on while Redis is down, and is found again once Redis is back', async () => {
  const { other, players } = await sharedMatch();
  await redis.stop();
  try {
    await expectToGoOn(players);
  } finally {
    await redis.start();
  }
  const spectator = await enter(other.url + new URL(players[0].link).hash);
  await playing(spectator, ...players);
  await move(players[0], 55);
  await until(() => shotsSeenBy(spectator)[0].length === 3, spectator);
});

test('while Redis is out of memory games go on, and the server is unhealthy with that cause', async () => {
  const { owner, players } = await sharedMatch();
  const limitMemory = (bytes) =>
    execFileSync('redis-cli', ['-u', redis.url, 'config', 'set', 'maxmemory', bytes]);
  const { link, device } = await invite(owner.url, 'rex');
  limitMemory('1');
  try {
    expect(await healthOf(owner)).toMatchObject({
      status: 'unhealthy',
      cause: expect.stringMatching(/Redis.*OOM/),
    });
    await expect(enter(link, device)).rejects.toThrow('store-down');
    // Colyseus counts those who come in Redis, a second after the last count at the latest.
    const refusedCounts = () =>
      /cmdstat_hset:.*rejected_calls=[1-9]/.test(
        execFileSync('redis-cli', ['-u', redis.url, 'info', 'commandstats']),
      );
    await enter(players[0].watchLink);
    await until(refusedCounts);
    await expectToGoOn(players);
    expect(owner.complaints).toEqual([expect.stringMatching(/^octet: Redis.*OOM[^/]*$/)]);
  } finally {
    limitMemory('0');
  }
  expect(await healthOf(owner)).toMatchObject({ status: 'ok' });
  expect((await enter(link, device)).state.phase).toBe('waiting');
});

test('when Redis forgets a room and two processes have it, all guests end up in one', async () => {
  const { owner, other, players } = await sharedMatch();
  owner.process.kill('SIGSTOP');
  execFileSync('redis-cli', ['-u', redis.url, 'del', `room:${parseLink(players[0].link).room}`]);
  const spectator = await enter(other.url + new URL(players[0].link).hash);
  owner.process.kill('SIGCONT');
  await expectToGoOn(players);
  await until(() => shotsSeenBy(spectator)[1].length === 2, spectator);
  expect([await healthOf(owner), await healthOf(other)]).toMatchObject([
    { rooms: 0 },
    { rooms: 1 },
  ]);
});

test('a server that cannot reach Redis or PostgreSQL says so, and does not start', async () => {
  const nowhere = `127.0.0.1:${await freePort()}`;
  await expect(serve(['--database', `postgres://${nowhere}/x`])).rejects.toThrow('database cannot');
  const words = ['--database', postgres.url, '--redis', `redis://${nowhere}`];
  await expect(serve(words)).rejects.toThrow('Redis cannot');
});
