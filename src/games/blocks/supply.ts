import { below, fork, pick, type Rng, shuffle } from '../../engine/random.ts';
import type { Setup } from './setup.ts';
import { plain, type Shape, SHAPES, type WaitingPiece } from './shapes.ts';

/** All the chance in one well. Garbage has a generator apart, so that it never shifts the pieces. */
export interface Source {
  readonly pieces: Rng;
  readonly gaps: Rng;
  bag: Shape[];
}

/** The next few things from a source. It is all that a player's device gets in an online match. */
export interface Ration {
  readonly spares: WaitingPiece[];
  readonly columns: number[];
  /** How many pieces have been asked for since it ran out. Each was a stand-in. */
  owed: number;
}

export type Supply = Source | Ration;

export function newSupply(rng: Rng): Source {
  return { pieces: fork(rng), gaps: fork(rng), bag: [] };
}

export function deal({ style }: Setup, supply: Supply): WaitingPiece {
  if ('spares' in supply) {
    if (supply.spares.length === 0) supply.owed++;
    return supply.spares.shift() ?? plain('O');
  }
  const rng = supply.pieces;
  if (style === 'research') return plain(pick(rng, SHAPES));
  if (style === 'classic') {
    return { shape: pick(rng, SHAPES), turn: below(rng, 4), colour: 1 + below(rng, SHAPES.length) };
  }
  if (supply.bag.length === 0) supply.bag = shuffle(rng, [...SHAPES]);
  return plain(supply.bag.pop()!);
}

/** The column that the next garbage leaves open. */
export function gapOf({ width }: Setup, supply: Supply): number {
  return 'columns' in supply ? (supply.columns.shift() ?? 0) : below(supply.gaps, width);
}
