import type { GameEvent } from '../engine/game.ts';
import type { Message } from '../engine/message.ts';
import { packer } from '../engine/packer.ts';
import type { RoomState, ServerMessage, Times } from '../engine/protocol.ts';
import type { RoomMatch } from './room-match.ts';

const ROUND_TRIP_SAMPLES = 9;
const SPARE_BYTES = 256;

export interface Socket {
  send(bytes: Uint8Array): void;
  close(): void;
}

/** One client's connection to a room. It tracks what has been sent to that client. */
export class Member {
  /** Undefined for a spectator. */
  player: number | undefined;
  hasPaused = false;
  /** When it last answered a ping, by `performance.now()`. */
  answeredAt = -Infinity;

  readonly #socket: Socket;
  readonly #roundTrips: number[] = [];
  /** The last update sent. It is reused, as a buffer per move causes long garbage collections. */
  #lastUpdate = Buffer.alloc(0);
  #sent = { round: -1, event: 0, hasReplay: false };

  constructor(socket: Socket) {
    this.#socket = socket;
  }

  /** The median of the last few samples, so that a single slow one has no effect. */
  get roundTripMs(): number {
    return this.#roundTrips.toSorted((a, b) => a - b)[this.#roundTrips.length >> 1] ?? 0;
  }

  answered(sentAt: number): void {
    this.answeredAt = performance.now();
    const ms = Math.max(0, this.answeredAt - sentAt);
    if (this.#roundTrips.push(ms) > ROUND_TRIP_SAMPLES) this.#roundTrips.shift();
  }

  /** Returns the bytes that were sent. */
  send(message: ServerMessage): Buffer {
    // The packer reuses its buffer, and Colyseus builds its frame in that same one, so copy it.
    const bytes = Buffer.from(packer.pack(message));
    this.#socket.send(bytes);
    return bytes;
  }

  refuse({ id, values }: Message): void {
    this.send({ kind: 'refusal', reason: { id, values } });
  }

  dismiss({ id, values }: Message): void {
    this.send({ kind: 'farewell', reason: { id, values } });
    this.#socket.close();
  }

  /** Sends nothing if nothing changed, since even an empty update would reveal a secret move. */
  update(
    roomMatch: RoomMatch,
    news: RoomState,
    allEvents: readonly GameEvent[],
    times: Times,
  ): void {
    const sent = this.#sent;
    if (sent.round !== news.round) Object.assign(sent, { event: 0, hasReplay: false });
    const events = allEvents.filter(({ n }) => n > sent.event) as (GameEvent &
      Record<string, unknown>)[];
    if (events.length === 0 && this.#lastUpdate.includes(packer.pack(news))) return;
    const hasReplay = news.result !== undefined;

    const replay = hasReplay && !sent.hasReplay ? roomMatch.replay : undefined;
    const bytes = this.send({ kind: 'update', news, events, times, replay });
    if (bytes.length > this.#lastUpdate.length)
      this.#lastUpdate = Buffer.alloc(bytes.length + SPARE_BYTES);
    this.#lastUpdate.fill(0, bytes.copy(this.#lastUpdate));
    this.#sent = { round: news.round, event: allEvents.at(-1)?.n ?? 0, hasReplay };
  }
}
