import * as v from 'valibot';
import { seedOfDay } from '../engine/daily-seed.ts';
import type { Definition } from '../engine/definition.ts';
import type { GameTypes } from '../engine/game.ts';
import { range } from '../engine/grid.ts';
import { checked } from '../engine/schema.ts';
import { seeded } from '../engine/seed.ts';
import { GAME_IDS } from '../games/catalogue.ts';
import type { DailyReport } from '../i18n/daily-wording.ts';
import { chooseChanged, type GameChoice } from './choice.ts';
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
    /** Set if it was played on a later day, and so counts for no streak. */
    isLate: v.optional(v.literal(true)),
  }),
);

/** One game's results, by day. */
export type DailyResults = v.InferOutput<typeof dailyResultsSchema>;

/** A finished challenge. `isFirst` is false for a second try, which does not count. */
export interface DailyOutcome extends DailyReport {
  readonly result: DailyResults[Day];
  readonly isFirst: boolean;
}

export async function challengeOf<K extends GameTypes>(
  definition: Definition<K>,
  day: Day,
): Promise<GameChoice<K>> {
  const rng = seeded(`${seedOfDay(day)}/${definition.rules.id}`);
  return chooseChanged(definition, await definition.daily?.(rng, day));
}

/** Returns a link that starts this day's challenge, on whatever day it is opened. */
export function dailyLink(game: string, day: Day): string {
  return `#/${game}/daily/${day}`;
}

export async function loadDailyResults(store: Store, game: string): Promise<DailyResults> {
  return (await store.read(`daily/${game}`, (data) => v.parse(dailyResultsSchema, data))) ?? {};
}

function isInTime(dailyResults: DailyResults, day: Day): boolean {
  return day in dailyResults && !dailyResults[day]!.isLate;
}

/** Counts the consecutive days played up to `day`, which itself need not be played yet. */
export function streakOf(dailyResults: DailyResults, day: Day): number {
  const skipped = isInTime(dailyResults, day) ? 0 : 1;
  let streak = 0;
  while (isInTime(dailyResults, daysBefore(day, skipped + streak))) streak++;
  return streak;
}

/** Whether each of the seven days up to this one counts for the streak. */
export function weekOf(dailyResults: DailyResults, day: Day): boolean[] {
  return range(7).map((index) => isInTime(dailyResults, daysBefore(day, 6 - index)));
}

/** The longest of the games' streaks today. */
export async function longestStreak(store: Store): Promise<number> {
  const all = await Promise.all(GAME_IDS.map((game) => loadDailyResults(store, game)));
  return Math.max(...all.map((dailyResults) => streakOf(dailyResults, today())));
}

/** What is told of a day that has been played, but for its par. */
export function reportOf(dailyResults: DailyResults, day: Day): Omit<DailyOutcome, 'isFirst'> {
  const result = dailyResults[day]!;
  const streak = result.isLate ? 0 : streakOf(dailyResults, day);
  return { day, result, streak, week: weekOf(dailyResults, day), par: undefined };
}

/**
 * Records the first result of a day's challenge. Yesterday's and tomorrow's challenges count for the streak too,
 * since a game may run past midnight, and a link may come from a friend in another time zone.
 */
export async function recordDaily<K extends GameTypes>(
  store: Store,
  day: Day,
  { definition, setup, measures, assisted, pace, endedAt }: FinishedGame<K>,
): Promise<DailyOutcome | undefined> {
  const { id } = definition.rules;
  const endedOn = today(new Date(endedAt));
  if (day > daysBefore(endedOn, -1)) return undefined;
  const expectedSetup = checked(definition.rules.setup, (await challengeOf(definition, day)).setup);
  if (measures.length === 0 || JSON.stringify(expectedSetup) !== JSON.stringify(setup))
    return undefined;

  const dailyResults = await loadDailyResults(store, id);
  if (!(day in dailyResults)) {
    const figures = measures.map(({ name, value }) => ({ name, value }));
    dailyResults[day] = {
      figures,
      helped: assisted,
      pace,
      endedAt,
      isLate: day < daysBefore(endedOn, 1) || undefined,
    };
    await store.write({ [`daily/${id}`]: dailyResults });
  }
  return { ...reportOf(dailyResults, day), isFirst: dailyResults[day]!.endedAt === endedAt };
}
