import type { Message } from '../../engine/message.ts';

const RETRY_MS = [100, 300, 600, 1000, 2000];
const TEMPORARY_ERRORS = [
  'server-unreachable',
  'server-fault',
  'server-full',
  'store-down',
  'room-moved',
  'too-frequent',
];

/**
 * Whether a failure is worth retrying. That includes a response that is not Octet's from an address
 * known to have had a server, since a proxy may send one while the server restarts.
 */
export function isTemporary({ id }: Message, isKnownServer: boolean): boolean {
  return TEMPORARY_ERRORS.includes(id) || (isKnownServer && id === 'no-online-server');
}

/** The delay is randomised, so that clients do not all reconnect at once after a restart. */
export function retryDelayMs(failures: number): number {
  return RETRY_MS[Math.min(failures, RETRY_MS.length - 1)]! * (1 + Math.random());
}
