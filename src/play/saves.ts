import * as v from 'valibot';
import { checkReplay, type Replay } from '../engine/replay.ts';
import { seatProfilesSchema } from './profiles/seats.ts';
import { seriesSchema } from './series.ts';
import type { Store } from './store.ts';

/** The limit on replaced, unfinished matches saved for each game, not counting imported ones. */
const MAX_WAITING = 10;
/** This many of the most recent are always saved, however short they are. */
const RECENT_ALWAYS_KEPT = 3;
const IMPORTED_PREFIX = 'import-';

const entrySchema = v.pipe(v.tuple([v.number(), v.number(), v.unknown()]), v.readonly());

const saveSchema = v.object({
  assisted: v.boolean(),
  replay: v.pipe(v.unknown(), v.transform(checkReplay)),
  /** The steps that Redo would bring back. */
  undone: v.optional(v.array(v.array(entrySchema))),
  /** The lowest speed at which it was played, as a percentage. */
  pace: v.optional(v.number()),
  /** When the match last ended. The records identify a game by this date. */
  endedAt: v.optional(v.string()),
  /** The bot that finished the match for the player. */
  standIn: v.optional(v.string()),
  /** Present if the match is a round of a series. */
  series: v.optional(seriesSchema),
  profiles: v.optional(seatProfilesSchema),
});

/** A match in the form in which it is stored. */
export type Save = v.InferOutput<typeof saveSchema>;

/** Throws if the data is not a save. Its moves are checked only when it is played back. */
export function parseSave(data: unknown): Save {
  return v.parse(saveSchema, data);
}

/**
 * A game under way is stored as `save`. A finished or untouched game is stored as `last`, and is
 * restored only when the player returns to it, as on a reload. A replaced game is `previous` while
 * Undo can restore it, and after that is "waiting", under a key with `previous` as its prefix.
 */
export type Slot = 'save' | 'last' | 'previous';

export function slotKey(slot: Slot, game: string): string {
  return `${slot}/${game}`;
}

/** The key includes the time and move count, so old saves can be pruned without reading them. */
export function waitingKey({ game, log }: Replay): string {
  return `previous/${game}/${Date.now()}-${log.length}-${Math.random().toString(36).slice(2, 6)}`;
}

export function importedKey(game: string, number: number): string {
  return `previous/${game}/${IMPORTED_PREFIX}${number}`;
}

export function isImported(key: string): boolean {
  return key.split('/')[2]?.startsWith(IMPORTED_PREFIX) ?? false;
}

/** Returns the keys of a game's waiting matches: imported ones first, then newest first. */
export async function waitingKeys(store: Store, game: string): Promise<string[]> {
  const prefix = `previous/${game}/`;
  return (await store.keys(prefix))
    .map((rest) => prefix + rest)
    .sort()
    .reverse();
}

/** Given the waiting keys, newest first, returns those over the limit. The shortest matches go. */
export function keysToPrune(keys: readonly string[]): string[] {
  const lengthOf = (key: string): number => Number(key.split('-').at(-2));
  return keys
    .filter((key) => !isImported(key))
    .slice(RECENT_ALWAYS_KEPT)
    .sort((one, other) => lengthOf(other) - lengthOf(one))
    .slice(MAX_WAITING - RECENT_ALWAYS_KEPT);
}

/** The games for which the launcher offers Continue. */
export async function gamesUnderWay(store: Store): Promise<string[]> {
  const keys = (await store.keys('')).filter(
    (key) => key.startsWith('save/') || (key.startsWith('previous/') && isImported(key)),
  );
  return keys.map((key) => key.split('/')[1]!);
}
