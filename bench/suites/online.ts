// ONLINE_MATCHES=100,1000 chooses other sizes. Server and players share this machine, on loopback.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { type Hosted, serve } from '../../e2e/hosting.ts';
import { range } from '../../src/engine/grid.ts';
import { connect } from '../../src/server/database.ts';
import type { JournalEntry } from '../../src/server/room/journal.ts';
import { openMatch, playMatch } from '../online-load.ts';
import { percentile, type Suite } from '../report.ts';

const SIZES = (process.env['ONLINE_MATCHES'] ?? '100,1000,1500,2000,2500,3000,4000,5000')
  .split(',')
  .map(Number);
const SECONDS = 20;
const OPENED_AT_ONCE = 20;
/** The targets hold up to this many matches. Beyond, the first size that misses one ends the run. */
const PROMISED = 1000;
const MOST_MS = 50;
const MOST_MB = 500;

function usageOf({ process: { pid } }: Hosted): { megabytes: number; cpuSeconds: number } {
  const output = execFileSync('ps', ['-o', 'rss=,time=', '-p', `${pid}`], { encoding: 'utf8' });
  const [kilobytes = '', time = ''] = output.trim().split(/\s+/);
  const cpuSeconds = time.split(':').reduce((sum, part) => sum * 60 + Number(part), 0);
  return { megabytes: (Number(kilobytes) * 1024) / 1e6, cpuSeconds };
}

async function shotsStoredIn(folder: string): Promise<number> {
  const database = await connect({ folder });
  const pages = await database.selectFrom('journal').select('lines').execute();
  await database.destroy();
  return pages
    .flatMap(({ lines }) => JSON.parse(lines) as JournalEntry[])
    .flatMap((line) => (line.kind === 'played' ? line.entries : []))
    .filter(([, , action]) => action !== 'ready').length;
}

/** Returns whether the server bore the load. */
async function measure(
  size: number,
  folder: string,
  report: Parameters<Suite>[0],
): Promise<boolean> {
  const server = await serve(['--data', folder, '--proxy']);
  // A full collection among the players would be charged to the server, so theirs are put off.
  setFlagsFromString('--heap-growing-percent=2000');
  try {
    const matches = [];
    while (matches.length < size) {
      const indices = range(Math.min(OPENED_AT_ONCE, size - matches.length));
      const opened: number = matches.length;
      matches.push(...(await Promise.all(indices.map((i) => openMatch(server.url, opened + i)))));
    }
    const before = usageOf(server);
    const startsAt = performance.now() + 1000;
    const played = await Promise.all(
      matches.map((players, index) =>
        playMatch(players, startsAt + (1000 * index) / size, SECONDS),
      ),
    );
    const after = usageOf(server);
    await server.kill('SIGKILL');

    const delays = played.flat();
    const [median, slowest] = [percentile(delays, 50), percentile(delays, 99)];
    const lost = size * SECONDS - Math.min(delays.length, await shotsStoredIn(folder));
    const megabytes = Math.max(before.megabytes, after.megabytes);
    const target = (atMost: number): object => (size <= PROMISED ? { atMost } : {});
    const busy = Math.round((100 * (after.cpuSeconds - before.cpuSeconds)) / SECONDS);
    const note = `median ${median.toFixed(1)} ms; the server used ${busy} % of a core`;
    const name = `${size} matches`;
    report({
      name: `${name}: move to opponent, p99`,
      value: slowest,
      unit: 'ms',
      ...target(MOST_MS),
      note,
    });
    report({ name: `${name}: server's memory`, value: megabytes, unit: 'MB', ...target(MOST_MB) });
    report({ name: `${name}: not seen, or not stored`, value: lost, unit: 'moves', ...target(0) });
    return slowest <= MOST_MS && megabytes <= MOST_MB && lost === 0;
  } finally {
    setFlagsFromString('--heap-growing-percent=0');
    await server.kill();
  }
}

export const run: Suite = async (report) => {
  for (const size of SIZES) {
    const folder = mkdtempSync(path.join(tmpdir(), 'octet-bench-'));
    const holds = await measure(size, folder, report).finally(() =>
      rmSync(folder, { recursive: true }),
    );
    if (holds || size < PROMISED) continue;
    return report({ name: 'first size that misses a target', value: size, unit: 'matches' });
  }
};
