// Compares the built `octet cave` with what another program made of a folder of cave sets:
//   node scripts/check-cave-sets.js [FOLDER]
// The folder, by default CAVE_SETS, is laid out as docs/caves.md says.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { tsvParse } from 'd3-dsv';

const OCTET = path.join(import.meta.dirname, '../dist/node/octet.js');
const USUAL_FOLDER = path.join(import.meta.dirname, '../../shared/data/caves');

function table(folder, name) {
  const file = path.join(folder, name);
  return existsSync(file) ? tsvParse(readFileSync(file, 'utf8')).filter((row) => row.file) : [];
}

function octetCave(folder, ...words) {
  return spawnSync(process.execPath, [OCTET, 'cave', ...words], {
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: Infinity,
    stdio: ['ignore', 'pipe', 'inherit'],
  }).stdout;
}

/** What the command says of each cave, under its file and number. */
function reportsOn(folder, files) {
  const lines = octetCave(folder, 'check', '--json', '--', ...files)
    .split('\n')
    .filter(Boolean);
  return new Map(
    lines.map((line) => JSON.parse(line)).map((each) => [`${each.file} ${each.cave}`, each]),
  );
}

/** Prints each row that differs, and a total. Returns whether all agree. */
function compare(title, rows, differenceOf) {
  const misses = rows
    .map((row) => ({ ...row, difference: differenceOf(row) }))
    .filter((row) => row.difference);
  for (const { file, cave, difference } of misses)
    console.log(`${file}, cave ${cave}: ${difference}`);
  console.log(`${title}: ${rows.length - misses.length} of ${rows.length} agree`);
  return misses.length === 0;
}

function gridDifference(report, { checksum }) {
  if (!report) return 'not read';
  if (report.error) return report.error;
  if (report.unsupported.length > 0) return `lacks ${report.unsupported.join(', ')}`;
  return report.checksum !== Number(checksum) && `checksum ${report.checksum}, not ${checksum}`;
}

function replayDifference(report, { replay, score }) {
  const outcome = report?.replays[replay - 1];
  if (!outcome?.exit) return `replay ${replay} does not reach the exit`;
  return (
    outcome.score !== Number(score) && `replay ${replay} scores ${outcome.score}, not ${score}`
  );
}

/** The walk is the cave's last replay. */
function walkDifference(report, { start, end, score, state }) {
  const walk = report?.replays.at(-1);
  const [got, wanted] = [
    [walk?.checksum, walk?.score, walk?.exit].join(', '),
    [end, score, state === 'exit'].join(', '),
  ];
  return (
    gridDifference(report, { checksum: start }) ||
    (got !== wanted && `checksum, score and exit are ${got}, not ${wanted}`)
  );
}

const filesOf = (rows) => [...new Set(rows.map(({ file }) => file))];

function compareIn(folder, title, rows, differenceOf) {
  if (rows.length === 0) return true;
  const reports = reportsOn(folder, filesOf(rows));
  return compare(title, rows, (row) => differenceOf(reports.get(`${row.file} ${row.cave}`), row));
}

/** Compares the walks in copies of their sets. `textOf` gives a file's text as BDCFF. */
function compareWalks(title, walks, textOf) {
  const copies = mkdtempSync(path.join(tmpdir(), 'octet-walks-'));
  try {
    for (const file of filesOf(walks)) writeFileSync(path.join(copies, `${file}.bd`), textOf(file));
    const rows = walks.map((row) => ({ ...row, file: `${row.file}.bd` }));
    return compareIn(copies, title, rows, walkDifference);
  } finally {
    rmSync(copies, { recursive: true });
  }
}

/** A set as `cave convert` writes it, with each cave's walk in place of its replays. */
function withWalks(library, file, walks) {
  const converted = path.join(mkdtempSync(path.join(tmpdir(), 'octet-set-')), 'set.bd');
  octetCave(library, 'convert', '--', file, converted);
  const text = existsSync(converted) ? readFileSync(converted, 'utf8') : '';
  rmSync(path.dirname(converted), { recursive: true });
  let cave = 0;
  return text
    .replaceAll(/^\[(replay|demo)\][^]*?^\[\/\1\]/gim, '')
    .replaceAll(/^\[\/cave\]/gim, (end) => {
      cave++;
      const moves =
        walks.find((row) => row.file === file && Number(row.cave) === cave)?.moves ?? '';
      return `[replay]\nRandomSeed=1\nMovements=${moves}\n[/replay]\n${end}`;
    });
}

/** GDash saves four decimal places, so its own copy of a set can grow amoeba at another rate. */
function unrounded(text) {
  return text.replaceAll(/^AmoebaGrowthProb=.*/gm, (line) =>
    line.replaceAll('0.0312', '0.03125').replaceAll('0.0156', '0.015625'),
  );
}

function check(folder) {
  const [grids, replays, walks] = ['grids', 'replays', 'walks'].map((name) =>
    table(folder, `expected-${name}.tsv`),
  );
  if (grids.length + replays.length + walks.length === 0) {
    console.log(`${folder} has no rows in any expected-*.tsv.`);
    return false;
  }
  const library = path.join(folder, 'library');
  const copyOf = (file) => path.join(folder, 'converted', `${path.parse(file).name}.bd`);
  const starts = walks.map((row) => ({ ...row, checksum: row.start }));
  return [
    compareIn(folder, 'Starting grids', grids, gridDifference),
    compareIn(folder, 'Replays', replays, replayDifference),
    compareIn(library, 'Starting grids of the library', starts, gridDifference),
    compareWalks('Walks', walks, (file) => withWalks(library, file, walks)),
    compareWalks(
      'Walks in the converted sets, with the chances of amoeba unrounded',
      walks.filter(({ file }) => existsSync(copyOf(file))),
      (file) => unrounded(readFileSync(copyOf(file), 'utf8')),
    ),
  ].every(Boolean);
}

const asked = process.argv[2] || process.env.CAVE_SETS;
const folder = path.resolve(asked || USUAL_FOLDER);
if (existsSync(folder)) {
  process.exitCode = check(folder) ? 0 : 1;
} else {
  console.log(`NOT CHECKED: there are no cave sets at ${folder}. CAVE_SETS names their folder.`);
  process.exitCode = process.argv[2] ? 1 : 0;
}
