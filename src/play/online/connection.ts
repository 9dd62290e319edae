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
import { call } from './requests.ts';
import { isTemporary, retryDelayMs } from './retry.ts';

/** After this much silence the server is pinged, and after as much again given up for lost. */
const QUIET_MS = 4000;
const CONNECT_MS = 20_000;

const reservationSchema = v.object({ path: v.string() });

export interface ConnectionListener {
  /** How to ask for a place, each time. */
  joinRequest(): JoinRequest;
  hear(notice: ServerMessage): void;
  /** The connection is down, or an attempt has failed. Unless it is final, another will follow. */
  lose(reason: Message, isFinal: boolean): void;
}

/** The connection to a room, which mends itself until it is closed. */
export class Connection {
  readonly #server: string;
  readonly #listener: ConnectionListener;
  #room: Room | undefined;
  /** Stands for the present attempt, so that whatever an earlier one still does is ignored. */
  #attempt: symbol | undefined;
  #failures = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(server: string, listener: ConnectionListener) {
    this.#server = server;
    this.#listener = listener;
    void this.#connect();
  }

  send(order: ClientMessage): void {
    if (!this.#room?.connection.isOpen) return;
    this.#room.sendBytes(CHANNEL, new TextEncoder().encode(JSON.stringify(order)));
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#room?.connection.close();
    this.#room = this.#attempt = undefined;
  }

  async #connect(): Promise<void> {
    const attempt = (this.#attempt = Symbol());
    const isCurrent = (): boolean => this.#attempt === attempt;
    this.#after(CONNECT_MS, () => this.#lose());
    try {
      const url = `${this.#server}online`;
      const { path } = await call(`${url}/join`, reservationSchema, this.#listener.joinRequest());
      if (!isCurrent()) return;
      const room = (this.#room = new Room(''));
      room.onMessage(CHANNEL, (bytes: Uint8Array) => isCurrent() && this.#hear(bytes));
      room.connect(`${url.replace('http', 'ws')}/${path}`, undefined, room, {});
      // Colyseus's own handlers write to the console, which in a terminal is the screen.
      const { ws } = room.connection.transport as unknown as { ws: WebSocket };
      ws.onerror = ws.onclose = () => isCurrent() && this.#lose();
    } catch (error) {
      if (isCurrent()) this.#lose(error instanceof Problem ? error : undefined);
    }
  }

  #hear(bytes: Uint8Array): void {
    const notice = noticeIn(bytes);
    if (!notice) return this.#lose({ id: 'other-version' });
    if (notice.kind === 'farewell') return this.#lose(notice.reason);
    this.#after(QUIET_MS, () => {
      this.send({ kind: 'ping' });
      this.#after(QUIET_MS, () => this.#lose());
    });
    if (notice.kind === 'ping') return this.send({ kind: 'pong', sentAt: notice.sentAt });
    if (notice.kind === 'update') this.#failures = 0;
    this.#listener.hear(notice);
  }

  #lose(reason: Message = { id: 'server-unreachable' }): void {
    this.close();
    const isFinal = !isTemporary(reason, true);
    if (!isFinal) this.#after(retryDelayMs(this.#failures++), () => void this.#connect());
    this.#listener.lose(reason, isFinal);
  }

  #after(ms: number, act: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }
}

function noticeIn(bytes: Uint8Array): ServerMessage | undefined {
  try {
    return v.parse(serverMessageSchema, packer.unpack(bytes));
  } catch {
    return undefined;
  }
}
