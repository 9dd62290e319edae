import * as v from 'valibot';
import { tidyName } from '../../engine/online-names.ts';
import { freshSeed } from '../choice.ts';
import type { Store } from '../store.ts';
import { StoredCollection } from '../stored-collection.ts';
import type { Invitation } from './link.ts';

const NAME_KEY = 'online-name';
/** This is much longer than a server keeps an idle room. */
const FORGET_AFTER_MS = 30 * 24 * 60 * 60 * 1000;

export const seatSchema = v.object({
  link: v.string(),
  token: v.string(),
  /** Whether the server has confirmed that the token holds a seat. */
  isHeld: v.boolean(),
  isOver: v.boolean(),
  visitedAt: v.number(),
});
export type SavedSeat = v.InferOutput<typeof seatSchema>;

/** This device's seats, by room. */
export function seatsOn(store: Store): StoredCollection<SavedSeat> {
  return new StoredCollection(store, 'online-seat', (data) => v.parse(seatSchema, data));
}

export function freshToken(): string {
  return freshSeed() + freshSeed();
}

export async function holdsSeat(store: Store, { room }: Invitation): Promise<boolean> {
  return (await seatsOn(store).read(room))?.isHeld ?? false;
}

/** Lists this device's seats in unfinished games, newest first, and deletes expired seats. */
export async function seatsHeld(store: Store): Promise<SavedSeat[]> {
  const seats = seatsOn(store);
  const held: SavedSeat[] = [];
  for (const room of await seats.names()) {
    const seat = await seats.read(room);
    if (seat && Date.now() - seat.visitedAt > FORGET_AFTER_MS) await seats.remove(room);
    else if (seat?.isHeld && !seat.isOver) held.push(seat);
  }
  return held.toSorted((one, other) => other.visitedAt - one.visitedAt);
}

/** The name that the player last used online, or an empty string. */
export async function ownName(store: Store): Promise<string> {
  return (await store.read(NAME_KEY, (data) => v.parse(v.string(), data))) ?? '';
}

export function saveName(store: Store, name: string): Promise<void> {
  return store.write({ [NAME_KEY]: tidyName(name) });
}
