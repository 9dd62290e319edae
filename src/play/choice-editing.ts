// What a form does with a choice, beyond what starting a match needs.
import type { Definition } from '../engine/definition.ts';
import type { GameTypes } from '../engine/game.ts';
import { Problem } from '../engine/message.ts';
import { checked } from '../engine/schema.ts';
import { choosePreset, type GameChoice, withChanges } from './choice.ts';

export function withPreset<K extends GameTypes>(
  definition: Definition<K>,
  choice: GameChoice<K>,
  preset: string,
): GameChoice<K> {
  const fresh = { ...choice, ...choosePreset(definition, preset, choice.players) };
  return withChanges(
    definition,
    fresh,
    definition.newGame?.carry?.(choice.setup, fresh.setup) ?? {},
  );
}

/** Returns the validation error of a choice, if it has one. */
export function faultOf({ rules }: Definition, { setup }: GameChoice): Problem | undefined {
  try {
    checked(rules.setup, setup);
    return undefined;
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}
