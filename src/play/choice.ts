import * as v from 'valibot';
import {
  defaultPreset,
  type Definition,
  type PresetChanges,
  presetOf,
} from '../engine/definition.ts';
import type { GameTypes } from '../engine/game.ts';
import { type MatchInfo, PERSON, type PlayerId } from '../engine/replay.ts';
import { checked } from '../engine/schema.ts';
import { type SeatProfiles, seatProfilesSchema } from './profiles/seats.ts';
import { firstToSchema } from './series.ts';
import type { Store } from './store.ts';

/** The options and players chosen in the New game form. */
export interface GameChoice<K extends GameTypes = GameTypes> extends MatchInfo {
  readonly setup: K['setup'];
  /** How many rounds win a series. Without it, a single match is played. */
  readonly firstTo?: number | undefined;
  readonly profiles?: SeatProfiles | undefined;
}

const schema = v.object({
  preset: v.string(),
  players: v.array(v.string()),
  setup: v.unknown(),
  firstTo: v.optional(firstToSchema),
  profiles: v.optional(seatProfilesSchema),
});

/** Returns a preset's default choice, keeping those of the given players that fit it. */
export function choosePreset<K extends GameTypes>(
  definition: Definition<K>,
  preset = defaultPreset(definition),
  players: readonly PlayerId[] = [],
): GameChoice<K> {
  const setup = presetOf(definition, preset);
  return { preset, setup, players: seat(definition, setup, players) };
}

/** Fills every seat. By default the first gets a person, and the others the last bot or the usual. */
export function seat<K extends GameTypes>(
  definition: Definition<K>,
  setup: K['setup'],
  players: readonly PlayerId[],
): PlayerId[] {
  const { rules, bots } = definition;
  return Array.from({ length: rules.seats(setup) }, (_, index) => {
    const player = players[index];
    if (player !== undefined && (player === PERSON || bots?.ids.includes(player))) return player;
    if (index === 0 || !bots) return PERSON;
    return players.findLast((each, at) => at > 0 && bots.ids.includes(each)) ?? bots.usual;
  });
}

export function withChanges<K extends GameTypes>(
  definition: Definition<K>,
  choice: GameChoice<K>,
  changes: Partial<K['setup']>,
): GameChoice<K> {
  const setup = definition.newGame?.change?.(choice.setup, changes) ?? {
    ...choice.setup,
    ...changes,
  };
  return { ...choice, setup, players: seat(definition, setup, choice.players) };
}

/** Without an argument, it is the first preset as it is. */
export function chooseChanged<K extends GameTypes>(
  definition: Definition<K>,
  { preset, changes }: Partial<PresetChanges> = {},
): GameChoice<K> {
  const choice = choosePreset(definition, preset);
  return changes ? withChanges(definition, choice, changes) : choice;
}

/** Throws if the data is not a valid choice for this game. */
export function parseChoice<K extends GameTypes>(
  definition: Definition<K>,
  data: unknown,
): GameChoice<K> {
  const choice = v.parse(schema, data);
  const setup = checked(definition.rules.setup, choice.setup);
  return { ...choice, setup, players: seat(definition, setup, choice.players) };
}

export async function lastChoice<K extends GameTypes>(
  store: Store,
  definition: Definition<K>,
): Promise<GameChoice<K>> {
  const key = `choice/${definition.rules.id}`;
  const stored = await store.read(key, (data) => parseChoice(definition, data));
  return stored ?? chooseChanged(definition, definition.newGame?.first);
}

export function rememberChoice(store: Store, game: string, choice: GameChoice): Promise<void> {
  return store.write({ [`choice/${game}`]: choice });
}

/** A seed has 80 random bits, since guessing it would reveal a game's hidden information. */
export function freshSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => (byte % 32).toString(32)).join('');
}
