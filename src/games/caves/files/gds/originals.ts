// Caves of the first two games: a random fill, and drawing commands over it.
import { range } from '../../../../engine/grid.ts';
import { LEVELS } from '../../cave.ts';
import { EARTH, type Element, UNKNOWN } from '../../elements/all.ts';
import { ENGINES, type Keys } from '../engines.ts';
import { type Code, FIRST } from './codes.ts';
import { INNER_BYTES, kitMap } from './kit.ts';
import {
  acidOf,
  atariColours,
  type Bytes,
  bytesOf,
  c64Colours,
  command,
  cornersOf,
  fillOf,
  HEIGHT,
  MOST_OBJECTS,
  orRound,
  points,
  type Reader,
  shapeOf,
  WIDTH,
} from './plan.ts';

const END = 0xff;
/** The four intermissions are stored after these caves. */
export const MAIN_CAVES = 16;
/** The first game's screen had two rows above the cave. */
const ROWS_ABOVE = 2;
const [FIRST_HEADER, SECOND_HEADER] = [32, 26];
/** Where the second game kept the cave in play. */
const CAVE_ADDRESS = 0x850;

/** Clockwise from up. GDash reads one more, and takes any other for the first. */
// prettier-ignore
const STEPS = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -2]] as const;

type Drawn = readonly [length: number, ...commands: string[]];

function lineOf(x: number, y: number, cells: number, way: number, element: Element): string {
  const [byX, byY] = STEPS[way] ?? STEPS[0];
  return command('Line', [x, y, x + (cells - 1) * byX, y + (cells - 1) * byY], element);
}

function levelsAt(byte: Bytes, first: number, change = (value: number) => value): string {
  return range(LEVELS)
    .map((level) => change(byte(first + level)))
    .join(' ');
}

function placeOf(index: number): Keys {
  return { ...shapeOf(index >= MAIN_CAVES), Selectable: index < MAIN_CAVES && index % 4 === 0 };
}

/** An addition of Crazy Dream 3, whose rows may run on into the next. */
function latticeOf(byte: Bytes, code: Code): string[] {
  const corner = byte(2) + (byte(3) - ROWS_ABOVE) * WIDTH;
  const cells = range(Math.min(byte(5), HEIGHT + ROWS_ABOVE)).flatMap((row) =>
    range(byte(4)).map((column) => corner + row * (byte(7) + 1) * WIDTH + column * byte(6)),
  );
  return points(cells, code(byte(1)));
}

/** The top two bits of a command are its shape, and the rest is its element. */
function drawFirst(byte: Bytes, code: Code): Drawn {
  if (byte(0) === 0x0f) return [8, ...latticeOf(byte, code)];
  const [element, x, y] = [code(byte(0) & 0x3f), byte(1), byte(2) - ROWS_ABOVE];
  const corners = cornersOf(x, y, byte(3), byte(4));
  switch (byte(0) >> 6) {
    case 0:
      return [3, command('Point', [x, y], element)];
    case 1:
      return byte(3) > 0 && byte(3) < 0x80 ? [5, lineOf(x, y, byte(3), byte(4), element)] : [5];
    case 2:
      return [6, command('FillRect', corners, element, code(byte(5)))];
    default:
      return [5, command('Rectangle', corners, element)];
  }
}

export function firstGameReader(isAtari: boolean, code = FIRST): Reader {
  return (data, index) => {
    const byte = bytesOf(data);
    const objects: string[] = [];
    let at = FIRST_HEADER;
    while (at < Math.min(data.length, 0xff) && data[at] !== END) {
      const [length, ...commands] = drawFirst(bytesOf(data, at), code);
      objects.push(...commands);
      at += length;
    }
    if (data[at] !== END) return { length: data.indexOf(END, FIRST_HEADER) + 1 || data.length };
    const acidFood = code(byte(0x1c));
    const keys = {
      ...placeOf(index),
      ...ENGINES.bd1,
      ...(isAtari && { CaveScheduling: 'bd1atari' }),
      Colors: isAtari
        ? atariColours([0x17, 0x17, 0x13, 0x14, 0x15, 0x16].map(byte))
        : c64Colours([0, 0, byte(0x13), byte(0x14), byte(0x15)], 3, 3),
      AmoebaTime: orRound(byte(1), 999),
      MagicWallTime: byte(1),
      DiamondValue: `${byte(2)} ${byte(3)}`,
      RandSeed: levelsAt(byte, 4),
      // The counter of diamonds had two digits.
      DiamondsRequired: levelsAt(byte, 9, (count) => orRound(count % 100, 100)),
      CaveTime: levelsAt(byte, 14, (seconds) => orRound(seconds, 999)),
      RandomFill: fillOf(code, byte, 0x18, 0x1c),
      // Acid was added later, and has its numbers in bytes that had other uses or none.
      AcidProperties: acidOf(acidFood === UNKNOWN ? EARTH : acidFood, byte(0x16)),
      'Effect ACIDEffect': byte(0x17) & 4 ? 'EXPLOSION3' : 'ACID',
    };
    return { plan: { name: '', keys, objects }, length: at + 1 };
  };
}

