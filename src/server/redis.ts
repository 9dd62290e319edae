import { isIP } from 'node:net';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Problem } from '../engine/message.ts';
import { causeOf } from './cause.ts';
import { LIMITS, withTimeout } from './limits.ts';

type Report = (error: unknown) => void;
type Options = Extract<ConstructorParameters<typeof RedisDriver>[0], { host?: string }>;

function optionsOf(address: string): Options {
  const { protocol, hostname, port, username, password, pathname } = new URL(address);
  const host = hostname.replaceAll(/[[\]]/g, '');
  return {
    host,
    port: Number(port || 6379),
    username: decodeURIComponent(username),
    password: decodeURIComponent(password),
    db: Number(pathname.slice(1)),
    // Hosted Redis may route by the server name, which Node does not send by itself.
    tls: protocol === 'rediss:' ? { servername: isIP(host) ? undefined : host } : undefined,
    // After a failover the old connection leads to a replica.
    reconnectOnError: ({ message }) => message.startsWith('READONLY'),
    // Colyseus awaits few commands, so a rejected one would end the process. Null retries forever.
    maxRetriesPerRequest: null,
  };
}

const UNLIST_IF_OWN = `
  local listing = redis.call('hget', KEYS[1], ARGV[1])
  if listing and cjson.decode(listing).processId == ARGV[2] then
    redis.call('hdel', KEYS[1], ARGV[1])
  end`;

/** Wraps a Redis error, such as out of memory, as a Problem that prints without a stack trace. */
function redisProblem(error: unknown): Problem {
  return new Problem('cannot-use-redis', { cause: causeOf(error) });
}

/** Catches failed writes. Colyseus awaits few of them, so a rejection would end the process. */
class Presence extends RedisPresence {
  report: Report = () => {};

  override hset(key: string, field: string, value: string): Promise<boolean> {
    return super.hset(key, field, value).catch((error: unknown) => {
      this.report(redisProblem(error));
      return false;
    });
  }

  override publish(topic: string, data: unknown): Promise<void> {
    return super.publish(topic, data).catch((error: unknown) => this.report(redisProblem(error)));
  }

  /** The lobby locks a room with this, and cannot continue if it fails. */
  override incr(key: string): Promise<number> {
    return super.incr(key).catch((error: unknown) => {
      this.report(redisProblem(error));
      throw new Problem('store-down');
    });
  }
}

/**
 * A room keeps its id when it moves to another process. Colyseus's own driver would let the old
 * process overwrite or remove the new listing, and the two would then take the room in turns
 * forever.
 */
class Driver extends RedisDriver {
  report: Report = () => {};

  get client(): RedisPresence['pub'] {
    return this['_client'] as RedisPresence['pub'];
  }

  override createInstance(values?: object): ReturnType<RedisDriver['createInstance']> {
    const listing = super.createInstance(values);
    // Updates only count the clients, which nothing reads.
    listing.updateOne = async () => {};
    // Errors are only reported: the lobby retries a failed save, and takes over a stale listing.
    const reportError = (error: unknown): void => this.report(redisProblem(error));
    const save = listing.save.bind(listing);
    listing.save = () => save().catch(reportError);
    listing.remove = async () =>
      Number(
        await this.client
          .eval(UNLIST_IF_OWN, 1, 'roomcaches', listing.roomId, listing.processId)
          .catch(reportError),
      );
    return listing;
  }
}

/** The Redis connections through which processes find each other's rooms. */
export interface RedisServices {
  readonly presence: RedisPresence;
  readonly driver: RedisDriver;
  /** Rejects with the cause unless Redis accepts a write. */
  check(): Promise<void>;
}

/** Rejects if Redis is unreachable or does not accept writes. */
export async function connectRedis(address: string, report: Report): Promise<RedisServices> {
  const presence = new Presence(optionsOf(address));
  const driver = new Driver(optionsOf(address));
  presence.report = driver.report = report;
  const check = async (): Promise<void> => {
    const writing = driver.client.set('health', 'ok', 'EX', 1);
    await withTimeout(LIMITS.storeMs, writing, () => new Error('no answer')).catch(
      (error: unknown) => {
        throw redisProblem(error);
      },
    );
  };
  const clients = [presence['pub'], presence['sub'], driver.client];
  try {
    await Promise.all(
      clients.map(
        (client) =>
          new Promise((resolve, reject) => client.once('ready', resolve).on('error', reject)),
      ),
    );
    await check();
  } catch (error) {
    for (const client of clients) client.disconnect();
    throw error;
  }
  presence['pub'].on('error', (error) => report(redisProblem(error)));
  return { presence, driver, check };
}
