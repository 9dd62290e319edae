import { Room } from 'colyseus.js';
import * as v from 'valibot';
import { type Message, Problem } from '../../engine/message.ts';
import { packer } from '../../engine/packer.ts';
import {
  CHANNEL,
  type ClientMessage,
  type JoinRequest,
  type ServerMessage,
  serverMessageSchema,
} from '../../engine/protocol.ts';
import { requestJson } from './requests.ts';
import { isTemporary, retryDelayMs } from './retry.ts';

/** After this long with no message the server is pinged. After twice as long it counts as lost. */
const IDLE_TIMEOUT_MS = 4000;
const CONNECT_TIMEOUT_MS = 20_000;

const reservationSchema = v.object({ path: v.string() });

export interface ConnectionListener {
  /** Builds the join request. It is called for each attempt to connect. */
  joinRequest(): JoinRequest;
  onMessage(message: ServerMessage): void;
  /** Called when the connection drops or an attempt fails. A retry follows unless `isFinal`. */
  onDisconnect(reason: Message, isFinal: boolean): void;
}

/** The connection to a room. It reconnects automatically until it is closed. */
export class Connection {
  readonly #server: string;
  readonly #listener: ConnectionListener;
  #room: Room | undefined;
  /** Identifies the current attempt, so that callbacks from an earlier one are ignored. */
  #attempt: symbol | undefined;
  #failures = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(server: string, listener: ConnectionListener) {
    this.#server = server;
    this.#listener = listener;
    void this.#connect();
  }

  send(message: ClientMessage): void {
    if (!this.#room?.connection.isOpen) return;
    this.#room.sendBytes(CHANNEL, new TextEncoder().encode(JSON.stringify(message)));
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#room?.connection.close();
    this.#room = this.#attempt = undefined;
  }

  async #connect(): Promise<void> {
    const attempt = (this.#attempt = Symbol());
    const isCurrent = (): boolean => this.#attempt === attempt;
    this.#setTimer(CONNECT_TIMEOUT_MS, () => this.#onDisconnect());
    try {
      const url = `${this.#server}online`;
      const { path } = await requestJson(
        `${url}/join`,
        reservationSchema,
        this.#listener.joinRequest(),
      );
      if (!isCurrent()) return;
      const room = (this.#room = new Room(''));
      room.onMessage(CHANNEL, (bytes: Uint8Array) => isCurrent() && this.#onMessage(bytes));
      room.connect(`${url.replace('http', 'ws')}/${path}`, undefined, room, {});
      // Colyseus's own handlers write to the console, which in a terminal is the screen.
      const { ws } = room.connection.transport as unknown as { ws: WebSocket };
      ws.onerror = ws.onclose = () => isCurrent() && this.#onDisconnect();
    } catch (error) {
      if (isCurrent()) this.#onDisconnect(error instanceof Problem ? error : undefined);
    }
  }

  #onMessage(bytes: Uint8Array): void {
    const message = parseServerMessage(bytes);
    if (!message) return this.#onDisconnect({ id: 'other-version' });
    if (message.kind === 'farewell') return this.#onDisconnect(message.reason);
    this.#setTimer(IDLE_TIMEOUT_MS, () => {
      this.send({ kind: 'ping' });
      this.#setTimer(IDLE_TIMEOUT_MS, () => this.#onDisconnect());
    });
    if (message.kind === 'ping') return this.send({ kind: 'pong', sentAt: message.sentAt });
    if (message.kind === 'overview') this.#failures = 0;
    this.#listener.onMessage(message);
  }

  #onDisconnect(reason: Message = { id: 'server-unreachable' }): void {
    this.close();
    const isFinal = !isTemporary(reason, true);
    if (!isFinal) this.#setTimer(retryDelayMs(this.#failures++), () => void this.#connect());
    this.#listener.onDisconnect(reason, isFinal);
  }

  #setTimer(ms: number, callback: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(callback, ms);
  }
}

function parseServerMessage(bytes: Uint8Array): ServerMessage | undefined {
  try {
    return v.parse(serverMessageSchema, packer.unpack(bytes));
  } catch {
    return undefined;
  }
}
