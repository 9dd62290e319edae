import * as v from 'valibot';
import { Problem } from '../../engine/message.ts';
import { ROOM_ID } from '../../engine/online-names.ts';
import { messageSchema, PROTOCOL, serverInfoSchema } from '../../engine/protocol.ts';
import { type Plan, type Terms, termsSchema } from '../../engine/room-terms.ts';
import type { Store } from '../store.ts';
import { type Invitation, isLoopback, linkOf } from './link.ts';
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

/** The server limits each client's wrong codes, and tells clients apart by this. */
const GUESSER = freshToken();
const roomSchema = v.object({ room: v.pipe(v.string(), v.regex(ROOM_ID)) });

/** Looks up the room of an invitation that has only a code. Throws a Problem if there is none. */
export async function withRoomId(invitation: Invitation): Promise<Invitation> {
  const { server, room: code } = invitation;
  if (ROOM_ID.test(code)) return invitation;
  const body = { code, token: GUESSER };
  return { ...invitation, ...(await requestJson(`${server}online/find`, roomSchema, body)) };
}

/** What a room plays now. Throws a Problem if there is no such room. */
export async function termsAt(typed: Invitation): Promise<Terms> {
  const { server, room } = await withRoomId(typed);
  return requestJson(`${server}online/terms`, termsSchema, { room, token: freshToken() });
}

/** Creates a room. The token holds its first seat, or else is its host's. */
export async function createRoom(
  server: string,
  plan: Plan,
  token: string,
  name = '',
): Promise<Invitation> {
  const { room } = await requestJson(`${server}online/open`, roomSchema, { ...plan, token, name });
  return { server, room, game: plan.format === 'friend' ? plan.game : undefined };
}

/** Creates a room for this device. Returns the link that it joins it with. */
export async function openRoom(store: Store, server: string, plan: Plan): Promise<string> {
  const token = freshToken();
  const invitation = await createRoom(server, plan, token, await ownName(store));
  const link = linkOf(invitation);
  const seat = { link, token, isHeld: true, isOver: false, visitedAt: Date.now() };
  await seatsOn(store).keep(invitation.room, seat);
  return link;
}
