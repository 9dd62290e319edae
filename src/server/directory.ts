import { matchMaker } from '@colyseus/core';
import { LIMITS } from './limits.ts';

/** Where a room runs. Colyseus gives it a new `roomId` each time that it is loaded. */
export interface Listing {
  readonly roomId: string;
  readonly processId: string;
  /** Where other processes reach that one. */
  readonly peerAddress: string;
}

const keyOf = (id: string): string => `room:${id}`;
const channelOf = (processId: string): string => `running:${processId}`;

/** Says which process has which room. It is kept in Redis, or in memory by a lone process. */
export const directory = {
  /** Redis drops a killed process's channels at once, which is how the others know. */
  async announceProcess(): Promise<void> {
    await matchMaker.presence.subscribe(channelOf(matchMaker.processId), () => {});
  },

  async isRunning({ processId }: Listing): Promise<boolean> {
    return (await matchMaker.presence.channels(channelOf(processId))).length > 0;
  },

  async find(id: string): Promise<Listing | undefined> {
    const stored = (await matchMaker.presence.get(keyOf(id))) as string | null | undefined;
    return stored ? (JSON.parse(stored) as Listing) : undefined;
  },

  /** A listing that a killed process leaves behind expires when its room does. */
  async list(id: string, listing: Listing): Promise<void> {
    await matchMaker.presence.setex(keyOf(id), JSON.stringify(listing), LIMITS.idleMs / 1000);
  },

  /** Leaves the listing alone if another process has taken the room over. */
  async unlist(id: string, { roomId }: Listing): Promise<void> {
    // In memory, `del` would leave the listing's timer running.
    if ((await this.find(id))?.roomId === roomId) await matchMaker.presence.expire(keyOf(id), 0);
  },
};
