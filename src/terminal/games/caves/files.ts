import path from 'node:path';
import { draftOf } from '../../../games/caves/editor/draft.ts';
import { unpackCave } from '../../../games/caves/editor/link.ts';
import { setOf } from '../../../games/caves/editor/sets.ts';
import { formatOf } from '../../../games/caves/files/format.ts';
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
import type { CaveFile } from '../../../play/games/caves/screens/read-caves.ts';
import { linkPayloadIn, readBytes } from '../../files.ts';

/** Converts a shared cave to the file its author could have saved, with the proof as a replay. */
async function fileOfLink(packed: string): Promise<CaveFile> {
  const { cave, proof } = await unpackCave(packed);
  const set = setOf(draftOf(cave, proof === undefined ? [] : [proof]));
  // The byte-order mark stops an encoding chosen for files from being applied to a link.
  return { bytes: Buffer.from(`\ufeff${writeSet(set)}`), format: 'bd', stem: '' };
}

export async function readCaveFile(file: string): Promise<CaveFile> {
  const packed = linkPayloadIn(file);
  if (packed !== undefined) return fileOfLink(packed);
  const bytes = await readBytes(file, MAX_FILE_BYTES);
  const stem = file === '-' ? '' : path.parse(file).name;
  return { bytes, format: formatOf(bytes, file === '-' ? '' : file), stem };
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
