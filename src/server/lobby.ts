import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import { Problem } from '../engine/message.ts';
import type { JoinRequest, OpenRequest } from '../engine/protocol.ts';
import { ColyseusRoom, type RoomOptions, type Ticket } from './colyseus-room.ts';
import { LIMITS } from './limits.ts';
import { hashOf, openingEntries, RoomMatch } from './room-match.ts';
import type { MatchStore } from './store.ts';

const ROOM_TYPE = 'match';
/** A process that takes longer than this to read a room in is taken for dead. */
const LOCK_SECONDS = 3;
const POLL_MS = 50;

type Listing = Awaited<ReturnType<typeof matchMaker.handleCreateRoom>>;

export interface Reservation {
  /** Where a Colyseus client is to connect, below `/online/`. */
  readonly path: string;
}

/** Opens rooms and finds them. A room that no process has is read from the store by this one. */
export class Lobby {
  readonly #store: MatchStore;
  readonly #peerAddress: string;
  readonly #report: (error: unknown) => void;
  readonly #connections = new Map<string, number>();
  readonly #searches = new Map<string, Promise<Listing>>();
  readonly #live = new Set<ColyseusRoom>();
  #isReconciling = false;

  constructor(store: MatchStore, peerAddress: string, report: (error: unknown) => void) {
    this.#store = store;
    this.#peerAddress = peerAddress;
    this.#report = report;
    matchMaker
      .defineRoomType(ROOM_TYPE, ColyseusRoom)
      .on('create', (room: ColyseusRoom) => this.#live.add(room))
      .on('dispose', (room: ColyseusRoom) => this.#live.delete(room));
  }

  get size(): number {
    return this.#live.size;
  }

  async open(call: OpenRequest, address: string): Promise<string> {
    const id = Array.from(randomBytes(16), (byte) => (byte % 32).toString(32)).join('');
    await this.#store.create(id, hashOf(address), await openingEntries(call));
    return id;
  }

  async join(call: JoinRequest, address: string): Promise<Reservation> {
    const ticket: Ticket = { call, address };
    const listing = await this.#find(call.room);
    const { processId } = listing;
    const isOwn = processId === matchMaker.processId;
    // Redis drops a killed process's channel at once. One that hangs is known by its silence.
    if (isOwn || (await matchMaker.presence.channels(`p:${processId}`)).length > 0) {
      try {
        return await reserve(listing, ticket);
      } catch {
        const isAlive = isOwn || (await matchMaker.healthCheckProcessId(processId));
        if (isAlive) throw new Problem('room-moved');
      }
    }
    await matchMaker.driver.cleanup?.(processId);
    return reserve(await this.#find(call.room), ticket);
  }

  /** Where the process that has a room is reached. */
  async peerWith(id: string): Promise<string | undefined> {
    const listing = await matchMaker.driver.findOne({ roomId: id });
    return (listing?.metadata as Partial<RoomOptions> | undefined)?.peerAddress;
  }

  /** Lists rooms again that Redis has forgotten, and gives up those that another process took. */
  async reconcile(): Promise<void> {
    // While Redis is down, the last round is still waiting.
    if (this.#isReconciling) return;
    this.#isReconciling = true;
    await Promise.allSettled(
      Array.from(this.#live, async (room) => {
        const listing = await matchMaker.driver.findOne({ roomId: room.roomId });
        if (!this.#live.has(room)) return;
        if (!listing) await room.listing.save();
        else if (listing.processId !== matchMaker.processId) room.shut({ id: 'room-moved' });
      }),
    );
    this.#isReconciling = false;
  }

  close(): void {
    for (const room of this.#live) room.shut({ id: 'room-moved' });
  }

  /** Guests who come at once share one search. */
  #find(id: string): Promise<Listing> {
    const search =
      this.#searches.get(id) ?? this.#search(id).finally(() => this.#searches.delete(id));
    this.#searches.set(id, search);
    return search;
  }

  async #search(id: string): Promise<Listing> {
    const { presence, driver } = matchMaker;
    const lock = `loading:${id}`;
    const listed = async (): Promise<Listing | undefined> =>
      (matchMaker.getLocalRoomById(id) as ColyseusRoom | undefined)?.listing ??
      (await driver.findOne({ roomId: id }));
    for (let waited = 0; ; waited += POLL_MS) {
      const listing = await listed();
      if (listing) return listing;
      if ((await presence.incr(lock)) === 1 || waited >= LOCK_SECONDS * 1000) break;
      await sleep(POLL_MS);
    }
    try {
      return (await listed()) ?? (await this.#load(id));
    } finally {
      presence.del(lock);
    }
  }

  async #load(id: string): Promise<Listing> {
    if (this.#live.size >= LIMITS.liveRooms) throw new Problem('server-full');
    const { lines, append } = await this.#store.read(id);
    const roomMatch = await RoomMatch.from(lines);
    // An empty page shuts out any process that still believes the room to be its own.
    await append([]);
    const furnishing: RoomOptions = {
      id,
      roomMatch,
      append,
      peerAddress: this.#peerAddress,
      connections: this.#connections,
      report: this.#report,
    };
    return matchMaker.handleCreateRoom(ROOM_TYPE, { furnish: () => furnishing });
  }
}

async function reserve(listing: Listing, ticket: Ticket): Promise<Reservation> {
  const { sessionId } = await matchMaker.reserveSeatFor(listing, ticket);
  return { path: `${listing.processId}/${listing.roomId}?sessionId=${sessionId}` };
}
