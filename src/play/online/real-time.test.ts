import { expect, test } from 'vitest';
import {
  enter,
  hostHere,
  limit,
  pair,
  playing,
  tap,
  until,
  wireTo,
} from '../../../e2e/headless.ts';
import { restore } from '../../engine/replay.ts';
import { seeded } from '../../engine/seed.ts';
import { botModule } from '../../games/blocks/bots.ts';

const { url, port } = await hostHere();

/** A busy machine must not be taken for a broken connection. */
const bePatient = (countMs = 100) => limit({ silenceMs: 20_000, countMs });

test('in Snake a player 150 ms away turns as promptly as one beside the server', async () => {
  bePatient(600);
  const wires = [await wireTo(port), await wireTo(port, 150)];
  const changes = { stepMs: 240, width: 20, height: 8, raspberries: 1 };
  const players = await pair(url, 'snake', { preset: 'duel', changes, wires });
  // Each answers the same sight with a U-turn, of which the second key follows the first at once.
  const turns = [
    ['up', 'left'],
    ['down', 'right'],
  ];
  await Promise.all(
    players.map(async (player, seat) => {
      await until(() => player.stage.view.steps >= 1, player);
      tap(player, ...turns[seat]);
      await until(() => player.replay, player);
    }),
  );
  const [{ replay, definition, stage }, far] = players;
  const [near1, near2, far1, far2] = replay.log.slice(1).toSorted((a, b) => a[1] - b[1]);
  expect([
    [near1[2], near2[2]],
    [far1[2], far2[2]],
  ]).toEqual(turns);
  // Were there no handicap, the near player's turn would count within a few milliseconds.
  for (const [at] of [near1, far1]) expect(at - 240).toBeGreaterThan(120);
  expect(stage.result).toEqual(restore(definition.rules, replay).result);
  expect(far.stage.view).toEqual(stage.view);
});

test('Snake pauses while a player reconnects, and goes on from there after a count', async () => {
  bePatient(1800);
  const wire = await wireTo(port);
  const changes = { stepMs: 70, wrap: true };
  const [first, second] = await pair(url, 'snake', { preset: 'duel', changes, wires: [wire] });
  await until(() => second.stage.view.steps > 1, second);
  wire.cut();
  await until(() => second.stage.phase === 'paused' && first.stage.phase === 'paused');
  const { steps } = second.stage.view;
  wire.target = port;
  await until(() => first.stage.phase === 'counting', first);
  expect(first.stage.view.steps).toBe(steps);
  expect(first.count).toBe(3);
  await until(() => first.stage.view.steps > steps, first);

  tap(second, 'pause');
  await until(() => first.state.seats[1].presence === 'paused', first);
  expect(first.stage.phase).toBe('paused');
  expect(first.claimInMs).toBeLessThanOrEqual(120_000);
});

/** Lets the computer place twenty pieces a second, as far as they have been dealt. */
function stack(client, givesUp = () => false) {
  const { stage } = client;
  const seat = stage.viewer;
  const choose = botModule.bots.stacker.join({ setup: stage.setup, seat, rng: seeded('stack') });
  let waitsUntil = 0;
  const timer = setInterval(() => {
    stage.sync();
    if (stage.result) return clearInterval(timer);
    if (stage.phase !== 'playing' || stage.now < waitsUntil) return;
    const well = () => stage.view.wells[seat];
    const { pieces } = well();
    while (well().piece && well().pieces === pieces && !well().ending) {
      stage.act(seat, givesUp() ? 'drop' : choose(stage.view));
    }
    waitsUntil = stage.now + 50;
  }, 10);
}

test('in Blocks each well answers at once, and the server comes to the same wells', async () => {
  bePatient();
  const wires = [await wireTo(port, 150), await wireTo(port, 400)];
  const changes = { paceMs: 50, garbageMs: 0 };
  const players = await pair(url, 'blocks', { preset: 'versus', changes, wires });
  const spectator = await enter(players[0].watchLink);
  const [first, second] = players;

  const { x } = second.stage.view.wells[1].piece;
  tap(second, 'left');
  expect(second.stage.view.wells[1].piece.x).toBe(x - 1);
  expect(second.state.part.supply).toEqual({ spares: expect.any(Array), columns: [], owed: 0 });
  await until(() => second.state.part.supply.spares.length === 3, second);
  expect(spectator.state.part).toBeUndefined();

  const seen = players.map(({ stage }) => {
    const events = [];
    stage.events.on('event', (event) => event.seat === stage.viewer && events.push(event));
    return events;
  });
  stack(first);
  stack(second, () => seen.flat().some(({ kind }) => kind === 'rise'));
  await until(() => first.replay && second.replay && spectator.replay, ...players, spectator);

  const match = restore(first.definition.rules, first.replay);
  expect(match.log.some(([, , action]) => action === 'receive')).toBe(true);
  for (const { stage } of [...players, spectator]) {
    expect(stage.view.wells).toEqual(match.view(0).wells);
  }
  // Every piece that the server placed, the player had seen fall in just that place.
  const locks = [[], []];
  const again = restore(first.definition.rules, {
    ...first.replay,
    log: [],
    time: 0,
    result: undefined,
  });
  for (const [at, seat, action] of match.log) {
    again.advanceTo(at);
    again.act(seat, action);
    if (action === 'drop')
      locks[seat].push(again.view(0).events.findLast(({ kind }) => kind === 'lock').piece);
  }
  seen.forEach((events, seat) => {
    const own = events.filter(({ kind }) => kind === 'lock').map(({ piece }) => piece);
    expect(own.slice(0, locks[seat].length)).toEqual(locks[seat]);
    expect(players[seat].refusals).toEqual([]);
  });
  expect(seen.flat().some(({ kind }) => kind === 'rise')).toBe(true);
});

test('Blocks pauses for a reload, and keeps the pieces that were confirmed', async () => {
  bePatient();
  const [first, second] = await pair(url, 'blocks', { preset: 'versus' });
  expect(first.state.part.supply.spares.length).toBeLessThanOrEqual(3);
  tap(first, 'drop', 'left', 'drop');
  await until(() => second.stage.view.wells[0].pieces === 2, second);
  first.close();
  await until(() => second.stage.phase === 'paused', second);
  const { wells } = structuredClone(second.stage.view);
  const again = await enter(first.link, first.device);
  expect(again.stage.view.wells).toEqual(wells);
  await playing(again, second);
  tap(again, 'drop');
  await until(() => second.stage.view.wells[0].pieces === 3, second);
});
