import { describe, expect, test } from 'vitest';
import { loadMessages } from '../../../i18n/messages.ts';
import { rowsOf } from '../cave.ts';
import { caveOf, inspect } from './build.ts';
import { checkEntry } from './check.ts';
import { readSet } from './set.ts';

const { format } = await loadMessages('caves');

/** Lines are parted by `|`. */
function entry(cave, game = 'Version=0.5') {
  return readSet(`${game}|[cave]|${cave}|[/cave]`.replaceAll('|', '\n')).caves[0];
}

const picture = (each, level, seed) => rowsOf(inspect(each, level, seed).cave).join('|');
const FIELD = 'Size=5 4|InitialBorder=DIRT';
const drawing = (commands, keys = '') => entry(`${FIELD}|${keys}|[objects]|${commands}|[/objects]`);
const physicsOf = (keys, level, game) => inspect(entry(keys, game), level).cave.physics;

describe('drawing', () => {
  test.each([
    ['Point=1 2 BOULDER|Point=5 0 WALL|Point=-1 1 WALL', '.....|.....|.r...|.....'],
    ['Point=1 1 WALL|Point=1 1 NONE', '.....|.w...|.....|.....'],
    ['Line=0 0 4 1 WALL', 'ww...|..www|.....|.....'],
    ['Line=4 1 0 0 WALL', 'ww...|..www|.....|.....'],
    ['Line=0 2 4 0 WALL', '...ww|.ww..|w....|.....'],
    ['Line=1 0 2 2 WALL', '.w...|..w..|..w..|.....'],
    ['Line=2 2 2 2 WALL', '.....|.....|..w..|.....'],
    ['Rectangle=3 2 0 0 WALL', 'wwww.|w..w.|wwww.|.....'],
    ['FillRect=0 0 3 2 WALL DIAMOND', 'wwww.|wddw.|wwww.|.....'],
    ['FillRect=2 1 9 9 WALL', '.....|..www|..www|..www'],
    ['Raster=0 0 3 2 2 3 DIAMOND', 'd.d.d|.....|.....|d.d.d'],
    ['Raster=4 1 -1 1 2 0 DIAMOND', '.....|d.d.d|.....|.....'],
    ['Point=0 0 WALL|Add=2 1 WALL DIAMOND', 'w....|..d..|.....|.....'],
    ['Point=0 0 WALL|Join=1 1 WALL WALL', 'w....|.w...|..w..|...w.'],
    ['Point=0 0 WALL|AddBackward=1 1 WALL WALL', 'w....|.w...|.....|.....'],
    ['Line=0 2 2 0 WALL|FloodFill=0 0 SPACE DIRT', '  w..| w...|w....|.....'],
    ['Line=2 0 2 3 WALL|Point=4 0 BOULDER|BoundaryFill=3 3 SPACE WALL', '..w  |..w  |..w  |..w  '],
    ['Point=0 0 WALL|Point=1 1 DIAMOND|CopyPaste=0 0 1 1 1 0', 'ww...|..d..|.....|.....'],
    ['Point=0 0 WALL|CopyPaste=0 0 1 1 3 2 mirror noflip', 'w....|.....|....w|.....'],
    ['Point=0 0 WALL|CopyPaste=0 0 1 1 3 2 nomirror flip', 'w....|.....|.....|...w.'],
    // From seed 0 the C64 draws 0, 9, 220, 56 and 94.
    ['RandomFillC64=0 0 4 0 0 0 0 0 0 SPACE WALL 60 DIAMOND 9', 'dw w |.....|.....|.....'],
    [
      'Point=1 0 BOULDER|RandomFillC64=0 0 4 0 0 0 0 0 0 SPACE WALL 60 DIRT',
      'wr w |.....|.....|.....',
    ],
    // From seed 1 MT19937 draws 37, 235, 140, 72 and 255.
    ['RandomFill=0 0 4 0 1 1 1 1 1 SPACE WALL 100', 'w  w |.....|.....|.....'],
  ])('%s', (commands, rows) => expect(picture(drawing(commands))).toBe(rows));

  test('wraps round as a torus, or through the rows', () => {
    const [points, wraps] = [
      'Point=6 1 WALL|Point=0 -1 DIAMOND',
      'BorderProperties.objectwraparound=true',
    ];
    expect(picture(drawing(points, wraps))).toBe('.....|.w...|.....|d....');
    expect(picture(drawing(points, `${wraps}|BorderProperties.lineshift=on`))).toBe(
      '.....|.....|.w...|.....',
    );
  });

  test('may hold for some levels only', () => {
    const cave = drawing('[Level=1,3]|Point=0 0 WALL|[/Level]|Point=1 0 WALL');
    expect([1, 2, 3].map((level) => picture(cave, level).slice(0, 2))).toEqual(['ww', '.w', 'ww']);
    expect([cave.levels, drawing('Point=0 0 WALL').levels]).toEqual([5, 1]);
  });

  test('with a seed of -1 takes one from the play generator', () => {
    const cave = drawing('RandomFill=0 0 4 3 -1 -1 -1 -1 -1 SPACE WALL 128');
    expect(picture(cave, 1, 7)).toBe(picture(cave, 1, 7));
    expect(picture(cave, 1, 7)).not.toBe(picture(cave, 1, 8));
    expect(inspect(cave, 1, 7).cave.physics).toMatchObject({ seed: 7, drawn: 1 });
  });

  test.each([
    ['FillRect=0 0 999999 999999 WALL', /Line 7 draws far more cells/],
    ['Raster=0 0 1000000 1000000 1 1 WALL', /Line 7 draws far more cells/],
    ['Line=0 0 1000000 3 WALL', /Line 7 draws far more cells/],
    ['CopyPaste=-99999 -99999 99999 99999 0 0', /Line 7 draws far more cells/],
    [`${'Add=1 1 WALL DIRT|'.repeat(20_000)}`, /draws far more cells/],
    ['Point=99999999999 1 WALL', /Line 7 has a number outside/],
    ['Line=1 2 3 WALL', /Line 7 has a missing or unreadable value: Line=1 2 3 WALL/],
    ['Point=1 2', /Line 7 has a missing/],
  ])('refuses the absurd (%#)', (commands, cause) =>
    expect(format(inspect(drawing(commands)).fault)).toMatch(cause),
  );
});

