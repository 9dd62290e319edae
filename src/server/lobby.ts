import { setTimeout as sleep } from 'node:timers/promises';
import { type IRoomCache, matchMaker } from '@colyseus/core';
import { Problem } from '../engine/message.ts';
import type { JoinRequest, OpenRequest } from '../engine/protocol.ts';
import type { Terms } from '../engine/room-terms.ts';
import { ColyseusRoom, type RoomOptions, type Ticket } from './colyseus-room.ts';
import { directory, type Listing } from './directory.ts';
import { LIMITS } from './limits.ts';
import { parseJournal } from './room/journal.ts';
import { openingEntries } from './room/opening.ts';
import { Room } from './room/room.ts';
import { freshCode, freshRoomId, hashOf } from './room/secrets.ts';
import type { MatchStore } from './store.ts';

export const ROOM_TYPE = 'match';
/** A process that takes longer than this to load a room is assumed to be dead. */
const LOCK_SECONDS = 3;
const POLL_MS = 50;

export interface Reservation {
  /** Where a Colyseus client is to connect, below `/online/`. */
  readonly path: string;
}

/** Creates and finds rooms. If no process has a room in memory, this one loads it. */
export class Lobby {
  readonly #store: MatchStore;
  readonly #peerAddress: string;
  readonly #report: (error: unknown) => void;
  readonly #connections = new Map<string, number>();
  readonly #lookups = new Map<string, Promise<Listing>>();
  readonly #liveRooms = new Map<string, { listing: Listing; adapter: ColyseusRoom }>();
  #isReconciling = false;

  constructor(store: MatchStore, peerAddress: string, report: (error: unknown) => void) {
    this.#store = store;
    this.#peerAddress = peerAddress;
    this.#report = report;
  }

  get size(): number {
    return this.#liveRooms.size;
  }

  async open(request: OpenRequest, address: string): Promise<{ room: string; code?: string }> {
    const room = freshRoomId();
    for (;;) {
      const code = request.format === 'friend' ? undefined : freshCode();
      const entries = await openingEntries(request, code);
      if (await this.#store.create(room, hashOf(address), entries, code)) return { room, code };
    }
  }

  async join(request: JoinRequest, address: string): Promise<Reservation> {
    const { room } = request;
    const ticket: Ticket = { call: request, address };
    const listing = await this.#find(room);
    // A process that hangs is found out by a timeout. The journal makes it safe to take its room.
    return reserve(room, listing, ticket).catch(async () =>
      reserve(room, await this.#find(room, listing), ticket).catch(() => {
        throw new Problem('room-moved');
      }),
    );
  }

  /** What a room plays, so that a bot can be made ready before it takes a seat. */
  async termsOf(id: string): Promise<Terms> {
    const { roomId } = await this.#find(id);
    return matchMaker.remoteRoomCall<Terms>(roomId, 'terms').catch(() => {
      throw new Problem('room-moved');
    });
  }

  /** Lists rooms again that Redis has lost, and closes those that another process took over. */
  async reconcile(): Promise<void> {
    // While Redis is down, the previous call is still pending.
    if (this.#isReconciling) return;
    this.#isReconciling = true;
    await Promise.allSettled(
      Array.from(this.#liveRooms, async ([id, live]) => {
        const listed = await directory.find(id);
        if (this.#liveRooms.get(id) !== live) return;
        if (!listed) await directory.list(id, live.listing);
        else if (listed.roomId !== live.listing.roomId) live.adapter.shut({ id: 'room-moved' });
      }),
    );
    this.#isReconciling = false;
  }

  close(): void {
    for (const { adapter } of this.#liveRooms.values()) adapter.shut({ id: 'room-moved' });
  }

  /** Concurrent requests for the same room share one lookup. A `stale` listing is passed over. */
  #find(id: string, stale?: Listing): Promise<Listing> {
    const key = `${id} ${stale?.roomId}`;
    const lookup =
      this.#lookups.get(key) ??
      this.#findOrLoad(id, stale).finally(() => this.#lookups.delete(key));
    this.#lookups.set(key, lookup);
    return lookup;
  }

  async #findRunning(id: string, stale: Listing | undefined): Promise<Listing | undefined> {
    const own = this.#liveRooms.get(id)?.listing;
    if (own) return own;
    const listing = await directory.find(id);
    const isUsable =
      listing && listing.roomId !== stale?.roomId && listing.processId !== matchMaker.processId;
    return isUsable && (await directory.isRunning(listing)) ? listing : undefined;
  }

  async #findOrLoad(id: string, stale: Listing | undefined): Promise<Listing> {
    const { presence } = matchMaker;
    const lock = `loading:${id}`;
    for (let waited = 0; ; waited += POLL_MS) {
      const listing = await this.#findRunning(id, stale);
      if (listing) return listing;
      if ((await presence.incr(lock)) === 1 || waited >= LOCK_SECONDS * 1000) break;
      await sleep(POLL_MS);
    }
    try {
      return (await this.#findRunning(id, stale)) ?? (await this.#load(id));
    } finally {
      presence.del(lock);
    }
  }

  async #load(id: string): Promise<Listing> {
    if (this.#liveRooms.size >= LIMITS.liveRooms) throw new Problem('server-full');
    const { pages, append } = await this.#store.read(id);
    const { entries, isMigrated } = parseJournal(pages);
    const room = await Room.load(entries, {
      write: append,
      fail: (error) => live.adapter.onUncaughtException(error),
    });
    // Writing an empty page locks out any process that still believes it owns the room.
    await append([]);
    if (isMigrated) await append(entries);
    const options: RoomOptions = {
      room,
      connections: this.#connections,
      report: this.#report,
      onShut: () => {
        if (this.#liveRooms.get(id) === live) this.#liveRooms.delete(id);
        directory.unlist(id, live.listing).catch(this.#report);
      },
    };
    const { roomId, processId } = await matchMaker.createRoom(ROOM_TYPE, {
      options: () => options,
    });
    const live = {
      listing: { roomId, processId, peerAddress: this.#peerAddress },
      adapter: matchMaker.getLocalRoomById(roomId) as ColyseusRoom,
    };
    this.#liveRooms.set(id, live);
    await directory.list(id, live.listing);
    return live.listing;
  }
}

async function reserve(id: string, listing: Listing, ticket: Ticket): Promise<Reservation> {
  const { sessionId } = await matchMaker.reserveSeatFor(listing as Listing & IRoomCache, ticket);
  return { path: `${id}/${listing.processId}/${listing.roomId}?sessionId=${sessionId}` };
}
