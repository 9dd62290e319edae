import { kindOfFile } from '../../../engine/file-kind.ts';
import { Problem } from '../../../engine/message.ts';
import { convertGds } from './gds/index.ts';
import { mapBytes } from './map.ts';
import { MAX_FILE_BYTES } from './set.ts';

export type Format = 'map' | 'bd';

export function formatNamed(name: string): Format | undefined {
  return (['map', 'bd'] as const).find((format) => name.toLowerCase().endsWith(`.${format}`));
}

/**
 * The format of a file by its content, or by its name where the content does not tell. Throws a
 * Problem that says what a file of any other kind is, and what is wrong with a damaged map.
 */
export function formatOf(bytes: Uint8Array, name: string): Format {
  const kind = kindOfFile(bytes);
  if (bytes.length === 0) throw new Problem('file-empty');
  const named = formatNamed(name);
  const isUnclear = kind === 'text' || kind === 'other' || kind === 'empty';
  // Standard input has no name, and what is no text there is taken for a map.
  const isMap = kind === 'map' || (isUnclear && named === 'map') || (kind === 'other' && !name);
  if (kind !== 'caves' && !isMap && !(isUnclear && named)) throw new Problem('not-caves', { kind });
  if (bytes.length > MAX_FILE_BYTES) throw new Problem('cave-file-too-large');
  if (!isMap) return 'bd';
  mapBytes(bytes);
  return 'map';
}

export interface CaveFile {
  readonly bytes: Uint8Array;
  readonly format: Format;
  /** Its name without folder or extension, which is the only name that a map or a `.gds` file has. */
  readonly stem: string;
  /** Set if the bytes were made from a file or a link that cannot be written back. */
  readonly isConverted?: boolean;
}

/** A `.bd` file that is made of something else. Its byte-order mark overrules any chosen encoding. */
export function convertedFile(text: string, stem: string): CaveFile {
  return {
    bytes: new TextEncoder().encode(`\ufeff${text}`),
    format: 'bd',
    stem,
    isConverted: true,
  };
}

/** Takes any file of caves, and makes a `.bd` file of a `.gds` one. Throws a Problem as `formatOf` does. */
export function caveFileOf(bytes: Uint8Array, name: string): CaveFile {
  const stem = name.replace(/(?<=.)\.[^.]*$/, '');
  const kind = kindOfFile(bytes);
  const isGds = kind === 'gds' || (/\.gds$/i.test(name) && (kind === 'text' || kind === 'other'));
  if (isGds) return convertedFile(convertGds(bytes, stem.replaceAll('_', ' ')), stem);
  return { bytes, format: formatOf(bytes, name), stem };
}
