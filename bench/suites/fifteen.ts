import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { summarise } from '../../src/arena/statistics.ts';
import { range } from '../../src/engine/grid.ts';
import { seeded } from '../../src/engine/seed.ts';
import { SILENT_SEARCH } from '../../src/engine/testing/search.ts';
import { randomBoard } from '../../src/games/fifteen/board.ts';
import { Solver } from '../../src/games/fifteen/solver/index.ts';
import { solveInStages } from '../../src/games/fifteen/solver/steady.ts';
import { type Case, casesIn, solveAll, sum, timed } from '../boards.ts';
import type { Finding, Suite } from '../report.ts';

type Report = (finding: Finding) => void;

const BOARDS = 100;
const TELL_USAGE =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

function dealt(size: number): Case[] {
  const rng = seeded(`bench/${size}`);
  return range(BOARDS).map(() => ({ tiles: randomBoard(size, rng) }));
}

function reportLength(report: Report, name: string, lengths: readonly number[]): void {
  const { mean, error } = summarise(lengths);
  const note = `± ${error.toFixed(1)}, ${BOARDS} random boards`;
  report({ name, value: mean, unit: 'moves', note });
}

/** What a player meets: the small tables and stages. */
async function inPlay(report: Report): Promise<void> {
  const solver = new Solver();
  const [value] = await timed(() => solver.prepare(SILENT_SEARCH));
  report({ name: 'building the 6-6-3 tables', value, unit: 's', atMost: 10 });
  const runs = await solveAll(solver, dealt(4));
  const times = runs.map(({ seconds }) => 1000 * seconds);
  const note = `the slowest of ${BOARDS} took ${Math.max(...times).toFixed(0)} ms`;
  report({ name: 'a random 4 × 4 board with them', value: sum(times) / BOARDS, unit: 'ms', note });
  reportLength(
    report,
    '4 × 4, shortest',
    runs.map(({ moves }) => moves),
  );
  reportLength(
    report,
    '4 × 4, in stages',
    dealt(4).map(({ tiles }) => solveInStages(tiles).length),
  );
  for (const size of [5, 6]) {
    const lengths = (await solveAll(solver, dealt(size))).map(({ moves }) => moves);
    reportLength(report, `${size} × ${size}, in stages down to 4 × 4`, lengths);
  }
}

/** The built command from its start to its end, first with an empty cache. */
function asCommand(report: Report, cases: readonly Case[]): void {
  const home = mkdtempSync(path.join(tmpdir(), 'octet-bench-'));
  for (const cache of ['no cache', 'cached']) {
    const { status, stderr } = spawnSync(
      process.execPath,
      ['--import', TELL_USAGE, 'dist/node/octet.js', 'solve', 'fifteen', '--json'],
      {
        input: cases.map(({ tiles }) => tiles.join(' ')).join('\n'),
        env: { ...process.env, OCTET_HOME: home },
        encoding: 'utf8',
      },
    );
    if (status !== 0) throw new Error(stderr);
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr) as NodeJS.ResourceUsage;
    const name = `octet solve on them, ${cache}`;
    report({ name, value: (userCPUTime + systemCPUTime) / 1e6, unit: 's' });
    report({ name: `${name}, peak memory`, value: (maxRSS * 1024) / 1e6, unit: 'MB', atMost: 300 });
  }
  rmSync(home, { recursive: true });
}

export const run: Suite = async (report) => {
  await inPlay(report);
  const solver = new Solver();
  const [value] = await timed(() => solver.prepare(SILENT_SEARCH, 'large'));
  report({ name: 'building the 7-7-1 tables', value, unit: 's', atMost: 10 });

  const cases = casesIn('fifteen-korf100.tsv');
  if (cases.length === 0) return;
  const runs = await solveAll(solver, cases);
  report({
    name: `Korf's ${cases.length} boards`,
    value: sum(runs.map(({ seconds }) => seconds)),
    unit: 's',
    atMost: 2.5,
    note: `${sum(runs.map(({ nodes }) => nodes)).toLocaleString('en')} positions`,
  });
  asCommand(report, cases);
};
