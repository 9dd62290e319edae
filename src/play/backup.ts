import * as v from 'valibot';
import { Problem } from '../engine/message.ts';
import { readBackup, writeBackup } from './backup-file.ts';
import { type ImportCounts, mergeItems } from './merge-items.ts';
import { placeProfiles } from './profiles/arrivals.ts';
import { deviceKey, FIRST_PROFILE, isCommon } from './profiles/keys.ts';
import {
  LABEL_KEY,
  labelInPlaceOf,
  labelOf,
  labelSchema,
  listProfiles,
  splitKey,
} from './profiles/profiles.ts';
import type { Store } from './store.ts';
import { isOfKnownKind, kindOf } from './stored-kinds.ts';

type Item = readonly [key: string, data: unknown];

const isOwn = (key: string): boolean => !isCommon(key);

/**
 * Returns a device's data as a file, and the number of damaged items left out. The file holds what
 * is common, and every profile or `only` one. Online seat tokens are not exported, since anyone who
 * has one can take the seat. Throws a Problem if there is no data or any of it cannot be read, so
 * that an empty file is never mistaken for a backup.
 */
export async function exportAll(
  store: Store,
  only?: string,
): Promise<{ text: string; damaged: number }> {
  const isExported = (key: string): boolean => isOfKnownKind(key) && kindOf(key) !== 'online-seat';
  const common = await store.readAll((key) => isExported(key) && isCommon(key));
  const { items } = common;
  let damaged = common.damaged.size;
  const profiles = await listProfiles(store);
  const hasProfiles =
    profiles.length > 1 ||
    profiles[0]!.id !== FIRST_PROFILE ||
    (await labelOf(store.of(FIRST_PROFILE))) !== undefined;
  for (const { id, ...label } of profiles) {
    if (only !== undefined && id !== only) continue;
    const own = await store.of(id).readAll((key) => isExported(key) && isOwn(key));
    if (hasProfiles) own.items.set(LABEL_KEY, label);
    for (const [key, data] of own.items) items.set(deviceKey(id, key), data);
    damaged += own.damaged.size;
  }
  if (items.size === 0) throw new Problem('nothing-to-export');
  return { text: writeBackup(items, hasProfiles), damaged };
}

/** A save or a choice names the profiles in its seats by their ids, which differ between devices. */
function reseated(data: unknown, places: ReadonlyMap<string, string>): unknown {
  if (!v.is(v.looseObject({ profiles: v.array(v.unknown()) }), data)) return data;
  const profiles = data.profiles.map(
    (id) => (typeof id === 'string' ? places.get(id) : id) ?? null,
  );
  return { ...data, profiles };
}

export interface ImportOptions {
  /** The name for someone who has been alone here, if the file brings other profiles. */
  readonly firstName?: string;
  readonly encoding?: string | undefined;
  /** Whether a file of one profile goes into the store's profile, whatever their names. */
  readonly isForThisProfile?: boolean;
}

/**
 * Adds an exported file to a device. Each profile in it goes to the profile of its name, and a file
 * without profiles to the store's own. Importing it again changes nothing.
 */
export async function importAll(
  store: Store,
  bytes: Uint8Array,
  {
    firstName = labelInPlaceOf(FIRST_PROFILE).name,
    encoding,
    isForThisProfile,
  }: ImportOptions = {},
): Promise<ImportCounts> {
  const common: Item[] = [];
  const groups = new Map<string, Map<string, unknown>>();
  for (const [fullKey, data] of readBackup(bytes, encoding)) {
    const [id, key] = splitKey(fullKey);
    if (isCommon(key)) common.push([key, data]);
    else groups.set(id, (groups.get(id) ?? new Map<string, unknown>()).set(key, data));
  }
  const arrivals = [...groups].flatMap(([id, items]) => {
    const label = v.safeParse(labelSchema, items.get(LABEL_KEY));
    items.delete(LABEL_KEY);
    if (label.success) return { id, ...label.output };
    // A damaged label must not cost a profile its data.
    return id === FIRST_PROFILE && groups.size === 1 ? [] : { id, ...labelInPlaceOf(id) };
  });
  const isForStore = arrivals.length === 0 || (isForThisProfile && arrivals.length === 1);
  const { places, added } = isForStore
    ? { places: new Map([...groups.keys()].map((id) => [id, store.profile])), added: 0 }
    : await placeProfiles(store, arrivals, firstName);

  const total = await mergeItems(store, common, isCommon);
  total.added += added;
  for (const [id, items] of groups) {
    const theirs = [...items].map(([key, data]): Item => [key, reseated(data, places)]);
    const counts = await mergeItems(store.of(places.get(id)!), theirs, isOwn);
    for (const name of ['added', 'kept', 'damaged'] as const) total[name] += counts[name];
  }
  return total;
}
