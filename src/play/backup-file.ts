import * as v from 'valibot';
import { decodeText } from '../engine/encoding.ts';
import { isMisread } from '../engine/garbled.ts';
import { Problem } from '../engine/message.ts';

const FORMAT = 'octet-backup';
/** Version 2 adds profiles. A file without any is still written as version 1. */
const VERSION = 2;
const MEGABYTES = 64;
export const MAX_BACKUP_BYTES = MEGABYTES * 1024 * 1024;
const MAX_ITEMS = 20_000;
/** Counts arrays, objects and fields. Each takes far more memory than its few bytes in a file. */
const MAX_PARTS = 5_000_000;

export function backupName(): string {
  return `octet-${new Date().toISOString().slice(0, 10)}.octet-backup.json`;
}

export function writeBackup(items: ReadonlyMap<string, unknown>, hasProfiles: boolean): string {
  const backup = {
    format: FORMAT,
    version: hasProfiles ? VERSION : 1,
    items: Object.fromEntries(items),
  };
  return `${JSON.stringify(backup)}\n`;
}

/** Counts the values in JSON text, so that an oversized file is rejected before it is parsed. */
function hasTooManyParts(json: string): boolean {
  let [parts, items, depth, isInString] = [0, 0, 0, false];
  for (let at = 0; at < json.length && parts <= MAX_PARTS && items <= MAX_ITEMS; at++) {
    const character = json[at];
    if (character === '"') isInString = !isInString;
    else if (character === '\\') at++;
    else if (isInString) continue;
    else if (character === '}' || character === ']') depth--;
    else if (character === '{' || character === '[') [parts, depth] = [parts + 1, depth + 1];
    else if (character === ':') parts++;
    else if (character === ',' && depth <= 2) items++;
  }
  return parts > MAX_PARTS || items > MAX_ITEMS;
}

/** Returns a backup's items without validating them. Throws a Problem if it is not a backup. */
export function readBackup(bytes: Uint8Array, encoding?: string): [key: string, data: unknown][] {
  if (bytes.length > MAX_BACKUP_BYTES) {
    throw new Problem('backup-too-large', { megabytes: MEGABYTES });
  }
  const text = decodeText(bytes, encoding);
  if (!text.includes(FORMAT)) throw new Problem('not-a-backup');
  if (isMisread(bytes, text)) throw new Problem('backup-garbled');
  if (hasTooManyParts(text)) throw new Problem('backup-too-many');
  let data: unknown;
  try {
    data = JSON.parse(text.trim());
  } catch {
    throw new Problem('backup-cut-off');
  }
  if (!v.is(v.object({ format: v.literal(FORMAT), version: v.number() }), data)) {
    throw new Problem('not-a-backup');
  }
  if (data.version > VERSION) throw new Problem('backup-newer');
  if (!v.is(v.object({ items: v.looseObject({}) }), data)) throw new Problem('backup-cut-off');
  return Object.entries(data.items);
}
