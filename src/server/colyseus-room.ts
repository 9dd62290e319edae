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

interface Caller extends Ticket {
  readonly member: Member;
  readonly allowance: RateLimit;
  /** Runs until the client has said that it is in. */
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

/** The one kind of Colyseus room. It guards the connections, and leaves the match to an umpire. */
export class ColyseusRoom extends BaseRoom {
  // Colyseus would otherwise run a timer for each room, for a shared state that there is none of.
  override patchRate = 0;
  override autoDispose = false;

  readonly #callers = new Map<Client, Caller>();
  #furnishing!: RoomOptions;
  #room!: Room;
  #lingering: NodeJS.Timeout | undefined;

  override async onCreate({ furnish }: { furnish: () => RoomOptions }): Promise<void> {
    const { id, roomMatch, append, peerAddress } = (this.#furnishing = furnish());
    this.roomId = id;
    this.#room = new Room(roomMatch, {
      write: append,
      fail: (error) => this.onUncaughtException(error),
    });
    this.#linger();
    await this.setMetadata({ peerAddress });
  }

  override onJoin(client: Client, { call, address }: Ticket): void {
    const { connections } = this.#furnishing;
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
    this.#callers.set(client, { member, call, address, allowance, handshake });
    connections.set(address, (connections.get(address) ?? 0) + 1);
    clearTimeout(this.#lingering);
  }

  override onLeave(client: Client): void {
    const caller = this.#callers.get(client);
    if (!caller) return;
    const { connections } = this.#furnishing;
    const left = connections.get(caller.address)! - 1;
    if (left > 0) connections.set(caller.address, left);
    else connections.delete(caller.address);
    clearTimeout(caller.handshake);
    this.#callers.delete(client);
    this.#room.leave(caller.member);
    if (this.#callers.size === 0) this.#linger();
  }

  override onDispose(): void {
    this.#room.close();
    clearTimeout(this.#lingering);
  }

  override onUncaughtException(error: unknown): void {
    if (!(error instanceof Problem)) this.#furnishing.report(error);
    this.shut(error instanceof Problem ? error : { id: 'server-fault' });
  }

  /** Sends everyone away. Those who come back find the room as the store has it. */
  shut(reason: Message): void {
    this.#room.close();
    for (const { member } of this.#callers.values()) member.dismiss(reason);
    // Colyseus would keep the room, closed, for as long as anyone has a reservation.
    for (const timeout of Object.values(this.reservedSeatTimeouts)) clearTimeout(timeout);
    this.reservedSeats = {};
    void this.disconnect();
  }

  /** Colyseus trusts the lengths that a frame states, so it gets none but the handshake. */
  protected override _onMessage(...[client, frame]: Frame): void {
    const caller = this.#callers.get(client);
    if (!caller || client.readyState !== OPEN) return;
    const { member, allowance } = caller;
    if (!allowance.take()) {
      return member.dismiss({ id: 'too-frequent', values: { most: LIMITS.messagesPerSecond } });
    }
    if (frame.length > MAX_MESSAGE_BYTES) return member.refuse({ id: 'message-too-large' });
    if (frame[0] === Protocol.LEAVE_ROOM) return client.leave();
    if (caller.handshake) {
      if (frame[0] !== Protocol.JOIN_ROOM) return client.leave();
      super._onMessage(client, frame);
      return this.#welcome(caller);
    }
    const isOrder = frame[0] === Protocol.ROOM_DATA_BYTES && frame[1] === CHANNEL;
    const order = v.safeParse(
      clientMessageSchema,
      isOrder ? parseJson(frame.subarray(2)) : undefined,
    );
    if (order.success) this.#room.hear(member, order.output);
    else member.refuse({ id: 'malformed-message' });
  }

  #welcome(caller: Caller): void {
    const { member, call, address } = caller;
    const most = LIMITS.connectionsPerAddress;
    clearTimeout(caller.handshake);
    caller.handshake = undefined;
    if (this.#furnishing.connections.get(address)! <= most) this.#room.arrive(member, call);
    else member.dismiss({ id: 'too-many-connections', values: { most } });
  }

  #linger(): void {
    clearTimeout(this.#lingering);
    this.#lingering = setTimeout(() => void this.disconnect(), LIMITS.lingerMs).unref();
  }
}
