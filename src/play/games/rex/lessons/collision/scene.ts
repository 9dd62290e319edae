import type { Point } from '../../../../../engine/grid.ts';

export interface Arrow {
  readonly kind: 'velocity' | 'along' | 'across' | 'yours';
  readonly from: Point;
  readonly vector: Point;
}

export interface Scene {
  readonly red: Point;
  readonly white: Point;
  readonly aim: number;
  /** Where the red ball is at the true touch. */
  readonly touch: Point;
  readonly arrows: readonly Arrow[];
  readonly hasLine?: boolean;
  /** The places at which the computer has looked at the red ball. */
  readonly looks?: readonly Point[];
  /** What the step has found, for its guess and its reveal. */
  readonly found?: Readonly<Record<string, number>>;
}
