// Finesse is putting a piece in its place with the fewest keys.
import { entering, type Move, stepOf } from './moves.ts';
import type { Setup } from './setup.ts';
import { type Piece, placeOf, plain, poseOf } from './shapes.ts';
import { landed, type Stack } from './stack.ts';

/** A key that is held until the piece is at the wall counts as one. A half turn counts as two. */
const KEYS = ['to-left', 'to-right', 'left', 'right', 'cw', 'ccw'] as const;
export type FinesseKey = (typeof KEYS)[number];

function moveOf(key: FinesseKey, { width }: Setup): Move {
  return key === 'to-left' ? { slide: -width } : key === 'to-right' ? { slide: width } : key;
}

/** The fewest keys after which a hard drop puts a new piece there. A tuck or a spin has none. */
export function shortestKeys(setup: Setup, stack: Stack, resting: Piece): FinesseKey[] | undefined {
  const start = entering(setup, stack, plain(resting.shape));
  const seen = new Set([poseOf(start)]);
  const queue = [{ piece: start, keys: [] as FinesseKey[] }];
  for (const { piece, keys } of queue) {
    if (placeOf(landed(stack, piece)) === placeOf(resting)) return keys;
    for (const key of KEYS) {
      const next = stepOf(setup, stack, piece, moveOf(key, setup))?.piece;
      if (!next || seen.has(poseOf(next))) continue;
      seen.add(poseOf(next));
      queue.push({ piece: next, keys: [...keys, key] });
    }
  }
  return undefined;
}
