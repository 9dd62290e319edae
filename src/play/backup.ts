import * as v from 'valibot';
import { lookUp } from '../engine/definition.ts';
import { Problem } from '../engine/message.ts';
import type { Replay } from '../engine/replay.ts';
import { readBackup, writeBackup } from './backup-file.ts';
import { dailyResultsSchema } from './daily.ts';
import { joinSeeds, seedsSchema } from './known-seeds.ts';
import { mergeSheets } from './merge-sheets.ts';
import { bestKeysOf } from './record-keeping.ts';
import { sheetsSchema } from './records.ts';
import { importedKey, parseSave, slotKey } from './saves.ts';
import { parseSettings } from './settings.ts';
import { type Store, textOf } from './store.ts';
import { isOfKnownKind, isSound, kindOf } from './stored-kinds.ts';

/** Of these kinds a device holds one of a name, and its own stands. */
const SINGLE = ['last', 'choice', 'best', 'online-seat', 'online-name'];

type Items = Map<string, unknown>;

/** How many items came in, how many games under way met one of this device's, and the rest. */
export type Tally = Record<'added' | 'kept' | 'damaged', number>;

/**
 * All of a device's data as a file, and how many damaged items had to be left out. The tokens of
 * online seats stay behind, since whoever has one can take the seat. Throws a Problem if there is
 * nothing, or anything cannot be read, so that an empty file never passes for a backup.
 */
export async function exportAll(store: Store): Promise<{ text: string; damaged: number }> {
  const { items, damaged } = await store.readAll(
    (key) => isOfKnownKind(key) && kindOf(key) !== 'online-seat',
  );
  if (items.size === 0) throw new Problem('nothing-to-export');
  return { text: writeBackup(items), damaged: damaged.size };
}

const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** For the kinds that two devices can share one of. */
const MERGERS: Readonly<Record<string, (own: unknown, theirs: unknown) => unknown>> = {
  daily: (own, theirs) => ({
    ...v.parse(dailyResultsSchema, theirs),
    ...v.parse(dailyResultsSchema, own),
  }),
  known: (own, theirs) => joinSeeds(v.parse(seedsSchema, own), v.parse(seedsSchema, theirs)),
  records: (own, theirs) => mergeSheets(v.parse(sheetsSchema, own), v.parse(sheetsSchema, theirs)),
  settings(own, theirs) {
    const [here, there] = [parseSettings(own), parseSettings(theirs)];
    const usual = parseSettings({});
    const chosen = Object.entries(here).filter(([name, value]) => !isSame(value, usual[name]));
    return {
      ...there,
      ...Object.fromEntries(chosen),
      prefs: { ...there.prefs, ...here.prefs },
      keys: { ...there.keys, ...here.keys },
      tipsSeen: [...new Set([...here.tipsSeen, ...there.tipsSeen])],
    };
  },
};

/** Puts a named thing, such as a deck, under the first numbered name that is free or holds it. */
async function placeCopy(
  items: Items,
  taken: Set<string>,
  key: string,
  data: unknown,
): Promise<void> {
  const kind = kindOf(key);
  const name = key.slice(kind.length + 1);
  const isNamed = v.is(v.looseObject({ name: v.literal(name) }), data);
  for (let number = 2; ; number++) {
    const suffix = ` (${number})`;
    const copyAs = (newName: string): [string, unknown] => [
      `${kind}/${newName}`,
      isNamed ? { ...data, name: newName } : data,
    ];
    let [place, copy] = copyAs(name + suffix);
    // A name that was as long as its kind allows makes room for the number.
    if (!(await isSound(place, copy)))
      [place, copy] = copyAs(name.slice(0, -suffix.length) + suffix);
    if (taken.has(place.toLowerCase()) && !isSame(items.get(place), copy)) continue;
    items.set(place, copy);
    taken.add(place.toLowerCase());
    return;
  }
}

/** Whether one match is another, or that match at a later move. */
function continues(later: Replay, { seed, setup, log }: Replay): boolean {
  return isSame([seed, setup, log], [later.seed, later.setup, later.log.slice(0, log.length)]);
}

/** Puts a match beside those that the device has of its game. False if it has that match already. */
function placeMatch(items: Items, before: Items, key: string, data: unknown): boolean {
  const { replay } = parseSave(data);
  const { game } = replay;
  const own = [...before].filter(([each]) => RegExp(`^(save|last|previous)/${game}\\b`).test(each));
  if (own.some(([, save]) => continues(parseSave(save).replay, replay))) return false;
  // A game that has a save or a last match here may be open, and its table would write over the slot.
  const isFree = own.length === 0 || (key.split('/').length > 2 && !items.has(key));
  let [place, number] = [key, 0];
  if (!isFree)
    do place = importedKey(game, ++number);
    while (items.has(place));
  items.set(place, data);
  return true;
}

/** Of two devices' replays of a record, only that of the better one is still wanted. */
function dropBeaten(items: Items): void {
  const held = [...items].flatMap(([key, sheets]) =>
    kindOf(key) === 'records' ? bestKeysOf(key.split('/')[1]!, v.parse(sheetsSchema, sheets)) : [],
  );
  for (const key of items.keys()) {
    const hasRecords = items.has(`records/${key.split('/')[1]}`);
    if (kindOf(key) === 'best' && hasRecords && !held.includes(key)) items.set(key, undefined);
  }
}

/** Adds an exported file to a device, in one write. Importing it again changes nothing. */
export async function importAll(
  store: Store,
  bytes: Uint8Array,
  encoding?: string,
): Promise<Tally> {
  const theirs = readBackup(bytes, encoding);
  const { items: before, damaged: junk } = await store.readAll(isOfKnownKind);
  // The device's own junk must not win over what is sound in the file.
  for (const [key, data] of before) {
    if (await isSound(key, data)) continue;
    junk.set(key, textOf(data));
    before.delete(key);
  }

  const items = new Map(before);
  // On Windows and macOS, two names that differ only in case would share a file.
  const taken = new Set([...items.keys()].map((key) => key.toLowerCase()));
  let [kept, damaged] = [0, 0];
  for (const [key, data] of theirs) {
    const kind = kindOf(key);
    const own = items.get(key);
    const merge = lookUp(MERGERS, kind);
    if (isSame(own, data)) continue;
    if (!(await isSound(key, data))) damaged++;
    else if (kind === 'save' || kind === 'previous') {
      if (placeMatch(items, before, key, data) && kind === 'save' && own) kept++;
    } else if (kind === 'last' && before.has(slotKey('save', key.split('/')[1]!))) continue;
    else if (!taken.has(key.toLowerCase())) {
      items.set(key, data);
      taken.add(key.toLowerCase());
    } else if (merge) items.set(key, own ? merge(own, data) : data);
    else if (!SINGLE.includes(kind)) await placeCopy(items, taken, key, data);
  }
  dropBeaten(items);
  const changes = [...items].filter(([key, data]) => !isSame(before.get(key), data));
  await store.writeAll(
    Object.fromEntries(changes),
    new Map([...junk].filter(([key]) => items.has(key))),
  );
  return { added: changes.filter(([, data]) => data !== undefined).length, kept, damaged };
}
