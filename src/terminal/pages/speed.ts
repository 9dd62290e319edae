import type { Stage } from '../../play/stage.ts';

/** Changes the speed by one step. Unlike a click, it stops at either end instead of wrapping. */
export function stepSpeed(stage: Stage, by: 1 | -1): void {
  const { speed } = stage;
  stage.shiftSpeed(by);
  if (Math.sign(stage.speed - speed) !== by) stage.speed = speed;
}
