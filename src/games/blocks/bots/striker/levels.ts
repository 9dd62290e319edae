import type { ATTACKERS } from '../../index.ts';
import { FULL_NODES } from './search.ts';

export interface Level {
  /** How many pieces it plans, and how many wells it looks at for that. */
  readonly depth: number;
  readonly nodes: number;
  /** By how much it may misjudge a placement, where a hundred is a row sent. */
  readonly error: number;
  /** How long it looks at a new piece, in inputs at its pace. The pace itself makes it wait for one. */
  readonly hesitation: number;
  readonly holds: boolean;
  readonly spins: boolean;
}

export const LEVELS = {
  rookie: { depth: 1, nodes: 1, error: 130, hesitation: 8, holds: false, spins: false },
  amateur: { depth: 2, nodes: 4, error: 160, hesitation: 6, holds: true, spins: false },
  contender: { depth: 3, nodes: 12, error: 150, hesitation: 4.5, holds: true, spins: true },
  veteran: { depth: 4, nodes: 50, error: 110, hesitation: 3, holds: true, spins: true },
  // Without any error, two strikers with the same pieces would mirror each other.
  striker: { depth: 6, nodes: FULL_NODES, error: 4, hesitation: 0, holds: true, spins: true },
} satisfies Record<(typeof ATTACKERS)[number], Level>;