describe('a maze', () => {
  const maze = (sort, size = '8 6', widths = '1 1') =>
    picture(
      entry(
        `Size=9 7|[objects]|Maze=0 0 ${size} ${widths} 50 3 3 3 3 3 WALL SPACE ${sort}|[/objects]`,
      ),
    ).split('|');
  /** How many open cells have one, two, three and four open neighbours. */
  const junctionsOf = (rows) => {
    const counts = [0, 0, 0, 0];
    rows.forEach((row, y) =>
      [...row].forEach((sign, x) => {
        const around = [row[x - 1], row[x + 1], rows[y - 1]?.[x], rows[y + 1]?.[x]];
        if (sign === ' ') counts[around.filter((each) => each === ' ').length - 1]++;
      }),
    );
    return counts;
  };

  test('that is perfect joins its 20 rooms by 19 doors', () => {
    expect(maze('perfect').join('').match(/ /g)).toHaveLength(39);
  });

  test('that is braided has no dead end, and one that is unicursal no fork either', () => {
    expect(junctionsOf(maze('perfect'))[0]).toBeGreaterThan(0);
    expect(junctionsOf(maze('braid'))[0]).toBe(0);
    expect(junctionsOf(maze('unicursal'))).toEqual([0, 32, 0, 0]);
  });

  test('has paths as wide as it says, and wall where none fits', () => {
    expect(maze('perfect', '5 2', '1 2').slice(0, 3)).toEqual([
      '     wWWW',
      '     w..W',
      'wwwwww..W',
    ]);
  });
});

