import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../../../engine/grid.ts';
import { Problem } from '../../../../engine/message.ts';
import { loadMessages } from '../../../../i18n/messages.ts';
import { rowsOf } from '../../cave.ts';
import { elementsOf } from '../../elements.ts';
import { nameOf } from '../../elements/names.ts';
import { parseMoves, runMoves } from '../../runs.ts';
import { bytesWith, firstGameCave, gdsOf } from '../../testing/gds.ts';
import { aboutCave, aboutSet } from '../about.ts';
import { caveOf, inspect } from '../build.ts';
import { caveFileOf } from '../format.ts';
import { readSet, writeSet } from '../set.ts';

const { format } = await loadMessages('caves');

const open = (bytes, name = 'My_Pits.gds') => readSet(caveFileOf(bytes, name).bytes);
const first = (bytes) => inspect(open(bytes).caves[0]).cave;
const corner = (cave, rows, columns) =>
  rowsOf(cave)
    .slice(1, 1 + rows)
    .map((row) => row.slice(1, 1 + columns));
const namesIn = ({ cells }, from, to) => Array.from(elementsOf(cells.slice(from, to)), nameOf);

function refusalOf(bytes) {
  try {
    return open(bytes);
  } catch (error) {
    return format(error);
  }
}

const packedKit = (...packed) => [6, 99, 4, 5, 6, 2, 30, 20, 0, 0, 8, 11, 1, 0xee, ...packed];
const WHOLE = [0x4e, 0x1d, 0xee, 0x77, 0xff, 144];
const version = (text) => [...new TextEncoder().encode(text)];
const lightCave = (run = 250) => [
  ...bytesWith(15, { 1: [0x2d, 0x21, 0x36, 0x25] }),
  ...bytesWith(4, { 0: [0x25, 0x11, 0x69, 0x64] }),
  ...[run, 250, 250, 126].flatMap((count) => [0xbf, 1, count]),
  ...bytesWith(64, { 0: [1, 2, 0], 0x30: version('V3.0'), 0x34: [1] }),
];

describe('the caves of', () => {
  test('the first game are drawn, and play at five levels', () => {
    const line = [0x42, 1, 4, 3, 2];
    const boxes = [0x90, 5, 3, 3, 3, 0, 0xc2, 8, 3, 3, 3];
    const set = open(gdsOf('BD1', firstGameCave(...line, ...boxes)));
    const [entry] = set.caves;
    expect(corner(caveOf(entry), 3, 10)).toEqual(['PdX.rrrwww', 'www.r rw.w', '....rrrwww']);
    expect([set.name, entry.name, entry.levels]).toEqual(['My Pits', 'Cave A', 5]);
    expect(caveOf(entry, 3)).toMatchObject({
      seconds: 30,
      physics: { scheduling: 'bd1', delay: 3 },
    });
    expect(runMoves(caveOf(entry), parseMoves('.30 r2'))).toMatchObject({ exit: true, score: 56 });
  });

  test('the first game have their intermissions after every fourth', () => {
    const caves = open(gdsOf('B1A', ...range(20).map(() => firstGameCave()))).caves.map(aboutCave);
    expect(caves.slice(3, 6)).toMatchObject([
      { title: 'Cave D', isSelectable: false },
      { title: 'Intermission 1', isIntermission: true, givesLifeOnArrival: true },
      { title: 'Cave E', isSelectable: true, colours: { earth: [128, 128, 128] } },
    ]);
  });

  test('the second game have rasters, bitmaps, additions and slime', () => {
    const objects = [4, 0x14, 1, 1, 1, 2, 1, 2, 5, 2, 1, 0xa1, 8, 0b101, 6, 0x14, 0x10, 1, 7, 24];
    const cave = first(gdsOf('BD2', [...bytesWith(26, {}), ...objects, 0xff, 0, 1, 2, 3]));
    expect(corner(cave, 2, 4)).toEqual(['drdr', 'w.w.']);
    expect(cave).toMatchObject({ quota: 1000, physics: { scheduling: 'bd2', slimeMask: 24 } });
  });

  test('the Construction Kit have a map, a name and effects', () => {
    const runs = { 40: [0x4e, 0x1d, 0x6b], 0x1e5: [32, 144, 70], 0x1ea: [0x14, 0x17, 0x1e] };
    const label = { 0x1f0: [0x0e, 0x0f, 80, 105, 116] };
    const [entry] = open(gdsOf('PLC', bytesWith(512, { ...runs, ...label }))).caves;
    expect(aboutCave(entry)).toMatchObject({ title: 'Pit', isSelectable: false });
    expect(corner(caveOf(entry), 1, 5)).toEqual(['PdXFs']);
    expect(caveOf(entry).physics).toMatchObject({ magicZeroIsEndless: false, scansBorder: false });
    expect(caveOf(entry).physics.extras).toEqual({ stoneLands: 'DIAMOND' });
  });

  test('the packed Kit are unpacked', () => {
    const cave = first(gdsOf('DLB', packedKit(...WHOLE)));
    expect(corner(cave, 2, 4)).toEqual(['PdX.', '....']);
    expect(cave).toMatchObject({ seconds: 99, quota: 4, physics: { slimeMask: 0x18 } });
  });

  test('1stB have its elements and its settings', () => {
    const runs = { 0: [0x25, 0x56, 0x6e, 0x64, 0x3a], 0x370: [1, 2, 3], 0x380: [1, 5, 0x7f] };
    const cave = first(gdsOf('1ST', bytesWith(1024, runs)));
    expect(namesIn(cave, 0, 5)).toEqual(['INBOX', 'DUMMY', 'TRAPPEDDIAMOND', 'GHOST', 'BOMB']);
    expect(cave).toMatchObject({
      seconds: 123,
      physics: { amoebaChance: 31_250, extras: { reverseSeconds: 5, dollCollects: true } },
    });
  });

  test('Crazy Light keep a stone that sits out the first frame', () => {
    const cave = first(gdsOf('CRL', lightCave()));
    expect(namesIn(cave, 0, 4)).toEqual(['INBOX', 'BOULDER', 'SOKOBANBOX', 'ACID']);
    expect(cave).toMatchObject({ name: 'Mave', marked: [1], physics: { diagonals: true } });
  });

  test('Crazy Dream 7 have lines, copies and a gravity', () => {
    const header = bytesWith(88, { [15 + 0x3a]: [2] });
    const objects = [4, 0x8c, 1, 1, 2, 129, 6, 1, 1, 2, 1, 7, 4, 1, 0xff];
    const cave = first(gdsOf('CD7', [...header, ...objects]));
    expect(namesIn(cave, 41, 46)).toEqual(['KEY1', 'KEY1', 'DIRT', 'KEY1', 'KEY1']);
    expect(cave.physics.extras.gravity).toBe(4);
  });
});

