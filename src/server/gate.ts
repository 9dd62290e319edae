import { Problem } from '../engine/message.ts';
import { LIMITS, RateLimit } from './limits.ts';
import { hashOf } from './room/secrets.ts';
import type { MatchStore } from './store.ts';

/**
 * Limits the requests to open, find and join rooms. A whole school shares one address, so each client
 * is held to a small limit first, and only what that lets through counts against its address.
 */
export class Gate {
  readonly #calls = new RateLimit(LIMITS.callWindowSeconds);
  readonly #guesses = new RateLimit(LIMITS.guessWindowSeconds);

  /** Throws a Problem past a limit. A request that names no `client` counts as its address's. */
  async admit(address: string, client: string | undefined, cost: number): Promise<void> {
    const own = `${address} ${client}`;
    for (const [key, most] of [
      [own, LIMITS.callsPerSecondOfClient],
      [address, LIMITS.callsPerSecond],
    ] as const) {
      if (!(await this.#calls.take(key, most, cost))) throw new Problem('too-frequent', { most });
    }
  }

  /**
   * Returns the id of the room with a code, or throws a Problem. An address that has guessed too
   * often still finds the rooms that were opened from it, so one pupil cannot shut the class out.
   */
  async find(store: MatchStore, code: string, address: string, client: string): Promise<string> {
    const own = `${address} ${client}`;
    const tooMany = new Problem('too-many-guesses', { minutes: LIMITS.guessWindowSeconds / 60 });
    // Each try is counted before it is looked up, or many at once would all slip through.
    if ((await this.#guesses.add(own)) > LIMITS.guessesOfClient) throw tooMany;
    const isSuspect = (await this.#guesses.add(address)) > LIMITS.guesses;
    const room = await store.findByCode(code);
    if (!room || (isSuspect && room.opener !== hashOf(address)))
      throw isSuspect ? tooMany : new Problem('no-such-code');
    await Promise.all([own, address].map((key) => this.#guesses.add(key, -1)));
    return room.id;
  }
}
