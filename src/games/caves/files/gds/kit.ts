// Caves from the Construction Kit, plain or packed.
import { range } from '../../../../engine/grid.ts';
import { type Element, STEEL, UNKNOWN } from '../../elements/all.ts';
import { nameOf } from '../../elements/names.ts';
import { ENGINES, type Keys } from '../engines.ts';
import { FIRST, KIT, KIT_PICTURES } from './codes.ts';
import {
  amoebaLimitOf,
  atariColours,
  type Bytes,
  bytesOf,
  c64Colours,
  CELLS,
  orRound,
  type Reader,
  shapeOf,
  WIDTH,
} from './plan.ts';

const CAVE_BYTES = 512;
/** The rows between the first and the last. */
export const INNER_BYTES = (CELLS - 2 * WIDTH) / 2;
const SLIME_MASKS = [0x00, 0x10, 0x18, 0x38, 0x3c, 0x7c, 0x7e, 0xfe, 0xff];
/** The machine code with which a cave that has effects begins them. */
const EFFECT_MARKS = ['32,144,70', '169,28,133'];
const [SELECTABLE, UNSELECTABLE] = [0x19, 0x0e];
const PACKED_HEADER = 13;

/** A map of steel, with two cells from each byte from one row on. */
export function kitMap(bytes: ArrayLike<number>, firstRow: number): Element[] {
  return range(CELLS).map((cell) => {
    const byte = bytes[(cell - firstRow * WIDTH) >> 1];
    return byte === undefined ? STEEL : KIT(cell % 2 === 0 ? byte >> 4 : byte & 15);
  });
}

/** From the Kit's eight numbers, in its own order. */
function keysOf(number: Bytes): Keys {
  return {
    ...ENGINES.plck,
    CaveDelay: number(0),
    CaveTime: number(1),
    DiamondsRequired: orRound(number(2), 1000),
    DiamondValue: `${number(3)} ${number(4)}`,
    SlimePermeabilityC64: SLIME_MASKS[number(5)] ?? 0xff,
    AmoebaTime: orRound(number(6), 999),
    MagicWallTime: number(7),
    TimeValue: 1,
  };
}

function effectsOf(byte: Bytes): Keys {
  if (!EFFECT_MARKS.includes([0x1e5, 0x1e6, 0x1e7].map(byte).join())) return {};
  const disguise = (key: string, at: number): Keys => {
    const element = KIT_PICTURES((byte(at) >> 4) * 4 + ((byte(at) & 15) >> 1));
    return element === UNKNOWN ? {} : { [key]: nameOf(element) };
  };
  return {
    'Effect BOULDERbouncingeffect': nameOf(FIRST(byte(0x1ea))),
    'Effect DIAMONDfallingeffect': nameOf(FIRST(byte(0x1eb))),
    'Effect EXPLOSION3S': nameOf(FIRST(byte(0x1ec))),
    ...disguise('Effect DIRTLOOKSLIKEeffect', 0x1ed),
    ...disguise('Effect EXPANDINGWALLLOOKSLIKEeffect', 0x1ee),
    AmoebaThreshold: amoebaLimitOf(byte(0x1ef)),
  };
}

export function kitReader(isAtari: boolean): Reader {
  return (data) => {
    if (data.length < CAVE_BYTES) return { length: data.length };
    const byte = bytesOf(data);
    const isIntermission = byte(0x1da) !== 0;
    // Some files add a name, and whether a game may begin here.
    const choice = byte(0x1f0);
    const isLabelled = choice + 1 === byte(0x1f1) && [SELECTABLE, UNSELECTABLE].includes(choice);
    const label = data.subarray(0x1f2, 0x1fe).filter((letter) => letter >= 32 && letter < 127);
    const keys = {
      ...shapeOf(isIntermission),
      Selectable: isLabelled ? choice === SELECTABLE : !isIntermission,
      ...keysOf((index) => byte(0x1b8 + 2 * index)),
      CaveTime: orRound(byte(0x1ba), 999),
      ...(isAtari && { CaveScheduling: 'bd2ckatari' }),
      Colors: isAtari
        ? atariColours([0, ...[0x1e3, 0x1db, 0x1dd, 0x1df, 0x1e1].map(byte)])
        : c64Colours([0x1db, 0x1dd, 0x1df, 0x1e1, 0x1e3].map(byte), 3, 3),
      ...effectsOf(byte),
    };
    const name = isLabelled ? String.fromCharCode(...label).trim() : '';
    // The top row is stored too, after a row that is not used.
    const map = kitMap(data.subarray(WIDTH / 2, WIDTH + INNER_BYTES), 0);
    return { plan: { name, keys, map, objects: [] }, length: CAVE_BYTES };
  };
}

/** The first byte is an escape, which is later followed by a byte and its counts. */
function unpack(data: Uint8Array): { bytes: number[]; length: number } {
  const bytes: number[] = [];
  const escape = data[PACKED_HEADER];
  let at = PACKED_HEADER + 1;
  while (bytes.length < INNER_BYTES && at < data.length) {
    const first = data[at++]!;
    if (first !== escape) {
      bytes.push(first);
      continue;
    }
    const repeated = data[at++]!;
    for (let count = 0xff; count === 0xff && bytes.length < INNER_BYTES && at < data.length;) {
      count = data[at++]!;
      for (let done = 0; done < Math.min(count, 0xfe); done++) bytes.push(repeated);
    }
  }
  return { bytes, length: at };
}

/** After a damaged cave, the next is known by its header and by unpacking to a whole map. */
function nextPacked(data: Uint8Array): number {
  for (let at = PACKED_HEADER; at < Math.min(data.length, 2 * CAVE_BYTES); at++) {
    const rest = data.subarray(at);
    const hasColours = rest.subarray(8, PACKED_HEADER).every((colour) => colour < 16);
    const isLikely = hasColours && rest[5]! < SLIME_MASKS.length && rest[0]! <= 32 && rest[1]! > 0;
    if (isLikely && unpack(rest).bytes.length === INNER_BYTES) return at;
  }
  return data.length;
}

/** No One's Delight, where every fifth cave is an intermission. */
export const readPackedKit: Reader = (data, index) => {
  const { bytes, length } = unpack(data);
  if (bytes.length !== INNER_BYTES) return { length: nextPacked(data) };
  const byte = bytesOf(data);
  const keys = {
    ...shapeOf(index % 5 === 4),
    Selectable: index % 5 === 0,
    ...keysOf(byte),
    Colors: c64Colours([8, 9, 10, 11, 12].map(byte), 3, 3),
  };
  return { plan: { name: '', keys, map: kitMap(bytes, 1), objects: [] }, length };
};
