import path from 'node:path';
import { draftOf } from '../../../games/caves/editor/draft.ts';
import { unpackCave } from '../../../games/caves/editor/link.ts';
import { setOf } from '../../../games/caves/editor/sets.ts';
import { type CaveFile, caveFileOf, convertedFile } from '../../../games/caves/files/format.ts';
import { readMap } from '../../../games/caves/files/map.ts';
import {
  type CaveSet,
  MAX_FILE_BYTES,
  newSet,
  readSet,
  writeSet,
} from '../../../games/caves/files/set.ts';
import { entryOf } from '../../../games/caves/files/write.ts';
import type { ReadOptions } from '../../../play/games/caves/screens/editor-screen.ts';
import { linkPayloadIn, readBytes } from '../../files.ts';

/** Converts a shared cave to the file its author could have saved, with the proof as a replay. */
async function fileOfLink(packed: string): Promise<CaveFile> {
  const { cave, proof } = await unpackCave(packed);
  const set = setOf(draftOf(cave, proof === undefined ? [] : [proof]));
  return convertedFile(writeSet(set), '');
}

export async function readCaveFile(file: string): Promise<CaveFile> {
  const packed = linkPayloadIn(file);
  if (packed !== undefined) return fileOfLink(packed);
  const bytes = await readBytes(file, MAX_FILE_BYTES);
  return caveFileOf(bytes, file === '-' ? '' : path.basename(file));
}

/** Parses a file of either format into a cave set. */
export function parseCaveFile(
  { bytes, format, stem }: CaveFile,
  { codes, encoding }: ReadOptions = {},
): CaveSet {
  if (format === 'bd') return readSet(bytes, encoding);
  const cave = readMap(bytes, stem, codes);
  return newSet(cave.name, [entryOf(cave)]);
}
