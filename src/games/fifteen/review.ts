import { openingOf, type Replay, replayOf } from '../../engine/replay.ts';
import type { Review } from '../../engine/search.ts';
import type { Tiles } from './board.ts';
import { rules } from './rules.ts';

const PACE_MS = 300;

/** Sets a finished game beside the shortest solution of the board that it was dealt. */
export async function review(
  replay: Replay,
  solve: (tiles: Tiles) => Promise<{ cells: readonly number[] }>,
): Promise<Review> {
  const match = openingOf(rules, replay);
  if (match.state.scrambling) match.travel(replay.log, 1, replay.log[0]![0]);
  const { cells } = await solve([...match.state.tiles]);
  const values = { moves: replay.result!.scores[0]!, shortest: cells.length };
  if (values.moves === values.shortest) return { findings: [{ id: 'review-shortest', values }] };

  for (const cell of cells) {
    match.advanceTo(match.time + PACE_MS);
    match.act(0, cell);
  }
  const better = replayOf(match, { preset: replay.preset, players: ['solver'] });
  return {
    findings: [{ id: 'review-longer', values }],
    better: { label: 'watch-shortest', replay: better },
  };
}
