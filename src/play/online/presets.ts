import type { Definition } from '../../engine/definition.ts';
import type { GameTypes } from '../../engine/game.ts';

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
