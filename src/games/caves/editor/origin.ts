import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { range } from '../../../engine/grid.ts';
import { readSet } from '../files/set.ts';
import type { Draft, Origin } from './draft.ts';

/** A draft that notes no origin still has its set's text, or else its cave, as it began. */
export function originOf({ origin, source, cave }: Draft): Origin {
  if (origin) return origin;
  const hash = sha256(utf8ToBytes(source?.text ?? JSON.stringify(cave)));
  const count = source ? readSet(source.text).caves.length : 1;
  return { fingerprint: bytesToHex(hash).slice(0, 24), places: range(count) };
}
