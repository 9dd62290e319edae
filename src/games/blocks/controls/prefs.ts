import * as v from 'valibot';
import { choice, flag, type Schema, whole } from '../../../engine/schema.ts';

/** A player's handling. With a time of 0 the piece goes all the way at once. */
export interface Prefs {
  readonly shiftDelayMs: number;
  readonly shiftEveryMs: number;
  readonly softDropMs: number;
  /** Whether a key that is still held goes on to move the next piece. */
  readonly carry: boolean;
  readonly ghost: boolean;
  readonly effects: boolean;
  /** Whether the figures of speed and finesse are shown during play. */
  readonly figures: boolean;
  readonly restartOnFault: boolean;
  readonly touch: 'gestures' | 'buttons';
}

export const prefs: { schema: Schema<Prefs>; defaults: Prefs } = {
  schema: v.object({
    shiftDelayMs: whole(20, 500),
    shiftEveryMs: whole(0, 200),
    softDropMs: whole(0, 200),
    carry: flag(),
    ghost: flag(),
    effects: flag(),
    figures: flag(),
    restartOnFault: flag(),
    touch: choice(['gestures', 'buttons']),
  }),
  defaults: {
    shiftDelayMs: 150,
    shiftEveryMs: 30,
    softDropMs: 25,
    carry: true,
    ghost: true,
    effects: true,
    figures: false,
    restartOnFault: false,
    touch: 'gestures',
  },
};
