import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker, Server } from '@colyseus/core';
import * as v from 'valibot';
import { Problem } from '../engine/message.ts';
import {
  findSchema,
  joinSchema,
  MAX_REQUEST_BYTES,
  openSchema,
  PROTOCOL,
} from '../engine/protocol.ts';
import { checked } from '../engine/schema.ts';
import { causeOf } from './cause.ts';
import { ColyseusRoom } from './colyseus-room.ts';
import type { StoreLocation } from './database.ts';
import { directory } from './directory.ts';
import { Gate } from './gate.ts';
import { LIMITS, withTimeout } from './limits.ts';
import { Lobby, ROOM_TYPE } from './lobby.ts';
import type { Presence } from './redis.ts';
import { addressOf, readJson } from './requests.ts';
import { Sockets } from './sockets.ts';
import { MatchStore } from './store.ts';

const SWEEP_EVERY_MS = 60 * 60 * 1000;
const RECONCILE_EVERY_MS = 5000;
/** Colyseus waits for reservations that nobody has used, which need not hold a shutdown up. */
const SHUTDOWN_MS = 1000;
/** Long enough to find that another process is dead, and to take its room over. */
const JOIN_TIMEOUT_MS = 8000;

export interface OnlineOptions {
  readonly place: StoreLocation;
  readonly redis?: string | undefined;
  /** Whether to trust `X-Forwarded-For`. */
  readonly isProxied?: boolean | undefined;
  /** Where other processes reach this one, as `host:port`. */
  readonly peerAddress: string;
  /** Called with errors that are not a client's fault. */
  readonly report: (error: unknown) => void;
}

async function connectRedisIfSet(
  redis: string | undefined,
  report: OnlineOptions['report'],
): Promise<Presence | undefined> {
  return redis ? (await import('./redis.ts')).connectRedis(redis, report) : undefined;
}

/** The online side of a server. Colyseus's match-maker is global, so a process has one of these. */
export class Online {
  readonly #options: OnlineOptions;
  readonly #store: MatchStore;
  readonly #redis: Presence | undefined;
  readonly #lobby: Lobby;
  readonly #sockets: Sockets;
  readonly #colyseus: Server;
  readonly #gate = new Gate();
  readonly #timers: NodeJS.Timeout[];
  #healthCheck: Promise<unknown> | undefined;

  private constructor(options: OnlineOptions, store: MatchStore, shared: Presence | undefined) {
    this.#redis = shared;
    this.#options = options;
    this.#store = store;
    this.#lobby = new Lobby(store, options.peerAddress, options.report);
    this.#sockets = new Sockets();
    // Without an HTTP server Colyseus adds no routes. Its own would accept any body from anyone.
    this.#colyseus = new Server({
      presence: shared,
      selectProcessIdToCreateRoom: async () => matchMaker.processId,
      greet: false,
      transport: this.#sockets,
      gracefullyShutdown: false,
      logger: { debug() {}, trace() {}, info() {}, warn() {}, error: options.report },
    });
    this.#colyseus.define(ROOM_TYPE, ColyseusRoom);
    // The store has reported its own failure.
    const sweep = (): void => void store.sweep().catch(() => {});
    sweep();
    this.#timers = [
      setInterval(sweep, SWEEP_EVERY_MS),
      setInterval(() => void (shared && this.#lobby.reconcile()), RECONCILE_EVERY_MS),
    ];
  }

  /** Throws a Problem if the store or Redis cannot be used. */
  static async start(options: OnlineOptions): Promise<Online> {
    const { place, redis, report } = options;
    const store = await MatchStore.open(place, report).catch((error: unknown) => {
      if (error instanceof Problem) throw error;
      const cause = causeOf(error);
      if ('url' in place) throw new Problem('cannot-reach-database', { cause });
      throw new Problem('cannot-keep-matches', { folder: place.folder, cause });
    });
    const shared = await connectRedisIfSet(redis, report).catch(async (error: unknown) => {
      await store.close();
      throw new Problem('cannot-use-redis', { cause: causeOf(error) });
    });
    const online = new Online(options, store, shared);
    await online.#colyseus.listen(0);
    await directory.announceProcess();
    return online;
  }

  /** Answers a request for `/online/open`, `find`, `terms` or `join`, or throws a Problem. */
  async call(path: string, request: IncomingMessage): Promise<object> {
    const address = addressOf(request, this.#options.isProxied ?? false);
    const body = await readJson(request, MAX_REQUEST_BYTES);
    const client = v.is(v.pick(joinSchema, ['token']), body) ? body.token : undefined;
    await this.#gate.admit(address, client, path === '/online/open' ? LIMITS.callsPerOpening : 1);
    if (!v.is(v.object({ protocol: v.number() }), body)) throw new Problem('malformed-message');
    if (body.protocol !== PROTOCOL) throw new Problem('other-version');
    if (path === '/online/open') return this.#lobby.open(checked(openSchema, body), address);
    if (path === '/online/find') {
      const { code, token } = checked(findSchema, body);
      return { room: await this.#gate.find(this.#store, code, address, token) };
    }
    if (path === '/online/terms') {
      const { room } = checked(v.pick(joinSchema, ['room']), body);
      return this.#lobby.termsOf(room);
    }
    const joining = this.#lobby.join(checked(joinSchema, body), address);
    return withTimeout(JOIN_TIMEOUT_MS, joining, () => new Problem('store-down'));
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    return this.#sockets.upgrade(request, socket, head);
  }

  /** Disconnects the clients, which reconnect to another process or to this one's replacement. */
  async close(): Promise<void> {
    for (const timer of this.#timers) clearInterval(timer);
    this.#lobby.close();
    const patience = sleep(SHUTDOWN_MS, undefined, { ref: false });
    await Promise.race([this.#colyseus.gracefullyShutdown(false), patience]);
    await this.#store.close();
  }

  /** Rejects with the cause unless rooms can be opened and joined. */
  async health(): Promise<object> {
    // The check is public and writes to disk, so concurrent requests share one.
    this.#healthCheck ??= Promise.all([
      withTimeout(LIMITS.storeMs, this.#store.check(), () => new Error('no answer')),
      this.#redis?.check(),
    ]).finally(() => (this.#healthCheck = undefined));
    await this.#healthCheck;
    return { status: 'ok', rooms: this.#lobby.size };
  }
}
