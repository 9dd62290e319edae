// Server and players share this machine, on loopback. ONLINE_MATCHES=100,1000 chooses other sizes.
// With the URLs ONLINE_REDIS and ONLINE_DATABASE, ONLINE_PROCESSES servers share the matches.
import { setFlagsFromString } from 'node:v8';
import { serve } from '../../e2e/hosting.ts';
import { range } from '../../src/engine/grid.ts';
import { connect, type StoreLocation } from '../../src/server/database.ts';
import type { JournalEntry } from '../../src/server/room/journal.ts';
import { openMatch, playMatch } from '../online-load.ts';
import { percentile, type Suite } from '../report.ts';
import { inFolder, usageOf } from '../server-usage.ts';

const SIZES = (process.env['ONLINE_MATCHES'] ?? '100,1000,3000,4000,5000').split(',').map(Number);
const { ONLINE_REDIS = '', ONLINE_DATABASE, ONLINE_PROCESSES = '1' } = process.env;
const SECONDS = 20;
const OPENED_AT_ONCE = 20;
/** The targets hold up to this many matches. Beyond, the first size that misses one ends the run. */
const PROMISED = 3000;
const MOST_MS = 50;
const MOST_MB = 500;

async function shotsStoredIn(place: StoreLocation): Promise<number> {
  const database = await connect(place);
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
  const place = ONLINE_DATABASE ? { url: ONLINE_DATABASE } : { folder };
  const words = ONLINE_DATABASE
    ? ['--database', ONLINE_DATABASE, '--redis', ONLINE_REDIS]
    : ['--data', folder];
  const storedBefore = await shotsStoredIn(place);
  const servers = await Promise.all(
    range(Number(ONLINE_PROCESSES)).map(() => serve([...words, '--proxy'])),
  );
  const killAll = (): Promise<unknown> => Promise.all(servers.map((server) => server.kill()));
  // A full collection among the players would be charged to the server, so theirs are put off.
  setFlagsFromString('--heap-growing-percent=2000');
  try {
    const matches = [];
    while (matches.length < size) {
      const indices = range(Math.min(OPENED_AT_ONCE, size - matches.length));
      const opened: number = matches.length;
      matches.push(
        ...(await Promise.all(
          indices.map((i) => openMatch(servers[i % servers.length]!.url, opened + i)),
        )),
      );
    }
    const before = usageOf(...servers);
    const startsAt = performance.now() + 1000;
    const played = await Promise.all(
      matches.map((players, index) =>
        playMatch(players, startsAt + (1000 * index) / size, SECONDS),
      ),
    );
    const after = usageOf(...servers);
    await killAll();

    const delays = played.flat();
    const [median, slowest] = [percentile(delays, 50), percentile(delays, 99)];
    const lost =
      size * SECONDS - Math.min(delays.length, (await shotsStoredIn(place)) - storedBefore);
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
    await killAll();
  }
}

export const run: Suite = async (report) => {
  for (const size of SIZES) {
    const holds = await inFolder((folder) => measure(size, folder, report));
    if (holds || size < PROMISED) continue;
    return report({ name: 'first size that misses a target', value: size, unit: 'matches' });
  }
};
