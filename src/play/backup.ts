import * as v from 'valibot';
import { decodeText } from '../engine/encoding.ts';
import { Problem } from '../engine/phrase.ts';
import { diarySchema } from './daily.ts';
import { mergeSheets } from './merge-sheets.ts';
import { bestKeysOf } from './record-keeping.ts';
import { sheetsSchema } from './records.ts';
import { parseSettings } from './settings.ts';
import type { Shelf } from './shelf.ts';

const FORMAT = 'octet-backup';
const VERSION = 1;
const MEGABYTES = 64;
export const MAX_BACKUP_BYTES = MEGABYTES * 1024 * 1024;
const MAX_KEY_LENGTH = 200;

/** Of these kinds a device holds one of a name, and its own stands. */
const SINGLE = ['save', 'last', 'previous', 'choice', 'best', 'online-seat', 'online-name'];

const backupSchema = v.object({
  items: v.record(v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_KEY_LENGTH)), v.unknown()),
});

/** How many items came in, how many games under way gave way to this device's, and the rest. */
export type Tally = Record<'added' | 'kept' | 'damaged', number>;

export function backupName(): string {
  return `octet-${new Date().toISOString().slice(0, 10)}.octet-backup.json`;
}

export function looksLikeBackup(start: Uint8Array): boolean {
  return decodeText(start).includes(`"${FORMAT}"`);
}

/** Not what was set aside, nor a stranger's file in the data folder: to read one sets it aside. */
function isCarried(key: string): boolean {
  return ['settings', 'online-name'].includes(key) || /^(?!aside\/)[a-z-]+\/./.test(key);
}

async function itemsOn(shelf: Shelf): Promise<Map<string, unknown>> {
  const items = new Map<string, unknown>();
  for (const key of (await shelf.keys('')).filter(isCarried).sort()) {
    const data = await shelf.read(key, (each) => each);
    if (data !== undefined) items.set(key, data);
  }
  return items;
}

export async function exportAll(shelf: Shelf): Promise<string> {
  const items = Object.fromEntries(await itemsOn(shelf));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, items })}\n`;
}

function readBackup(bytes: Uint8Array): Record<string, unknown> {
  if (bytes.length > MAX_BACKUP_BYTES) {
    throw new Problem('backup-too-large', { megabytes: MEGABYTES });
  }
  const text = decodeText(bytes);
  let data: unknown;
  try {
    data = JSON.parse(text.trim());
  } catch {
    throw new Problem(text.includes(FORMAT) ? 'backup-cut-off' : 'not-a-backup');
  }
  if (!v.is(v.object({ format: v.literal(FORMAT), version: v.number() }), data)) {
    throw new Problem('not-a-backup');
  }
  if (data.version > VERSION) throw new Problem('backup-newer');
  if (!v.is(backupSchema, data)) throw new Problem('backup-cut-off');
  return data.items;
}

const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** For the kinds that two devices can share one of. Each throws at damaged data. */
const MERGERS = new Map<string, (own: unknown, theirs: unknown) => unknown>([
  [
    'daily',
    (own, theirs) => ({ ...v.parse(diarySchema, theirs), ...v.parse(diarySchema, own ?? {}) }),
  ],
  [
    'records',
    (own, theirs) => mergeSheets(v.parse(sheetsSchema, own ?? []), v.parse(sheetsSchema, theirs)),
  ],
  [
    'settings',
    (own, theirs) => {
      const [here, there] = [parseSettings(own ?? {}), parseSettings(theirs)];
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
  ],
]);

/** Puts a named thing, such as a deck, under the first numbered name that is free or holds it. */
function placeCopy(items: Map<string, unknown>, key: string, data: unknown): void {
  const name = key.slice(key.indexOf('/') + 1);
  const isNamed = v.is(v.looseObject({ name: v.literal(name) }), data);
  for (let number = 2; ; number++) {
    const place = `${key} (${number})`;
    const copy = isNamed ? { ...data, name: `${name} (${number})` } : data;
    if (items.has(place) && !isSame(items.get(place), copy)) continue;
    items.set(place, copy);
    return;
  }
}

/** Of two devices' replays of a record, only that of the better one is still wanted. */
function dropBeaten(items: Map<string, unknown>): void {
  const held = [...items].flatMap(([key, sheets]) =>
    key.startsWith('records/') && v.is(sheetsSchema, sheets)
      ? bestKeysOf(key.slice('records/'.length), sheets)
      : [],
  );
  for (const key of items.keys()) {
    if (key.startsWith('best/') && !held.includes(key)) items.set(key, undefined);
  }
}

/** Adds an exported file to a device, in one write. Importing it again changes nothing. */
export async function importAll(shelf: Shelf, bytes: Uint8Array): Promise<Tally> {
  const theirs = readBackup(bytes);
  const before = await itemsOn(shelf);
  const items = new Map(before);
  let [kept, damaged] = [0, 0];
  for (const [key, data] of Object.entries(theirs)) {
    const kind = key.split('/')[0]!;
    const own = items.get(key);
    const merge = MERGERS.get(kind);
    if (!isCarried(key) || isSame(own, data)) continue;
    try {
      if (merge) items.set(key, merge(own, data));
      else if (own === undefined) items.set(key, data);
      else if (!SINGLE.includes(kind)) placeCopy(items, key, data);
      else if (kind === 'save') kept++;
    } catch (error) {
      if (!v.isValiError(error)) throw error;
      damaged++;
    }
  }
  dropBeaten(items);
  const changes = [...items].filter(([key, data]) => !isSame(before.get(key), data));
  await shelf.write(Object.fromEntries(changes));
  return { added: changes.filter(([, data]) => data !== undefined).length, kept, damaged };
}
