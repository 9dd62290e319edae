import * as v from 'valibot';
import { type Definition, defaultPreset, presetOf } from '../engine/definition.ts';
import type { Kinds } from '../engine/game.ts';
import { Problem } from '../engine/phrase.ts';
import { type Billing, PERSON, type Player } from '../engine/replay.ts';
import { checked } from '../engine/schema.ts';
import type { Shelf } from './shelf.ts';

/** What New game asks for. */
export interface Choice<K extends Kinds = Kinds> extends Billing {
  readonly setup: K['setup'];
}

const schema = v.object({ preset: v.string(), players: v.array(v.string()), setup: v.unknown() });

/** A preset as it comes, for the given players as far as they fit. */
export function choosePreset<K extends Kinds>(
  definition: Definition<K>,
  preset = defaultPreset(definition),
  players: readonly Player[] = [],
): Choice<K> {
  const setup = presetOf(definition, preset);
  return { preset, setup, players: seat(definition, setup, players) };
}

/** A player for each seat. A new seat goes to a middling computer, the first to a person. */
export function seat<K extends Kinds>(
  definition: Definition<K>,
  setup: K['setup'],
  players: readonly Player[],
): Player[] {
  const { rules, bots } = definition;
  return Array.from({ length: rules.seats(setup) }, (_, index) => {
    const player = players[index];
    if (player !== undefined && (player === PERSON || bots?.ids.includes(player))) return player;
    return index > 0 && bots ? bots.usual : PERSON;
  });
}

export function withChanges<K extends Kinds>(
  definition: Definition<K>,
  choice: Choice<K>,
  changes: Partial<K['setup']>,
): Choice<K> {
  const setup = { ...choice.setup, ...changes };
  return { ...choice, setup, players: seat(definition, setup, choice.players) };
}

export function withPreset<K extends Kinds>(
  definition: Definition<K>,
  choice: Choice<K>,
  preset: string,
): Choice<K> {
  const fresh = choosePreset(definition, preset, choice.players);
  return withChanges(definition, fresh, definition.carry?.(choice.setup, fresh.setup) ?? {});
}

/** Why a choice cannot be played, if it cannot. */
export function faultOf({ rules }: Definition, { setup }: Choice): Problem | undefined {
  try {
    checked(rules.setup, setup);
    return undefined;
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}

/** Throws if the data is no choice of this game. */
export function parseChoice<K extends Kinds>(definition: Definition<K>, data: unknown): Choice<K> {
  const { preset, players, setup: unchecked } = v.parse(schema, data);
  const setup = checked(definition.rules.setup, unchecked);
  return { preset, setup, players: seat(definition, setup, players) };
}

export async function lastChoice<K extends Kinds>(
  shelf: Shelf,
  definition: Definition<K>,
): Promise<Choice<K>> {
  const key = `choice/${definition.rules.id}`;
  const stored = await shelf.read(key, (data) => parseChoice(definition, data));
  return stored ?? choosePreset(definition);
}

export function rememberChoice(shelf: Shelf, game: string, choice: Choice): Promise<void> {
  return shelf.write({ [`choice/${game}`]: choice });
}

/** Eighty bits, since a seed that could be guessed would give the secrets away. */
export function freshSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => (byte % 32).toString(32)).join('');
}
