import type { Stage } from '../../play/stage.ts';
import type { Kit } from '../screen.ts';
import type { Glance } from '../ui/hooks.ts';

/** In full flow, it changes only as often as the game's screen asks to be drawn. */
export function beatOf({ screen: { redrawMs } }: Kit, stage: Stage): Glance {
  const isFlowing = stage.running && stage.ticking && !stage.result;
  return isFlowing && redrawMs !== undefined && [stage, Math.floor(stage.now / redrawMs)];
}
