import { pointOf, range } from '../../../engine/grid.ts';
import { type Cave, LEVELS, rowsOf, ruleSetOf } from '../cave.ts';
import { elementsOf } from '../elements.ts';
import { canBeMarked, MARKED, nameOf } from '../elements/names.ts';
import { hexOf } from '../legible-colours.ts';
import type { Move } from '../moves.ts';
import { runMoves, spellMoves } from '../runs.ts';
import { inspect } from './build.ts';
import { linesOf, settingOf, textsOf, within } from './document.ts';
import { lineOf } from './engines.ts';
import { type Common, type Entry, readEntry, RULES_KEY, settingFor } from './entry.ts';
import { physicsKeys } from './keys.ts';
import { caveName, OWN_CODES } from './names.ts';

const NO_FILE: Common = { settings: new Map(), codes: OWN_CODES, isOld: false };

/** The editor changes no extras and no colours, so in a cave from a file their lines stay as they are. */
function keysOf(cave: Cave, hasExtras = false): Map<string, string> {
  const { name, width, height, window = [], quota, seconds, physics, colours } = cave;
  return new Map([
    ['Name', caveName(name)],
    [RULES_KEY, ruleSetOf(cave)],
    ['Size', [width, height, ...window].join(' ')],
    ['DiamondsRequired', String(quota)],
    ['CaveTime', String(seconds)],
    ...(colours && hasExtras ? [['Colors', colours.map(hexOf).join(' ')] as const] : []),
    ...(physics ? physicsKeys(hasExtras ? physics : { ...physics, extras: {} }, cave) : []),
  ]);
}

/** Puts lines in at the end of a cave. */
function extended({ lines, common }: Entry, texts: readonly string[]): Entry {
  const own = textsOf(lines.filter(({ tag }) => tag !== '/cave'));
  return readEntry(linesOf([...own, ...texts, '[/cave]']), common);
}

/** Adds a replay, provided that it wins the cave as the file has it. */
function proved(entry: Entry, seed: number, proof: readonly Move[] | undefined): Entry {
  if (!proof) return entry;
  const moves = spellMoves(proof);
  const { cave, fault, checksum } = inspect(entry, 1, seed);
  const outcome = cave && !fault ? runMoves(cave, proof) : undefined;
  if (!outcome?.exit || entry.recordings.some((each) => each.moves === moves)) return entry;
  return extended(entry, [
    '',
    '[replay]',
    'Level=1',
    `RandomSeed=${seed | 0}`,
    'Success=true',
    `Score=${outcome.score}`,
    `CheckSum=${checksum}`,
    `Movements=${moves}`,
    '[/replay]',
  ]);
}

function mapOf(cave: Cave): string[] {
  const marks = (cave.marked ?? []).flatMap((cell) => {
    const [{ x, y }, element] = [pointOf(cave, cell), elementsOf(cave.cells.charAt(cell))[0] ?? 0];
    return canBeMarked(element) ? `Point=${x} ${y} ${nameOf(element + MARKED)}` : [];
  });
  const objects = marks.length > 0 ? ['', '[objects]', ...marks, '[/objects]'] : [];
  return ['', '[map]', ...rowsOf(cave), '[/map]', ...objects];
}

export function entryOf(cave: Cave, proof?: readonly Move[]): Entry {
  const keys = Array.from(keysOf(cave, true), lineOf);
  const entry = readEntry(linesOf(['', '[cave]', ...keys, ...mapOf(cave), '[/cave]']), NO_FILE);
  return proved(entry, cave.physics?.seed ?? 1, proof);
}

/** A key keeps those of its numbers that are for other levels, or for what Octet lacks. */
function restated(key: string, value: string, old: readonly string[] = []): string {
  const isLevelled = key !== 'Name' && !value.includes(' ');
  return `${key}=${[value, ...(isLevelled ? old.slice(1) : [])].join(' ')}`;
}

