import type { Match } from '../../engine/match.ts';
import type { BlocksGame } from './rules.ts';

/** Goes back to the moment at which the last piece that has been placed came into play. */
export function rewind(match: Match<BlocksGame>): void {
  const script = [...match.log];
  const placed = (): number => match.view(0).wells[0]!.pieces;
  const wanted = Math.max(0, placed() - 1);
  const goTo = (count: number): unknown => match.travel(script, count, script[count - 1]?.[0] ?? 0);
  let count = wanted > 0 ? script.length : 0;
  do goTo(count);
  while (count-- > 0 && placed() >= wanted);
  // The piece before it was locked either by the next input or by the clock.
  while (placed() < wanted) {
    const next = script[match.log.length];
    if (next && next[0] < match.nextTickAt) goTo(match.log.length + 1);
    else match.advanceTo(Math.ceil(match.nextTickAt));
  }
}
