import type { Grid } from '../../../engine/grid.ts';
import { Problem } from '../../../engine/message.ts';
import { allows, type Cave } from '../cave.ts';
import { diamondsAmong, type Element, elementsOf, symbolsOf } from '../elements.ts';
import { caveName } from './names.ts';

const HEADER_BYTES = 2;

/** What bytes stand for, where that is not as in Octet's own table. */
export type Codes = Readonly<Record<number, Element>>;

/** A `.map` file's size, and its bytes as yet without a meaning. */
export function mapBytes(bytes: Uint8Array): Grid & { readonly values: Uint8Array } {
  const [width, height] = bytes;
  if (width === undefined) throw new Problem('file-empty');
  if (height === undefined) throw new Problem('map-no-size');
  if (width === 0 || height === 0) throw new Problem('map-zero-size', { width, height });
  const expected = HEADER_BYTES + width * height;
  if (bytes.length !== expected) {
    const id = bytes.length < expected ? 'map-cut-off' : 'map-overlong';
    throw new Problem(id, {
      width,
      height,
      expected: String(expected),
      actual: String(bytes.length),
    });
  }
  return { width, height, values: bytes.subarray(HEADER_BYTES) };
}

export function unknownBytes(values: Uint8Array, codes: Codes = {}): number[] {
  const unknown = [...new Set(values)].filter((byte) => !allows('classic', codes[byte] ?? byte));
  return unknown.sort((one, other) => one - other);
}

/** The file holds no quota, so that is all the diamonds on the map. */
export function readMap(bytes: Uint8Array, name: string, codes: Codes = {}): Cave {
  const { width, height, values } = mapBytes(bytes);
  const unknown = unknownBytes(values, codes);
  if (unknown.length > 0) throw new Problem('map-unknown-bytes', { bytes: unknown.join(', ') });
  const elements = Array.from(values, (byte) => codes[byte] ?? byte);
  const quota = diamondsAmong(elements);
  return { name: caveName(name), width, height, cells: symbolsOf(elements), quota, seconds: 0 };
}

export function writeMap({ width, height, cells, physics }: Cave): Uint8Array<ArrayBuffer> {
  if (physics) throw new Problem('map-only-classic');
  const bytes = new Uint8Array(HEADER_BYTES + cells.length);
  bytes.set([width, height]);
  bytes.set(elementsOf(cells), HEADER_BYTES);
  return bytes;
}
