// Online players without a screen, for tests under vitest.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { effect } from '@preact/signals-core';
import { afterAll, afterEach, vi } from 'vitest';
import { loadGame } from '../src/games/catalogue.ts';
import { enterRoom } from '../src/play/online/enter.ts';
import { planForFriends } from '../src/play/online/offer.ts';
import { openRoom } from '../src/play/online/requests.ts';
import { track } from '../src/play/signals.ts';
import { testDevice } from '../src/play/testing/device.ts';
import { LIMITS } from '../src/server/limits.ts';
import { Site } from '../src/server/site.ts';
import { listen } from '../src/server/static.ts';
import { Wire } from './hosting.ts';

const untidy = [];
afterEach(async () => {
  for (const tidy of untidy.splice(0).reverse()) await tidy();
});

export const afterTest = (tidy) => void untidy.push(tidy);

export function scratchFolder(when = afterTest) {
  const folder = mkdtempSync(path.join(tmpdir(), 'octet-online-'));
  when(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A server in this process, for a whole file of tests. It believes `X-Forwarded-For`. */
export async function hostHere() {
  const folder = scratchFolder(afterAll);
  const server = await listen(undefined, '127.0.0.1', [0]);
  const { port } = server.address();
  const reports = [];
  const report = (error) => reports.push(error);
  const site = new Site(server, (_, response) => response.writeHead(404).end(), {
    place: { folder },
    isProxied: true,
    peerAddress: '',
    report,
  });
  await site.goOnline();
  LIMITS.callsPerSecond = LIMITS.callsPerSecondOfClient = LIMITS.messagesPerSecond = 10_000;
  afterAll(async () => {
    await site.close();
    server.close();
  });
  return { url: `http://127.0.0.1:${port}/`, port, folder, reports };
}

/** Changes limits of the server in this process, for one test. */
export function limit(changes) {
  const before = { ...LIMITS };
  Object.assign(LIMITS, changes);
  afterTest(() => Object.assign(LIMITS, before));
}

export async function wireTo(port, roundTripMs = 0) {
  const wire = await Wire.to(port, roundTripMs);
  afterTest(() => wire.close());
  return wire;
}

/** Resolves as soon as a condition holds. */
export function until(holds, ...clients) {
  if (clients.length === 0) return vi.waitUntil(holds, { timeout: 30_000, interval: 5 });
  return new Promise((resolve) => {
    effect(function () {
      for (const { stage } of clients) track(stage.changes);
      if (!holds()) return;
      this.dispose();
      resolve();
    });
  });
}

/** A client, with its device and the ids of the refusals that it has met. */
export async function enter(link, device = testDevice(), patience) {
  const client = await enterRoom(link, device, patience);
  const refusals = [];
  client.stage?.events.on('refusal', ({ id }) => refusals.push(id));
  afterTest(() => client.close());
  return Object.assign(client, { device, refusals });
}

export async function invite(url, game, { preset, changes, turnSeconds } = {}) {
  const definition = await loadGame(game);
  preset ??= Object.keys(definition.presets)[0];
  const setup = { ...definition.presets[preset], ...changes };
  const device = testDevice();
  const link = await openRoom(
    device.store,
    url,
    planForFriends(definition, { preset, setup }, turnSeconds),
  );
  return { link, device };
}

/** Two players in a match that has begun. With `wires`, each is connected through one. */
export async function pair(url, game, { wires = [], ...terms } = {}) {
  const { link, device } = await invite(url, game, terms);
  const first = await enter(wires[0]?.carry(link) ?? link, device);
  const second = await enter(wires[1]?.carry(link) ?? link);
  await playing(first, second);
  return [first, second];
}

export function playing(...clients) {
  const isOn = ({ connection, state }) =>
    connection === 'connected' &&
    state.phase === 'playing' &&
    state.seats.every(({ presence }) => presence === 'here');
  return until(() => clients.every(isOn), ...clients);
}

export function tap({ stage }, ...buttons) {
  for (const button of buttons) {
    stage.send({ kind: 'press', button });
    stage.send({ kind: 'release', button });
  }
}

/** Makes a move as the controls would, and waits for the server's answer. */
export async function move(client, action) {
  const { stage } = client;
  await until(() => stage.toAct.includes(stage.viewer), client);
  stage.act(stage.viewer, action);
  stage.sync();
  await until(() => !stage.isSending, client);
}

/** Two players of Battleship with their fleets placed. */
export async function battle(url, terms) {
  const players = await pair(url, 'battleship', terms);
  for (const player of players) await move(player, 'ready');
  await until(() => players.every(({ stage }) => stage.view.phase === 'battle'), ...players);
  return players;
}

/** The cells that have been shot at, for each seat that shot. */
export function shotsSeenBy({ stage }) {
  const shots = stage.view.events.filter((event) => 'cell' in event);
  return [0, 1].map((seat) => shots.filter((shot) => shot.seat === seat).map(({ cell }) => cell));
}
