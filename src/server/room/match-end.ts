// What a match counts for in the standings.
import type { Contest } from '../../arena/contest.ts';
import type { Result } from '../../engine/game.ts';
import { range } from '../../engine/grid.ts';
import type { Match } from '../../engine/match.ts';
import { CALLED_OFF, type Terms } from '../../engine/room-terms.ts';
import type { MatchEnd } from './journal.ts';

export const BYE: MatchEnd = {
  result: { ending: 'bye', winners: [0], scores: [] },
  scores: [],
  extras: [{}],
};

function raceEnd({ room }: Contest, match: Match, ms: number, result: Result): MatchEnd {
  const now = { view: match.view(0), seat: 0, setup: match.setup };
  const progress = room!.race.progress?.(now);
  return {
    result: result as MatchEnd['result'],
    scores: [room!.race.score(now, ms)],
    extras: [progress === undefined ? { ms } : { ms, progress }],
  };
}

/**
 * Judges a match as it stands, after `ms` by the server's clock. Without a `result` it is called
 * off, and won by a seat that stands better than all others.
 */
export function endOf(
  contest: Contest,
  format: Terms['format'],
  match: Match,
  ms: number,
  result: Result | undefined,
): MatchEnd {
  const calledOff = { ending: CALLED_OFF, winners: [], scores: [] };
  if (format === 'race') return raceEnd(contest, match, ms, result ?? calledOff);
  const view = match.view('spectator');
  const seats = range(match.seats);
  const merits = seats.map((seat) => contest.room?.merit?.(view, seat) ?? 0);
  const best = seats.filter((seat) => merits[seat] === Math.max(...merits));
  const { ending, winners, scores } = result ?? { ...calledOff, winners: best[1] ? [] : best };
  return {
    result: { ending, winners: [...winners], scores: [...scores] },
    scores: seats.map((seat) =>
      contest.arena.score({ view: match.view(seat), seat, setup: match.setup }, ms),
    ),
    // After a forfeit, the winner may be the one who stood worse.
    extras: merits.map((merit, seat) => ({
      merit: winners.includes(seat) ? Number.MAX_SAFE_INTEGER : merit,
    })),
  };
}
