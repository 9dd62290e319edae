import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Match } from '../../../engine/match.ts';
import { Problem } from '../../../engine/message.ts';
import { loadMessages } from '../../../i18n/messages.ts';
import { drawn } from '../cave.ts';
import { AMOUNTS, mapValues, SCHEDULINGS, SWITCHES, USUAL_PHYSICS } from '../community/physics.ts';
import { EDITOR_ELEMENTS } from '../editor/palette.ts';
import { symbolsOf } from '../elements.ts';
import { rules } from '../rules.ts';
import { parseMoves } from '../runs.ts';
import { caveOf, inspect } from './build.ts';
import { checkEntry, tryRecording } from './check.ts';
import { encodingsFor } from './encodings.ts';
import { MAX_FILE_BYTES, newSet, readSet, writeSet } from './set.ts';
import { entryOf, revise } from './write.ts';

const { format } = await loadMessages('caves');

const FILE = `[BDCFF]
Version=0.5
; Kept as it is.
[game]
Name=Grottes d'été
Author=Zoé
CaveTime=50 40
Mystery=42
[mapcodes]
#=STEELWALL
N=DIAMOND
[/mapcodes]

; The first.
[cave]
Name=Porch
Size=6 3
DiamondsRequired=1
DiamondValue=5 8
HatchingDelay=1
Colors=Pink Red White
[map]
######
#PN X#
######
[/map]
[highscore]
54 Zoé
[/highscore]
[replay]
Player=Zoé
RandomSeed=-5
Success=true
Movements=.5 r3
[/replay]
[demo]
.5r
[/demo]
[/cave]

[cave]
Name=Cellar
Size=8 6
RandomFill=BOULDER 40
[objects]
Point=1 1 INBOX
Line=1 3 6 3 SLIME
[Level=2]
Maze=1 1 5 5 1 1 50 1 2 3 4 5 WALL DIRT perfect
[/Level]
[/objects]
[/cave]
[/game]
[/BDCFF]
`;

const utf8 = (text) => new TextEncoder().encode(text);
const again = (set) => readSet(writeSet(set));
const meaningOf = ({ name, author, caves }) => ({
  name,
  author,
  caves: caves.map((entry) => [inspect(entry), checkEntry(entry).checks]),
});
const blast = { name: 'Blast', quota: 0, seconds: 0, ...drawn([' PX', 'N.b']) };

