import { sha256 } from '@noble/hashes/sha2.js';
import { keyed, type Rng } from './random.ts';

/** The generator for a seed, which may be any text. */
export function seeded(seed: string): Rng {
  return keyed(sha256(new TextEncoder().encode(seed)));
}
