import type { IncomingMessage } from 'node:http';
import { networkInterfaces } from 'node:os';

const LOOPBACK_ADDRESS = /^((::ffff:)?127(\.\d+){3}|::1)$/;
const LOOPBACK_HOST = /^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/;
const PROXY_HEADER = /^(forwarded|via|x-forwarded-.*|x-real-ip)$/;

export function withPort(host: string, port: number): string {
  return `${host.includes(':') ? `[${host}]` : host}:${port}`;
}

export function isLoopbackAddress(address: string): boolean {
  return LOOPBACK_ADDRESS.test(address);
}

/** This machine's addresses on its networks, with those of home networks first. */
export function networkAddresses(): string[] {
  const addresses = Object.values(networkInterfaces())
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
  const isHome = (address: string): number => Number(address.startsWith('192.168.'));
  return addresses.toSorted((one, other) => isHome(other) - isHome(one));
}

/**
 * Whether a request comes from the server's own page on this machine. `Host` is checked because
 * any site can point a name of its own at loopback, and would then pass the check of `Origin`.
 */
export function isFromLocalPage({ headers, socket }: IncomingMessage): boolean {
  const { host = '', origin } = headers;
  return (
    isLoopbackAddress(socket.remoteAddress ?? '') &&
    LOOPBACK_HOST.test(host) &&
    origin === `http://${host}` &&
    !Object.keys(headers).some((name) => PROXY_HEADER.test(name))
  );
}
