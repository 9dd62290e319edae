// Server and players share this machine, on loopback, at one address and under the default limits.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Hosted, serve, Wire } from '../../e2e/hosting.ts';
import { range } from '../../src/engine/grid.ts';
import { percentile, type Suite } from '../report.ts';
import { joinAll, openRoom, playBlocks, playSnake } from '../room-load.ts';
import { inFolder, usageOf } from '../server-usage.ts';

type Report = Parameters<Suite>[0];

const SECONDS = 20;
const MOST_MS = 50;
const MOST_MB = 300;
const ROUND_TRIP_MS = 150;

function onServer<T>(work: (server: Hosted) => Promise<T>): Promise<T> {
  return inFolder(async (folder) => {
    const server = await serve(['--data', folder]);
    return work(server).finally(() => server.kill());
  });
}

function reportDelays(report: Report, name: string, delays: readonly number[]): void {
  const note = `median ${percentile(delays, 50).toFixed(1)} ms, of ${delays.length}`;
  report({
    name: `${name}, p99`,
    value: percentile(delays, 99),
    unit: 'ms',
    atMost: MOST_MS,
    note,
  });
}

async function measureJoining({ url }: Hosted, report: Report): Promise<void> {
  const rooms = await Promise.all(range(3).map(() => openRoom(url, 'blocks', 'race')));
  const startedAt = performance.now();
  await Promise.all(rooms.map(({ code }) => joinAll(url, code, 100)));
  const value = (performance.now() - startedAt) / 1000;
  report({ name: '300 join three rooms by their codes', value, unit: 's', atMost: 10 });
}

/** Returns the bytes a second that one player was sent. */
async function measureRace(server: Hosted, size: number, report: Report): Promise<number> {
  const { host, code } = await openRoom(server.url, 'blocks', 'race');
  const guests = await joinAll(server.url, code, size);
  const before = usageOf(server);
  host.command({ do: 'start' });
  await Promise.all(
    guests.map((guest, index) => playBlocks(guest, SECONDS * 1000, (60 * index) / size)),
  );
  const { megabytes, cpuSeconds } = usageOf(server);
  const name = `race of ${size} in Blocks`;
  const playing = host.overview!.lines.filter(({ isPlaying }) => isPlaying).length;
  const note = `the server used ${Math.round((100 * (cpuSeconds - before.cpuSeconds)) / SECONDS)} % of a core`;
  reportDelays(
    report,
    `${name}: move confirmed`,
    guests.flatMap(({ delays }) => delays),
  );
  report({ name: `${name}: server's memory`, value: megabytes, unit: 'MB', atMost: MOST_MB, note });
  report({
    name: `${name}: playing at the end`,
    value: playing,
    unit: 'players',
    atLeast: 0.9 * size,
  });
  report({ name: `${name}: sent to the host`, value: host.bytes / SECONDS / 1000, unit: 'kB/s' });
  return percentile(
    guests.map(({ bytes }) => bytes / SECONDS),
    50,
  );
}

async function measureTable(server: Hosted, report: Report): Promise<void> {
  const wire = await Wire.to(server.port, ROUND_TRIP_MS);
  const { host, code } = await openRoom(server.url, 'snake', 'table');
  const guests = await joinAll(wire.url, code, 8);
  const lateness = await Promise.all(guests.map(playSnake));
  host.command({ do: 'start' });
  await sleep(3 * SECONDS * 1000);
  const delays = guests.flatMap((guest) => guest.delays.map((ms) => ms - ROUND_TRIP_MS));
  reportDelays(report, '8 snakes: move confirmed, less 150 ms', delays);
  reportDelays(report, '8 snakes: lateness of a tick', lateness.flat());
  report({
    name: "8 snakes: server's memory",
    value: usageOf(server).megabytes,
    unit: 'MB',
    atMost: MOST_MB,
  });
  wire.close();
}

export const run: Suite = async (report) => {
  await onServer((server) => measureJoining(server, report));
  const few = await onServer((server) => measureRace(server, 10, report));
  const many = await onServer((server) => measureRace(server, 100, report));
  const note = `${(many / 1000).toFixed(1)} and ${(few / 1000).toFixed(1)} kB/s`;
  report({
    name: 'sent to a racer among 100, against 10',
    value: many / few,
    unit: 'times',
    atMost: 2,
    note,
  });
  await onServer((server) => measureTable(server, report));
};
