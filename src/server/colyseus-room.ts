import { type Client, Room as BaseRoom } from '@colyseus/core';
import * as v from 'valibot';
import type { WebSocket } from 'ws';
import { type Message, Problem } from '../engine/message.ts';
import {
  CHANNEL,
  type ClientMessage,
  clientMessageSchema,
  type JoinRequest,
  MAX_MESSAGE_BYTES,
  MAX_REQUEST_BYTES,
} from '../engine/protocol.ts';
import type { Terms } from '../engine/room-terms.ts';
import { JOINED } from './guarded-socket.ts';
import { LIMITS, RateLimit } from './limits.ts';
import { Member } from './room/member.ts';
import type { Room } from './room/room.ts';

const OPEN = 1;

export interface RoomOptions {
  readonly room: Room;
  /** How many connections each address has to this process. */
  readonly connections: Map<string, number>;
  readonly report: (error: unknown) => void;
  /** Called once the room takes no more clients. */
  readonly onShut: () => void;
}

export interface Ticket {
  readonly call: JoinRequest;
  readonly address: string;
}

interface ClientState {
  readonly member: Member;
  readonly address: string;
  /** A timeout that runs until the client has confirmed that it joined. */
  readonly handshake: NodeJS.Timeout;
}

const messageRate = new RateLimit(LIMITS.messageWindowSeconds);

function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
}

function isCostly(message: ClientMessage): boolean {
  return message.kind === 'replay' || (message.kind === 'host' && message.command.do === 'plan');
}

/** The only Colyseus room type. It polices the connections, and leaves all else to `Room`. */
export class ColyseusRoom extends BaseRoom {
  // Colyseus would otherwise run a timer in each room to sync shared state, which is not used.
  override patchRate = 0;
  override autoDispose = false;

  readonly #clientStates = new Map<Client, ClientState>();
  #options!: RoomOptions;
  #idleTimer: NodeJS.Timeout | undefined;
  #isShut = false;

  /** Colyseus copies a room's options, so they are passed in a function. */
  override onCreate({ options }: { options: () => RoomOptions }): void {
    this.#options = options();
    this.onMessage(CHANNEL, (client, bytes: Buffer) => this.#receive(client, bytes));
    this.#startIdleTimer();
  }

  override onJoin(client: Client, { call, address }: Ticket): void {
    const { connections, room } = this.#options;
    const socket = client.ref as WebSocket;
    const member = new Member({
      send(bytes) {
        if (socket.bufferedAmount > LIMITS.backlogBytes) socket.terminate();
        else client.sendBytes(CHANNEL, bytes);
      },
      close: () => client.leave(),
    });
    const handshake = setTimeout(() => socket.terminate(), LIMITS.handshakeMs);
    this.#clientStates.set(client, { member, address, handshake });
    connections.set(address, (connections.get(address) ?? 0) + 1);
    clearTimeout(this.#idleTimer);
    socket.once(JOINED, () => {
      const most = LIMITS.connectionsPerAddress;
      clearTimeout(handshake);
      if (this.#isShut) member.dismiss({ id: 'room-moved' });
      else if (connections.get(address)! <= most) room.arrive(member, call);
      else member.dismiss({ id: 'too-many-connections', values: { most } });
    });
  }

  override onLeave(client: Client): void {
    const state = this.#clientStates.get(client);
    if (!state) return;
    const { connections, room } = this.#options;
    const remaining = connections.get(state.address)! - 1;
    if (remaining > 0) connections.set(state.address, remaining);
    else connections.delete(state.address);
    clearTimeout(state.handshake);
    this.#clientStates.delete(client);
    room.leave(state.member);
    if (this.#clientStates.size === 0 && !this.#isShut) this.#startIdleTimer();
  }

  override onUncaughtException(error: unknown): void {
    if (!(error instanceof Problem)) this.#options.report(error);
    this.shut(error instanceof Problem ? error : { id: 'server-fault' });
  }

  /** Other processes ask for this by name. */
  get terms(): Terms {
    return this.#options.room.terms;
  }

  /** Disconnects everyone. Clients that reconnect get the room as it was last stored. */
  shut(reason: Message): void {
    if (this.#isShut) return;
    this.#isShut = true;
    clearTimeout(this.#idleTimer);
    this.#options.room.close();
    this.#options.onShut();
    for (const { member } of this.#clientStates.values()) member.dismiss(reason);
    void this.disconnect();
  }

  async #receive(client: Client, bytes: Buffer): Promise<void> {
    const member = this.#clientStates.get(client)?.member;
    if (!member || (client.ref as WebSocket).readyState !== OPEN) return;
    // Only a host's plan may be large, since it can hold a deck or a cave.
    const isTooLarge = bytes.length > (member.isHost ? MAX_REQUEST_BYTES : MAX_MESSAGE_BYTES);
    const parsed = v.safeParse(clientMessageSchema, isTooLarge ? undefined : parseJson(bytes));
    const cost = parsed.success && isCostly(parsed.output) ? LIMITS.costlyMessage : 1;
    const most = LIMITS.messagesPerSecond;
    if (!(await messageRate.take(client.sessionId, most, cost)))
      member.dismiss({ id: 'too-frequent', values: { most } });
    else if (parsed.success) this.#options.room.handleMessage(member, parsed.output);
    else member.refuse({ id: isTooLarge ? 'message-too-large' : 'malformed-message' });
  }

  #startIdleTimer(): void {
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => this.shut({ id: 'room-moved' }), LIMITS.lingerMs).unref();
  }
}
