import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Definition } from '../../engine/definition.ts';
import type { Seat } from '../../engine/game.ts';
import { Match } from '../../engine/match.ts';
import { below, pick } from '../../engine/random.ts';
import { seeded } from '../../engine/seed.ts';

/** Plays legal actions at random, until the end or for some steps. `act` replaces the match's own. */
export function playAtRandom(
  { rules }: Definition,
  { setup, seed, steps }: { setup: object; seed: string; steps: number },
  act = (match: Match, seat: Seat, action: unknown): unknown => match.act(seat, action),
): Match {
  const match = new Match(rules, setup, seed);
  const rng = seeded(`${seed}/random-play`);
  for (let step = 0; step < steps && !match.result; step++) {
    const seat = pick(rng, match.toAct);
    const actions = match.legal(seat);
    if (actions.length > 0) act(match, seat, pick(rng, actions));
    match.advanceTo(match.time + below(rng, 300));
  }
  return match;
}

/** A hash of the position, so that a stored playthrough without a result still checks something. */
export function fingerprintOf(match: Match): string {
  return bytesToHex(sha256(new TextEncoder().encode(JSON.stringify(match.view(0))))).slice(0, 16);
}
