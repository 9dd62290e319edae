import * as v from 'valibot';
import { ENCODINGS } from '../../../engine/encoding.ts';
import { type CaveSet, readSet, writeSet } from '../../../games/caves/files/set.ts';

/** A file's bytes, and the encoding that the user has chosen for them. */
export interface Original {
  readonly bytes: Uint8Array;
  readonly encoding: string;
}

const schema = v.object({
  author: v.string(),
  count: v.number(),
  text: v.string(),
  /**
   * A file that is not in UTF-8, with one character for each byte, so that another encoding can be
   * chosen at any time.
   */
  original: v.optional(
    v.object({ bytes: v.string(), encoding: v.picklist<string[]>([...ENCODINGS]) }),
  ),
});

/** An imported set as it is stored. */
export type SavedSet = v.InferOutput<typeof schema>;

export function parseSavedSet(data: unknown): SavedSet {
  return v.parse(schema, data);
}

/** Like `parseSavedSet`, but also throws if the set's text cannot be read. */
export function checkSavedSet(data: unknown): SavedSet {
  const saved = parseSavedSet(data);
  unpackSet(saved);
  return saved;
}

export function packSet(set: CaveSet, original?: Original): SavedSet {
  const saved = { author: set.author, count: set.caves.length, text: writeSet(set) };
  if (!original || (original.encoding === 'utf-8' && set.garbled.length === 0)) return saved;
  const bytes = Array.from(original.bytes, (byte) => String.fromCharCode(byte)).join('');
  return { ...saved, original: { ...original, bytes } };
}

export function unpackSet({ text, original }: SavedSet): { set: CaveSet; original?: Original } {
  if (!original) return { set: readSet(text) };
  const bytes = Uint8Array.from(original.bytes, (character) => character.charCodeAt(0));
  return { set: readSet(bytes, original.encoding), original: { ...original, bytes } };
}
