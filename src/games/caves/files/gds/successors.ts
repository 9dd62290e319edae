// Caves of 1stB, Crazy Light and Crazy Dream 7, which share most of their settings.
import { DIRECTIONS, range } from '../../../../engine/grid.ts';
import { MAX_SECONDS } from '../../cave.ts';
import { CERTAIN } from '../../community/physics.ts';
import { RISING_WALL, WIDENING_WALL } from '../../elements.ts';
import { nameOf } from '../../elements/names.ts';
import { ENGINES, type Keys } from '../engines.ts';
import { type Code, CRAZY_DREAM, CRAZY_LIGHT, FIRST_BOULDER } from './codes.ts';
import {
  acidOf,
  amoebaLimitOf,
  type Bytes,
  bytesOf,
  c64Colours,
  CELLS,
  chanceOf,
  command,
  cornersOf,
  fillOf,
  MOST_OBJECTS,
  orRound,
  points,
  type Reader,
  shapeOf,
  WIDTH,
} from './plan.ts';

const NAME_BYTES = 14;
/** The letters of the games' own font, by their codes. */
const LETTERS = '            ,!./0123456789:*<=>  ABCDEFGHIJKLMNOPQRSTUVWXYZ( ) _';
const QUESTION_MARK = 0x76;
/** The byte of a switch of growing walls that has been turned. */
const TURNED = 0x2f;

function nameAt(byte: Bytes, first: number): string {
  const codes = range(NAME_BYTES).map((index) => byte(first + index));
  const text = codes
    .map((code) => (code === QUESTION_MARK ? '?' : (LETTERS[code] ?? ' ')))
    .join('');
  return (text[0] + text.slice(1).toLowerCase()).trim();
}

/** Amoeba grew if a random byte had none of the mask's upper six bits. */
function growthOf(slow: number, fast: number): string {
  const chance = (mask: number): string =>
    chanceOf(CERTAIN / (1 << range(6).filter((bit) => (mask >> 2) & (1 << bit)).length));
  return `${chance(slow)} ${chance(fast)}`;
}

/** The block of settings that all three have. */
function keysOf(byte: Bytes, code: Code, amoebaColour: number): Keys {
  const digits = (at: number): number =>
    Math.min(MAX_SECONDS, 100 * byte(at) + 10 * byte(at + 1) + byte(at + 2));
  const word = (at: number): number => Math.min(MAX_SECONDS, 256 * byte(at) + byte(at + 1));
  const name = (at: number, further = 0): string => nameOf(code(byte(at) + further));
  return {
    ...shapeOf(byte(0x19) !== 0, byte(0x1c) !== 0),
    CaveTime: orRound(digits(0), 1000),
    DiamondsRequired: orRound(digits(3), 1000),
    DiamondValue: `${digits(9)} ${digits(6)}`,
    TimeValue: 1,
    AmoebaTime: orRound(word(0x0c), 999),
    MagicWallTime: word(0x0e),
    'EnemyDirectionProperties.time': byte(0x10) && byte(0x11),
    AmoebaGrowthProb: growthOf(byte(0x12), byte(0x13)),
    Colors: c64Colours([0x14, 0x15, 0x16, 0x17, 0x18].map(byte), amoebaColour, 1),
    CaveDelay: byte(0x1a),
    SlimePermeabilityC64: byte(0x1b),
    'ExpandingWallDirection.changed': byte(0x1e) === TURNED,
    'EnemyDirectionProperties.startbackwards': byte(0x1f) === 0x2d,
    AmoebaThreshold: amoebaLimitOf(word(0x20)),
    BonusTime: byte(0x22),
    PenaltyTime: byte(0x23),
    BiterProperties: `${byte(0x24)} ${name(0x2d)}`,
    'MagicWallProperties.convertamoeba': byte(0x25) === 0,
    'Effect BOMBEXPLOSIONeffect': name(0x26),
    'Effect EXPLOSIONEffect': name(0x27),
    'Effect BOULDERbouncingeffect': name(0x28),
    'Effect DIAMONDBIRTHEffect': name(0x29),
    MagicWallProperties: `${name(0x2a)} DIAMONDf`,
    BladderProperties: name(0x2b),
    'Effect DIAMONDfallingeffect': name(0x2c),
    // Three codes after a stone or a diamond comes the same in its fall.
    SlimeProperties: [name(0x2e), name(0x2e, 3), name(0x2f), name(0x2f, 3)].join(' '),
  };
}

