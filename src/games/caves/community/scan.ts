import { type Element, LAVA, PLAYER, ROWS, SPACE } from '../elements/all.ts';
import { canBeMarked, MARKED } from '../elements/names.ts';
import { BAIT, SOIL, TOUGH } from '../elements/rows.ts';
import { DOWN, LEFT, RIGHT, THROUGH, UP, type Way, WAYS } from '../moves.ts';
import { type Fate, type Gear, hear, put, type Run, vacate } from '../world.ts';
import type { Effect, Extras } from './extras.ts';
import { drawBelow, type Twister } from './generators.ts';
import { CERTAIN, type Physics } from './physics.ts';

export interface Amoeba {
  /** In the last two, all of it turns into something else. */
  state: 'asleep' | 'awake' | 'overgrown' | 'enclosed';
  slowMs: number;
  chance: number;
  /** What this frame's pass has found so far. */
  count: number;
  canGrow: boolean;
  isBroken: boolean;
}

/** A cave under the community's rules, where a frame is one pass over the grid, in place. */
export interface Scan extends Run {
  readonly physics: Physics;
  readonly extras: Extras;
  readonly effects: Readonly<Record<Effect, Element>>;
  readonly gear: Gear;
  /** Set for what has moved or been made in this frame, so that the pass skips it. */
  readonly marks: Uint8Array;
  readonly generator: Twister;
  slimeState: number;
  readonly amoeba: Amoeba;
  readonly otherAmoeba: Amoeba;
  /** What every player is to do in this frame. */
  way: Way;
  reaches: boolean;
  /** Entrances take turns, so that those of one cave open in alternate frames. */
  entranceWaits: boolean;
  timeMs: number;
  magicMs: number;
  /** Frames or milliseconds, as the scheduling has it. */
  untilHatching: number;
  hatched: boolean;
  /** The time until gravity turns to `nextGravity`, and until flies turn round. 0 is never. */
  gravityMs: number;
  nextGravity: Way;
  reverseMs: number;
  /** The frames until each of these acts. */
  hammerWait: number;
  biterWait: number;
  replicatorWait: number;
  /** The walls that the hammer has broken, each with the frame in which it comes back. */
  regrowing: readonly (readonly [cell: number, frame: number])[];
  /** Where the leading player was in the last frames, as a ring. Chasing stones follow it. */
  readonly trail: Uint16Array;
  /** Every player explodes in the frame after the doll is hurt. */
  isDollHurt: boolean;
  isDoomed: boolean;
  /** How many frames may pass without a player, and how many have. */
  readonly grace: number;
  absence: number;
  /** What the frame would have cost a C64, in microseconds, and what its animations add. */
  work: number;
  readonly extraWork: number;
  /** What last destroyed a player. */
  harm: Fate;
}

/** What a thing does when the pass reaches it. */
export type Behaviour = (scan: Scan, cell: number, element: Element) => void;

/** In the order in which a random draw names them. */
export const AROUND = [UP, DOWN, LEFT, RIGHT];

const TAKES_MARK = Uint8Array.from({ length: 2 * MARKED }, (_, element) =>
  Number(element >= MARKED || (element < ROWS.length && canBeMarked(element))),
);

/** A marked thing loses its traits, but steel stays tough, and flies still smell the player. */
const TRAITS = new Uint32Array(2 * MARKED);
ROWS.forEach(({ traits }, element) => {
  TRAITS[element] = traits;
  TRAITS[element + MARKED] = element === PLAYER ? BAIT : traits & TOUGH;
});

/** Opposite edges are joined. With line shift, a row's end leads on to the next row. */
export function toward(scan: Scan, cell: number, way: Way): number {
  const { width } = scan;
  const { length } = scan.cells;
  switch (way) {
    case DOWN:
      return cell + width < length ? cell + width : cell + width - length;
    case UP:
      return cell >= width ? cell - width : cell - width + length;
    case LEFT:
      if (scan.physics.lineShift) return (cell || length) - 1;
      return cell % width === 0 ? cell + width - 1 : cell - 1;
    case RIGHT:
      if (scan.physics.lineShift) return cell + 1 < length ? cell + 1 : 0;
      return (cell + 1) % width === 0 ? cell + 1 - width : cell + 1;
    default:
      return offset(scan, cell, WAYS[way]!.x, WAYS[way]!.y);
  }
}

/** The cell at most one step away along each axis. */
export function offset(scan: Scan, cell: number, x: number, y: number): number {
  const beside = x === 0 ? cell : toward(scan, cell, x < 0 ? LEFT : RIGHT);
  return y === 0 ? beside : toward(scan, beside, y < 0 ? UP : DOWN);
}

export function clockwise(way: Way): Way {
  return (way & 3) + 1;
}

export function anticlockwise(way: Way): Way {
  return ((way + 2) & 3) + 1;
}

/** The way in which bubbles, trap walls and waiting stones take things to fall. */
export function oddGravity({ extras, gear }: Scan): Way {
  return extras.gravityTurnsAll ? gear.gravity : DOWN;
}

/** What a cell holds for those who would act on it. A marked thing equals no plain element. */
export function seen({ cells, marks }: Scan, cell: number): Element {
  return cells[cell]! + marks[cell]! * MARKED;
}

export function has(scan: Scan, cell: number, trait: number): boolean {
  return (TRAITS[seen(scan, cell)]! & trait) !== 0;
}

/** Whatever can move into space moves into lava too, and is gone. */
export function isFree({ cells }: Scan, cell: number): boolean {
  const element = cells[cell];
  return element === SPACE || element === LAVA;
}

/** Whether a cell holds an element, where all soil is alike and lava counts as space. */
export function isLike(scan: Scan, cell: number, element: Element): boolean {
  if (TRAITS[element]! & SOIL) return has(scan, cell, SOIL);
  return element === SPACE ? isFree(scan, cell) : element !== LAVA && seen(scan, cell) === element;
}

export function touches(scan: Scan, cell: number, trait: number): boolean {
  return (
    has(scan, toward(scan, cell, UP), trait) ||
    has(scan, toward(scan, cell, DOWN), trait) ||
    has(scan, toward(scan, cell, LEFT), trait) ||
    has(scan, toward(scan, cell, RIGHT), trait)
  );
}

export function make(scan: Scan, cell: number, element: Element, way?: Way): void {
  if (scan.cells[cell] === LAVA) return hear(scan, 'lava', cell);
  put(scan, cell, element % MARKED, way);
  scan.marks[cell] = TAKES_MARK[element]!;
}

export function shift(scan: Scan, from: number, to: number, element: Element, way?: Way): void {
  make(scan, to, element, way);
  vacate(scan, from);
  scan.marks[from] = 0;
}

/** Moves a thing one step, if there is room. */
export function advance(scan: Scan, cell: number, element: Element, way: Way): boolean {
  const next = toward(scan, cell, way);
  if (!isFree(scan, next)) return false;
  shift(scan, cell, next, element, way);
  return true;
}

/** Moves a thing through a magic wall or slime. Only a passage downwards is animated. */
export function seep(scan: Scan, from: number, to: number, element: Element, way: Way): void {
  shift(scan, from, to, element, way === DOWN ? THROUGH : undefined);
}

export function happens({ generator }: Scan, chance: number): boolean {
  return drawBelow(generator, CERTAIN) < chance;
}

export function anyWay({ generator }: Scan): Way {
  return AROUND[drawBelow(generator, AROUND.length)]!;
}
