import type { Spin } from '../../moves.ts';
import { type Feat, garbageFor } from '../../scoring.ts';
import { formOf, type Piece, placeOf, type Shape } from '../../shapes.ts';
import { HIDDEN_ROWS, type Stack } from '../../stack.ts';
import type { Well } from '../../well.ts';
import { Beam, type Node } from './beam.ts';
import { type Handling, type Landing, landingsOf, pieceOf } from './landings.ts';
import { ATTACKING, type Values } from './values.ts';

export const FULL_NODES = 400;
/** Taken off a plan for each piece that it falls short by, because the well has filled up. */
const LOST = 100_000;

/** All that a player knows when choosing a place, under the modern rules. */
export interface Position {
  readonly stack: Stack;
  /** The piece in play, and then the previews. */
  readonly queue: readonly Shape[];
  readonly held: Shape | undefined;
  readonly mayHold: boolean;
  /** As in a `Well`. */
  readonly chained: boolean;
  readonly streak: number;
  /** The rows of garbage that are on their way. */
  readonly incoming: number;
}

/** A piece where it comes to rest. */
export interface Choice {
  readonly piece: Piece;
  readonly spin: Spin;
  /** Whether Hold is pressed first. */
  readonly holds: boolean;
}

export interface PlanStep extends Choice {
  readonly feat: Feat;
  readonly sent: number;
}

export interface Plan {
  /** Each piece lies in the well as the steps before it leave that, without any new garbage. */
  readonly steps: readonly PlanStep[];
  /** A hundred is about a row sent. Only plans for one position and depth can be compared. */
  readonly value: number;
}

export interface SearchOptions {
  /** How many wells have their placements tried, for each plan. The time is in proportion. */
  readonly nodes?: number;
  /** The most pieces in a plan. */
  readonly depth?: number;
  readonly values?: Values;
  /** What can be done with the pieces after the first. */
  readonly handling?: Handling;
  /** The first placements to consider, by default all. A `bonus` is added to a plan's value. */
  readonly choices?: readonly (Choice & { readonly bonus?: number })[];
}

/** The position of a well that has a piece in play. */
export function positionOf(well: Well): Position {
  const { stack, piece, next, held, mayHold, chained, streak } = well;
  const queue = [piece!, ...next].map(({ shape }) => shape);
  const incoming = well.incoming.reduce((sum, { rows }) => sum + rows, 0);
  return { stack, queue, held: held?.shape, mayHold, chained, streak, incoming };
}

function rootOf({ stack, chained, streak, incoming }: Position): Node {
  const [width, rows] = [stack.width, stack.rows.slice(0, stack.top)];
  const [spare, last] = [undefined, undefined];
  return { width, rows, spare, chained, streak, incoming, raised: 0, earned: 0, value: 0, last };
}

function heightOf({ rows }: Stack): number {
  return rows.length - HIDDEN_ROWS;
}

/** Every placement of the piece in play, and of the one that Hold would bring. */
export function choicesIn(position: Position): Choice[] {
  const { stack, queue, held, mayHold } = position;
  const other = mayHold ? (held ?? queue[1]) : undefined;
  return [queue[0], other === queue[0] ? undefined : other].flatMap((shape, index) =>
    (shape ? landingsOf(rootOf(position), heightOf(stack), shape) : []).map((landing) => ({
      piece: pieceOf(landing),
      spin: landing.spin,
      holds: index > 0,
    })),
  );
}

function landingOf({ piece, spin }: Choice): Landing {
  const { shape, turn, x, y } = piece;
  const form = formOf(piece);
  return { shape, turn, form, column: x + form.left, row: y + form.bottom, spin };
}

function stepsTo(leaf: Node, { queue, held }: Position): PlanStep[] {
  const path = [];
  for (let { last } = leaf; last; { last } = last.from) path.unshift(last);
  let [at, isHoldEmpty] = [0, held === undefined];
  return path.map(({ landing, feat }) => {
    const holds = landing.shape !== queue[at];
    at += holds && isHoldEmpty ? 2 : 1;
    isHoldEmpty &&= !holds;
    const sent = feat.rows > 0 ? garbageFor(feat) : 0;
    return { piece: pieceOf(landing), spin: landing.spin, holds, feat, sent };
  });
}

/** The best plan that a beam search finds. There is none if every first placement loses. */
export function bestPlan(position: Position, options: SearchOptions = {}): Plan | undefined {
  const { stack, queue, held } = position;
  const { nodes = FULL_NODES, values = ATTACKING, handling = 'free' } = options;
  const depth = Math.min(queue.length, options.depth ?? Infinity);
  const grid = { width: stack.width, height: heightOf(stack) };
  const beam = new Beam(grid, values, Math.ceil(nodes / Math.max(1, depth - 1)));
  // With the hold, each turn is a choice between the piece left over and the next of these.
  const shapes = held ? [held, ...queue] : queue;

  const root = rootOf(position);
  const choices: NonNullable<SearchOptions['choices']> = options.choices ?? choicesIn(position);
  for (const choice of choices) {
    const spare = choice.piece.shape === shapes[0] ? shapes[1] : shapes[0];
    beam.offer(root, landingOf(choice), spare, choice.bonus);
  }
  let layer = beam.advance();
  let placed = 1;
  for (; placed < depth; placed++) {
    const next = shapes[placed + 1];
    for (const node of layer) {
      const place = (shape: Shape | undefined, spare: Shape | undefined): void => {
        if (!shape) return;
        for (const landing of landingsOf(node, grid.height - node.raised, shape, handling))
          beam.offer(node, landing, spare);
      };
      place(next, node.spare);
      if (node.spare !== next) place(node.spare, next);
    }
    const deeper = beam.advance();
    if (deeper.length === 0) break;
    layer = deeper;
  }
  const [best] = layer;
  return best && { steps: stepsTo(best, position), value: best.value - LOST * (depth - placed) };
}

/** The best few placements, best first, each as the first step of its own plan. */
export function bestPlans(position: Position, count: number, options: SearchOptions = {}): Plan[] {
  const plans: Plan[] = [];
  let choices = options.choices ?? choicesIn(position);
  while (plans.length < count) {
    const plan = bestPlan(position, { ...options, choices });
    if (!plan) break;
    plans.push(plan);
    const taken = placeOf(plan.steps[0]!.piece);
    choices = choices.filter(({ piece }) => placeOf(piece) !== taken);
  }
  return plans.sort((one, other) => other.value - one.value);
}
