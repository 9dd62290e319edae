import * as v from 'valibot';
import type { Replay } from '../engine/replay.ts';
import type { Store } from './store.ts';

const MAX_SEEDS = 100;

export const seedsSchema = v.array(v.string());

/** The seeds whose secrets or solutions the player has seen. Games from them count as assisted. */
export async function knownSeeds(store: Store, game: string): Promise<string[]> {
  return (await store.read(`known/${game}`, (data) => v.parse(seedsSchema, data))) ?? [];
}

export function joinSeeds(older: readonly string[], newer: readonly string[]): string[] {
  return [...new Set([...older, ...newer])].slice(-MAX_SEEDS);
}

export async function noteKnownSeed(
  store: Store,
  { game, seed }: Pick<Replay, 'game' | 'seed'>,
): Promise<void> {
  await store.write({ [`known/${game}`]: joinSeeds(await knownSeeds(store, game), [seed]) });
}
