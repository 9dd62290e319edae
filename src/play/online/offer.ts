import type { Definition } from '../../engine/definition.ts';
import type { GameTypes } from '../../engine/game.ts';

/** The turn clocks to offer, in seconds; 0 is none. */
export const TURN_SECONDS = [0, 30, 60, 120, 300];

/** Whether a setup can be played online. */
export function playsOnline<K extends GameTypes>(
  definition: Definition<K>,
  setup: K['setup'],
): boolean {
  const { rules, realTime } = definition;
  return rules.seats(setup) === 2 && (!realTime || definition.online !== undefined);
}

/** The presets that can be played online; none for a game that cannot. */
export function onlinePresets(definition: Definition): string[] {
  const { presets } = definition;
  return Object.keys(presets).filter((preset) => playsOnline(definition, presets[preset]!));
}
