import { Match } from '../../../engine/match.ts';
import type { Message } from '../../../engine/message.ts';
import { type Replay, replayOf, restore } from '../../../engine/replay.ts';
import type { Review } from '../../../engine/search.ts';
import { countPegs, type Jump, namesOf } from '../board.ts';
import { actionOf, rules } from '../rules.ts';
import type { Adviser } from './adviser.ts';
import type { Effort, Search } from './effort.ts';
import { HINT_EFFORT, positionsOf } from './hint.ts';

export const REVIEW_EFFORT = 15 * HINT_EFFORT;
/** The player's own moves are run through quickly, and then the solver's are shown. */
const OWN_MOVE_MS = 250;
const SHOWN_MOVE_MS = 800;

function replayWith(game: Replay, own: readonly Jump[], shown: readonly Jump[]): Replay {
  const match = new Match(rules, game.setup, game.seed);
  [...own, ...shown].forEach((jump, index) => {
    match.advanceTo(match.time + (index < own.length ? OWN_MOVE_MS : SHOWN_MOVE_MS));
    match.act(0, actionOf(match.state, jump));
  });
  return replayOf(match, game);
}

/** Finds the move that lost a game, and a way to win from just before it. */
export function* reviewOf(adviser: Adviser, game: Replay, effort: Effort): Search<Review> {
  const view = restore(rules, game).view(0);
  const positions = positionsOf(view);
  const opening = yield* adviser.plan(positions[0]!, effort.part(HINT_EFFORT / REVIEW_EFFORT));
  const { won, lost } = yield* adviser.findTurn(positions, effort);
  const kept = Math.max(0, won);
  const { jumps } = won < 0 ? opening : yield* adviser.plan(positions[won]!, effort);
  const replay = replayWith(game, view.events.slice(0, kept), jumps);

  if (won < 0) {
    const fewest = countPegs(positions[0]!) - jumps.length;
    const start: Message = { id: lost === 0 ? 'review-never' : 'review-unknown' };
    if (fewest >= countPegs(view)) return { findings: [start, { id: 'review-unbeaten' }] };
    return {
      findings: [start, { id: 'review-fewest', values: { fewest } }],
      better: { label: 'watch-fewest', replay },
    };
  }
  const { from: betterFrom, to: betterTo } = namesOf(view, jumps[0]!);
  const values = { move: won + 1, lost, ...namesOf(view, view.events[won]!), betterFrom, betterTo };
  return {
    findings: [{ id: lost === won + 1 ? 'review-turned' : 'review-between', values }],
    better: { label: 'watch-solution', replay },
    turningPoint: { label: 'go-back', entries: won },
  };
}
