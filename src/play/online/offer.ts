import type { Definition } from '../../engine/definition.ts';
import type { PlayerId } from '../../engine/replay.ts';
import type { Plan } from '../../engine/room-terms.ts';
import { seeded } from '../../engine/seed.ts';
import { freshSeed, type GameChoice } from '../choice.ts';

/** The turn time limits to offer, in seconds. 0 means no limit. */
export const TURN_SECONDS = [0, 30, 60, 120, 300];

/** The number of seats and the pace of a bot are not chosen online. */
const OFFLINE_OPTIONS = ['players', 'snakes', 'wells', 'paceMs'];

export function onlineOptions(
  definition: Definition,
  setup: object,
  players: readonly PlayerId[],
): string[] {
  const names = definition.newGame?.options(setup, players) ?? [];
  return names.filter((name) => !OFFLINE_OPTIONS.includes(name));
}

/** A setup cut down to what the server needs of it. */
export function narrowed(definition: Definition, setup: object): object {
  return definition.newGame?.narrow?.(setup, seeded(freshSeed())) ?? setup;
}

export function planForFriends(
  definition: Definition,
  { preset, setup }: Omit<GameChoice, 'players'>,
  turnSeconds = 0,
): Plan {
  const { id: game, version: rules } = definition.rules;
  const limits = { turnSeconds, minutes: 0, firstTo: 1 };
  return { game, rules, preset, format: 'friend', setup: narrowed(definition, setup), ...limits };
}
