import type { Point } from '../../../../engine/grid.ts';
import type { Deed } from '../../../../games/caves/world.ts';
import type { Pose } from '../art/miner.ts';

const BLINK_EVERY_MS = 3100;
const BORED_AFTER_MS = 2500;

export const ASLEEP: Pose = { hasEyesShut: true, crouch: 2, lean: 0.25, gaze: 1 };
export const CHEERING: Pose = { hands: [8, -8], gaze: -0.6 };

/** The miner breathes and blinks. After a while he taps a foot, then looks up at the roof. */
export function idlePose(idleMs: number): Pose {
  const fidget = idleMs > BORED_AFTER_MS ? Math.floor(idleMs / BORED_AFTER_MS) % 3 : 0;
  const swell = Math.sin((Math.PI * idleMs) / BORED_AFTER_MS) ** 2;
  return {
    crouch: 0.35 - 0.35 * Math.cos(idleMs / 380),
    hasEyesShut: idleMs % BLINK_EVERY_MS > BLINK_EVERY_MS - 130,
    lift: fidget === 1 ? 2 * Math.abs(Math.sin((6 * Math.PI * idleMs) / BORED_AFTER_MS)) : 0,
    gaze: fidget === 2 ? -Math.min(1, 2 * swell) : 0,
  };
}

/** The fractional part of `steps` is the progress of the current step. */
export function poseOf(deed: Exclude<Deed, 'idle'>, way: Point, steps: number): Pose {
  const stride = Math.sin(Math.PI * steps);
  const swing = Math.abs(stride);
  const [ahead, gaze] = [Math.abs(way.x), Math.sign(way.y)];
  const reachOut = (distance: number): [number, number] => [
    4 + (distance - 4) * ahead + 3 * (1 - ahead),
    gaze * distance,
  ];
  switch (deed) {
    case 'walk':
      return { stride, gaze, lean: 0.1 * ahead, crouch: -swing };
    case 'dig': {
      const angle = gaze * 0.9 - 0.9 * Math.cos(Math.PI * (steps % 1 || 1));
      const hands = [6 * Math.cos(angle), 6 * Math.sin(angle)] as const;
      return { stride, gaze, lean: 0.14 * ahead, hands, hasPick: true };
    }
    case 'push':
    case 'strain':
      return { stride: stride * 0.7, gaze, lean: 0.26 * ahead, crouch: swing, hands: reachOut(10) };
    case 'kick':
      return { stride: 1.9 * swing, lift: 5 * swing, lean: -0.22 * swing };
    default:
      return {
        gaze,
        lean: 0.2 * swing * ahead,
        crouch: gaze * swing,
        hands: reachOut(7 + 5 * swing),
      };
  }
}
