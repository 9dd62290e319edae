import type { Seat } from '../engine/game.ts';
import { type MatchInfo, PERSON } from '../engine/replay.ts';
import type { Messages } from './messages.ts';
import { playerName } from './wording.ts';

/** The heading of a fleet's chart. */
export function fleetTitle(
  messages: Messages,
  { setup, matchInfo: { players } }: { setup: { players: number }; matchInfo: MatchInfo },
  owner: Seat,
): string {
  if (owner >= setup.players) return messages.text('enemy-fleet');
  const isOnlyPerson = players.every((player, seat) => (player === PERSON) === (seat === owner));
  if (isOnlyPerson) return messages.text('your-fleet');
  return messages.text('fleet-of', { name: playerName(messages, players, owner) });
}
