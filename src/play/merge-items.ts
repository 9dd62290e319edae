import * as v from 'valibot';
import { lookUp } from '../engine/definition.ts';
import type { Replay } from '../engine/replay.ts';
import { dailyResultsSchema } from './daily.ts';
import { GAME_MERGERS } from './games/stored-kinds.ts';
import { joinSeeds, seedsSchema } from './known-seeds.ts';
import { mergeProgress } from './lessons/progress.ts';
import { mergeSheets } from './merge-sheets.ts';
import { bestKeysOf } from './record-keeping.ts';
import { sheetsSchema } from './records.ts';
import { importedKey, parseSave, slotKey } from './saves.ts';
import { parseSettings } from './settings.ts';
import { type Store, textOf } from './store.ts';
import { isOfKnownKind, isValidItem, kindOf } from './stored-kinds.ts';

/** For these kinds, an imported item is skipped if the device already has one with its key. */
const KEEP_LOCAL_KINDS = ['last', 'choice', 'best', 'online-seat', 'online-name'];

type Items = Map<string, unknown>;

/** Counts the items added, the saved games that clashed with a local one, and damaged items. */
export type ImportCounts = Record<'added' | 'kept' | 'damaged', number>;

const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** How to combine a local and an imported item with the same key, for kinds that allow it. */
const MERGERS: Readonly<Record<string, (own: unknown, theirs: unknown) => unknown>> = {
  ...GAME_MERGERS,
  daily: (own, theirs) => ({
    ...v.parse(dailyResultsSchema, theirs),
    ...v.parse(dailyResultsSchema, own),
  }),
  known: (own, theirs) => joinSeeds(v.parse(seedsSchema, own), v.parse(seedsSchema, theirs)),
  lesson: mergeProgress,
  records: (own, theirs) => mergeSheets(v.parse(sheetsSchema, own), v.parse(sheetsSchema, theirs)),
  settings(own, theirs) {
    const [local, imported] = [parseSettings(own), parseSettings(theirs)];
    const defaults = parseSettings({});
    const customised = Object.entries(local).filter(
      ([name, value]) => !isSame(value, defaults[name]),
    );
    return {
      ...imported,
      ...Object.fromEntries(customised),
      prefs: { ...imported.prefs, ...local.prefs },
      keys: { ...imported.keys, ...local.keys },
      tipsSeen: [...new Set([...local.tipsSeen, ...imported.tipsSeen])],
    };
  },
};

/** Stores a deck or other named item as "name (2)", "name (3)" or so on, unless it exists. */
async function addRenamedCopy(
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
    let [newKey, copy] = copyAs(name + suffix);
    // If the number makes the name too long for its kind, the name is shortened.
    if (!(await isValidItem(newKey, copy)))
      [newKey, copy] = copyAs(name.slice(0, -suffix.length) + suffix);
    if (taken.has(newKey.toLowerCase()) && !isSame(items.get(newKey), copy)) continue;
    items.set(newKey, copy);
    taken.add(newKey.toLowerCase());
    return;
  }
}

/** Whether `later` is the same match as the second, at the same move or a later one. */
function continues(later: Replay, { seed, setup, log }: Replay): boolean {
  return isSame([seed, setup, log], [later.seed, later.setup, later.log.slice(0, log.length)]);
}

/** Adds an imported match without replacing a local one. Returns false if it is a duplicate. */
function addMatch(items: Items, before: Items, key: string, data: unknown): boolean {
  const { replay } = parseSave(data);
  const { game } = replay;
  const own = [...before].filter(([each]) => RegExp(`^(save|last|previous)/${game}\\b`).test(each));
  if (own.some(([, save]) => continues(parseSave(save).replay, replay))) return false;
  // A game with a local match may be open now, and its controller would overwrite the slot.
  const isFree = own.length === 0 || (key.split('/').length > 2 && !items.has(key));
  let [newKey, number] = [key, 0];
  if (!isFree)
    do newKey = importedKey(game, ++number);
    while (items.has(newKey));
  items.set(newKey, data);
  return true;
}

/** After records are merged, removes the replays of best results that have been beaten. */
function dropBeatenReplays(items: Items): void {
  const wantedKeys = [...items].flatMap(([key, sheets]) =>
    kindOf(key) === 'records' ? bestKeysOf(key.split('/')[1]!, v.parse(sheetsSchema, sheets)) : [],
  );
  for (const key of items.keys()) {
    const hasRecords = items.has(`records/${key.split('/')[1]}`);
    if (kindOf(key) === 'best' && hasRecords && !wantedKeys.includes(key))
      items.set(key, undefined);
  }
}

/** Adds items to those of a store's that `isInScope`, in one write. A repeat changes nothing. */
export async function mergeItems(
  store: Store,
  theirs: readonly (readonly [key: string, data: unknown])[],
  isInScope: (key: string) => boolean,
): Promise<ImportCounts> {
  const { items: before, damaged: corrupt } = await store.readAll(
    (key) => isOfKnownKind(key) && isInScope(key),
  );
  // Corrupt local data must not take priority over valid data in the file.
  for (const [key, data] of before) {
    if (await isValidItem(key, data)) continue;
    corrupt.set(key, textOf(data));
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
    if (!(await isValidItem(key, data))) damaged++;
    else if (kind === 'save' || kind === 'previous') {
      if (addMatch(items, before, key, data) && kind === 'save' && own) kept++;
    } else if (kind === 'last' && before.has(slotKey('save', key.split('/')[1]!))) continue;
    else if (!taken.has(key.toLowerCase())) {
      items.set(key, data);
      taken.add(key.toLowerCase());
    } else if (merge) items.set(key, own ? merge(own, data) : data);
    else if (!KEEP_LOCAL_KINDS.includes(kind)) await addRenamedCopy(items, taken, key, data);
  }
  dropBeatenReplays(items);
  const changes = [...items].filter(([key, data]) => !isSame(before.get(key), data));
  await store.writeAll(
    Object.fromEntries(changes),
    new Map([...corrupt].filter(([key]) => items.has(key))),
  );
  return { added: changes.filter(([, data]) => data !== undefined).length, kept, damaged };
}
