import { chacha8 } from '@noble/ciphers/chacha.js';

/**
 * A ChaCha8 stream. A 32-bit generator could be searched in seconds, which would give away a
 * hidden fleet. It is plain data, so that a state may hold one and a checkpoint may copy it.
 */
export interface Rng {
  readonly key: Uint8Array;
  readonly buffer: Uint8Array;
  /** How many 32-bit words have been drawn. */
  drawn: number;
}

const BUFFER_WORDS = 256;
const WORDS_PER_BLOCK = 16;
const WORD_RANGE = 0x1_0000_0000;
const NONCE = new Uint8Array(12);

export function keyed(key: Uint8Array): Rng {
  return { key, buffer: new Uint8Array(BUFFER_WORDS * 4), drawn: 0 };
}

/** A generator of its own, keyed from this one. */
export function fork(rng: Rng): Rng {
  return keyed(Uint8Array.from({ length: 32 }, () => below(rng, 256)));
}

function word(rng: Rng): number {
  const { buffer } = rng;
  const at = (rng.drawn % BUFFER_WORDS) * 4;
  if (at === 0) chacha8(rng.key, NONCE, buffer.fill(0), buffer, rng.drawn / WORDS_PER_BLOCK);
  rng.drawn++;
  return (
    (buffer[at]! | (buffer[at + 1]! << 8) | (buffer[at + 2]! << 16) | (buffer[at + 3]! << 24)) >>> 0
  );
}

/** A whole number from 0 to `limit` − 1, each exactly as likely. */
export function below(rng: Rng, limit: number): number {
  if (!(limit >= 1 && limit <= WORD_RANGE)) throw new RangeError(`No number is below ${limit}`);
  const fair = WORD_RANGE - (WORD_RANGE % limit);
  for (;;) {
    const value = word(rng);
    if (value < fair) return value % limit;
  }
}

/** A number from 0 up to, but not including, 1. */
export function fraction(rng: Rng): number {
  return word(rng) / WORD_RANGE;
}

export function pick<T>(rng: Rng, items: ArrayLike<T>): T {
  return items[below(rng, items.length)]!;
}

/** Shuffles in place, and returns its argument. */
export function shuffle<T>(rng: Rng, items: T[]): T[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = below(rng, last + 1);
    [items[last], items[other]] = [items[other]!, items[last]!];
  }
  return items;
}
