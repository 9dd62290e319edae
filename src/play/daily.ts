import * as v from 'valibot';
import { dayOfSeed, seedOfDay } from '../engine/daily-seed.ts';
import type { Definition } from '../engine/definition.ts';
import type { Kinds } from '../engine/game.ts';
import { Problem } from '../engine/phrase.ts';
import { seeded } from '../engine/random.ts';
import { checked } from '../engine/schema.ts';
import { DAILIES } from '../games/dailies.ts';
import { type Choice, choosePreset, withChanges } from './choice.ts';
import { type Day, daysBefore, today } from './days.ts';
import type { FinishedGame } from './record-keeping.ts';
import type { Shelf } from './shelf.ts';
import type { Table } from './table.ts';

export const diarySchema = v.record(
  v.string(),
  v.object({
    figures: v.array(v.object({ name: v.string(), value: v.number() })),
    helped: v.boolean(),
    /** The speed of a slowed game, in per cent. */
    pace: v.optional(v.number()),
    endedAt: v.optional(v.string()),
  }),
);

/** One game's results, by day. */
export type Diary = v.InferOutput<typeof diarySchema>;

/** A finished challenge. `isFirst` is false for a second try, which does not count. */
export interface DailyStanding {
  readonly day: Day;
  readonly result: Diary[Day];
  readonly streak: number;
  readonly isFirst: boolean;
}

export async function challengeOf<K extends Kinds>(
  definition: Definition<K>,
  day: Day,
): Promise<Choice<K>> {
  const { id } = definition.rules;
  const { preset, changes = {} } = await DAILIES[id]!(seeded(`${seedOfDay(day)}/${id}`));
  return withChanges(definition, choosePreset(definition, preset), changes);
}

/** The day's link, which deals the same challenge on whatever day it is opened. */
export function dailyLink(game: string, day: Day): string {
  return `#/${game}/daily/${day}`;
}

/**
 * What starts a day's challenge on a table; undefined if it is under way there already. Throws a
 * Problem for a day that has not begun anywhere.
 */
export async function dailyStarter(table: Table, day = today()): Promise<(() => void) | undefined> {
  const seed = seedOfDay(day);
  const isDate = dayOfSeed(seed) && !Number.isNaN(Date.parse(day)) && daysBefore(day, 0) === day;
  if (!isDate) throw new Problem('link-damaged');
  if (day > daysBefore(today(), -1)) throw new Problem('daily-not-yet', { day });
  const choice = await challengeOf(table.definition, day);
  const isUnderWay = table.isUnderWay && table.session.seed === seed;
  return isUnderWay ? undefined : () => table.start(choice, seed);
}

export async function diaryOf(shelf: Shelf, game: string): Promise<Diary> {
  return (await shelf.read(`daily/${game}`, (data) => v.parse(diarySchema, data))) ?? {};
}

/** The days in a row up to `day`. One that is still open breaks nothing. */
export function streakOf(diary: Diary, day: Day): number {
  const open = day in diary ? 0 : 1;
  let streak = 0;
  while (daysBefore(day, open + streak) in diary) streak++;
  return streak;
}

/**
 * Enters the first result of a day's challenge. Yesterday's and tomorrow's count too, since a game
 * may run on past midnight, and a link may come from a friend in another time zone.
 */
export async function enterDaily<K extends Kinds>(
  shelf: Shelf,
  day: Day,
  { definition, setup, measures, assisted, pace, endedAt }: FinishedGame<K>,
): Promise<DailyStanding | undefined> {
  const { id } = definition.rules;
  const endedOn = today(new Date(endedAt));
  if (![-1, 0, 1].some((count) => day === daysBefore(endedOn, count))) return undefined;
  const wanted = checked(definition.rules.setup, (await challengeOf(definition, day)).setup);
  if (measures.length === 0 || JSON.stringify(wanted) !== JSON.stringify(setup)) return undefined;

  const diary = await diaryOf(shelf, id);
  if (!(day in diary)) {
    const figures = measures.map(({ name, value }) => ({ name, value }));
    diary[day] = { figures, helped: assisted, pace, endedAt };
    await shelf.write({ [`daily/${id}`]: diary });
  }
  const result = diary[day]!;
  return { day, result, streak: streakOf(diary, day), isFirst: result.endedAt === endedAt };
}