/** Before version 3, the byte for the flies' turning allowed diagonals while that was off. */
function earlyDiagonals(setting: Bytes): Keys {
  return { DiagonalMovement: setting(0x10) === 0 && setting(0x11) !== 0 };
}

const FIRST_BOULDER_BYTES = 1024;

export const readFirstBoulder: Reader = (data, index) => {
  if (data.length < FIRST_BOULDER_BYTES) return { length: data.length };
  const setting = bytesOf(data, CELLS);
  const keys = {
    ...ENGINES['1stb'],
    ...keysOf(setting, FIRST_BOULDER, 1),
    ...earlyDiagonals(setting),
    Selectable: index % 5 === 0,
  };
  const map = Array.from(data.subarray(0, CELLS), FIRST_BOULDER);
  return {
    plan: { name: nameAt(setting, 0x30), keys, map, objects: [] },
    length: FIRST_BOULDER_BYTES,
  };
};

const LIGHT_BYTES = 0x3b0;
const VERSION_AT = 0x3a0;
const ESCAPE = 0xbf;
const VERSION = /V\d\.\d/;
/** How a cave begins that the editor saved, and that so has no name. */
const EDITOR_MARK = '\0\xc4DLP';

function textOf(bytes: Iterable<number>): string {
  return String.fromCharCode(...bytes);
}

interface Unpacked {
  readonly bytes: Uint8Array;
  readonly end: number;
}

/** After the escape come a byte and its count. */
function unpack(data: Uint8Array, from: number, size: number): Unpacked {
  const bytes = new Uint8Array(size);
  let at = from;
  for (let filled = 0; filled < size && at <= data.length;) {
    const isRun = data[at] === ESCAPE;
    const count = isRun ? (data[at + 2] ?? 0) : 1;
    bytes.fill(data[isRun ? at + 1 : at] ?? 0, filled, (filled += count));
    at += isRun ? 3 : 1;
  }
  return { bytes, end: at };
}

function unpackLight(data: Uint8Array): Unpacked & { isNamed: boolean; version: string } {
  const isNamed = textOf(data.subarray(0, EDITOR_MARK.length)) !== EDITOR_MARK;
  const { bytes, end } = unpack(data, isNamed ? 1 + NAME_BYTES : EDITOR_MARK.length, LIGHT_BYTES);
  return { bytes, end, isNamed, version: textOf(bytes.subarray(VERSION_AT, VERSION_AT + 4)) };
}

export const readCrazyLight: Reader = (data) => {
  const { bytes, end, isNamed, version } = unpackLight(data);
  const isInStep = VERSION.test(version) || VERSION.test(unpackLight(data.subarray(end)).version);
  // A version that is not in its place shows a damaged count, and also where the cave ends.
  const strayAt = isInStep ? -1 : textOf(data.subarray(0, 2 * LIGHT_BYTES)).search(VERSION);
  if (strayAt >= 0) return { length: unpack(data, strayAt, LIGHT_BYTES - VERSION_AT).end };
  if (end > data.length) return { length: data.length };

  const code = version === 'V2.2' || version === 'V2.6' ? FIRST_BOULDER : CRAZY_LIGHT;
  const [packed, setting] = [bytesOf(data), bytesOf(bytes, CELLS)];
  const name = (at: number): string => nameOf(code(setting(at)));
  const latest = {
    DiagonalMovement: setting(0x34) !== 0,
    'Effect AMOEBABOULDEReffect': name(0x36),
    'Effect AMOEBADIAMONDeffect': name(0x37),
    AcidProperties: acidOf(code(setting(0x39)), setting(0x38)),
    'Effect EXPANDINGWALLLOOKSLIKEeffect': name(0x3b),
    'Effect DIRTLOOKSLIKEeffect': name(0x3c),
  };
  const keys = {
    ...ENGINES.crli,
    ...keysOf(setting, code, 3),
    ...(version === 'V3.0' ? latest : earlyDiagonals(setting)),
    // GDash reads these two before unpacking, and its replays and scores depend on that.
    AmoebaGrowthProb: growthOf(packed(CELLS + 0x12), packed(CELLS + 0x13)),
    'ExpandingWallDirection.changed': false,
    Selectable: (isNamed ? packed(0) : setting(0x19)) === 0,
  };
  const map = Array.from(bytes.subarray(0, CELLS), code).map((element) =>
    element === WIDENING_WALL && setting(0x1e) === TURNED ? RISING_WALL : element,
  );
  return { plan: { name: isNamed ? nameAt(packed, 1) : '', keys, map, objects: [] }, length: end };
};

