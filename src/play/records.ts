import * as v from 'valibot';
import type { Store } from './store.ts';

const headingSchema = v.object({
  preset: v.string(),
  /** The options that differ from the preset's. */
  options: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
  /** Set by a game whose records go by something else, such as a cave. */
  name: v.optional(v.string()),
  /** The speed of slowed games, in per cent. */
  pace: v.optional(v.number()),
  /** Set on a sheet of games that had help, and so set no record. */
  helped: v.optional(v.literal(true)),
});

const sheetSchema = v.object({
  heading: headingSchema,
  /** Tells apart levels of one name, such as a cave before and after a change. */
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
  /** The latest, oldest first: alone, with the value of the first best; or else against computers. */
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

/** A game's sheets, the one last played first. */
export async function recordsOf(store: Store, game: string): Promise<RecordSheet[]> {
  return (await store.read(`records/${game}`, (data) => v.parse(sheetsSchema, data))) ?? [];
}

/** The sheet for a game's card: the last played without help, with a preset's own options if any is. */
export async function leadingSheet(store: Store, game: string): Promise<RecordSheet | undefined> {
  const sheets = (await recordsOf(store, game)).filter(({ heading }) => !heading.helped);
  const isUsual = ({ heading: { options, pace } }: RecordSheet): boolean =>
    Object.keys(options).length === 0 && pace === undefined;
  return sheets.find(isUsual) ?? sheets[0];
}