describe('the grid', () => {
  test('is filled by the C64 generator, border cells included, and the last match wins', () => {
    const cave = entry('Size=5 4|RandSeed=0 10|RandomFill=BOULDER 210 DIAMOND 10');
    expect(picture(cave, 1)).toBe('WWWWW|Wd.rW|WrrrW|WWWWW');
    expect(picture(cave, 2)).toBe('WWWWW|WrrrW|W.rrW|WWWWW');
    expect(inspect(cave).cave.physics.slimeSeed >> 8).toBe(238);
  });

  test('from a map has short rows filled with the border, and long ones cut', () => {
    const cave = entry(
      'Size=3 3|InitialBorder=WALL|[map]| P||;dddd|[/map]|[objects]|Point=0 1 DIRT|[/objects]',
    );
    expect(picture(cave)).toBe(' Pw|.dd|www');
  });

  test('takes the file’s map codes', () => {
    const codes = '[mapcodes]|Length=1|==WALL|r=diamond| =DIRT|[/mapcodes]';
    expect(picture(entry('Size=4 1|[map]|=r P|[/map]', codes))).toBe('wd.P');
  });

  test('is 40 × 22 without a size, unless the cave is classic', () => {
    expect(caveOf(entry('[map]|PdX|[/map]'))).toMatchObject({
      width: 40,
      height: 22,
      quota: 10,
      seconds: 999,
    });
    expect(caveOf(entry('Octet.Rules=classic|[map]|PdN|[/map]'))).toEqual({
      name: '',
      width: 3,
      height: 1,
      cells: 'PdN',
      quota: 1,
      seconds: 0,
    });
  });

  test('of an intermission in version 0.32 is walled down to 20 × 12', () => {
    const { cave } = inspect(entry('Intermission=true', ''));
    expect(cave.window).toEqual([0, 0, 19, 11]);
    expect(rowsOf(cave).slice(10, 12)).toEqual([
      `W${'.'.repeat(18)}`.padEnd(40, 'W'),
      'W'.repeat(40),
    ]);
    expect(inspect(entry('Intermission=true')).cave.window).toBeUndefined();
  });

  test('has the signed Adler-32 of its standard characters as its checksum', () => {
    expect(inspect(entry('Size=4 1|[map]|PdFX|[/map]')).checksum).toBe(55837011);
    expect(inspect(entry('Size=24 1|[map]|Pwwwwwwwwwwwwwwwwwwwwwww|[/map]')).checksum).toBe(
      -2015098110,
    );
  });
});

