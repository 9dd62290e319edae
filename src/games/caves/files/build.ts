import { type Grid, range } from '../../../engine/grid.ts';
import { Problem } from '../../../engine/message.ts';
import { allows, type Cave, faultOf, MAX_QUOTA, MAX_SECONDS, MAX_SIDE } from '../cave.ts';
import '../community/index.ts';
import { drawBelow, type Twister, twister } from '../community/generators.ts';
import { USUAL_PHYSICS } from '../community/physics.ts';
import { diamondsAmong, EARTH, type Element, STEEL, symbolsOf } from '../elements.ts';
import { checksumOf } from '../elements/checksum.ts';
import { MARKED } from '../elements/names.ts';
import { coloursOf, packed } from './colours.ts';
import { drawObjects, elementIn, oddsIn } from './commands.ts';
import { wholeIn, within, wordFor } from './document.ts';
import { DAMAGE_KEY, type Entry, settingFor } from './entry.ts';
import { flagFor, readPhysics } from './keys.ts';
import { type Lack, lackingKeys, problemOf } from './lacks.ts';
import { caveName } from './names.ts';
import { c64Dice, FIRST_FOREIGN, NONE, scatter, Sketch, twisterDice } from './sketch.ts';

const USUAL_SIZE: Grid = { width: 40, height: 22 };
const OLD_INTERMISSION = [0, 0, 19, 11] as const;
const MOST_LACKS = 40;

/** What became of building one level of an entry. It can be played if it has no lack or fault. */
export interface Inspection {
  readonly cave?: Cave;
  /** Elements, commands and effects, as the file spells them. */
  readonly lacks: readonly string[];
  /** The same in words. */
  readonly lack?: Problem;
  readonly fault?: Problem | undefined;
  /** Of the starting grid, if that could be drawn. */
  readonly checksum?: number | undefined;
}

function levelled(
  entry: Entry,
  key: string,
  level: number,
  least: number,
  most: number,
): number | undefined {
  const setting = settingFor(entry, key);
  return setting?.words.length ? wholeIn(setting, wordFor(setting, level), least, most) : undefined;
}

function sizeOf(
  entry: Entry,
  rows: readonly string[][],
): Pick<Cave, 'width' | 'height' | 'window'> {
  const size = settingFor(entry, 'Size');
  if (!size) {
    if (entry.ruleSet === 'community' || rows.length === 0) return USUAL_SIZE;
    const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
    if (Math.max(width, rows.length) > MAX_SIDE) throw new Problem('cave-too-large');
    return { width, height: rows.length };
  }
  const [width, height] = [wholeIn(size, 0, 1, MAX_SIDE), wholeIn(size, 1, 1, MAX_SIDE)];
  if (size.words.length < 6) return { width, height };
  const edge = (index: number, length: number): number =>
    Math.max(0, Math.min(length - 1, wholeIn(size, index, -MAX_QUOTA, MAX_QUOTA)));
  const window = [edge(2, width), edge(3, height), edge(4, width), edge(5, height)] as const;
  const [across, down] = [window[2] - window[0] + 1, window[3] - window[1] + 1];
  const isPart = across > 0 && down > 0 && across * down < width * height;
  return isPart ? { width, height, window } : { width, height };
}

function copyMap(sketch: Sketch, rows: readonly string[][], { common, ruleSet }: Entry): void {
  const elements = new Map<string, Element>();
  const elementOf = (symbol: string): Element => {
    const isExplosive = symbol === 'N' && ruleSet === 'classic';
    return sketch.element(common.codes.get(symbol) ?? (isExplosive ? 'NITRO' : `[map] ${symbol}`));
  };
  rows.slice(0, sketch.height).forEach((row, y) => {
    for (let x = 0; x < Math.min(row.length, sketch.width); x++) {
      let element = elements.get(row[x]!);
      if (element === undefined) elements.set(row[x]!, (element = elementOf(row[x]!)));
      sketch.put(x, y, element);
    }
  });
}

/** Fills a cave that has no map, and returns the state in which that leaves the C64 generator. */
function fill(sketch: Sketch, entry: Entry, level: number, generator: Twister): number {
  const seed = levelled(entry, 'RandSeed', level, -1, 0xffff) ?? level - 1;
  const c64 = {
    state: seed < 0 ? drawBelow(generator, 256) * 256 + drawBelow(generator, 256) : seed,
  };
  const dice = seed < 0 ? twisterDice(generator) : c64Dice(c64);
  const [initial, mix] = [settingFor(entry, 'InitialFill'), settingFor(entry, 'RandomFill')];
  const ground = initial ? elementIn(sketch, initial, 0) : EARTH;
  const odds = mix ? oddsIn(sketch, mix, 0) : [];
  for (let y = 1; y < sketch.height - 1; y++) {
    for (let x = 0; x < sketch.width; x++) sketch.put(x, y, scatter(dice, ground, odds));
  }
  return c64.state;
}

function paint(sketch: Sketch, element: Element, covers: (x: number, y: number) => boolean): void {
  for (const y of range(sketch.height)) {
    for (let x = 0; x < sketch.width; x++) if (covers(x, y)) sketch.put(x, y, element);
  }
}

interface Drawing extends Pick<Cave, 'window'> {
  readonly sketch: Sketch;
  readonly slimeSeed: number;
  readonly skipped: readonly string[];
}

