// How a piece gets to its place at a computer's pace, by the rules' own moves.
import { range } from '../../../../engine/grid.ts';
import { TICK_MS, ticksIn, ticksPerRow } from '../../gravity.ts';
import { isDownward, type Move, type Spin, spinOf, type Step, stepOf } from '../../moves.ts';
import type { Setup } from '../../setup.ts';
import { formOf, type Piece, pieceAt, placeOf, poseOf } from '../../shapes.ts';
import { landed, roomBelow, type Stack } from '../../stack.ts';
import type { Well } from '../../well.ts';
import type { Handling } from './landings.ts';

/** A piece that falls more rows than this between two inputs is steered mostly along the stack. */
const HEAVY_ROWS = 3;

export interface Way {
  readonly piece: Piece;
  readonly spin: Spin;
  /** The inputs before the drop. */
  readonly moves: readonly Move[];
}

/** A piece in play, with the ticks since gravity last moved it. */
interface Flight extends Step {
  readonly hung: number;
}

function paceTicks({ paceMs }: Setup): number {
  return Math.ceil(paceMs / TICK_MS);
}

function locksBetweenInputs(setup: Setup): boolean {
  return paceTicks(setup) >= ticksIn(setup.lockMs);
}

export function handlingAt(setup: Setup, level: number): Handling {
  if (locksBetweenInputs(setup)) return 'straight';
  return paceTicks(setup) > HEAVY_ROWS * ticksPerRow(setup, level) ? 'heavy' : 'free';
}

/** Where a piece is by the time of the next input. */
export function afterPause(setup: Setup, { stack, level }: Well, step: Step, hung = 0): Flight {
  const { piece, kick } = step;
  const period = ticksPerRow(setup, level);
  const ticks = hung + paceTicks(setup);
  const room = roomBelow(stack, piece);
  const rows = Math.min(room, Math.floor(ticks / period));
  if (rows === 0) return { piece, kick, hung: room === 0 ? 0 : ticks };
  const lower = pieceAt(piece, piece.x, piece.y - rows);
  return { piece: lower, kick: undefined, hung: rows === room ? 0 : ticks - rows * period };
}

/** A piece is lowered to the floor, or to any row in which it has the stack beside it. */
function sinksOf(stack: Stack, piece: Piece): Move[] {
  const room = roomBelow(stack, piece);
  const clearance = Math.max(1, piece.y + formOf(piece).bottom - stack.top);
  return range(Math.max(0, room - clearance + 1)).map((less) => ({ sink: room - less }));
}

export function keyOf({ piece, spin }: Pick<Way, 'piece' | 'spin'>): string {
  return `${placeOf(piece)} ${spin}`;
}

/** Yields a shortest way to each place and spin that a piece can still reach, shortest first. */
export function* waysFrom(setup: Setup, well: Well, start: Flight): Generator<Way> {
  const { stack } = well;
  const sideways: Move[] = ['left', 'right', { slide: -setup.width }, { slide: setup.width }];
  const steering: Move[] = ['cw', 'ccw', 'flip', ...sideways];
  const spinAt = (step: Step): Spin =>
    step.kick !== undefined && roomBelow(stack, step.piece) === 0 ? spinOf(stack, step) : 'none';
  const stateOf = (step: Step): number =>
    3 * poseOf(step.piece) + ['none', 'mini', 'full'].indexOf(spinAt(step));

  const seen = new Set([stateOf(start)]);
  const found = new Set<number>();
  const queue = [{ flight: start, moves: [] as Move[] }];
  for (const { flight, moves } of queue) {
    const { piece, hung } = flight;
    const resting = landed(stack, piece);
    const end = stateOf({ piece: resting, kick: resting.y === piece.y ? flight.kick : undefined });
    if (!found.has(end)) yield { piece: resting, spin: spinAt(flight), moves };
    found.add(end);
    if (resting.y === piece.y && moves.length > 0 && locksBetweenInputs(setup)) continue;
    for (const move of [...steering, ...sinksOf(stack, piece)]) {
      const step = stepOf(setup, stack, piece, move);
      const next = step && afterPause(setup, well, step, isDownward(move) ? 0 : hung);
      if (!next || seen.has(stateOf(next))) continue;
      seen.add(stateOf(next));
      queue.push({ flight: next, moves: [...moves, move] });
    }
  }
}
