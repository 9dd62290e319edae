// Reading a cave file, with the questions that may have to be asked on the way.
import type { CaveFile } from '../../../../games/caves/files/format.ts';
import { type Codes, mapBytes, unknownBytes } from '../../../../games/caves/files/map.ts';
import { type CaveSet, readSet } from '../../../../games/caves/files/set.ts';
import type { OpenSet } from '../sets.ts';
import { CodesForm } from './editor-forms.ts';

/** Each resolves with nothing, or with false, if the user gives up. */
export interface FileQuestions {
  askEncoding(bytes: Uint8Array, current: string | undefined): Promise<string | undefined>;
  askCodes(form: CodesForm): Promise<boolean>;
}

/** Reads a set. If that garbles any letters, the user is asked for the file's encoding. */
export async function readLegibly(
  questions: FileQuestions,
  bytes: Uint8Array,
  encoding?: string,
): Promise<CaveSet | undefined> {
  const set = readSet(bytes, encoding);
  if (set.garbled.length === 0) return set;
  const chosen = await questions.askEncoding(bytes, encoding);
  return chosen === undefined ? undefined : readSet(bytes, chosen);
}

/** The same for a set that is stored here. */
export async function legibleSet(
  questions: FileQuestions,
  { playable, original }: OpenSet,
): Promise<CaveSet | undefined> {
  return original ? readLegibly(questions, original.bytes, original.encoding) : playable.set;
}

/** The elements that a map's bytes stand for. The user is asked if any byte is unknown. */
export async function codesFor(
  questions: FileQuestions,
  { format, bytes }: CaveFile,
  known: Codes = {},
): Promise<Codes | undefined> {
  if (format !== 'map' || unknownBytes(mapBytes(bytes).values, known).length === 0) return known;
  const form = new CodesForm(bytes, known);
  return (await questions.askCodes(form)) ? form.codes.value : undefined;
}
