import type { Seat } from '../engine/game.ts';
import { PERSON, type PlayerId } from '../engine/replay.ts';
import type { Messages } from './messages.ts';
import { playerName } from './wording.ts';

/** The heading of a fleet's chart. */
export function fleetTitle(
  messages: Messages,
  {
    setup,
    shownPlayers: players,
  }: { setup: { players: number }; shownPlayers: readonly PlayerId[] },
  owner: Seat,
): string {
  if (owner >= setup.players) return messages.text('enemy-fleet');
  const isOnlyPerson = players.every((player, seat) => (player === PERSON) === (seat === owner));
  if (isOnlyPerson) return messages.text('your-fleet');
  return messages.text('fleet-of', { name: playerName(messages, players, owner) });
}
