import * as E from '../elements/all.ts';
import { SOIL } from '../elements/rows.ts';
import { DOWN, LEFT, RIGHT, UP, type Way } from '../moves.ts';
import { hear } from '../world.ts';
import { explode } from './blasts.ts';
import {
  type Amoeba,
  anyWay,
  AROUND,
  type Behaviour,
  happens,
  has,
  isFree,
  isLike,
  make,
  type Scan,
  toward,
} from './scan.ts';

export const SIDEWAYS = [LEFT, RIGHT];
export const UPRIGHT = [UP, DOWN];

function isFood(scan: Scan, cell: number): boolean {
  return scan.cells[cell] === E.SPACE || has(scan, cell, SOIL);
}

function grow(scan: Scan, cell: number, element: E.Element, amoeba: Amoeba): void {
  if (!amoeba.canGrow && AROUND.some((way) => isFood(scan, toward(scan, cell, way)))) {
    amoeba.canGrow = true;
    amoeba.state = 'awake';
  }
  if (amoeba.state !== 'awake' || !happens(scan, amoeba.chance)) return;
  const way = anyWay(scan);
  const next = toward(scan, cell, way);
  if (!isFood(scan, next)) return;
  make(scan, next, element, way);
  hear(scan, 'amoeba-grows', next);
}

function turn(scan: Scan, cell: number, element: E.Element): void {
  hear(scan, 'amoeba-turns', cell);
  make(scan, cell, element);
}

export const scanAmoeba: Behaviour = (scan, cell, element) => {
  const { amoeba, effects } = scan;
  if (amoeba.isBroken && !amoeba.canGrow) return turn(scan, cell, effects.amoebaEnclosed);
  amoeba.count++;
  if (amoeba.state === 'enclosed') turn(scan, cell, effects.amoebaEnclosed);
  else if (amoeba.state === 'overgrown') turn(scan, cell, effects.amoebaOvergrown);
  else grow(scan, cell, element, amoeba);
};

export const scanOtherAmoeba: Behaviour = (scan, cell, element) => {
  const { otherAmoeba: amoeba, effects, extras } = scan;
  amoeba.count++;
  if (
    extras.amoebasClash &&
    AROUND.some((way) => isLike(scan, toward(scan, cell, way), E.AMOEBA))
  ) {
    explode(scan, cell);
  } else if (amoeba.state === 'enclosed') turn(scan, cell, effects.otherAmoebaEnclosed);
  else if (amoeba.state === 'overgrown') turn(scan, cell, effects.otherAmoebaOvergrown);
  else grow(scan, cell, element, amoeba);
};

export const scanAcid: Behaviour = (scan, cell, element) => {
  // Unlike other chances, this one includes its limit.
  if (!happens(scan, scan.extras.acidChance + 1)) return;
  make(scan, cell, scan.effects.acidLeaves);
  for (const way of AROUND) {
    const next = toward(scan, cell, way);
    if (!isLike(scan, next, scan.effects.acidEats)) continue;
    make(scan, next, element, way);
    hear(scan, 'acid', next);
  }
};

/** New water goes through its stages before it spreads in turn. */
export const scanWater: Behaviour = (scan, cell) => {
  for (const way of AROUND) {
    const next = toward(scan, cell, way);
    if (!isFree(scan, next) || (way === DOWN && scan.extras.waterStaysUp)) continue;
    make(scan, next, E.NEW_WATER, way);
    hear(scan, 'water', next);
  }
};

function extend(scan: Scan, cell: number, element: E.Element, way: Way): boolean {
  const next = toward(scan, cell, way);
  if (!isFree(scan, next)) return false;
  make(scan, next, element, way);
  hear(scan, 'wall-grows', next);
  return true;
}

/** A wall that grows along one axis, at one end in a frame. Its switch swaps the axes. */
export function growing(usual: readonly Way[], turned: readonly Way[]): Behaviour {
  return (scan, cell, element) => {
    for (const way of scan.gear.wallsTurned ? turned : usual) {
      if (extend(scan, cell, element, way)) return;
    }
  };
}

export const scanSpreadingWall: Behaviour = (scan, cell, element) => {
  for (const way of AROUND) extend(scan, cell, element, way);
};
