import { type ArenaRules, MORE_POINTS, type ProtocolRules } from '../../engine/arena.ts';
import { range } from '../../engine/grid.ts';
import { isPlacement, placementsOf, pointsOf, steerTo } from './bots/placements.ts';
import { goalOf, isRace, rowsDone } from './goal.ts';
// This also keeps the bundler from splitting the game's files, and so its first visit small.
import { ATTACKERS } from './index.ts';
import { type BlocksGame, needsStart } from './rules.ts';
import type { Setup } from './setup.ts';
import { isFilled } from './stack.ts';
import { isOut } from './targets.ts';
import type { Well } from './well.ts';

export { room } from './room.ts';

/** No sprint counts as slower than this. An unfinished one adds a second for each missing row. */
const MOST_SECONDS_PER_ROW = 15;

function describe({ width, height, wells }: Setup, well: Well, seat: number): object {
  const { stack } = well;
  const sign = (x: number, y: number): string => (isFilled(stack, x, height - 1 - y) ? '#' : '.');
  return {
    rows: range(height).map((y) =>
      range(width)
        .map((x) => sign(x, y))
        .join(''),
    ),
    heights: range(width).map(
      (x) => range(stack.top).findLastIndex((y) => isFilled(stack, x, y)) + 1,
    ),
    incoming: well.incoming.reduce((sum, { rows }) => sum + rows, 0),
    lines: well.lines,
    ...(well.dug !== undefined && { dug: well.dug }),
    score: well.score,
    ...(wells > 2 && { seat, target: well.target ?? null }),
  };
}

export const arena: ArenaRules<BlocksGame> = {
  ladder: ['random', 'filler', 'stacker'],
  seat: (setup, bots) => ({ ...setup, wells: bots }),
  cap: () => 1_000_000,
  scale(setup) {
    if (isRace(setup))
      return { unit: 'seconds', better: 'less', worst: goalOf(setup) * (MOST_SECONDS_PER_ROW + 1) };
    return setup.seconds > 0 ? MORE_POINTS : { unit: 'lines', better: 'more', worst: 0 };
  },
  score({ view, seat, setup }, elapsedMs) {
    const well = view.wells[seat]!;
    const { ending, score, lines } = well;
    if (!isRace(setup)) return setup.seconds > 0 ? score : lines;
    const slowest = goalOf(setup) * MOST_SECONDS_PER_ROW;
    return ending === 'goal'
      ? Math.min(slowest, elapsedMs / 1000)
      : slowest + goalOf(setup) - rowsDone(well);
  },
  extras({ view, seat }) {
    const { lines, sent, pieces } = view.wells[seat]!;
    return { lines, attack: sent / Math.max(1, pieces) };
  },
  tournament: {
    slow: ATTACKERS,
    cap: (setup) => (goalOf(setup) > 0 || setup.seconds > 0 ? undefined : 30_000),
  },
};

export const protocol: ProtocolRules<BlocksGame> = {
  view({ view: { wells }, seat, setup }) {
    const well = wells[seat]!;
    const { piece, next, held, mayHold } = well;
    return {
      width: setup.width,
      height: setup.height,
      ...describe(setup, well, seat),
      piece: piece && { shape: piece.shape, turn: piece.turn, cells: pointsOf(setup, piece) },
      next: next.map(({ shape }) => shape),
      held: held?.shape ?? null,
      mayHold,
      others: wells.flatMap((other, index) =>
        index === seat || isOut(other) ? [] : describe(setup, other, index),
      ),
    };
  },

  legal: ({ view, seat, setup }) => placementsOf(setup, view.wells[seat]!),

  automatic({ view, seat, setup }) {
    // Only the first seat opens the game, so that a bot in the second waits for a person.
    if (!view.started && needsStart(setup)) return { action: seat === 0 ? 'start' : undefined };
    const { piece, wait } = view.wells[seat]!;
    return !piece || wait > 0 ? {} : undefined;
  },

  *interpret(action, turn) {
    if (isPlacement(action)) yield* steerTo(action, turn.setup, () => turn.view.wells[turn.seat]!);
    else yield action ?? (turn.view.started ? undefined : 'start');
  },
};
