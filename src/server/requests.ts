import type { IncomingMessage, ServerResponse } from 'node:http';
import { isIPv6 } from 'node:net';
import { Problem } from '../engine/message.ts';

const STATUS: Readonly<Record<string, number>> = {
  'foreign-origin': 403,
  'network-refused': 403,
  'no-such-room': 404,
  'no-such-code': 404,
  'other-version': 409,
  'message-too-large': 413,
  'too-frequent': 429,
  'too-many-rooms': 429,
  'too-many-guesses': 429,
  'server-fault': 500,
  'server-full': 503,
  'store-down': 503,
  'room-moved': 503,
  'no-sqlite': 503,
  'no-network': 503,
  'network-failed': 503,
};

/** Whether a request comes from another site's page. Non-browser clients send no `Origin`. */
export function isForeign({ headers }: IncomingMessage): boolean {
  if (headers.origin === undefined) return false;
  const origin = URL.canParse(headers.origin) ? new URL(headers.origin) : undefined;
  // A page cannot set either header, so both can be trusted with or without a proxy.
  const hosts = [headers.host, ...String(headers['x-forwarded-host'] ?? '').split(',')];
  return !hosts.some((host = '') => {
    const own = `${origin?.protocol}//${host.trim()}`;
    return URL.canParse(own) && new URL(own).host === origin?.host;
  });
}

/** The client's IP address. An IPv6 subscriber has a whole /64, so that counts as one address. */
export function addressOf({ headers, socket }: IncomingMessage, isProxied: boolean): string {
  const forwarded = isProxied ? String(headers['x-forwarded-for'] ?? '') : '';
  const address = forwarded.split(',').at(-1)!.trim() || (socket.remoteAddress ?? '');
  if (!isIPv6(address) || address.includes('.')) return address.replace(/^::ffff:/, '');
  const [head = [], tail = []] = address.split('::').map((half) => half.match(/[^:]+/g) ?? []);
  const zeros = Array<string>(8 - head.length - tail.length).fill('0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}

/** Resolves with undefined if the body is not JSON. */
export function readJson(request: IncomingMessage, maxBytes: number): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('error', () => reject(new Problem('malformed-message')));
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= maxBytes) chunks.push(chunk);
      else reject(new Problem('message-too-large'));
    });
    request.on('end', () => {
      try {
        resolve(JSON.parse(Buffer.concat(chunks).toString()));
      } catch {
        resolve(undefined);
      }
    });
  });
}

export function answer(response: ServerResponse, body: object, status = 200): void {
  response.writeHead(status, {
    'Content-Type': 'application/json',
    'Cache-Control': 'no-store',
    'X-Content-Type-Options': 'nosniff',
  });
  response.end(JSON.stringify(body));
}

export function refuse(response: ServerResponse, { id, values }: Problem): void {
  if (id === 'message-too-large') response.setHeader('Connection', 'close');
  answer(response, { id, values }, STATUS[id] ?? 400);
}
