import path from 'node:path';
import { Problem } from '../../../engine/phrase.ts';
import { draftOf } from '../../../games/caves/editor/draft.ts';
import { unpackCave } from '../../../games/caves/editor/link.ts';
import { setOf } from '../../../games/caves/editor/sets.ts';
import { type Codes, readMap } from '../../../games/caves/files/map.ts';
import {
  type CaveSet,
  MAX_FILE_BYTES,
  newSet,
  readSet,
  writeSet,
} from '../../../games/caves/files/set.ts';
import { entryOf } from '../../../games/caves/files/write.ts';
import { packedIn, readBytes } from '../../files.ts';

export type Format = 'map' | 'bd';

export function formatNamed(file: string): Format | undefined {
  return (['map', 'bd'] as const).find((format) => file.toLowerCase().endsWith(`.${format}`));
}

/** For a file whose name does not tell. Text has a `[`, or at least no bytes as low as a map's. */
function formatOf(bytes: Uint8Array): Format {
  const [width = 0, height = 0] = bytes;
  if (bytes.length === 2 + width * height) return 'map';
  return bytes.includes('['.charCodeAt(0), 2) || bytes.every((byte) => byte > 8) ? 'bd' : 'map';
}

export interface CaveFile {
  readonly bytes: Uint8Array;
  readonly format: Format;
  /** Its name without folder or ending, which is all the name that a map has. */
  readonly stem: string;
}

/** A shared cave as the file that its author could have saved, with the proof as its replay. */
async function fileOfLink(packed: string): Promise<CaveFile> {
  const { cave, proof } = await unpackCave(packed);
  const set = setOf(draftOf(cave, proof === undefined ? [] : [proof]));
  return { bytes: Buffer.from(writeSet(set)), format: 'bd', stem: '' };
}

export async function readCaveFile(file: string): Promise<CaveFile> {
  const packed = packedIn(file);
  if (packed !== undefined) return fileOfLink(packed);
  const bytes = await readBytes(file, MAX_FILE_BYTES);
  if (bytes.length > MAX_FILE_BYTES) throw new Problem('cave-file-too-large');
  const stem = file === '-' ? '' : path.parse(file).name;
  return { bytes, format: formatNamed(file) ?? formatOf(bytes), stem };
}

/** A file of either format as a set. */
export function setIn({ bytes, format, stem }: CaveFile, codes?: Codes): CaveSet {
  if (format === 'bd') return readSet(bytes);
  const cave = readMap(bytes, stem, codes);
  return newSet(cave.name, [entryOf(cave)]);
}
