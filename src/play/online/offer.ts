import type { Definition } from '../../engine/definition.ts';
import type { GameTypes } from '../../engine/game.ts';

/** The turn time limits to offer, in seconds. 0 means no limit. */
export const TURN_SECONDS = [0, 30, 60, 120, 300];

export function playsOnline<K extends GameTypes>(
  definition: Definition<K>,
  setup: K['setup'],
): boolean {
  const { rules, realTime } = definition;
  return rules.seats(setup) === 2 && (!realTime || definition.online !== undefined);
}

/** Returns the presets that can be played online, which may be none. */
export function onlinePresets(definition: Definition): string[] {
  const { presets } = definition;
  return Object.keys(presets).filter((preset) => playsOnline(definition, presets[preset]!));
}
