import * as v from 'valibot';
import type { Definition } from '../../engine/definition.ts';
import { Problem } from '../../engine/message.ts';
import { ROOM_ID } from '../../engine/online-names.ts';
import { messageSchema, PROTOCOL, serverInfoSchema } from '../../engine/protocol.ts';
import { seeded } from '../../engine/seed.ts';
import { freshSeed, type GameChoice } from '../choice.ts';
import type { Store } from '../store.ts';
import { isLoopback, linkOf } from './link.ts';
import { freshToken, ownName, seatsOn } from './seats.ts';

const TIMEOUT_MS = 10_000;

/** Sends a request to a server and validates the response. Any failure is thrown as a Problem. */
export async function requestJson<T>(
  url: string,
  schema: v.GenericSchema<unknown, T>,
  body?: object,
  headers: Record<string, string> = {},
): Promise<T> {
  const response = await fetch(url, {
    cache: 'no-store',
    headers,
    signal: AbortSignal.timeout(TIMEOUT_MS),
    ...(body && { method: 'POST', body: JSON.stringify({ protocol: PROTOCOL, ...body }) }),
  }).catch(() => {
    throw new Problem('server-unreachable');
  });
  const data: unknown = await response.json().catch((error: unknown) => {
    // A truncated response is an outage. One that is not JSON comes from some other server.
    if ((error as Error).name !== 'SyntaxError') throw new Problem('server-unreachable');
  });
  const outcome = v.safeParse(schema, data);
  if (response.ok && outcome.success) return outcome.output;
  if (v.is(messageSchema, data)) throw new Problem(data.id, data.values);
  // A proxy responds with 502 or above while the server behind it restarts.
  throw new Problem(response.status >= 502 ? 'server-unreachable' : 'no-online-server');
}

/**
 * Checks that a server hosts rooms, or throws a Problem. Returns the address to use in links: the
 * given one, unless that works only on this machine and the server knows a better one.
 */
export async function probe(server: string): Promise<string> {
  const { protocol, address = server } = await requestJson(`${server}online`, serverInfoSchema);
  if (protocol !== PROTOCOL) throw new Problem('other-version');
  return isLoopback(server) ? address : server;
}

/** A server's address for other devices, if any. It does not open the server's store. May throw. */
export async function networkAddressOf(server: string): Promise<string | undefined> {
  return (await requestJson(`${server}online/network`, serverInfoSchema)).address;
}

/**
 * Asks a server on this machine to listen on the machine's network too. Returns the address for
 * other devices, or throws a Problem.
 */
export async function openToNetwork(server: string): Promise<string> {
  // A browser sets this header by itself, but a terminal has to.
  const headers = { Origin: new URL(server).origin };
  const schema = v.required(serverInfoSchema);
  return (await requestJson(`${server}online/network`, schema, {}, headers)).address;
}

/** Creates a room and takes its first seat. Returns the link that this device joins it with. */
export async function openRoom(
  store: Store,
  server: string,
  definition: Definition,
  { preset, setup, turnSeconds = 0 }: Omit<GameChoice, 'players'> & { turnSeconds?: number },
): Promise<string> {
  const { id: game, version: rules } = definition.rules;
  const token = freshToken();
  const { room } = await requestJson(
    `${server}online/open`,
    v.object({ room: v.pipe(v.string(), v.regex(ROOM_ID)) }),
    {
      game,
      rules,
      preset,
      setup: definition.newGame?.narrow?.(setup, seeded(freshSeed())) ?? setup,
      turnSeconds,
      token,
      name: await ownName(store),
    },
  );
  const link = linkOf({ server, game, room });
  const seat = { link, token, isHeld: true, isOver: false, visitedAt: Date.now() };
  await seatsOn(store).keep(room, seat);
  return link;
}