/** Writes some keys anew. Replays go, unless only the name changes, since they may now be false. */
function rekeyed(entry: Entry, cave: Cave, changed: readonly string[], isRedrawn: boolean): Entry {
  const playsOtherwise = isRedrawn || changed.some((key) => key !== 'Name');
  // Other keys imply a scheduling, and the rule sets differ in their default quota and time.
  const implied = playsOtherwise && cave.physics ? ['CaveScheduling'] : [];
  const defaults = changed.includes(RULES_KEY) ? ['DiamondsRequired', 'CaveTime'] : [];
  const stale = new Set([...changed, ...implied, ...defaults].map((key) => key.toLowerCase()));
  const keys = [...keysOf(cave)]
    .filter(([key]) => stale.has(key.toLowerCase()))
    .map(([key, value]) => restated(key, value, settingFor(entry, key)?.words));
  const texts = entry.lines.flatMap((line) => {
    if (line.tag === 'cave') return [line.text, ...keys];
    if (playsOtherwise && (line.block === 'replay' || line.block === 'demo')) return [];
    return line.block === 'keys' && stale.has(settingOf(line).key) ? [] : line.text;
  });
  return readEntry(linesOf(texts), entry.common);
}

/** Draws the changes over a cave's own drawing, at those levels that look like the first. */
function touchedUp(entry: Entry, old: Cave, cave: Cave, seed: number): Entry {
  const levels = range(LEVELS)
    .map((index) => index + 1)
    .filter((level) => inspect(entry, level, seed).cave?.cells === old.cells);
  const points = Array.from(elementsOf(cave.cells)).flatMap((element, cell) => {
    const { x, y } = pointOf(cave, cell);
    return cave.cells[cell] === old.cells[cell] ? [] : `Point=${x} ${y} ${nameOf(element)}`;
  });
  const scoped =
    levels.length < LEVELS ? [`[Level=${levels.join()}]`, ...points, '[/Level]'] : points;
  return extended(entry, ['', '[objects]', ...scoped, '[/objects]']);
}

/** Gives a cave a new map for all its levels. Its drawing commands stay, as comments. */
function remapped({ lines, common }: Entry, cave: Cave): Entry {
  const texts = lines
    .filter(({ block }) => block !== 'map')
    .map(({ block, text }) => (block === 'objects' ? `; ${text}` : text));
  return extended(readEntry(linesOf(texts), { ...common, codes: OWN_CODES }), mapOf(cave));
}

/** An entry whose first level has been edited into `cave`. Only what has changed is written anew. */
export function revise(entry: Entry, cave: Cave, proof?: readonly Move[]): Entry {
  const seed = cave.physics?.seed ?? 1;
  const old = inspect(entry, 1, seed).cave;
  const [before, after] = [old ? keysOf(old) : new Map<string, string>(), keysOf(cave)];
  const keys = [...new Set([...before.keys(), ...after.keys()])];
  const changed = keys.filter((key) => before.get(key) !== after.get(key));
  const isRedrawn = old?.cells !== cave.cells;
  // A classic cave that states no quota would take a new one from its new map.
  const isQuotaImplied = !cave.physics && !settingFor(entry, 'DiamondsRequired');
  if (isRedrawn && isQuotaImplied) changed.push('DiamondsRequired');
  // A quota that the author has set follows Octet's rule for a quota of none.
  const namesRules = cave.physics && cave.quota <= 0 && !cave.physics.extras?.zeroQuotaShuts;
  const isReshaped = changed.includes('Size') || changed.includes(RULES_KEY);
  const isDrawn =
    within(entry.lines, 'objects').length > 0 || within(entry.lines, 'map').length === 0;

  if (namesRules && changed.length > 0 && !settingFor(entry, RULES_KEY)) changed.push(RULES_KEY);

  let revised = rekeyed(entry, cave, changed, isRedrawn);
  if (old && isRedrawn && isDrawn && !isReshaped) revised = touchedUp(revised, old, cave, seed);
  if (isReshaped || inspect(revised, 1, seed).cave?.cells !== cave.cells) {
    // A map leaves the slime's generator elsewhere than a drawing did.
    const stated = isDrawn ? ['SlimePredictableC64.seed'] : [];
    revised = remapped(rekeyed(entry, cave, [...changed, 'Size', ...stated], true), cave);
  }
  return proved(revised, seed, proof);
}