/** A line's step is a distance in reading order. One that is no step to a neighbour leaves dots. */
function dreamLine(byte: Bytes): string[] {
  const [element, x, y, cells, step] = [
    CRAZY_DREAM(byte(1)),
    byte(2),
    byte(3),
    byte(4),
    byte(5) - 128,
  ];
  const [byX, byY] = [step % WIDTH, Math.trunc(step / WIDTH)];
  if (Math.abs(byX) <= 1 && byY <= 1) {
    return [command('Line', [x, y, x + (cells - 1) * byX, y + (cells - 1) * byY], element)];
  }
  return points(
    range(cells).map((index) => y * WIDTH + x + index * step),
    element,
  );
}

/** The bytes of each command, by its code. */
const DREAM_LENGTHS: Readonly<Record<number, number>> = {
  1: 4,
  2: 6,
  3: 6,
  4: 6,
  6: 5,
  7: 3,
  11: 8,
};
const DREAM_OBJECTS_AT = 1 + NAME_BYTES + 0x49;
const DREAM_GRAVITIES = [0, 2, 3, 1].map((way) => DIRECTIONS[way]!);

export const readCrazyDream: Reader = (data) => {
  const objects: string[] = [];
  let copied = [0, 0, 0, 0];
  let at = DREAM_OBJECTS_AT;
  for (; data[at] !== 0xff; at += DREAM_LENGTHS[data[at]!] ?? 1) {
    if (at >= data.length || objects.length > MOST_OBJECTS) return { length: data.length };
    const byte = bytesOf(data, at);
    const [kind, element, x, y] = [byte(0), CRAZY_DREAM(byte(1)), byte(2), byte(3)];
    const corners = cornersOf(x, y, byte(4), byte(5));
    if (kind === 1) objects.push(command('Point', [x, y], element));
    if (kind === 2) objects.push(command('Rectangle', corners, element));
    if (kind === 3) objects.push(command('FillRect', corners, element));
    if (kind === 4) objects.push(...dreamLine(byte));
    if (kind === 6) copied = cornersOf(byte(1), byte(2), byte(3), byte(4));
    if (kind === 7)
      objects.push(`${command('CopyPaste', [...copied, byte(1), byte(2)])} nomirror noflip`);
    if (kind === 11) objects.push(command('Raster', [x, y, ...[6, 7, 4, 5].map(byte)], element));
  }
  const setting = bytesOf(data, 1 + NAME_BYTES);
  const keys = {
    ...ENGINES.crdr,
    ...keysOf(setting, CRAZY_DREAM, 3),
    Selectable: data[NAME_BYTES] !== 0,
    DiagonalMovement: (setting(0x34) & 1) !== 0,
    GravitationChangeDelay: setting(0x35),
    'PneumaticHammer.frames': setting(0x36),
    'PneumaticHammer.wallsreappearframes': setting(0x37),
    'PneumaticHammer.wallsreappear': setting(0x3f) !== 0,
    AcidProperties: acidOf(CRAZY_DREAM(setting(0x39)), setting(0x38)),
    Gravitation: DREAM_GRAVITIES[setting(0x3a) & 3]!,
    SnapEffect: setting(0x3a) & 4 ? 'EXPLOSION1' : 'SPACE',
    RandSeed: setting(0x40),
    RandomFill: fillOf(CRAZY_DREAM, setting, 0x41, 0x45),
  };
  return { plan: { name: nameAt(bytesOf(data), 0), keys, objects }, length: at + 1 };
};
