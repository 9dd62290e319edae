// Journals of format 1, in which a room had two seats and one match at a time.
import * as v from 'valibot';
import { forfeitBy } from '../../engine/forfeit.ts';
import { count } from '../../engine/room-terms.ts';

const entrySchema = v.variant('kind', [
  v.object({
    kind: v.literal('opened'),
    format: v.literal(1),
    terms: v.looseObject({}),
    seed: v.string(),
  }),
  v.object({ kind: v.literal('seated'), tokenHash: v.string(), name: v.string() }),
  v.object({ kind: v.literal('renamed'), player: count, name: v.string() }),
  v.looseObject({ kind: v.literal('played') }),
  v.object({ kind: v.literal('forfeited'), ending: v.string(), winners: v.array(count) }),
  v.object({ kind: v.literal('rematched'), seed: v.string() }),
]);

/** Returns the entries of format 2 for the latest match. Throws if they are not of format 1. */
export function migrate(stored: readonly unknown[]): unknown[] {
  const [opened, ...entries] = v.parse(v.array(entrySchema), stored);
  if (opened?.kind !== 'opened') throw new Error('The journal has no beginning');
  const players: { tokenHash: string; name: string; kind: 'person'; total: 0 }[] = [];
  let { seed } = opened;
  let number = 0;
  let ofMatch: object[] = [];
  for (const entry of entries) {
    if (entry.kind === 'seated') {
      players.push({ tokenHash: entry.tokenHash, name: entry.name, kind: 'person', total: 0 });
    } else if (entry.kind === 'renamed') {
      players[entry.player]!.name = entry.name;
    } else if (entry.kind === 'rematched') {
      ({ seed } = entry);
      number++;
      ofMatch = [];
    } else if (entry.kind === 'forfeited') {
      const losers = [0, 1].filter((seat) => !entry.winners.includes(seat));
      const result = forfeitBy(entry.ending, losers);
      const end = { result, scores: result.scores, extras: [{}, {}] };
      ofMatch.push({ kind: 'ended', match: number, end });
    } else {
      ofMatch.push({ ...entry, match: number });
    }
  }
  const switches = { isLocked: false, isPaused: false, isClosed: false };
  return [
    { kind: 'game', format: 2, number, plan: opened.terms, players, switches, firstMatch: number },
    { kind: 'phase', phase: 'playing' },
    { kind: 'match', players: number % 2 === 0 ? [0, 1] : [1, 0], seed },
    ...ofMatch,
  ];
}
