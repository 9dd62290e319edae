import { openingOf, type Replay } from '../../engine/replay.ts';
import type { Choice } from './bots/striker/search.ts';
import { momentsOf } from './moments.ts';
import { rules } from './rules.ts';
import type { Well } from './well.ts';

/** A piece that was placed, with its well as it was when that turn began. */
export interface Placing {
  readonly before: Well;
  readonly choice: Choice;
}

/** Plays a replay, and yields each of a seat's placements. It yields nothing for each other moment. */
export function* placingsIn(replay: Replay, seat: number): Generator<Placing | undefined> {
  const match = openingOf(rules, replay);
  const { wells, events } = match.view(seat);
  const well = wells[seat]!;
  let before = structuredClone(well);
  for (const _ of momentsOf(match, replay)) {
    const lock =
      well.pieces > before.pieces &&
      events.findLast((event) => event.kind === 'lock' && event.seat === seat);
    if (!lock || lock.kind !== 'lock') {
      yield undefined;
      continue;
    }
    const { piece, feat } = lock;
    yield {
      before,
      choice: { piece, spin: feat.spin, holds: piece.shape !== before.piece!.shape },
    };
    before = structuredClone(well);
  }
}
