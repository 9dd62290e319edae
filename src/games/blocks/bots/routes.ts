import { ticksIn, ticksPerRow } from '../gravity.ts';
import { type Move, stepOf } from '../moves.ts';
import type { Setup } from '../setup.ts';
import { type Piece, placeOf, poseOf } from '../shapes.ts';
import { landed, roomBelow } from '../stack.ts';
import type { Well } from '../well.ts';

/** A place where a piece can come to rest, and the first move of the shortest way there. */
export interface Route {
  readonly resting: Piece;
  /** None if the piece is above that place already. */
  readonly first: Move | undefined;
}

/**
 * Every place that legal inputs can reach, tucks and kicks included, by `placeOf`. The piece is
 * taken to fall between inputs as it would at the setup's pace.
 */
export function routesFrom(setup: Setup, { stack, level }: Well, start: Piece): Map<string, Route> {
  const { width, height } = setup;
  const moves: Move[] = ['cw', 'ccw', 'left', 'right', { slide: -width }, { slide: width }];
  moves.push({ sink: height });
  const sink = Math.round(ticksIn(setup.paceMs) / ticksPerRow(setup, level));
  const locksOnTouch = setup.style === 'classic' && sink > 0;

  const routes = new Map<string, Route>();
  const seen = new Set([poseOf(start)]);
  const queue: { piece: Piece; first: Move | undefined }[] = [{ piece: start, first: undefined }];
  for (const { piece, first } of queue) {
    const resting = landed(stack, piece);
    const place = placeOf(resting);
    if (!routes.has(place)) routes.set(place, { resting, first });
    if (locksOnTouch && first && roomBelow(stack, piece) === 0) continue;
    for (const move of moves) {
      const step = stepOf(setup, stack, piece, move);
      const next = step && (stepOf(setup, stack, step.piece, { sink }) ?? step).piece;
      if (!next || seen.has(poseOf(next))) continue;
      seen.add(poseOf(next));
      queue.push({ piece: next, first: first ?? move });
    }
  }
  return routes;
}