describe('keys', () => {
  test('have a number for each level, and the last one repeats', () => {
    const keys = 'FrameTime=200 150|AmoebaTime=|DiamondValue=3 9|PushingBoulderProb=0.5 1';
    expect(physicsOf(keys, 4)).toMatchObject({
      frameMs: 150,
      timeValue: 4,
      amoebaSeconds: 999,
      diamondValue: 3,
      extraDiamondValue: 9,
      pushChance: 500_000,
    });
  });

  test('of the game are defaults for its caves', () => {
    expect(physicsOf('MagicWallTime=7', 1, 'MagicWallTime=3|AmoebaTime=5')).toMatchObject({
      magicSeconds: 7,
      amoebaSeconds: 5,
    });
  });

  test.each([
    ['CaveDelay=3', '', { scheduling: 'plck' }],
    ['FrameTime=100|CaveDelay=3', '', { scheduling: 'ms' }],
    ['CaveScheduling=BD2|FrameTime=100', '', { scheduling: 'bd2' }],
    ['CaveDelay=3', 'CaveScheduling=bd1', { scheduling: 'bd1' }],
    ['CaveDelay=3|BD1Scheduling=true', '', { scheduling: 'bd1' }],
    ['SlimePermeability=0,5', '', { slimePredictable: false, slimeChance: 500_000 }],
    [
      'SlimePermeabilityC64=3|SlimePermeability=80',
      '',
      { slimePredictable: true, slimeChance: 1e6 },
    ],
    ['Engine=BD2', 'PALTiming=false', { scheduling: 'bd2', delay: 9, pal: true }],
    [
      'FrameTime=90|PALTiming=false',
      'Engine=BD1',
      { scheduling: 'ms', pal: false, lineShift: true },
    ],
    [
      'AmoebaProperties=WALL DIRT',
      '',
      { extras: { amoebaOvergrown: 'WALL', amoebaEnclosed: 'DIRT' } },
    ],
    ['Gravitation=Left|SnapExplosions=true', '', { extras: { gravity: 4, reached: 'EXPLOSION1' } }],
    ['SlimePredictableC64.seed=513', '', { slimeSeed: 513 }],
    ['AmoebaThreshold=0.1', '', { amoebaLimit: 88 }],
    ['AmoebaThreshold=1.1352', '', { amoebaLimit: 200 }],
  ])('%s', (keys, game, physics) => expect(physicsOf(keys, 1, game)).toMatchObject(physics));

  test.each([
    ['Size=0 5', /Line 3 has a number outside 1 to 255: Size=0 5/],
    ['Size=256 5', /outside 1 to 255/],
    ['CaveTime=soon', /Line 3 has a missing or unreadable value: CaveTime=soon/],
    ['PALTiming=perhaps', /unreadable/],
    ['CaveScheduling=amiga', /unreadable/],
    ['Name=Empty', /no player/],
    ['Octet.Rules=classic|[map]|PP|[/map]', /2 players/],
    [`Octet.Rules=classic|[map]|${'P'.padEnd(256, '.')}|[/map]`, /larger than 255 × 255/],
  ])('give a cause for what is wrong (%#)', (keys, cause) =>
    expect(format(inspect(entry(keys)).fault)).toMatch(cause),
  );
});

describe('what Octet lacks', () => {
  const lacks = (keys, row) => inspect(entry(`Size=3 1|${keys}|[map]|${row}|[/map]`)).lacks;

  test.each([
    ['', 'PF%', ['[map] %']],
    ['[objects]|Point=1 0 Lemon|Spiral=1 2 3|[/objects]', 'P', ['Lemon', 'Spiral']],
    ['Effect=NEWeffect WALL|Engine=BD9', 'P', ['Effect=NEWeffect WALL', 'Engine=BD9']],
    ['MagicWallProperties=WALL LEMON', 'PM', ['MagicWallProperties=WALL LEMON']],
    ['Gravitation=upleft', 'Pr', ['Gravitation=upleft']],
    ['Octet.Rules=classic', 'Pa', ['AMOEBA']],
    ['Octet.Rules=future', 'P', ['Octet.Rules=future']],
  ])('is listed exactly: %s %s', (keys, row, listed) => expect(lacks(keys, row)).toEqual(listed));

  test.each([
    [
      'Effect=DIAMONDfallingeffect SCANN_DIAMONDf|EnemyDirectionProperties.startbackwards=false',
      'Pdq',
    ],
    ['Effect=AMOEBADIAMONDeffect BOULDER|Effect=ACIDEffect ACID', 'P'],
    ['Effect=DIRTLOOKSLIKEeffect LEMON|BonusTime=soon|Colors=Pink Lt.Yellow|Whatever=1', 'P.'],
    ['[objects]|Point=1 0 DIRT|[/objects]', 'PF'],
  ])('does not include what changes nothing: %s', (keys, row) =>
    expect(lacks(keys, row)).toEqual([]),
  );

  test('keeps a cave from being played, at the levels that need it', () => {
    const cave = drawing('Point=0 0 INBOX|[Level=5]|Point=1 1 LEMON|[/Level]');
    expect(caveOf(cave, 4).width).toBe(5);
    expect(() => caveOf(cave, 5)).toThrow(/cave-lacks.*LEMON/);
    expect(format(checkEntry(cave).lack)).toMatch(/an object that Octet does not know: .LEMON/);
    expect(checkEntry(cave).lacks).toEqual(['LEMON']);
  });
});
