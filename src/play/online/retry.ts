import type { Message } from '../../engine/message.ts';

const RETRY_MS = [100, 300, 600, 1000, 2000];
const PASSING = [
  'server-unreachable',
  'server-fault',
  'server-full',
  'store-down',
  'room-moved',
  'too-frequent',
];

/**
 * Whether a failure may pass. So may an answer that is not Octet's, from an address that is known
 * to have had a server: a proxy may give one while that restarts.
 */
export function isTemporary({ id }: Message, isKnownServer: boolean): boolean {
  return PASSING.includes(id) || (isKnownServer && id === 'no-online-server');
}

/** The waits vary, lest all of a restarted server's players come back in the same instant. */
export function retryDelayMs(failures: number): number {
  return RETRY_MS[Math.min(failures, RETRY_MS.length - 1)]! * (1 + Math.random());
}
