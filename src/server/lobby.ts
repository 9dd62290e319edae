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
/** A process that takes longer than this to load a room is assumed to be dead. */
const LOCK_SECONDS = 3;
const POLL_MS = 50;

type Listing = Awaited<ReturnType<typeof matchMaker.handleCreateRoom>>;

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
  readonly #liveRooms = new Set<ColyseusRoom>();
  #isReconciling = false;

  constructor(store: MatchStore, peerAddress: string, report: (error: unknown) => void) {
    this.#store = store;
    this.#peerAddress = peerAddress;
    this.#report = report;
    matchMaker
      .defineRoomType(ROOM_TYPE, ColyseusRoom)
      .on('create', (room: ColyseusRoom) => this.#liveRooms.add(room))
      .on('dispose', (room: ColyseusRoom) => this.#liveRooms.delete(room));
  }

  get size(): number {
    return this.#liveRooms.size;
  }

  async open(request: OpenRequest, address: string): Promise<string> {
    const id = Array.from(randomBytes(16), (byte) => (byte % 32).toString(32)).join('');
    await this.#store.create(id, hashOf(address), await openingEntries(request));
    return id;
  }

  async join(request: JoinRequest, address: string): Promise<Reservation> {
    const ticket: Ticket = { call: request, address };
    const listing = await this.#find(request.room);
    const { processId } = listing;
    const isOwn = processId === matchMaker.processId;
    // Redis drops a killed process's channel at once. A hung one is detected by a timeout.
    if (isOwn || (await matchMaker.presence.channels(`p:${processId}`)).length > 0) {
      try {
        return await reserve(listing, ticket);
      } catch {
        const isAlive = isOwn || (await matchMaker.healthCheckProcessId(processId));
        if (isAlive) throw new Problem('room-moved');
      }
    }
    await matchMaker.driver.cleanup?.(processId);
    return reserve(await this.#find(request.room), ticket);
  }

  /** Returns the address of the process that hosts a room. */
  async peerWith(id: string): Promise<string | undefined> {
    const listing = await matchMaker.driver.findOne({ roomId: id });
    return (listing?.metadata as Partial<RoomOptions> | undefined)?.peerAddress;
  }

  /** Registers rooms again that Redis has lost, and closes those that another process took over. */
  async reconcile(): Promise<void> {
    // While Redis is down, the previous call is still pending.
    if (this.#isReconciling) return;
    this.#isReconciling = true;
    await Promise.allSettled(
      Array.from(this.#liveRooms, async (room) => {
        const listing = await matchMaker.driver.findOne({ roomId: room.roomId });
        if (!this.#liveRooms.has(room)) return;
        if (!listing) await room.listing.save();
        else if (listing.processId !== matchMaker.processId) room.shut({ id: 'room-moved' });
      }),
    );
    this.#isReconciling = false;
  }

  close(): void {
    for (const room of this.#liveRooms) room.shut({ id: 'room-moved' });
  }

  /** Concurrent requests for the same room share one lookup. */
  #find(id: string): Promise<Listing> {
    const lookup =
      this.#lookups.get(id) ?? this.#findOrLoad(id).finally(() => this.#lookups.delete(id));
    this.#lookups.set(id, lookup);
    return lookup;
  }

  async #findOrLoad(id: string): Promise<Listing> {
    const { presence, driver } = matchMaker;
    const lock = `loading:${id}`;
    const findListing = async (): Promise<Listing | undefined> =>
      (matchMaker.getLocalRoomById(id) as ColyseusRoom | undefined)?.listing ??
      (await driver.findOne({ roomId: id }));
    for (let waited = 0; ; waited += POLL_MS) {
      const listing = await findListing();
      if (listing) return listing;
      if ((await presence.incr(lock)) === 1 || waited >= LOCK_SECONDS * 1000) break;
      await sleep(POLL_MS);
    }
    try {
      return (await findListing()) ?? (await this.#load(id));
    } finally {
      presence.del(lock);
    }
  }

  async #load(id: string): Promise<Listing> {
    if (this.#liveRooms.size >= LIMITS.liveRooms) throw new Problem('server-full');
    const { lines, append } = await this.#store.read(id);
    const roomMatch = await RoomMatch.from(lines);
    // Writing an empty page locks out any process that still believes it owns the room.
    await append([]);
    const options: RoomOptions = {
      id,
      roomMatch,
      append,
      peerAddress: this.#peerAddress,
      connections: this.#connections,
      report: this.#report,
    };
    return matchMaker.handleCreateRoom(ROOM_TYPE, { furnish: () => options });
  }
}

async function reserve(listing: Listing, ticket: Ticket): Promise<Reservation> {
  const { sessionId } = await matchMaker.reserveSeatFor(listing, ticket);
  return { path: `${listing.processId}/${listing.roomId}?sessionId=${sessionId}` };
}
