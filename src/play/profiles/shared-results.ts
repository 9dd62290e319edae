import type { GameTypes } from '../../engine/game.ts';
import { PERSON, type PlayerId } from '../../engine/replay.ts';
import { loadAllMessages } from '../../i18n/messages.ts';
import { type FinishedGame, recordResult } from '../record-keeping.ts';
import type { Store } from '../store.ts';
import { labelOf, type Profile } from './profiles.ts';

/**
 * Enters a match between several people in the records of each seat's profile, where the others
 * are opponents under their names in `players`. Returns the names of those who got the result.
 */
export async function recordForEach<K extends GameTypes>(
  store: Store,
  game: FinishedGame<K>,
  { seated, players }: { seated: readonly (Profile | undefined)[]; players: readonly PlayerId[] },
  previousEndedAt?: string,
): Promise<string[]> {
  const names: string[] = [];
  for (const [seat, profile] of seated.entries()) {
    // A profile that has been deleted during the match must not come back.
    if (!profile || !(await labelOf(store.of(profile.id)))) continue;
    const matchInfo = { ...game.matchInfo, players: players.with(seat, PERSON) };
    await recordResult(store.of(profile.id), { ...game, matchInfo }, previousEndedAt);
    names.push(profile.name);
  }
  // The end panel names them in a text that a match has not fetched yet.
  await loadAllMessages();
  return names;
}
