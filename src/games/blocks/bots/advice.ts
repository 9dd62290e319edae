// The hint in Practice and in a puzzle, which comes with the rest of its plan.
import { range } from '../../../engine/grid.ts';
import type { Hint } from '../rules.ts';
import type { Setup } from '../setup.ts';
import { cellsOf } from '../shapes.ts';
import { solve } from '../solver/solve.ts';
import { removeRows, settle } from '../stack.ts';
import type { Well } from '../well.ts';
import { bestPlan, type Choice, positionOf } from './striker/search.ts';

/** A player who asks can wait a little longer than a computer in a match may. */
const NODES = 1500;

function hintOf({ entered, stack: real }: Well, steps: readonly Choice[], sent: number): Hint {
  const stack = structuredClone(real);
  // For each row of the well that the plan has reached, its height in the well as it is now.
  let heights = range(2 * stack.rows.length);
  let rows = 0;
  const places = steps.map(({ piece }) => {
    const cells = cellsOf(piece).map(({ x, y }) => ({ x, y: heights[y]! }));
    const full = settle(stack, piece);
    removeRows(stack, full);
    heights = heights.filter((_, y) => !full.includes(y));
    rows += full.length;
    return { colour: piece.colour, cells };
  });
  const order = steps.map(({ piece }) => piece.shape).join(' ');
  const plan = { later: places.slice(1), order, rows, sent };
  return { entered, piece: steps[0]?.piece, holds: steps[0]?.holds ?? false, plan };
}

export function adviceFor(setup: Setup, well: Well): Hint {
  if (setup.task) return hintOf(well, solve(setup, well) ?? [], 0);
  // A deeper plan's last step could rest on a piece that is not in sight yet.
  const depth = Math.max(1, well.next.length);
  const steps = bestPlan(positionOf(well), { nodes: NODES, depth })?.steps ?? [];
  return hintOf(
    well,
    steps,
    steps.reduce((sum, { sent }) => sum + sent, 0),
  );
}
