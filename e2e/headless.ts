// Online players without a screen, for tests under vitest.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, afterEach, vi } from 'vitest';
import { loadGame } from '../src/games/catalogue.ts';
import { deviceOn } from '../src/play/fakes.ts';
import { openRoom } from '../src/play/online/calls.ts';
import { Visit } from '../src/play/online/visit.ts';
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
  LIMITS.callsPerSecond = LIMITS.ordersPerSecond = 10_000;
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
export function until(holds, ...visits) {
  if (visits.length === 0) return vi.waitUntil(holds, { timeout: 30_000, interval: 5 });
  return new Promise((resolve) => {
    const check = () => holds() && resolve(watches.forEach((unwatch) => unwatch()));
    const watches = visits.map((visit) => visit.watch(check));
    check();
  });
}

/** A visit, with its device and the ids of the refusals that it has met. */
export async function enter(link, device = deviceOn(), patience) {
  const visit = await Visit.enter(link, device, patience);
  const refusals = [];
  visit.stage.refusals.watch(({ id }) => refusals.push(id));
  afterTest(() => visit.close());
  return Object.assign(visit, { device, refusals });
}

export async function invite(url, game, { preset, changes, turnSeconds } = {}) {
  const definition = await loadGame(game);
  preset ??= Object.keys(definition.presets)[0];
  const setup = { ...definition.presets[preset], ...changes };
  const device = deviceOn();
  const link = await openRoom(device.shelf, url, definition, { preset, setup, turnSeconds });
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

export function playing(...visits) {
  const isOn = ({ connection, news }) =>
    connection === 'connected' &&
    news.phase === 'playing' &&
    news.seats.every(({ presence }) => presence === 'here');
  return until(() => visits.every(isOn), ...visits);
}

export function tap({ stage }, ...buttons) {
  for (const button of buttons) {
    stage.send({ kind: 'press', button });
    stage.send({ kind: 'release', button });
  }
}

/** Makes a move as the controls would, and waits for the server's answer. */
export async function move(visit, action) {
  const { stage } = visit;
  await until(() => stage.toAct.includes(stage.viewer), visit);
  stage.act(stage.viewer, action);
  stage.sync();
  await until(() => !stage.isSending, visit);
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
