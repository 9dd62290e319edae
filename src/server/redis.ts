import { isIP } from 'node:net';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Problem } from '../engine/message.ts';
import { causeOf } from './cause.ts';
import { LIMITS, within } from './limits.ts';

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
    // Colyseus awaits few of its commands, so one that failed would end the process. These wait.
    maxRetriesPerRequest: null,
  };
}

const UNLIST_IF_OWN = `
  local listing = redis.call('hget', KEYS[1], ARGV[1])
  if listing and cjson.decode(listing).processId == ARGV[2] then
    redis.call('hdel', KEYS[1], ARGV[1])
  end`;

/** A refusal, as for want of memory, under the name of Redis and without a stack. */
function refusalOf(error: unknown): Problem {
  return new Problem('cannot-use-redis', { cause: causeOf(error) });
}

/** Colyseus awaits few of its writes, so one that Redis refused would end the process. */
class Presence extends RedisPresence {
  report: Report = () => {};

  override hset(key: string, field: string, value: string): Promise<boolean> {
    return super.hset(key, field, value).catch((error: unknown) => {
      this.report(refusalOf(error));
      return false;
    });
  }

  override publish(topic: string, data: unknown): Promise<void> {
    return super.publish(topic, data).catch((error: unknown) => this.report(refusalOf(error)));
  }

  /** The lobby takes a room's lock by this, and cannot go on without it. */
  override incr(key: string): Promise<number> {
    return super.incr(key).catch((error: unknown) => {
      this.report(refusalOf(error));
      throw new Problem('store-down');
    });
  }
}

/**
 * A room keeps its id when it moves. Colyseus's own driver would let the process that lost it
 * overwrite or remove the new listing, and two processes would then take it from each other for ever.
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
    // The lobby lists a room again that Redis has refused, and a stale listing is taken over.
    const refused = (error: unknown): void => this.report(refusalOf(error));
    const save = listing.save.bind(listing);
    listing.save = () => save().catch(refused);
    listing.remove = async () =>
      Number(
        await this.client
          .eval(UNLIST_IF_OWN, 1, 'roomcaches', listing.roomId, listing.processId)
          .catch(refused),
      );
    return listing;
  }
}

/** What lets processes find each other's rooms. */
export interface Shared {
  readonly presence: RedisPresence;
  readonly driver: RedisDriver;
  /** Rejects with the cause unless Redis takes a write. */
  check(): Promise<void>;
}

/** Rejects if Redis cannot be reached, or takes no writes. */
export async function connectRedis(address: string, report: Report): Promise<Shared> {
  const presence = new Presence(optionsOf(address));
  const driver = new Driver(optionsOf(address));
  presence.report = driver.report = report;
  const check = async (): Promise<void> => {
    const writing = driver.client.set('health', 'ok', 'EX', 1);
    await within(LIMITS.storeMs, writing, () => new Error('no answer')).catch((error: unknown) => {
      throw refusalOf(error);
    });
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
  presence['pub'].on('error', (error) => report(refusalOf(error)));
  return { presence, driver, check };
}
