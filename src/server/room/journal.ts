import * as v from 'valibot';
import { Problem } from '../../engine/message.ts';
import { count, planSchema, playerKind, resultSchema } from '../../engine/room-terms.ts';
import { migrate } from './journal-v1.ts';

export const FORMAT = 2;

const playerSchema = v.object({
  /** A computer has none. */
  tokenHash: v.string(),
  name: v.string(),
  kind: playerKind,
  /** The points from earlier games. */
  total: count,
  isRemoved: v.optional(v.boolean()),
  /** Set once the host has chosen the name. */
  isNameFixed: v.optional(v.boolean()),
});
export type PlayerRecord = v.InferOutput<typeof playerSchema>;

const switchesSchema = v.object({
  isLocked: v.boolean(),
  isPaused: v.boolean(),
  isClosed: v.boolean(),
});
export type Switches = v.InferOutput<typeof switchesSchema>;

const endSchema = v.object({
  result: resultSchema,
  /** By seat: the score that counts in the standings, and the figures that order equal scores. */
  scores: v.array(v.number()),
  extras: v.array(v.record(v.string(), v.number())),
});
export type MatchEnd = v.InferOutput<typeof endSchema>;

const entrySchema = v.variant('kind', [
  // Each game begins with all that is kept of the games before it.
  v.object({
    kind: v.literal('game'),
    format: v.literal(FORMAT),
    hostHash: v.optional(v.string()),
    code: v.optional(v.string()),
    number: count,
    plan: planSchema,
    players: v.array(playerSchema),
    switches: switchesSchema,
    firstMatch: count,
  }),
  v.object({ kind: v.literal('player'), index: count, player: playerSchema }),
  v.object({ kind: v.literal('switched'), switches: switchesSchema }),
  v.object({ kind: v.literal('phase'), phase: v.picklist(['playing', 'between', 'over']) }),
  v.object({ kind: v.literal('clock'), elapsed: count }),
  v.object({ kind: v.literal('match'), players: v.array(count), seed: v.string() }),
  v.object({
    kind: v.literal('played'),
    match: count,
    entries: v.array(v.tuple([count, count, v.unknown()])),
    time: count,
    heard: v.array(count),
  }),
  v.object({ kind: v.literal('ended'), match: count, end: endSchema }),
]);

/** One event in a room. Replaying a room's entries in order rebuilds its state. */
export type JournalEntry = v.InferOutput<typeof entrySchema>;
export type GameEntry = Extract<JournalEntry, { kind: 'game' }>;

const gameEntryKind = v.object({ kind: v.literal('game') });

/**
 * Returns the entries of a room's present game. `isMigrated` says that they were stored in an older
 * format, and must be written anew before any other.
 */
export function parseJournal(pages: readonly string[]): {
  entries: JournalEntry[];
  isMigrated: boolean;
} {
  try {
    const stored = pages.flatMap((page) => JSON.parse(page) as unknown[]);
    const start = stored.findLastIndex((entry) => v.is(gameEntryKind, entry));
    const isMigrated = start < 0 && stored.length > 0;
    const entries = v.parse(
      v.array(entrySchema),
      isMigrated ? migrate(stored) : stored.slice(start),
    );
    return { entries, isMigrated };
  } catch {
    throw new Problem('room-unreadable');
  }
}
