import * as E from '../elements/all.ts';
import type { Element } from '../elements/all.ts';
import { MARKED } from '../elements/names.ts';
import { TOUGH } from '../elements/rows.ts';
import { type Fate, hear } from '../world.ts';
import type { Effect } from './extras.ts';
import { drawBelow } from './generators.ts';
import { type Behaviour, has, make, offset, type Scan, seen } from './scan.ts';

type Shape = readonly (readonly [x: number, y: number])[];

const SQUARE: Shape = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => [x, y] as const));
const CROSS = SQUARE.filter(([x, y]) => x * y === 0);
const SALTIRE = SQUARE.filter(([x, y]) => x * x === y * y);

/** What each kind of blast cost a C64. */
const WORK = { square: 1200, doll: 1000, small: 650 };

const BURSTS: Readonly<Record<Element, Effect>> = {
  [E.FIREFLY]: 'fireflyBursts',
  [E.OTHER_FIREFLY]: 'otherFireflyBursts',
  [E.MONSTER]: 'monsterBursts',
  [E.OTHER_MONSTER]: 'otherMonsterBursts',
  [E.STONEFLY]: 'stoneflyBursts',
  [E.DRAGONFLY]: 'dragonflyBursts',
};

/** A draw picks one of these for each cell of a ghost's blast. */
// prettier-ignore
const GHOSTS_GIFTS = [
  E.SPACE, E.SPACE, E.EARTH, E.EARTH, E.CLOCK, E.CLOCK, E.EXIT, E.BOMB,
  E.BOMB, E.PLAYER, E.GHOST, E.BUBBLE, E.DIAMOND, E.SWEET, E.WAITING_STONE, E.BITER,
];

function destroy(scan: Scan, cell: number, element: Element, harm: Fate): void {
  if (E.isGrown(scan.cells[cell]!)) scan.harm = harm;
  make(scan, cell, element);
}

/** A blast of 3 × 3, which sets off explosives. */
function burst(scan: Scan, centre: number, blast: Element, harm: Fate): void {
  scan.work += WORK.square;
  for (const [x, y] of SQUARE) {
    const cell = offset(scan, centre, x, y);
    if (has(scan, cell, TOUGH)) continue;
    const there = seen(scan, cell);
    if (there === E.DOLL && scan.extras.dollSharesAll) scan.isDollHurt = true;
    if (there === E.DOLL && !scan.extras.dollBurns) make(scan, cell, E.PENALTY);
    else if (there === E.EXPLOSIVE || there === E.FALLING_EXPLOSIVE)
      make(scan, cell, E.LIT_EXPLOSIVE);
    else destroy(scan, cell, blast, harm);
  }
}

/** The blast of a bomb or a ghost, which spares a doll that does not burn. */
function pop(scan: Scan, centre: number, shape: Shape, blast: Element, harm: Fate): void {
  scan.work += WORK.small;
  for (const [x, y] of shape) {
    const cell = offset(scan, centre, x, y);
    const isDoll = scan.cells[cell] === E.DOLL;
    if (has(scan, cell, TOUGH) || (isDoll && !scan.extras.dollBurns)) continue;
    if (isDoll && scan.extras.dollSharesAll) scan.isDollHurt = true;
    destroy(scan, cell, blast, harm);
  }
}

/** A crushed doll is walled in with steel, whatever was round it. */
function entomb(scan: Scan, centre: number): void {
  scan.work += WORK.doll;
  if (scan.extras.dollSharesAll) scan.isDollHurt = true;
  for (const [x, y] of SQUARE) destroy(scan, offset(scan, centre, x, y), E.STEEL_BLAST, 'blasted');
  make(scan, centre, E.PENALTY);
}

/** Blows up what is in a cell, in its own manner. `harm` is the fate of a player who is hit. */
export function explode(scan: Scan, cell: number, harm: Fate = 'blasted'): void {
  const kind = E.kindOf(scan.cells[cell]!);
  const effect = BURSTS[kind];
  hear(scan, 'blast', cell);
  if (effect) burst(scan, cell, scan.effects[effect], harm);
  else if (kind === E.GHOST) pop(scan, cell, SALTIRE, E.GHOST_BLAST, harm);
  else if (kind === E.LIT_BOMB) pop(scan, cell, CROSS, E.BOMB_BLAST, harm);
  else if (kind === E.DOLL) entomb(scan, cell);
  else if (kind === E.OTHER_AMOEBA) burst(scan, cell, E.AMOEBA_BLAST, harm);
  else if (kind === E.EXPLOSIVE) {
    burst(scan, cell, E.EXPLOSIVE_BLAST, harm);
    make(scan, cell, E.EXPLOSIVE_BLAST);
  } else burst(scan, cell, E.BLAST, harm);
}

/** A thing that goes through its stages, and then does something. */
export function staged(last: Behaviour): Behaviour {
  return (scan, cell, element) => {
    if (E.kindOf(element + 1) === E.kindOf(element)) make(scan, cell, element + 1);
    else last(scan, cell, element);
  };
}

/** A thing that goes through its stages, and ends as an element or as an effect says. */
export function endsAs(end: Element | Effect): Behaviour {
  return staged((scan, cell) => {
    const element = typeof end === 'string' ? scan.effects[end] : end;
    if (element % MARKED === E.DIAMOND) hear(scan, 'diamonds-born', cell);
    make(scan, cell, element);
  });
}

export const scanGhostBlast = staged((scan, cell) =>
  make(scan, cell, GHOSTS_GIFTS[drawBelow(scan.generator, GHOSTS_GIFTS.length)]!),
);
