import * as v from 'valibot';
import type { Store } from './store.ts';

const headingSchema = v.object({
  preset: v.string(),
  /** The options that differ from the preset's. */
  options: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
  /** Set by a game that groups its records by something other than options, such as by cave. */
  name: v.optional(v.string()),
  /** Set for a level of the course, unless the game gives it a name. */
  level: v.optional(v.number()),
  /** The speed as a percentage, if the games were slowed down. */
  pace: v.optional(v.number()),
  /** Set on a sheet of assisted games, which set no records. */
  helped: v.optional(v.literal(true)),
});

const sheetSchema = v.object({
  heading: headingSchema,
  /** Distinguishes levels with the same name, such as a cave before and after an edit. */
  edition: v.optional(v.string()),
  played: v.number(),
  bests: v.array(
    v.object({
      name: v.string(),
      value: v.number(),
      better: v.picklist(['less', 'more']),
      date: v.string(),
    }),
  ),
  tallies: v.array(
    v.object({ bot: v.string(), won: v.number(), lost: v.number(), drawn: v.number() }),
  ),
  /** Recent games, oldest first. Solo games have their first measure, bot games their outcomes. */
  games: v.array(
    v.object({
      date: v.string(),
      value: v.optional(v.number()),
      outcomes: v.optional(v.record(v.string(), v.string())),
    }),
  ),
});

export const sheetsSchema = v.array(sheetSchema);

export type RecordHeading = v.InferOutput<typeof headingSchema>;
/** The records of one way to play a game. */
export type RecordSheet = v.InferOutput<typeof sheetSchema>;

export type Best = RecordSheet['bests'][number];

/** Loads a game's sheets, with the most recently played first. */
export async function recordsOf(store: Store, game: string): Promise<RecordSheet[]> {
  return (await store.read(`records/${game}`, (data) => v.parse(sheetsSchema, data))) ?? [];
}

/** The sheet for a game's card: the latest unassisted one, preferring one with default options. */
export async function leadingSheet(store: Store, game: string): Promise<RecordSheet | undefined> {
  const sheets = (await recordsOf(store, game)).filter(
    ({ heading }) => !heading.helped && !heading.level,
  );
  const isDefault = ({ heading: { options, pace } }: RecordSheet): boolean =>
    Object.keys(options).length === 0 && pace === undefined;
  return sheets.find(isDefault) ?? sheets[0];
}
