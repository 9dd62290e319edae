import type { Button } from '../../engine/input.ts';

export interface PadPress {
  readonly number: number;
  readonly usual: Button | undefined;
  readonly isDown: boolean;
  /** The gamepad's index, from 0. */
  readonly localPlayer: number;
}

/** A match sets `onPress`, which returns true for the presses that it handles. */
export const gamepads: { onPress?: ((press: PadPress) => boolean) | undefined } = {};
