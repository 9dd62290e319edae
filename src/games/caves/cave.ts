import { type Grid, type Point, range } from '../../engine/grid.ts';
import { Problem } from '../../engine/message.ts';
import { community } from './community/engine.ts';
import type { Physics } from './community/physics.ts';
import { census, type Element, elementsOf, FIREFLY, isKnown, isMiner } from './elements.ts';

export const MAX_SIDE = 255;
export const MAX_NAME_LENGTH = 80;
export const MAX_QUOTA = MAX_SIDE * MAX_SIDE;
export const MAX_SECONDS = 9999;
export const LEVELS = 5;

export type RuleSet = 'classic' | 'community';

/** A cave ready to be played, as plain data. */
export interface Cave extends Grid {
  readonly name: string;
  /** One of `SYMBOLS` for each cell. */
  readonly cells: string;
  /** In a community cave, zero or less counts from the diamonds that are there at hatching. */
  readonly quota: number;
  /** The time limit; 0 in a classic cave that has none. */
  readonly seconds: number;
  /** The part that is meant to be seen: left, top, right and bottom, ends included. */
  readonly window?: readonly [number, number, number, number] | undefined;
  /** Present if the cave follows the community's rules. */
  readonly physics?: Physics | undefined;
  /** The cells whose things sit out the first frame, as some old community caves have it. */
  readonly marked?: readonly number[] | undefined;
  /** A community cave's own colours as 0xRRGGBB: border, background, earth, steel, wall, amoeba and slime. */
  readonly colours?: readonly number[] | undefined;
}

export function ruleSetOf({ physics }: Cave): RuleSet {
  return physics ? 'community' : 'classic';
}

/** Whether a cave may begin with an element. */
export function allows(ruleSet: RuleSet, element: Element): boolean {
  return ruleSet === 'classic' ? element < FIREFLY : isKnown(element);
}

/** The size and cells of a picture in `SYMBOLS`. Short rows are filled with space. */
export function drawn(rows: readonly string[]): Pick<Cave, 'width' | 'height' | 'cells'> {
  const width = Math.max(...rows.map((row) => row.length));
  return { width, height: rows.length, cells: rows.map((row) => row.padEnd(width)).join('') };
}

export function rowsOf({ width, height, cells }: Grid & Pick<Cave, 'cells'>): string[] {
  return range(height).map((y) => cells.slice(y * width, (y + 1) * width));
}

/** The part of a cave that is meant to be seen. */
export function windowOf(cave: Grid & Pick<Cave, 'window'>): Grid & Point {
  const [left, top, right, bottom] = cave.window ?? [0, 0, MAX_SIDE, MAX_SIDE];
  const [x, y] = [Math.min(left, cave.width - 1), Math.min(top, cave.height - 1)];
  const width = Math.max(1, Math.min(right + 1, cave.width) - x);
  return { x, y, width, height: Math.max(1, Math.min(bottom + 1, cave.height) - y) };
}

/** Why a cave cannot be played, if it cannot. */
export function faultOf(cave: Cave): Problem | undefined {
  const ruleSet = ruleSetOf(cave);
  const counts = census(elementsOf(cave.cells));
  if (cave.cells.length !== cave.width * cave.height) return new Problem('cave-wrong-size');
  if (counts.some((count, element) => count > 0 && !allows(ruleSet, element))) {
    return new Problem('cave-foreign-element');
  }
  const count = counts.reduce((sum, each, element) => (isMiner(element) ? sum + each : sum), 0);
  if (count === 0 && !(cave.physics && community().makesPlayer(cave)))
    return new Problem('cave-no-player');
  if (count > 1 && ruleSet === 'classic') return new Problem('cave-many-players', { count });
  return undefined;
}
