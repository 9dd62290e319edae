import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { pack } from '../engine/packing.ts';
import { CAMPAIGN } from '../games/caves/campaign/index.ts';
import { packCave } from '../games/caves/editor/link.ts';
import { firstGameCave, gdsOf } from '../games/caves/testing/gds.ts';
import { runNode } from './testing/run.ts';

const cwd = mkdtempSync(path.join(tmpdir(), 'octet-cave-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const write = (name, content) => writeFileSync(path.join(cwd, name), content);
const read = (name) => readFileSync(path.join(cwd, name));

function run(script, line, options) {
  return runNode([path.resolve(script), ...line.split(' ').filter(Boolean)], { cwd, ...options });
}

const cave = (line, input) => run('dist/node/octet.js', `cave ${line}`, { input });

const SET = `[cave]
Name=Short\u001b[31m walk
Size=3 1
DiamondsRequired=1
DiamondValue=5
CaveTime=10
HatchingDelay=1
[map]
PdX
[/map]
[replay]
Success=true
Movements=.5 r2
[/replay]
[/cave]
[cave]
Name=Doll
Size=2 1
[map]
P%
[/map]
[/cave]
`;
const CHECKSUM = 34799885;
const MAP = Buffer.of(3, 2, 7, 5, 8, 6, 0, 12);
write('set.bd', SET);
write('small.map', MAP);

describe('check', () => {
  test('wins every cave of the campaign', () => {
    const { status, json } = cave('check --json');
    expect(status).toBe(0);
    expect(json()).toMatchObject(
      CAMPAIGN.map(({ cave: { name } }, index) => ({
        cave: index + 1,
        name,
        unsupported: [],
        replays: [{ exit: true }],
      })),
    );
  });

  test('reports each cave of each file', () => {
    const { status, json } = cave('check --json set.bd -', MAP);
    expect(status).toBe(0);
    expect(json()).toMatchObject([
      {
        file: 'set.bd',
        cave: 1,
        unsupported: [],
        checksum: CHECKSUM,
        replays: [{ exit: true, score: 14, checksum: 10682433 }],
      },
      { file: 'set.bd', cave: 2, name: 'Doll', unsupported: ['[map] %'], replays: [] },
      { file: '-', cave: 1, unsupported: [] },
    ]);
  });

  test('tells people the same, with no escape sequence', () => {
    const { stdout } = cave('check -', SET);
    expect(stdout).toMatch(
      /Short \[31m walk +Ready[^]*exit with 14 points[^]*does not explain: “%”[^]*1 of 2/,
    );
  });

  test('fails on a replay that does not do what it claims', () => {
    const { status, stdout } = cave('check -', SET.replace('r2', 'r'));
    expect([status, stdout]).toEqual([1, expect.stringContaining('FAILS')]);
  });

  test('names the file, the line and the cause, and goes on', () => {
    write('cut.map', MAP.subarray(0, 5));
    write('bad.bd', SET.replace('Size=3 1', 'Size=3 one'));
    const { status, stderr, json } = cave('check --json gone.bd cut.map bad.bd');
    expect(status).toBe(1);
    expect(stderr).toMatch(
      /gone.bd: There is no such file[^]*cut.map: .*takes 8 bytes, and it has 5/,
    );
    expect(json()).toMatchObject([
      { error: expect.stringMatching(/Line 3 .*Size=3 one/) },
      { cave: 2 },
    ]);
  });
});

describe('a file that is not whole or not in UTF-8', () => {
  test('fails the check if it is damaged, and not for a missing exit or a closing screen', () => {
    const closing = `${SET.replace('PdX', 'Pd.').replace('Success=true', '')}[cave]\nSize=2 1\n[map]\nww\n[/map]\n[/cave]`;
    const sound = cave('check --json -', closing);
    expect([sound.status, ...sound.json().map(({ warnings }) => warnings?.join())]).toEqual([
      0,
      'The cave has no exit.',
      undefined,
      'A screen to look at, with no player.',
    ]);
    const { status, stdout } = cave('check -', `[game]\n${SET.replace('PdX', 'PdX\nwww')}`);
    expect([status, stdout]).toEqual([
      1,
      expect.stringMatching(/is 3 × 2, but[^]*cut off after line 24/),
    ]);
  });

  test('is checked and copied as it is, and written over only once its encoding is named', () => {
    const text = SET.replace('Doll', 'Poupée');
    write('old.bd', Buffer.from(text, 'latin1'));
    expect(cave('check old.bd')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/could not be read, as in line 17.*--encoding/),
    });
    expect(cave('convert old.bd copy.bd')).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/could not be read.*--encoding/),
    });
    expect(cave('convert old.bd ./old.bd')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/Nothing was written.*--encoding/),
    });
    expect(cave('convert old.bd old.bd --encoding latin1').status).toBe(0);
    expect(String(read('old.bd'))).toBe(text);
  });

  test('is named for what it is, by the commands for caves and for replays', () => {
    write('packed.gds', 'GDashBD1\u0001');
    expect(cave('check packed.gds').stderr).toMatch(/cut off.*\.gds file/);
    expect(run('dist/node/octet.js', 'replay verify packed.gds set.bd').stdout).toMatch(
      /GDash's own format.*Only an Octet replay[^]*opens in Caves/,
    );
  });
});

