import { Problem } from '../../../../../engine/message.ts';
import type { Placement } from '../../../../../games/blocks/moves.ts';

export const WELL = { width: 10, height: 10 };
/** The four of the judge's features that the pupil weighs. */
export const CHOSEN = ['landingHeight', 'erodedCells', 'holes', 'rowTransitions'] as const;
export const LIMITS = { min: -10, max: 10 };

export interface Position extends Placement {
  /** Which pieces come. */
  readonly deal: number;
  /** One for each of `CHOSEN`. */
  readonly weights: readonly number[];
}

export function write({ deal, column, turn, weights }: Position): string {
  return [deal, column, turn, ...weights].join('_');
}

export function read(text: string): Position {
  if (!/^\d{1,9}_\d_[0-3](_-?\d+){4}$/.test(text)) throw new Problem('position-damaged');
  const [deal = 0, column = 0, turn = 0, ...weights] = text.split('_').map(Number);
  if (weights.some((weight) => Math.abs(weight) > LIMITS.max))
    throw new Problem('bad-weight', LIMITS);
  return { deal, column, turn, weights };
}
