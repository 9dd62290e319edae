import { Dropper } from '../../../../../games/blocks/bots/dropper.ts';
import { Judge } from '../../../../../games/blocks/bots/judge.ts';
import { TUNED, type Weights } from '../../../../../games/blocks/bots/weights.ts';
import { placed } from '../../../../../games/blocks/moves.ts';
import { formOf, type Piece } from '../../../../../games/blocks/shapes.ts';
import type { Stack } from '../../../../../games/blocks/stack.ts';
import type { Frame } from '../../../../lessons/lesson.ts';
import { type Turn, turnsOf } from './game.ts';
import {
  type Feature,
  FEATURES,
  placesOf,
  rate,
  scoreOf,
  type Term,
  termsOf,
  weightsOf,
} from './judging.ts';
import { CHOSEN, type Position, WELL } from './position.ts';

export interface Scene {
  /** The stack's cells, row by row from the floor; 0 where it is empty. */
  readonly colours: readonly number[];
  readonly piece: Piece;
  readonly terms: readonly Term[];
  /** The best place so far, or at the end the pupil's own. */
  readonly outlined?: Piece;
  /** What the step has found, for its guess and its reveal. */
  readonly found?: Readonly<Record<string, number>>;
}

type Trace = Generator<Frame<Scene>>;

/** A game is stopped after so many pieces, since a good judge would go on for hours. */
export const MOST_PIECES = 500;
const OPENING_PIECES = 9;

function sceneOf(
  stack: Stack,
  piece: Piece,
  weights: Weights,
  features: readonly Feature[] = CHOSEN,
): Scene {
  const colours = Array.from(stack.colours.subarray(0, WELL.width * WELL.height));
  return { colours, piece, terms: termsOf(stack, piece, weights, features) };
}

/** A stack that a careless player has begun, and the next piece where the pupil has put it. */
export function openingOf({ deal, column, turn }: Position): { stack: Stack; own: Piece } {
  const careless = new Dropper(WELL, weightsOf([-1]), false);
  const turns = turnsOf(careless, deal, Infinity);
  for (let dropped = 0; dropped < OPENING_PIECES; dropped++) turns.next();
  const { stack, piece }: Turn = turns.next().value;
  const last = WELL.width - formOf({ shape: piece.shape, turn }).width;
  return { stack, own: placed(stack, piece, { column: Math.min(column, last), turn })! };
}

export function* placesTrace(position: Position): Trace {
  const { stack, own } = openingOf(position);
  const weights = weightsOf(position.weights);
  const places = placesOf(stack, own.shape);
  const frameOf = (piece: Piece, id: string, count: number): Frame<Scene> => {
    const scene = { ...sceneOf(stack, piece, weights), found: { count } };
    const values = Object.fromEntries(scene.terms.map(({ feature, value }) => [feature, value]));
    return { scene, say: { id, values: { ...values, count } } };
  };
  yield frameOf(own, 'say-yours', 0);
  for (const [index, piece] of places.entries())
    yield { ...frameOf(piece, 'say-place', index + 1), line: 4, variables: { places: index + 1 } };
  yield frameOf(own, 'say-yours', places.length);
}

export function* scoreTrace(position: Position): Trace {
  const { stack, own } = openingOf(position);
  const weights = weightsOf(position.weights);
  const judge = new Judge(WELL, weights);
  const scoreAt = (piece: Piece): number => scoreOf(termsOf(stack, piece, weights, CHOSEN));
  const yours = scoreAt(own);
  yield { scene: sceneOf(stack, own, weights), say: { id: 'say-your-score', values: { yours } } };
  let best: Piece | undefined;
  for (const piece of placesOf(stack, own.shape)) {
    const isBetter = !best || rate(judge, stack, piece) > rate(judge, stack, best);
    if (isBetter) best = piece;
    const values = { score: scoreAt(piece), best: scoreAt(best!) };
    yield {
      scene: { ...sceneOf(stack, piece, weights), outlined: best! },
      say: { id: isBetter ? 'say-better' : 'say-worse', values },
      line: isBetter ? 4 : 2,
      variables: values,
    };
  }
  const found = { yours, best: scoreAt(best!) };
  yield {
    scene: { ...sceneOf(stack, best!, weights), outlined: own, found },
    say: { id: 'say-chosen', values: found },
    line: 5,
  };
}

function* gameTrace(deal: number, weights: Weights, isStacker: boolean): Trace {
  let last: Scene | undefined;
  for (const { stack, piece, pieces, rows } of turnsOf(
    new Dropper(WELL, weights, isStacker),
    deal,
    MOST_PIECES,
  )) {
    const found = { pieces, rows };
    last = { ...sceneOf(stack, piece, weights, isStacker ? FEATURES : CHOSEN), found };
    yield { scene: last, say: { id: 'say-playing', values: found }, line: 3, variables: found };
  }
  const found = last!.found!;
  yield {
    scene: last!,
    say: { id: found['pieces'] === MOST_PIECES ? 'say-alive' : 'say-lost', values: found },
    variables: found,
  };
}

export const playTrace = ({ deal, weights }: Position): Trace =>
  gameTrace(deal, weightsOf(weights), false);
export const stackerTrace = ({ deal }: Position): Trace => gameTrace(deal, TUNED, true);

/** How many pieces the pupil's weights drop in a game. */
export function lengthOf(weights: readonly number[], deal: number): number {
  return [...turnsOf(new Dropper(WELL, weightsOf(weights), false), deal, MOST_PIECES)].length;
}