describe('reading', () => {
  test('gives a set’s caves, with their replays and what they lack', () => {
    const { name, caves } = readSet(FILE);
    expect(name).toBe("Grottes d'été");
    expect(caves).toMatchObject([{ name: 'Porch', author: 'Zoé', levels: 5 }, { name: 'Cellar' }]);
    expect(caves.map(checkEntry)).toMatchObject([
      {
        lacks: [],
        checks: [
          { recording: { player: 'Zoé', seed: 4_294_967_291 }, outcome: { exit: true, score: 54 } },
          { recording: { success: false }, outcome: { exit: false, score: 5 } },
        ],
      },
      { lacks: [] },
    ]);
  });

  const outsideMaps = (change) => FILE.replaceAll(/^(?![#N]=|#).+$/gm, change);
  test.each(
    Object.entries({
      CRLF: FILE.replaceAll('\n', '\r\n'),
      CR: FILE.replaceAll('\n', '\r'),
      'mixed line ends': FILE.replaceAll(']\n', ']\r\n').replaceAll('#\n', '#\r\r\n'),
      'a byte order mark': utf8(`\ufeff${FILE}`),
      'UTF-16': Buffer.from(`\ufeff${FILE}`, 'utf16le'),
      'other letter case': outsideMaps((line) =>
        line.replace(/^[^=]+/, (key) => (key[0] === '.' ? key : key.toUpperCase())),
      ).replace('SLIME', 'slime'),
      'indents and spaces': outsideMaps((line) => ` \t${line.replace('=', ' = ')}  `),
      'comments after content': FILE.replaceAll(/^(Size|Point|\[map|\[\/map).*$/gm, '$& ; why'),
      'empty lines': FILE.replaceAll('\n', '\n\n'),
      'no header or version': FILE.replace(/^[^]*\[game\]/, ''),
      'no closing tags for caves': FILE.replaceAll('[/cave]', ''),
      'no last line end': FILE.trimEnd(),
    }),
  )('takes %s like a clean file', (_, file) => {
    expect(meaningOf(readSet(file))).toEqual(meaningOf(readSet(FILE)));
  });

  test.each([
    ['file-empty', ' \n'],
    ['no-caves', 'Dear diary,'],
    ['cave-file-too-large', new Uint8Array(MAX_FILE_BYTES + 1)],
    ['too-many-replays', `[cave]${'\n[replay]'.repeat(201)}`],
    ['too-many-keys', `${Array.from({ length: 1001 }, (_, key) => `${key}=1\n`).join('')}[cave]`],
    ['too-many-caves', '[cave]\n'.repeat(1001)],
  ])('refuses with %s', (id, file) => expect(() => readSet(file)).toThrow(id));

  const CZECH = FILE.replaceAll('é', 'ň');
  test.each([
    ['latin1', FILE, Buffer.from(FILE, 'latin1')],
    ['utf-16le', FILE, Buffer.from(FILE, 'utf16le')],
    ['utf-16be', FILE, Buffer.from(FILE, 'utf16le').swap16()],
    ['utf-16le', CZECH, Buffer.from(CZECH, 'utf16le')],
  ])(
    'plays a file in %s, tells of its lost letters, and has them once it is named',
    (encoding, text, bytes) => {
      const unnamed = readSet(bytes);
      expect(unnamed.caves.map((entry) => inspect(entry))).toEqual(
        readSet(text).caves.map((entry) => inspect(entry)),
      );
      expect(unnamed.garbled[0].number).toBe(5);
      expect(encodingsFor(bytes)).toContain(encoding.replace('latin1', 'windows-1252'));
      expect(readSet(bytes, encoding).garbled).toEqual([]);
      expect(writeSet(readSet(bytes, encoding))).toBe(text);
    },
  );

  test('does not take one unreadable map code for another', () => {
    const text =
      '[mapcodes]\né=DIAMOND\nè=BOULDER\n[/mapcodes]\n[cave]\nSize=4 1\n[map]\nPé.è\n[/map]\n[/cave]';
    const bytes = Buffer.from(text, 'latin1');
    expect(() => caveOf(readSet(bytes).caves[0])).toThrow('cave-lacks');
    expect(caveOf(readSet(bytes, 'latin1').caves[0]).cells).toBe('Pd.r');
  });

  test('of a file that is cut off spares the caves that are whole', () => {
    const set = readSet(FILE.slice(0, FILE.indexOf('Line=1 3')));
    for (const { caves } of [set, again(set)]) {
      expect(caveOf(caves[0]).name).toBe('Porch');
      expect(format(inspect(caves[1]).fault)).toMatch(
        /cut off in the middle of this cave, at line 46/,
      );
    }
  });

  test('keeps names to one short and plain line', () => {
    const { name } = readSet(`[cave]\nName=\u001b[2J${'x'.repeat(200)}\n[/cave]`).caves[0];
    expect(name).toBe(`[2J${'x'.repeat(76)}`);
  });

  test('of a mangled file gives caves that start, or a message', () => {
    const scraps = fc.oneof(
      fc.constantFrom(
        '\n',
        '=',
        ' ',
        '-',
        '0',
        '255',
        '999999',
        '[cave]\n',
        '[map]\n',
        '[/map]\n',
        '[objects]\n',
        'NONE',
        '\0',
      ),
      fc.string({ unit: 'binary', maxLength: 3 }),
    );
    const cuts = fc.array(fc.tuple(fc.nat(FILE.length), fc.nat(12), scraps), {
      minLength: 1,
      maxLength: 6,
    });
    const troubles = (text) => {
      let set;
      try {
        set = readSet(utf8(text));
      } catch (error) {
        expect(error).toBeInstanceOf(Problem);
        return [error];
      }
      expect(writeSet(again(set))).toBe(writeSet(set));
      return set.caves.flatMap((entry) => {
        const { cave, fault } = inspect(entry);
        if (cave && !fault) expect(new Match(rules, { cave }, '').toAct).toEqual([0]);
        const checks = entry.recordings.map((recording) => tryRecording(entry, recording));
        return [fault, ...checks.map((check) => check.fault)].filter(Boolean);
      });
    };
    fc.assert(
      fc.property(cuts, (changes) => {
        const mangled = changes.reduce(
          (text, [at, gone, put]) => text.slice(0, at) + put + text.slice(at + gone),
          FILE,
        );
        expect(troubles(mangled).map(format).join()).not.toMatch(/⟦|\{\$/);
      }),
      { numRuns: 300 },
    );
  });
});

describe('writing', () => {
  test('gives back an imported file line for line', () => {
    expect(writeSet(readSet(FILE))).toBe(FILE);
  });

  const physics = fc.record({
    ...mapValues(AMOUNTS, ([, most, least = 0]) => fc.integer({ min: least, max: most })),
    ...mapValues(SWITCHES, () => fc.boolean()),
    scheduling: fc.constantFrom(...SCHEDULINGS),
    amoebaLimit: fc.nat(12),
    drawn: fc.constant(0),
  });
  const caves = (ruleSet) =>
    fc.record({
      name: fc.stringMatching(/^\w[\w =;[]{0,9}\w$/),
      width: fc.constant(4),
      height: fc.constant(3),
      cells: fc
        .array(fc.constantFrom(...EDITOR_ELEMENTS[ruleSet]), { minLength: 12, maxLength: 12 })
        .map(symbolsOf),
      quota: fc.nat(99),
      seconds: fc.nat(9999),
    });
  const saved = (cave) =>
    inspect(again(newSet('Set', [entryOf(cave)])).caves[0], 1, cave.physics?.seed).cave;

  test('keeps all of a classic cave', () => {
    fc.assert(fc.property(caves('classic'), (cave) => void expect(saved(cave)).toEqual(cave)));
  });

  test('keeps all that counts of a community cave', () => {
    fc.assert(
      fc.property(caves('community'), physics, (grid, all) => {
        const idle = [
          all.slimePredictable ? 'slimeChance' : 'slimeMask',
          ...(all.scheduling === 'ms' ? [] : ['frameMs']),
        ];
        const cave = {
          ...grid,
          physics: {
            ...all,
            ...Object.fromEntries(idle.map((name) => [name, USUAL_PHYSICS[name]])),
          },
        };
        expect(saved(cave)).toEqual(cave);
      }),
    );
  });

  test('adds a winning run as a replay, and no other', () => {
    const text = writeSet(newSet('Mine', [entryOf(blast, parseMoves('r'))]));
    expect(text).toMatch(/Name=Mine\n[^]*N=NITRO[^]*Octet.Rules=classic[^]*Movements=r\n/);
    expect(checkEntry(readSet(text).caves[0]).checks).toMatchObject([{ outcome: { exit: true } }]);
    expect(entryOf(blast, parseMoves('u')).recordings).toEqual([]);
  });

  test('keeps the map codes that were declared in a cave which is left out', () => {
    const set = readSet(
      '[cave]\n[mapcodes]\n*=DIAMOND\n[/mapcodes]\n[/cave]\n[cave]\nSize=2 1\n[map]\nP*\n[/map]\n[/cave]',
    );
    expect(caveOf(again({ ...set, caves: set.caves.slice(1) }).caves[0]).cells).toBe('Pd');
  });

  test('finds a new cave characters that the file has not given away', () => {
    const set = readSet(FILE);
    const { caves: both } = again({ ...set, caves: [set.caves[0], entryOf(blast)] });
    expect(both.map((entry) => caveOf(entry))).toEqual([caveOf(set.caves[0]), blast]);
  });
});

describe('revising', () => {
  const set = readSet(FILE);
  const revised = (index, change, proof) => {
    const cave = { ...caveOf(set.caves[index]), ...change };
    const text = writeSet({
      ...set,
      caves: set.caves.with(index, revise(set.caves[index], cave, proof)),
    });
    expect(caveOf(readSet(text).caves[index])).toEqual(cave);
    return text;
  };

  test('nothing changes nothing', () => expect(revised(1, {})).toBe(FILE));

  test('a name changes one line', () => {
    expect(revised(0, { name: 'Front porch' })).toBe(FILE.replace('Porch', 'Front porch'));
  });

  test('a number keeps those of the other levels', () => {
    const [porch] = readSet(revised(0, { seconds: 70 })).caves;
    expect(caveOf(porch, 2).seconds).toBe(40);
  });

  test('the grid keeps unknown keys, and swaps stale replays for the new proof', () => {
    const text = revised(0, drawn(['WWWWW', 'WPdXW', 'WWWWW']), parseMoves('.5 r2'));
    expect(text).toMatch(/Mystery=42[^]*Colors=Pink[^]*54 Zoé/);
    expect(readSet(text).caves[0].recordings).toMatchObject([{ moves: '.5 r2', score: 54 }]);
  });

  test('a drawn grid draws over the first level, and leaves the others as they were', () => {
    const text = revised(1, { cells: caveOf(set.caves[1]).cells.replace('.', 'X') });
    expect(text).toMatch(/Maze=[^]*\[Level=1\]\nPoint=\d \d OUTBOX\n/);
    expect(caveOf(readSet(text).caves[1], 3)).toEqual(caveOf(set.caves[1], 3));
  });

  test('the size of a drawn grid makes a map of it, and comments of its commands', () => {
    expect(revised(1, drawn(['PsX']))).toMatch(/; Maze=[^]*\[map\]\nPsX\n/);
  });

  test('the rule set goes either way', () => {
    const classic = readSet(revised(0, { physics: undefined })).caves[0];
    const back = { ...caveOf(classic), physics: USUAL_PHYSICS };
    expect(caveOf(revise(classic, back))).toEqual(back);
  });
});
