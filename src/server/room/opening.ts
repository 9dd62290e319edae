// The entries with which a room and each of its games begin.
import { checkPlan, contestOf } from '../../arena/room-plans.ts';
import type { OpenRequest } from '../../engine/protocol.ts';
import type { Plan } from '../../engine/room-terms.ts';
import { FORMAT, type GameEntry, type JournalEntry } from './journal.ts';
import type { RoomRecord } from './room-record.ts';
import { hashOf, seeds } from './secrets.ts';

/** Two friends have no lobby, so their match exists from the start. They take turns to begin. */
function withFriendsMatch(game: GameEntry): JournalEntry[] {
  if (game.hostHash !== undefined) return [game];
  const players = game.number % 2 === 0 ? [0, 1] : [1, 0];
  return [
    game,
    { kind: 'phase', phase: 'playing' },
    { kind: 'match', players, seed: seeds.next() },
  ];
}

/** Throws a Problem if the plan cannot be played. */
export async function openingEntries(
  { token, name, ...wanted }: OpenRequest,
  code: string | undefined,
): Promise<JournalEntry[]> {
  const plan = checkPlan(await contestOf(wanted), wanted);
  const tokenHash = hashOf(token);
  const people: Pick<GameEntry, 'hostHash' | 'code' | 'players'> =
    plan.format === 'friend'
      ? { players: [{ tokenHash, name, kind: 'person', total: 0 }] }
      : { hostHash: tokenHash, code, players: [] };
  const switches = { isLocked: false, isPaused: false, isClosed: false };
  const first = { format: FORMAT, number: 0, plan, switches, firstMatch: 0 } as const;
  return withFriendsMatch({ kind: 'game', ...first, ...people });
}

/** `totals` has each player's points, with those from the game that is over. */
export function nextGameEntries(
  { game, players, switches, matches }: RoomRecord,
  plan: Plan,
  totals: readonly number[],
): JournalEntry[] {
  return withFriendsMatch({
    ...game,
    plan,
    // A plan that is changed in the lobby is still the same game.
    number: game.number + Number(matches.length > 0),
    players: players.map((player, index) => ({ ...player, total: totals[index]! })),
    switches: { ...switches, isPaused: false },
    firstMatch: game.firstMatch + matches.length,
  });
}
