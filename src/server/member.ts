import type { GameEvent } from '../engine/game.ts';
import type { Message } from '../engine/message.ts';
import { packer } from '../engine/packer.ts';
import type { RoomState, ServerMessage, Times } from '../engine/protocol.ts';
import type { RoomMatch } from './room-match.ts';

const ROUND_TRIPS_KEPT = 9;
const SPARE_BYTES = 256;

export interface Socket {
  send(bytes: Uint8Array): void;
  close(): void;
}

/** One connection to a room, and what it has been told. */
export class Member {
  /** Undefined for a spectator. */
  player: number | undefined;
  hasPaused = false;
  /** When it last answered a ping, by `performance.now()`. */
  answeredAt = -Infinity;

  readonly #socket: Socket;
  readonly #roundTrips: number[] = [];
  /** The last update. It is written over, since a new copy for each move calls for long collections. */
  #bytes = Buffer.alloc(0);
  #told = { round: -1, event: 0, hasReplay: false };

  constructor(socket: Socket) {
    this.#socket = socket;
  }

  /** The median of the latest few, so that one hiccup changes nothing. */
  get roundTripMs(): number {
    return this.#roundTrips.toSorted((a, b) => a - b)[this.#roundTrips.length >> 1] ?? 0;
  }

  answered(sentAt: number): void {
    this.answeredAt = performance.now();
    const ms = Math.max(0, this.answeredAt - sentAt);
    if (this.#roundTrips.push(ms) > ROUND_TRIPS_KEPT) this.#roundTrips.shift();
  }

  /** Returns the bytes that were sent. */
  send(notice: ServerMessage): Buffer {
    // Colyseus builds its frame in the very buffer that the packer lends, hence the copy.
    const bytes = Buffer.from(packer.pack(notice));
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

  /** Sends nothing if nothing is new, since even an empty message would betray a secret move. */
  update(roomMatch: RoomMatch, news: RoomState, all: readonly GameEvent[], times: Times): void {
    const told = this.#told;
    if (told.round !== news.round) Object.assign(told, { event: 0, hasReplay: false });
    const events = all.filter(({ n }) => n > told.event) as (GameEvent & Record<string, unknown>)[];
    if (events.length === 0 && this.#bytes.includes(packer.pack(news))) return;
    const hasReplay = news.result !== undefined;

    const replay = hasReplay && !told.hasReplay ? roomMatch.replay : undefined;
    const bytes = this.send({ kind: 'update', news, events, times, replay });
    if (bytes.length > this.#bytes.length) this.#bytes = Buffer.alloc(bytes.length + SPARE_BYTES);
    this.#bytes.fill(0, bytes.copy(this.#bytes));
    this.#told = { round: news.round, event: all.at(-1)?.n ?? 0, hasReplay };
  }
}
