import * as v from 'valibot';
import { checkReplay, type Replay } from '../engine/replay.ts';
import type { Store } from './store.ts';

/** How many games that were pushed out wait for each game, not counting imported ones. */
const MOST_WAITING = 10;
/** Of those, the latest are kept however short they are. */
const LATEST_KEPT = 3;
const IMPORTED = 'import-';

const entrySchema = v.pipe(v.tuple([v.number(), v.number(), v.unknown()]), v.readonly());

const saveSchema = v.object({
  assisted: v.boolean(),
  replay: v.pipe(v.unknown(), v.transform(checkReplay)),
  /** The steps that Redo would bring back. */
  undone: v.optional(v.array(v.array(entrySchema))),
  /** The lowest speed at which it was played, in per cent. */
  pace: v.optional(v.number()),
  /** When it last came to an end. The records know a game by this date. */
  endedAt: v.optional(v.string()),
  /** The computer that finished it for the player. */
  standIn: v.optional(v.string()),
});

/** A match as a device keeps it. */
export type Save = v.InferOutput<typeof saveSchema>;

/** Throws if the data is no save. Whether its moves are legal shows only when it is played. */
export function parseSave(data: unknown): Save {
  return v.parse(saveSchema, data);
}

/**
 * A game under way is kept as `save`. One that is finished or untouched is `last`, and comes back
 * only on a return, such as a reload. One that another has pushed out is `previous` for as long as
 * Undo brings it back, and then waits under a key that begins with that one.
 */
export type Slot = 'save' | 'last' | 'previous';

export function slotKey(slot: Slot, game: string): string {
  return `${slot}/${game}`;
}

/** The key tells a game's age and length, so that none need be read to choose which to drop. */
export function waitingKey({ game, log }: Replay): string {
  return `previous/${game}/${Date.now()}-${log.length}-${Math.random().toString(36).slice(2, 6)}`;
}

export function importedKey(game: string, number: number): string {
  return `previous/${game}/${IMPORTED}${number}`;
}

export function isImported(key: string): boolean {
  return key.split('/')[2]?.startsWith(IMPORTED) ?? false;
}

/** The keys of a game's waiting matches: the imported ones, and then the latest first. */
export async function waitingKeys(store: Store, game: string): Promise<string[]> {
  const prefix = `previous/${game}/`;
  return (await store.keys(prefix))
    .map((rest) => prefix + rest)
    .sort()
    .reverse();
}

/** Which of the waiting matches, given latest first, are too many. The shortest go. */
export function surplusOf(keys: readonly string[]): string[] {
  const lengthOf = (key: string): number => Number(key.split('-').at(-2));
  return keys
    .filter((key) => !isImported(key))
    .slice(LATEST_KEPT)
    .sort((one, other) => lengthOf(other) - lengthOf(one))
    .slice(MOST_WAITING - LATEST_KEPT);
}

/** The games for which the launcher offers Continue. */
export async function gamesUnderWay(store: Store): Promise<string[]> {
  const keys = (await store.keys('')).filter(
    (key) => key.startsWith('save/') || (key.startsWith('previous/') && isImported(key)),
  );
  return keys.map((key) => key.split('/')[1]!);
}
