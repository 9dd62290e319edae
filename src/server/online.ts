import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { matchMaker, Server } from '@colyseus/core';
import * as v from 'valibot';
import { Problem } from '../engine/message.ts';
import { joinSchema, MAX_REQUEST_BYTES, openSchema, PROTOCOL } from '../engine/protocol.ts';
import { checked } from '../engine/schema.ts';
import { causeOf } from './cause.ts';
import type { StoreLocation } from './database.ts';
import { LIMITS, RateLimit, withTimeout } from './limits.ts';
import { Lobby } from './lobby.ts';
import type { RedisServices } from './redis.ts';
import { addressOf, readJson } from './requests.ts';
import { Sockets } from './sockets.ts';
import { MatchStore } from './store.ts';

const SWEEP_EVERY_MS = 60 * 60 * 1000;
const CLEANUP_EVERY_MS = 5000;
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
): Promise<RedisServices | undefined> {
  return redis ? (await import('./redis.ts')).connectRedis(redis, report) : undefined;
}

/** The online side of a server. Colyseus's match-maker is global, so a process has one of these. */
export class Online {
  readonly #options: OnlineOptions;
  readonly #store: MatchStore;
  readonly #redis: RedisServices | undefined;
  readonly #lobby: Lobby;
  readonly #sockets: Sockets;
  readonly #colyseus: Server;
  readonly #rateLimits = new Map<string, RateLimit>();
  readonly #timers: NodeJS.Timeout[];
  #healthCheck: Promise<unknown> | undefined;

  private constructor(
    options: OnlineOptions,
    store: MatchStore,
    shared: RedisServices | undefined,
  ) {
    this.#redis = shared;
    this.#options = options;
    this.#store = store;
    this.#lobby = new Lobby(store, options.peerAddress, options.report);
    this.#sockets = new Sockets(this.#lobby);
    // Without an HTTP server Colyseus adds no routes. Its own would accept any body from anyone.
    this.#colyseus = new Server({
      presence: shared?.presence,
      driver: shared?.driver,
      transport: this.#sockets,
      gracefullyShutdown: false,
      logger: { debug() {}, trace() {}, info() {}, warn() {}, error: options.report },
    });
    // The store has reported its own failure.
    const sweep = (): void => void store.sweep().catch(() => {});
    sweep();
    this.#timers = [
      setInterval(sweep, SWEEP_EVERY_MS),
      setInterval(() => this.#cleanUp(), CLEANUP_EVERY_MS),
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
    await matchMaker.accept();
    return online;
  }

  /** Answers a request for `/online/open` or `/online/join`, or throws a Problem. */
  async call(path: string, request: IncomingMessage): Promise<object> {
    const address = addressOf(request, this.#options.isProxied ?? false);
    const rateLimit =
      this.#rateLimits.get(address) ??
      new RateLimit(LIMITS.callsPerSecond, LIMITS.callBurstSeconds);
    this.#rateLimits.set(address, rateLimit);
    const cost = path === '/online/open' ? LIMITS.callsPerOpening : 1;
    if (!rateLimit.take(cost)) throw new Problem('too-frequent', { most: LIMITS.callsPerSecond });
    const body = await readJson(request, MAX_REQUEST_BYTES);
    if (!v.is(v.object({ protocol: v.number() }), body)) throw new Problem('malformed-message');
    if (body.protocol !== PROTOCOL) throw new Problem('other-version');
    if (path === '/online/open') {
      return { room: await this.#lobby.open(checked(openSchema, body), address) };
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
    await this.#colyseus.gracefullyShutdown(false);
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

  #cleanUp(): void {
    for (const [address, { isUntouched }] of this.#rateLimits) {
      if (isUntouched) this.#rateLimits.delete(address);
    }
    if (this.#options.redis) void this.#lobby.reconcile();
  }
}
