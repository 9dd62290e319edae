import { createHash, randomBytes, randomInt } from 'node:crypto';
import { range } from '../../engine/grid.ts';
import { CODE_CHARACTERS, CODE_LENGTH } from '../../engine/online-names.ts';

export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

/** The server chooses every seed, and keeps it secret until all matches with that seed are over. */
export const seeds = { next: (): string => randomBytes(16).toString('base64url') };

export function freshRoomId(): string {
  return Array.from(randomBytes(16), (byte) => (byte % 32).toString(32)).join('');
}

export function freshCode(): string {
  return range(CODE_LENGTH)
    .map(() => CODE_CHARACTERS[randomInt(CODE_CHARACTERS.length)])
    .join('');
}