test('a converted set is plain ASCII, even with more elements than a map has signs', () => {
  const set = open(gdsOf('1ST', bytesWith(1024, { 0: range(128) })));
  expect(writeSet(set)).toMatch(/^[ -~\n]*Point=[ -~\n]*$/);
  expect(namesIn(inspect(set.caves[0]).cave, 126, 128)).toEqual(['BITERd', 'BITERl']);
});

describe('bad input', () => {
  const whole = gdsOf('BD1', firstGameCave());

  test.each([
    [whole.subarray(0, 9), /cut off: it ends within the 12 bytes/],
    [whole.subarray(0, 40), /cut off: its size in bytes should be 54, and is 40/],
    [Uint8Array.of(...whole, 0), /too long/],
    [gdsOf('XYZ', [1]), /a game that Octet does not know \(.XYZ/],
    [new TextEncoder().encode('Dear diary'), /does not begin with/],
    [gdsOf('PLC'), /no cave that can be read/],
    [gdsOf('PLC', bytesWith(300_000, {})), /larger than 256 kB/],
    [gdsOf('BD1', ...range(1001).map(() => firstGameCave())), /more than 1,000 caves/],
  ])('is refused with its cause (%#)', (bytes, cause) => expect(refusalOf(bytes)).toMatch(cause));

  test.each([
    ['DLB', packedKit(...WHOLE), packedKit(...WHOLE.with(-1, 200))],
    ['CRL', lightCave(), lightCave(20)],
    ['BD1', firstGameCave(), firstGameCave(...bytesWith(300, {}))],
  ])('in one cave of %s costs only that', (game, sound, damaged) => {
    const { caves } = open(gdsOf(game, sound, damaged, sound));
    const faults = caves.map((entry) => inspect(entry).fault);
    expect(faults.map((fault) => fault?.id)).toEqual([undefined, 'gds-cave-damaged', undefined]);
    expect(format(faults[1])).toContain(`byte ${12 + sound.length}`);
  });

  test('never causes anything but a Problem', () => {
    const games = fc.constantFrom('BD1', 'B2A', 'PLC', 'PCA', 'DLB', '1ST', 'CRL', 'CD7');
    const data = fc.uint8Array({ minLength: 1100, maxLength: 1200 });
    const survives = (game, bytes) => {
      try {
        for (const entry of open(gdsOf(game, [...bytes])).caves.slice(0, 2)) inspect(entry);
      } catch (error) {
        expect(error).toBeInstanceOf(Problem);
      }
    };
    fc.assert(fc.property(games, data, survives), { numRuns: 40 });
  });
});

test('a set tells of itself and of its caves', () => {
  const set = readSet(String.raw`[game]
Name=Deep
Date=1987
Lives=5 7
BonusLife=1000
Story=One \"fine\" day\n\nin a caf\303\251
[cave]
Colors=Red #102030 C64DTV1a
[/cave]
[cave]
Colors=Pink Black White
[/cave]`);
  expect(aboutSet(set)).toMatchObject({
    title: 'Deep',
    date: '1987',
    story: ['One "fine" day', 'in a café'],
    lives: 5,
    mostLives: 7,
    bonusLifeScore: 1000,
  });
  expect(set.caves.map((entry) => aboutCave(entry).colours)).toMatchObject([
    { background: [0, 0, 0], steel: [16, 32, 48], wall: [156, 128, 30], slime: [137, 64, 54] },
    undefined,
  ]);
});
