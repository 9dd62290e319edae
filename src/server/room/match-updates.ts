import { isForfeit } from '../../engine/forfeit.ts';
import type { MatchState } from '../../engine/protocol.ts';
import type { Member } from './member.ts';
import type { MatchContext, RoomMatch } from './room-match.ts';

/** Sends each of the members their own view of a match. */
export function sendUpdates(
  { game, room, roster }: MatchContext,
  roomMatch: RoomMatch,
  members: Iterable<Member>,
  now: number,
): void {
  const { realTime, online } = game.definition;
  const { match, record, clock, result, phase } = roomMatch;
  const seats = roomMatch.presences.map((presence, seat) => ({
    name: room.players[record.players[seat]!]?.name ?? '',
    presence,
    wantsRematch: roomMatch.wantRematch.has(seat),
  }));
  const toAct = result ? [] : [...match.toAct];
  const spectators = room.isHosted ? 0 : roster.spectators;

  for (const member of members) {
    const seat = roomMatch.seatOf(member);
    const viewer = seat ?? 'spectator';
    const revealed = isForfeit(result) ? online?.reveal?.(match.state, viewer) : undefined;
    const { events, ...view } = revealed ?? match.view(viewer);
    const isPlaying = seat !== undefined && !result;
    // The common fields are listed because spreading them is much slower, and this is the hot path.
    const news = {
      match: record.id,
      run: clock.run,
      phase,
      seats,
      spectators,
      toAct,
      result,
      viewer,
      heard: seat === undefined ? 0 : roomMatch.heardFrom(seat),
      view: online?.codec?.write(view) ?? view,
      eventsKept: events.length,
      part: isPlaying
        ? online?.prediction?.partOf(match.state, seat, member.roundTripMs + clock.leadOf(seat))
        : undefined,
    } as MatchState;
    const times = {
      time: match.time,
      clock: clock.timeAt(now),
      lastTickAt: realTime ? match.lastTickAt : 0,
      nextTickAt: result ? Infinity : match.nextTickAt,
      startsInMs: clock.startsAt - now,
      turnEndsInMs: roomMatch.turnClock.endsAt - now,
      claimInMs: isPlaying && !room.isHosted ? roomMatch.claimAt(seat) - now : Infinity,
      roundTripMs: member.roundTripMs,
    };
    member.update(news, events, times, roomMatch.opening);
  }
}
