import type { GameEvent } from '../../engine/game.ts';
import type { Message } from '../../engine/message.ts';
import { packer } from '../../engine/packer.ts';
import type { MatchState, Opening, Overview, ServerMessage, Times } from '../../engine/protocol.ts';

const ROUND_TRIP_SAMPLES = 9;
const SPARE_BYTES = 256;

/** All that a room needs of a transport. */
export interface Socket {
  send(bytes: Uint8Array): void;
  close(): void;
}

export function packed(message: ServerMessage): Buffer {
  // The packer reuses its buffer, and Colyseus builds its frame in that same one, so copy it.
  return Buffer.from(packer.pack(message));
}

/** One client's connection to a room. It tracks what has been sent to that client. */
export class Member {
  /** Undefined for a spectator, and for a host who does not play. */
  player: number | undefined;
  isHost = false;
  hasPaused = false;
  /** The match that it follows as a spectator, in a room with many. */
  watches: number | undefined;
  /** When it last answered a ping, by `performance.now()`. */
  answeredAt = -Infinity;
  /** The median of the last few samples, so that a single slow one has no effect. */
  roundTripMs = 0;

  readonly socket: Socket;
  readonly #roundTrips: number[] = [];
  /** The last update sent. It is reused, as a buffer per move causes long garbage collections. */
  #lastUpdate = Buffer.alloc(0);
  #lastOverview = '';
  #sent = { match: -1, event: 0 };

  constructor(socket: Socket) {
    this.socket = socket;
  }

  answered(sentAt: number): void {
    const samples = this.#roundTrips;
    this.answeredAt = performance.now();
    if (samples.push(Math.max(0, this.answeredAt - sentAt)) > ROUND_TRIP_SAMPLES) samples.shift();
    this.roundTripMs = samples.toSorted((a, b) => a - b)[samples.length >> 1]!;
  }

  /** Returns the bytes that were sent. */
  send(message: ServerMessage): Buffer {
    const bytes = packed(message);
    this.socket.send(bytes);
    return bytes;
  }

  refuse({ id, values }: Message): void {
    this.send({ kind: 'refusal', reason: { id, values } });
  }

  dismiss({ id, values }: Message): void {
    this.send({ kind: 'farewell', reason: { id, values } });
    this.socket.close();
  }

  /** Makes the next update a whole one. */
  forgetMatch(): void {
    this.#sent = { match: -1, event: 0 };
  }

  /** Sends nothing if nothing changed, since even an empty update would reveal a secret move. */
  update(news: MatchState, allEvents: readonly GameEvent[], times: Times, opening: Opening): void {
    const isNew = this.#sent.match !== news.match;
    const events = allEvents.filter(({ n }) => isNew || n > this.#sent.event) as (GameEvent &
      Record<string, unknown>)[];
    if (!isNew && events.length === 0 && this.#lastUpdate.includes(packer.pack(news))) return;

    const bytes = this.send({
      kind: 'update',
      news,
      events,
      times,
      opening: isNew ? opening : undefined,
    });
    if (bytes.length > this.#lastUpdate.length)
      this.#lastUpdate = Buffer.alloc(bytes.length + SPARE_BYTES);
    this.#lastUpdate.fill(0, bytes.copy(this.#lastUpdate));
    this.#sent = { match: news.match, event: allEvents.at(-1)?.n ?? 0 };
  }

  /** `endsAt` is in `performance.now()` time. */
  overview(overview: Overview, endsAt: number, endsInMs: number): void {
    const text = JSON.stringify([overview, endsAt]);
    if (text !== this.#lastOverview) this.send({ kind: 'overview', overview, endsInMs });
    this.#lastOverview = text;
  }
}
