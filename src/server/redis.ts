import { isIP } from 'node:net';
import { RedisPresence } from '@colyseus/redis-presence';
import { Problem } from '../engine/message.ts';
import { causeOf } from './cause.ts';
import { LIMITS, withTimeout } from './limits.ts';

type Report = (error: unknown) => void;
type Options = Extract<ConstructorParameters<typeof RedisPresence>[0], { host?: string }>;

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

/** Wraps a Redis error, such as out of memory, as a Problem that prints without a stack trace. */
function redisProblem(error: unknown): Problem {
  return new Problem('cannot-use-redis', { cause: causeOf(error) });
}

/** Catches failed writes. Colyseus awaits few of them, so a rejection would end the process. */
export class Presence extends RedisPresence {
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

  /** Rejects with the cause unless Redis accepts a write. */
  async check(): Promise<void> {
    await withTimeout(LIMITS.storeMs, super.incr('health'), () => new Error('no answer')).catch(
      (error: unknown) => {
        throw redisProblem(error);
      },
    );
  }

  /** Colyseus has no hook for the errors of its two connections, so this listens to them itself. */
  async connect(): Promise<void> {
    const clients = [this.pub, this.sub];
    try {
      await Promise.all(
        clients.map(
          (client) =>
            new Promise((resolve, reject) => client.once('ready', resolve).on('error', reject)),
        ),
      );
      await this.check();
    } catch (error) {
      for (const client of clients) client.disconnect();
      throw error;
    }
    this.pub.on('error', (error) => this.report(redisProblem(error)));
  }
}

/** Rejects if Redis is unreachable or does not accept writes. */
export async function connectRedis(address: string, report: Report): Promise<Presence> {
  const presence = new Presence(optionsOf(address));
  presence.report = report;
  await presence.connect();
  return presence;
}