describe('convert', () => {
  test('makes a set of a .gds file, which checks as the file does', () => {
    write('Old_Pits.gds', gdsOf('BD1', firstGameCave(), firstGameCave(0x3c, 5, 5)));
    expect(cave('convert Old_Pits.gds pits.bd')).toMatchObject({ status: 0, stderr: '' });
    expect(cave('convert Old_Pits.gds -').stdout).toBe(String(read('pits.bd')));
    expect(String(read('pits.bd'))).toMatch(/^\[BDCFF\][^]*Name=Old Pits[^]*Point=5 3 DUMMY/);
    const sums = cave('check --json Old_Pits.gds pits.bd')
      .json()
      .map(({ checksum }) => checksum);
    expect([new Set(sums).size, ...sums.slice(2)]).toEqual([2, ...sums.slice(0, 2)]);
  });

  test('goes from .map to .bd and back', () => {
    expect(cave('convert small.map small.bd')).toMatchObject({ status: 0, stdout: '', stderr: '' });
    expect(cave('convert small.bd back.MAP').status).toBe(0);
    expect(String(read('small.bd'))).toMatch(/N=NITRO[^]*Name=small[^]*PdX\nN C\n/);
    expect(read('back.MAP')).toEqual(MAP);
  });

  test('asks for codes where bytes are unknown, and takes them', () => {
    const foreign = Buffer.of(2, 1, 80, 46);
    expect(cave('convert - -', foreign)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/46, 80.*--codes/),
    });
    expect(cave('convert - - --codes 80=player,46=earth', foreign).stdout).toContain('\nP.\n');
  });

  test('takes one cave of a set, and says what a .map cannot hold', () => {
    expect(cave('convert set.bd one.map').stderr).toMatch(/2 caves.*--cave/);
    expect(cave('convert set.bd one.map --cave 2').stderr).toMatch(/does not explain: “%”/);
    expect(existsSync(path.join(cwd, 'one.map'))).toBe(false);
    expect(cave('convert set.bd one.map --cave 1')).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('classic rules'),
    });
    expect([...read('one.map')]).toEqual([3, 1, 7, 5, 8]);
  });

  test('leaves the old file alone if the new one is unfit', () => {
    write('kept.bd', 'old');
    expect(cave('convert - kept.bd', Buffer.of(2, 1, 7, 7)).stderr).toMatch(/2 players/);
    expect(String(read('kept.bd'))).toBe('old');
  });

  test.each([
    'convert small.map',
    'convert small.map out.txt',
    'check --codes 1=cheese',
    'check --encoding morse',
  ])('“%s” is wrong usage', (line) => expect(cave(line)).toMatchObject({ status: 2, stdout: '' }));
});

describe('the comparison of cave sets', () => {
  const compare = (folder) =>
    run('scripts/check-cave-sets.js', '', { env: { ...process.env, CAVE_SETS: folder } });

  test('passes on what agrees, and names what does not', () => {
    mkdirSync(path.join(cwd, 'sets'));
    write('sets/a.bd', SET);
    write('sets/expected-grids.tsv', `file\tcave\tchecksum\na.bd\t1\t${CHECKSUM}\n`);
    write('sets/expected-replays.tsv', 'file\tcave\treplay\tscore\na.bd\t1\t1\t14\n');
    expect(compare('sets')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/1 of 1[^]*1 of 1/),
    });
    write('sets/a.bd', SET.replace('PdX', 'PdH').replace('Value=5', 'Value=6'));
    expect(compare('sets')).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/checksum[^]*scores 15, not 14/),
    });
  });

  test('says so when there are none', () => {
    expect(compare('nowhere')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('NOT CHECKED'),
    });
  });
});

test('a link is read as a file, with its proof as a replay', async () => {
  const [{ cave: first, solution }] = CAMPAIGN;
  const page = 'http://127.0.0.1:8808/#/caves/try/';
  const link = page + (await packCave({ cave: first, proof: solution }));
  expect(cave(`convert ${link} shared.bd`).status).toBe(0);
  expect(cave('check --json shared.bd').json()).toMatchObject([
    { name: first.name, replays: [{ exit: true }] },
  ]);
  expect(cave(`check ${page}${await pack('[]')}`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/try\/…: This link holds something that is not a cave/),
  });
});
