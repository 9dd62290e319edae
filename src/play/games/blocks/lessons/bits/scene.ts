/** Two rows, and what an operator makes of them. */
export interface Sum {
  readonly operator: 'and' | 'or' | 'equals';
  readonly first: number;
  readonly second: number;
  /** For `equals`, it is 1 or 0. */
  readonly result: number;
}

export interface Scene {
  readonly mask: number;
  /** The well's rows, from the floor up. */
  readonly rows: readonly number[];
  /** The piece's part of each of those rows. */
  readonly piece: readonly number[];
  /** The row that is being looked at. */
  readonly row?: number;
  readonly sum?: Sum;
  /** What the step has found, for its guess and its reveal. */
  readonly found?: Readonly<Record<string, number>>;
}
