import { Problem } from '../../engine/message.ts';
import type { ClientMessage } from '../../engine/protocol.ts';
import type { Member } from './member.ts';
import type { RoomGame } from './room-game.ts';

type PlayerCommand = Exclude<ClientMessage, { kind: 'host' | 'pong' | 'watch' | 'replay' }>;

/**
 * Carries out what a player has sent, and throws a Problem to refuse it. Returns true once two
 * friends have agreed on a rematch.
 */
export function runPlayerCommand(
  game: RoomGame,
  member: Member,
  message: PlayerCommand,
  arrival: number,
): boolean {
  const { room, roster } = game.context;
  const { player } = member;
  if (player === undefined) throw new Problem('only-watching');
  game.touch(player);
  if (message.kind === 'rename') {
    if (room.players[player]!.isNameFixed) throw new Problem('name-is-fixed');
    roster.rename(player, message.name);
  }
  if (message.kind === 'pause' || message.kind === 'resume')
    member.hasPaused = message.kind === 'pause';

  const match = game.matchOf(player);
  if (!('match' in message) || message.match !== match?.record.id) return false;
  const seat = match.seatOf(member)!;
  const { seats } = match.match;
  if (message.kind === 'moves') {
    const refusal = match.receive(seat, message, arrival);
    if (refusal) member.refuse(refusal);
  } else if (message.kind === 'rematch') {
    if (room.isHosted) throw new Problem('only-the-host');
    if (!match.result) throw new Problem('not-over');
    return match.wantRematch.add(seat).size === seats;
  } else if (match.result || match.phase === 'waiting') {
    throw new Problem(match.result ? 'game-over' : 'not-begun');
  } else if (message.kind === 'claim') {
    if (room.isHosted || arrival < match.claimAt(seat)) throw new Problem('too-early-to-claim');
    match.forfeit('abandoned', [1 - seat], arrival);
  } else if (seats === 1) {
    match.callOff(arrival);
  } else if (seats === 2) {
    match.forfeit('resigned', [seat], arrival);
  } else {
    match.resigned.add(seat);
  }
  return false;
}
