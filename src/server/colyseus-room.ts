import { type Client, Protocol, Room as BaseRoom } from '@colyseus/core';
import * as v from 'valibot';
import type { WebSocket } from 'ws';
import { type Message, Problem } from '../engine/message.ts';
import {
  CHANNEL,
  clientMessageSchema,
  type JoinRequest,
  MAX_MESSAGE_BYTES,
} from '../engine/protocol.ts';
import { LIMITS, RateLimit } from './limits.ts';
import { Member } from './member.ts';
import type { RoomMatch } from './room-match.ts';
import { Room } from './room.ts';
import type { Journal } from './store.ts';

const OPEN = 1;

export interface RoomOptions {
  readonly id: string;
  readonly roomMatch: RoomMatch;
  readonly append: Journal['append'];
  /** Where other processes reach this one. */
  readonly peerAddress: string;
  /** How many connections each address has to this process. */
  readonly connections: Map<string, number>;
  readonly report: (error: unknown) => void;
}

export interface Ticket {
  readonly call: JoinRequest;
  readonly address: string;
}

interface ClientState extends Ticket {
  readonly member: Member;
  readonly allowance: RateLimit;
  /** A timeout that runs until the client has confirmed that it joined. */
  handshake: NodeJS.Timeout | undefined;
}

type Frame = Parameters<BaseRoom['_onMessage']>;

function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
}

/** The only Colyseus room type. It polices the connections, and leaves the match to `Room`. */
export class ColyseusRoom extends BaseRoom {
  // Colyseus would otherwise run a timer in each room to sync shared state, which is not used.
  override patchRate = 0;
  override autoDispose = false;

  readonly #clientStates = new Map<Client, ClientState>();
  #options!: RoomOptions;
  #room!: Room;
  #idleTimer: NodeJS.Timeout | undefined;

  override async onCreate({ furnish }: { furnish: () => RoomOptions }): Promise<void> {
    const { id, roomMatch, append, peerAddress } = (this.#options = furnish());
    this.roomId = id;
    this.#room = new Room(roomMatch, {
      write: append,
      fail: (error) => this.onUncaughtException(error),
    });
    this.#startIdleTimer();
    await this.setMetadata({ peerAddress });
  }

  override onJoin(client: Client, { call, address }: Ticket): void {
    const { connections } = this.#options;
    const socket = client.ref as WebSocket;
    const member = new Member({
      send(bytes) {
        if (socket.bufferedAmount > LIMITS.backlogBytes) socket.terminate();
        else client.sendBytes(CHANNEL, bytes);
      },
      close: () => client.leave(),
    });
    const allowance = new RateLimit(LIMITS.messagesPerSecond, LIMITS.orderBurstSeconds);
    const handshake = setTimeout(() => socket.terminate(), LIMITS.handshakeMs);
    this.#clientStates.set(client, { member, call, address, allowance, handshake });
    connections.set(address, (connections.get(address) ?? 0) + 1);
    clearTimeout(this.#idleTimer);
  }

  override onLeave(client: Client): void {
    const state = this.#clientStates.get(client);
    if (!state) return;
    const { connections } = this.#options;
    const remaining = connections.get(state.address)! - 1;
    if (remaining > 0) connections.set(state.address, remaining);
    else connections.delete(state.address);
    clearTimeout(state.handshake);
    this.#clientStates.delete(client);
    this.#room.leave(state.member);
    if (this.#clientStates.size === 0) this.#startIdleTimer();
  }

  override onDispose(): void {
    this.#room.close();
    clearTimeout(this.#idleTimer);
  }

  override onUncaughtException(error: unknown): void {
    if (!(error instanceof Problem)) this.#options.report(error);
    this.shut(error instanceof Problem ? error : { id: 'server-fault' });
  }

  /** Disconnects everyone. Clients that reconnect get the room as it was last stored. */
  shut(reason: Message): void {
    this.#room.close();
    for (const { member } of this.#clientStates.values()) member.dismiss(reason);
    // Colyseus would keep the closed room in memory for as long as anyone has a reservation.
    for (const timeout of Object.values(this.reservedSeatTimeouts)) clearTimeout(timeout);
    this.reservedSeats = {};
    void this.disconnect();
  }

  /** Colyseus trusts the lengths declared in a frame, so only the handshake is passed on to it. */
  protected override _onMessage(...[client, frame]: Frame): void {
    const state = this.#clientStates.get(client);
    if (!state || client.readyState !== OPEN) return;
    const { member, allowance } = state;
    if (!allowance.take()) {
      return member.dismiss({ id: 'too-frequent', values: { most: LIMITS.messagesPerSecond } });
    }
    if (frame.length > MAX_MESSAGE_BYTES) return member.refuse({ id: 'message-too-large' });
    if (frame[0] === Protocol.LEAVE_ROOM) return client.leave();
    if (state.handshake) {
      if (frame[0] !== Protocol.JOIN_ROOM) return client.leave();
      super._onMessage(client, frame);
      return this.#finishHandshake(state);
    }
    const isClientMessage = frame[0] === Protocol.ROOM_DATA_BYTES && frame[1] === CHANNEL;
    const parsed = v.safeParse(
      clientMessageSchema,
      isClientMessage ? parseJson(frame.subarray(2)) : undefined,
    );
    if (parsed.success) this.#room.handleMessage(member, parsed.output);
    else member.refuse({ id: 'malformed-message' });
  }

  #finishHandshake(state: ClientState): void {
    const { member, call, address } = state;
    const most = LIMITS.connectionsPerAddress;
    clearTimeout(state.handshake);
    state.handshake = undefined;
    if (this.#options.connections.get(address)! <= most) this.#room.arrive(member, call);
    else member.dismiss({ id: 'too-many-connections', values: { most } });
  }

  #startIdleTimer(): void {
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => void this.disconnect(), LIMITS.lingerMs).unref();
  }
}
