import { DIRECTIONS, type Grid } from '../../../engine/grid.ts';
import { Problem } from '../../../engine/message.ts';
import { LEVELS } from '../cave.ts';
import { EFFECTS, EXTRA_AMOUNTS, USUAL_EXTRAS } from '../community/extras.ts';
import {
  AMOUNTS,
  CERTAIN,
  type Physics,
  type Range,
  SCHEDULINGS,
  USUAL_PHYSICS,
} from '../community/physics.ts';
import { elementNamed, MARKED, nameOf } from '../elements/names.ts';
import { UP } from '../moves.ts';
import {
  badLine,
  flagIn,
  numberIn,
  type Setting,
  type Settings,
  wholeIn,
  wordFor,
} from './document.ts';
import { type Entry, layersOf, RULES_KEY, settingFor } from './entry.ts';
import { KEYS, LEVELLED_KEYS, type Name, OLD_KEYS } from './key-names.ts';

type Value = number | boolean | string;
type Values = Record<Name, Value>;

const RANGES: Readonly<Partial<Record<Name, Range>>> = { ...AMOUNTS, ...EXTRA_AMOUNTS };
/** Where an effect says what a thing acts on, it matters whether that is marked. */
const TELLS_MARKS = /Takes|Eats|Meets/;

/** For a number that a file gives as a fraction: of what. */
function wholeOf(name: Name, { width, height }: Grid): number | undefined {
  if (name.endsWith('Limit')) return width * height;
  return name.endsWith('Chance') ? CERTAIN : undefined;
}

export function flagFor(entry: Entry, key: string, usual: boolean): boolean {
  const setting = settingFor(entry, key);
  return setting ? flagIn(setting) : usual;
}

/** Some keys choose the scheduling or the kind of slime merely by being there. */
function implied(physics: Physics, settings: Settings): Physics {
  let { scheduling, slimePredictable } = physics;
  if (settings.has('slimepermeability')) slimePredictable = false;
  if (settings.has('slimepermeabilityc64')) slimePredictable = true;
  if (settings.has('cavedelay') && scheduling === 'ms') scheduling = 'plck';
  if (settings.has('frametime')) scheduling = 'ms';
  const oldWay = settings.get('bd1scheduling');
  if (oldWay && flagIn(oldWay) && scheduling === 'plck') scheduling = 'bd1';
  const stated = settings.get('cavescheduling');
  if (!stated) return { ...physics, scheduling, slimePredictable };
  const known = SCHEDULINGS.find((name) => name === stated.words[0]?.toLowerCase());
  if (!known) throw badLine(stated.line);
  return { ...physics, scheduling: known, slimePredictable };
}

/** The value of one word of a key, or nothing if the default holds. Throws a Problem. */
function valueIn(setting: Setting, index: number, name: Name, grid: Grid): Value | undefined {
  const word = setting.words[index]!;
  if (name === 'gravity') {
    const way = DIRECTIONS.findIndex((direction) => direction === word.toLowerCase());
    return way < 0 ? undefined : UP + way;
  }
  if (name in EFFECTS) {
    const element = elementNamed(word);
    if (element === undefined) return undefined;
    return nameOf(TELLS_MARKS.test(name) ? element : element % MARKED);
  }
  const range = RANGES[name];
  if (!range) return flagIn(setting);
  const [value, whole] = [numberIn(setting, index), wholeOf(name, grid)];
  // Real files hold fractions above 1, and were played with the default in their place.
  if (whole !== undefined)
    return value >= 0 && value <= 1 ? Math.round(Math.abs(value) * whole) : undefined;
  if (name === 'slimeSeed' && value === -1) return undefined;
  return wholeIn(setting, index, range[2] ?? 0, range[1]);
}

/** Each word that a cave gives for one level, with the name of what it sets. */
export function wordsOf(entry: Entry, level: number): [Name, Setting, index: number][] {
  const words: [Name, Setting, number][] = [];
  for (const [key, name] of Object.entries(LEVELLED_KEYS)) {
    const setting = settingFor(entry, key);
    if (setting?.words.length) words.push([name, setting, wordFor(setting, level)]);
  }
  for (const [key, names] of [...Object.entries(OLD_KEYS), ...Object.entries(KEYS)]) {
    const setting = settingFor(entry, key);
    names
      .slice(0, setting?.words.length ?? 0)
      .forEach((name, index) => words.push([name, setting!, index]));
  }
  return words;
}

/** `drawing` is how drawing the cave has left the two generators. */
export function readPhysics(
  entry: Entry,
  level: number,
  grid: Grid,
  drawing: Pick<Physics, 'seed' | 'drawn' | 'slimeSeed'>,
): Physics {
  const usual = { ...USUAL_PHYSICS, ...drawing, timeValue: Math.min(level, LEVELS) };
  const base = layersOf(entry).reduce(implied, usual);
  const [basics, extras]: [Partial<Values>, Partial<Values>] = [{}, {}];
  if (flagFor(entry, 'SnapExplosions', false)) extras.reached = 'EXPLOSION1';
  const quota = settingFor(entry, 'DiamondsRequired');
  const isCounted = quota !== undefined && Number(quota.words[wordFor(quota, level)]) <= 0;
  // Octet's editor names the rules in its caves, and lets a quota of none open the exit.
  if (isCounted && !settingFor(entry, RULES_KEY)) extras.zeroQuotaShuts = true;
  for (const [name, setting, index] of wordsOf(entry, level)) {
    if (name === 'frameMs' && base.scheduling !== 'ms') continue;
    const isExtra = name in USUAL_EXTRAS;
    try {
      const value = valueIn(setting, index, name, grid);
      if (value !== undefined) (isExtra ? extras : basics)[name] = value;
    } catch (error) {
      // Most caves have nothing that an extra applies to, so like GDash we pass over a bad one.
      if (!isExtra || !(error instanceof Problem)) throw error;
    }
  }
  // A magic wall with no time is spent at once, unless the file says otherwise.
  if (basics.magicSeconds === 0) basics.magicZeroIsEndless ??= false;
  const unusual = Object.entries(extras).filter(
    ([name, value]) => value !== (USUAL_EXTRAS as Values)[name as Name],
  );
  const more = unusual.length > 0 && { extras: Object.fromEntries(unusual) };
  return { ...base, ...basics, ...more } as Physics;
}

function wordOf(name: Name, value: Value, grid: Grid): Value {
  if (name === 'gravity') return DIRECTIONS[Number(value) - UP]!;
  const whole = wholeOf(name, grid);
  return whole ? Number(Math.min(1, Number(value) / whole).toFixed(6)) : value;
}

/** The values of the keys that `readPhysics` reads. Extras are left out where they are as usual. */
export function physicsKeys(physics: Physics, grid: Grid): Map<string, string> {
  const stated: Partial<Values> = { ...physics, ...physics.extras };
  const values = { ...USUAL_EXTRAS, ...stated } as Values;
  const keys = new Map<string, string>([['CaveScheduling', physics.scheduling]]);
  const levelled = Object.entries(LEVELLED_KEYS).map(([key, name]) => [key, [name]] as const);
  for (const [key, names] of [...levelled, ...Object.entries(KEYS)]) {
    const written = names.slice(0, names.findLastIndex((name) => name in stated) + 1);
    const words = written.map((name) => wordOf(name, values[name], grid));
    if (words.length > 0) keys.set(key, words.join(' '));
  }
  keys.delete(physics.slimePredictable ? 'SlimePermeability' : 'SlimePermeabilityC64');
  if (physics.amoebaLimit === USUAL_PHYSICS.amoebaLimit) keys.delete('AmoebaThreshold');
  return keys;
}