function draw(entry: Entry, level: number, generator: Twister): Drawing {
  const rows = within(entry.lines, 'map').map(({ text }) => Array.from(text));
  const isOldIntermission =
    entry.common.isOld && rows.length === 0 && flagFor(entry, 'Intermission', false);
  const size = isOldIntermission
    ? { ...USUAL_SIZE, window: OLD_INTERMISSION }
    : sizeOf(entry, rows);
  const sketch = new Sketch(size);
  const stated = settingFor(entry, 'InitialBorder');
  const border = stated ? elementIn(sketch, stated, 0) : STEEL;

  let { slimeSeed } = USUAL_PHYSICS;
  if (rows.length > 0) {
    if (border !== NONE) sketch.cells.fill(border);
    copyMap(sketch, rows, entry);
  } else {
    slimeSeed = fill(sketch, entry, level, generator);
    paint(sketch, border, (x, y) => x * y === 0 || x === size.width - 1 || y === size.height - 1);
  }
  sketch.wraps = flagFor(entry, 'BorderProperties.objectwraparound', false);
  sketch.lineShift = flagFor(entry, 'BorderProperties.lineshift', false);
  const skipped = drawObjects(within(entry.lines, 'objects'), { sketch, level, generator });
  if (isOldIntermission) {
    paint(sketch, border, (x, y) => x >= OLD_INTERMISSION[2] || y >= OLD_INTERMISSION[3]);
  }
  return { sketch, slimeSeed, skipped, window: size.window };
}

function lacksOf(entry: Entry, { sketch, skipped }: Drawing): Lack[] {
  const elements = [...new Set(sketch.cells)].flatMap((element): Lack[] => {
    const spelling = sketch.nameOf(element);
    if (element >= FIRST_FOREIGN)
      return [{ kind: spelling.startsWith('[') ? 'sign' : 'element', spelling }];
    const isAllowed = entry.ruleSet === 'community' || allows('classic', element);
    return isAllowed ? [] : [{ kind: 'community', spelling }];
  });
  const commands = skipped.map((spelling): Lack => ({ kind: 'command', spelling }));
  const all = [...elements, ...commands, ...lackingKeys(entry)];
  const distinct = new Map(all.map(({ kind, spelling }) => [spelling, kind]));
  return [...distinct]
    .slice(0, MOST_LACKS)
    .map(([spelling, kind]) => ({ kind, spelling: caveName(spelling) }));
}

function build(entry: Entry, level: number, seed: number): Inspection {
  if (entry.isCutOff)
    throw new Problem('cave-cut-off', { line: String(entry.lines.at(-1)!.number) });
  const damage = entry.settings.get(DAMAGE_KEY.toLowerCase());
  if (damage) throw new Problem('gds-cave-damaged', { byte: caveName(damage.value) });
  const generator = twister(seed);
  const drawing = draw(entry, level, generator);
  const { sketch, slimeSeed, skipped, window } = drawing;
  const checksum = skipped.length > 0 ? undefined : checksumOf(sketch.cells);
  const lacks = lacksOf(entry, drawing);
  if (lacks.length > 0) {
    return { lacks: lacks.map(({ spelling }) => spelling), lack: problemOf(lacks), checksum };
  }

  const { width, height } = sketch;
  const marked: number[] = [];
  const cells = sketch.cells.map((element, cell) => {
    if (element >= MARKED) marked.push(cell);
    return element % MARKED;
  });
  const grid = {
    name: entry.name,
    width,
    height,
    cells: symbolsOf(cells),
    ...(window && { window }),
    ...(marked.length > 0 && { marked }),
  };
  const quota = levelled(entry, 'DiamondsRequired', level, -MAX_QUOTA, MAX_QUOTA);
  const seconds = levelled(entry, 'CaveTime', level, 0, MAX_SECONDS);
  const colours = coloursOf(entry);
  const cave: Cave =
    entry.ruleSet === 'classic'
      ? {
          ...grid,
          quota: quota ?? diamondsAmong(cells),
          seconds: seconds ?? 0,
        }
      : {
          ...grid,
          quota: quota ?? 10,
          seconds: seconds ?? 999,
          physics: readPhysics(entry, level, sketch, { seed, slimeSeed, drawn: generator.drawn }),
          ...(colours && { colours: packed(colours) }),
        };
  return { cave, lacks: [], checksum, fault: faultOf(cave) };
}

/** Builds a cave at a level. `seed` is that of the play generator, which some caves draw with. */
export function inspect(entry: Entry, level = 1, seed = 1): Inspection {
  try {
    return build(entry, level, seed >>> 0);
  } catch (error) {
    if (error instanceof Problem) return { lacks: [], fault: error };
    throw error;
  }
}

/** Why a cave could not be built, or else cannot be played. */
export function troubleOf({ lack, fault }: Inspection): Problem | undefined {
  return fault ?? lack;
}

/** As `inspect`, but throws a Problem unless the cave can be played as its author meant it. */
export function caveOf(entry: Entry, level = 1, seed = 1): Cave {
  const inspection = inspect(entry, level, seed);
  const trouble = troubleOf(inspection);
  if (trouble) throw trouble;
  return inspection.cave!;
}
