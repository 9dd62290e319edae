import type { Button } from '../../engine/input.ts';

export interface PadPress {
  readonly number: number;
  readonly usual: Button | undefined;
  readonly isDown: boolean;
  /** The gamepad's index, from 0. */
  readonly hand: number;
}

/** A match sets `take`, which returns true for the presses that it handles. */
export const gamepads: { take?: ((press: PadPress) => boolean) | undefined } = {};
