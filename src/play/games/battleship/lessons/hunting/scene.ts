import type { Waters } from '../../../../../games/battleship/rules.ts';
import type { Ship } from '../../../../../games/battleship/ship.ts';

export const HUNTERS = ['lucky', 'logician', 'admiral'] as const;
export type Hunter = (typeof HUNTERS)[number];

/** For each computer, the number of its games that took each number of shots. */
export type Tallies = Readonly<Record<Hunter, readonly number[]>>;

export interface Scene {
  readonly waters: Waters;
  /** The number on each cell: a count, or a chance in per cent. */
  readonly heat?: readonly number[] | undefined;
  /** The latest shot. */
  readonly shot?: number | undefined;
  /** The place that is being counted. */
  readonly berth?: { readonly ship: Ship; readonly fits: boolean } | undefined;
  /** The best chance of a hit before the first shot, in per cent. */
  readonly firstChance?: number | undefined;
  readonly tallies?: Tallies;
}
