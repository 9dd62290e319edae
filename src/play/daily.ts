import * as v from 'valibot';
import { seedOfDay } from '../engine/daily-seed.ts';
import { defaultPreset, type Definition } from '../engine/definition.ts';
import type { GameTypes } from '../engine/game.ts';
import { checked } from '../engine/schema.ts';
import { seeded } from '../engine/seed.ts';
import { choosePreset, type GameChoice, withChanges } from './choice.ts';
import { type Day, daysBefore, today } from './days.ts';
import type { FinishedGame } from './record-keeping.ts';
import type { Store } from './store.ts';

export const dailyResultsSchema = v.record(
  v.string(),
  v.object({
    figures: v.array(v.object({ name: v.string(), value: v.number() })),
    helped: v.boolean(),
    /** The speed as a percentage, if the game was slowed down. */
    pace: v.optional(v.number()),
    endedAt: v.optional(v.string()),
  }),
);

/** One game's results, by day. */
export type DailyResults = v.InferOutput<typeof dailyResultsSchema>;

/** A finished challenge. `isFirst` is false for a second try, which does not count. */
export interface DailyOutcome {
  readonly day: Day;
  readonly result: DailyResults[Day];
  readonly streak: number;
  readonly isFirst: boolean;
}

export async function challengeOf<K extends GameTypes>(
  definition: Definition<K>,
  day: Day,
): Promise<GameChoice<K>> {
  const { id } = definition.rules;
  const { preset, changes = {} } = (await definition.daily?.(
    seeded(`${seedOfDay(day)}/${id}`),
  )) ?? { preset: defaultPreset(definition) };
  return withChanges(definition, choosePreset(definition, preset), changes);
}

/** Returns a link that starts this day's challenge, on whatever day it is opened. */
export function dailyLink(game: string, day: Day): string {
  return `#/${game}/daily/${day}`;
}

export async function loadDailyResults(store: Store, game: string): Promise<DailyResults> {
  return (await store.read(`daily/${game}`, (data) => v.parse(dailyResultsSchema, data))) ?? {};
}

/** Counts the consecutive days played up to `day`, which itself need not be played yet. */
export function streakOf(dailyResults: DailyResults, day: Day): number {
  const skipped = day in dailyResults ? 0 : 1;
  let streak = 0;
  while (daysBefore(day, skipped + streak) in dailyResults) streak++;
  return streak;
}

/**
 * Records the first result of a day's challenge. Yesterday's and tomorrow's challenges count too,
 * since a game may run past midnight, and a link may come from a friend in another time zone.
 */
export async function recordDaily<K extends GameTypes>(
  store: Store,
  day: Day,
  { definition, setup, measures, assisted, pace, endedAt }: FinishedGame<K>,
): Promise<DailyOutcome | undefined> {
  const { id } = definition.rules;
  const endedOn = today(new Date(endedAt));
  if (![-1, 0, 1].some((count) => day === daysBefore(endedOn, count))) return undefined;
  const expectedSetup = checked(definition.rules.setup, (await challengeOf(definition, day)).setup);
  if (measures.length === 0 || JSON.stringify(expectedSetup) !== JSON.stringify(setup))
    return undefined;

  const dailyResults = await loadDailyResults(store, id);
  if (!(day in dailyResults)) {
    const figures = measures.map(({ name, value }) => ({ name, value }));
    dailyResults[day] = { figures, helped: assisted, pace, endedAt };
    await store.write({ [`daily/${id}`]: dailyResults });
  }
  const result = dailyResults[day]!;
  return { day, result, streak: streakOf(dailyResults, day), isFirst: result.endedAt === endedAt };
}
