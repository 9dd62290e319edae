import { type ArenaRules, MORE_POINTS, type ProtocolRules } from '../../engine/arena.ts';
import { range } from '../../engine/grid.ts';
import { isPlacement, placementsOf, pointsOf, steerTo } from './bots/placements.ts';
import { type BlocksGame, needsStart } from './rules.ts';
import type { Setup } from './setup.ts';
import { isFilled } from './stack.ts';
import { isOut } from './targets.ts';
import type { Well } from './well.ts';
// Without this, the bundler would split the game's files, and make its first visit larger.
import './index.ts';

export { room } from './room.ts';

/** No sprint counts as slower than this. An unfinished one adds a second for each missing row. */
const MOST_SECONDS_PER_ROW = 15;

function isSprint({ goal, wells }: Setup): boolean {
  return goal > 0 && wells === 1;
}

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
    score: well.score,
    ...(wells > 2 && { seat, target: well.target ?? null }),
  };
}

export const arena: ArenaRules<BlocksGame> = {
  ladder: ['random', 'filler', 'stacker'],
  seat: (setup, bots) => ({ ...setup, wells: bots }),
  cap: () => 1_000_000,
  scale(setup) {
    if (isSprint(setup))
      return { unit: 'seconds', better: 'less', worst: setup.goal * (MOST_SECONDS_PER_ROW + 1) };
    return setup.seconds > 0 ? MORE_POINTS : { unit: 'lines', better: 'more', worst: 0 };
  },
  score({ view, seat, setup }, elapsedMs) {
    const { ending, score, lines } = view.wells[seat]!;
    if (!isSprint(setup)) return setup.seconds > 0 ? score : lines;
    const slowest = setup.goal * MOST_SECONDS_PER_ROW;
    return ending === 'goal' ? Math.min(slowest, elapsedMs / 1000) : slowest + setup.goal - lines;
  },
  extras: ({ view, seat }) => ({ lines: view.wells[seat]!.lines }),
  tournament: { cap: ({ goal, seconds }) => (goal > 0 || seconds > 0 ? undefined : 30_000) },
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
