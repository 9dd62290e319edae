import type { Result } from '../engine/game.ts';
import type { Stage } from './stage.ts';

/** Each seat's place at the end, from 1. Winners come first, and equals share a place. */
export function placesOf({ definition, view }: Stage, { winners, scores }: Result): number[] {
  const merits = scores.map((score, seat) => {
    if (winners.includes(seat)) return Infinity;
    // A draw between two is a draw, whatever they have scored.
    return scores.length > 2 ? (definition.display.merit?.(view, seat) ?? score) : 0;
  });
  return placesBy(merits);
}

/** The places that go with some figures, of which more is better. */
export function placesBy(merits: readonly number[]): number[] {
  return merits.map((own) => 1 + merits.filter((other) => other > own).length);
}
