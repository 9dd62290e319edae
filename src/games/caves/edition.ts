import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Cave } from './cave.ts';

/** A short text that changes when a cave's author changes how it plays, and not from deal to deal. */
export function editionOf({ width, height, cells, quota, seconds, physics }: Cave): string {
  // A cave that is drawn at random has other cells and other seeds each time.
  const isRandom = physics !== undefined && physics.drawn > 0;
  // The extras are left out, because records from before Octet read them must still count.
  const dealt = ['seed', 'drawn', 'extras', ...(isRandom ? ['slimeSeed'] : [])];
  const settings = Object.entries(physics ?? {})
    .filter(([name]) => !dealt.includes(name))
    .sort(([one], [other]) => (one < other ? -1 : 1));
  const design = [width, height, isRandom ? '' : cells, quota, seconds, settings];
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(design)))).slice(0, 12);
}