/** An addition of Profi Boulder: one bit for each cell from an address on. */
function bitmapOf(byte: Bytes): string[] {
  const first = byte(3) + 256 * byte(4) - CAVE_ADDRESS;
  const bits = range(8 * byte(2)).filter((bit) => byte(5 + (bit >> 3)) & (1 << (bit & 7)));
  return points(
    bits.map((bit) => first + bit),
    FIRST(byte(1)),
  );
}

/** Here rows come before columns, and heights before widths. */
function drawSecond(byte: Bytes): Drawn {
  const [element, x, y] = [FIRST(byte(1)), byte(3), byte(2)];
  const corners = cornersOf(x, y, byte(5), byte(4));
  switch (byte(0)) {
    case 0:
      return [6, lineOf(x, y, byte(5), byte(4) >> 1, element)];
    case 1:
      return [6, command('Rectangle', corners, element)];
    case 2:
      return [7, command('FillRect', corners, element, FIRST(byte(6)))];
    case 3:
      return [4, command('Point', [x, y], element)];
    case 4:
      return [8, command('Raster', [x, y, byte(5), byte(4), byte(7), byte(6)], element)];
    case 5:
      return [5 + byte(2), ...bitmapOf(byte)];
    case 6:
      return [4, command('Add', [x % WIDTH, Math.floor(x / WIDTH)], element, FIRST(byte(2)))];
    default:
      return [1];
  }
}

/** Two commands draw nothing: one tunes the slime, and one holds a map as the Kit has them. */
const [SET_SLIME, SET_MAP] = [7, 9];

export function secondGameReader(isAtari: boolean): Reader {
  return (data, index) => {
    const byte = bytesOf(data);
    const objects: string[] = [];
    let [at, slimeMask] = [SECOND_HEADER, 0];
    let map: Element[] | undefined;
    while (at < data.length && data[at] !== END) {
      if (data[at] === SET_SLIME) {
        slimeMask = byte(at + 1);
        at += 2;
      } else if (data[at] === SET_MAP) {
        map = kitMap(data.subarray(at + 3, (at += 3 + INNER_BYTES)), 1);
      } else {
        const [length, ...commands] = drawSecond(bytesOf(data, at));
        objects.push(...commands);
        at += length;
      }
      if (objects.length > MOST_OBJECTS) return { length: data.length };
    }
    if (data[at] !== END) return { length: data.length };
    // After the end come a byte that says what is animated, and the colours.
    const colour = bytesOf(data, at + 2);
    const keys = {
      ...placeOf(index),
      ...ENGINES.bd2,
      ...(isAtari && { CaveScheduling: 'bd2ckatari' }),
      Colors: isAtari
        ? atariColours([4, 4, 0, 1, 2, 3].map(colour))
        : c64Colours([0, 0, colour(0), colour(1), colour(2)], 1, 1),
      AmoebaTime: orRound(byte(0), 999),
      MagicWallTime: byte(0),
      DiamondValue: `${byte(1)} ${byte(2)}`,
      CaveTime: levelsAt(byte, 3),
      DiamondsRequired: levelsAt(byte, 8, (count) => orRound(count, 1000)),
      RandSeed: levelsAt(byte, 13),
      RandomFill: fillOf(FIRST, byte, 0x16, 0x12),
      SlimePermeabilityC64: slimeMask,
    };
    return { plan: { name: '', keys, map, objects }, length: at + 2 + (isAtari ? 5 : 3) };
  };
}
