import * as E from '../elements/all.ts';
import { BAIT } from '../elements/rows.ts';
import { DOWN, LEFT, reverse, RIGHT, STILL, UP, type Way } from '../moves.ts';
import { hear } from '../world.ts';
import { explode, staged } from './blasts.ts';
import { nextWord } from './generators.ts';
import {
  advance,
  anyWay,
  AROUND,
  type Behaviour,
  has,
  isFree,
  isLike,
  make,
  type Scan,
  shift,
  touches,
  toward,
} from './scan.ts';

/** Quarter turns clockwise. */
export const TO_THE_RIGHT = 1;
export const TO_THE_LEFT = 3;

const GHOSTS_TRIES = 4;
/** The bit of a draw that GLib takes for the toss of a coin. */
const COIN = 1 << 15;

/** Reversed creatures go tail first. */
function stepOn(scan: Scan, cell: number, kind: E.Element, heading: number): boolean {
  const way = UP + heading;
  return advance(scan, cell, kind + heading, scan.gear.fliesReversed ? reverse(way) : way);
}

/** Turns to the side that it likes and steps, or else goes straight, or else turns the other way. */
export function hugging(side: number): Behaviour {
  return (scan, cell, element) => {
    const [kind, heading] = [E.kindOf(element), E.headingOf(element)];
    const turn = scan.gear.fliesReversed ? 4 - side : side;
    if (stepOn(scan, cell, kind, (heading + turn) & 3) || stepOn(scan, cell, kind, heading)) return;
    make(scan, cell, kind + ((heading + 4 - turn) & 3));
  };
}

/** Goes straight, and turns only when it must. */
export const darting: Behaviour = (scan, cell, element) => {
  const [kind, heading] = [E.kindOf(element), E.headingOf(element)];
  const turn = scan.gear.fliesReversed ? TO_THE_RIGHT : TO_THE_LEFT;
  if (!stepOn(scan, cell, kind, heading)) make(scan, cell, kind + ((heading + turn) & 3));
};

function pounce(scan: Scan, cell: number): void {
  const bait = AROUND.map((way) => toward(scan, cell, way)).find((next) => has(scan, next, BAIT))!;
  explode(scan, cell, E.isMiner(scan.cells[bait]!) ? 'caught' : 'blasted');
}

/** A fly explodes beside the player, amoeba or the doll, and otherwise moves. */
export function fly(move: Behaviour): Behaviour {
  return (scan, cell, element) => {
    if (!touches(scan, cell, BAIT)) return move(scan, cell, element);
    if (AROUND.some((way) => scan.cells[toward(scan, cell, way)] === E.DOLL))
      scan.isDollHurt = true;
    pounce(scan, cell);
  };
}

export const scanGhost: Behaviour = (scan, cell, element) => {
  if (touches(scan, cell, BAIT)) return pounce(scan, cell);
  for (let tries = 0; tries < GHOSTS_TRIES; tries++) {
    if (advance(scan, cell, element, anyWay(scan))) return;
  }
};

function hasRoom(scan: Scan, cell: number): boolean {
  return AROUND.some((way) => isFree(scan, toward(scan, cell, way)));
}

const graze = hugging(TO_THE_LEFT);
const starve = staged((scan, cell) => make(scan, cell, E.SKELETON));

export const scanCow: Behaviour = (scan, cell, element) => {
  if (hasRoom(scan, cell)) graze(scan, cell, element);
  else make(scan, cell, E.PENNED_COW);
};

export const scanPennedCow: Behaviour = (scan, cell, element) => {
  if (hasRoom(scan, cell)) make(scan, cell, E.COW + (LEFT - UP));
  else starve(scan, cell, element);
};

/** Goes for the food that it likes best: ahead, left or right. It throws a stone behind itself. */
export const scanBiter: Behaviour = (scan, cell, element) => {
  if (scan.biterWait > 0) return;
  const headingAfter = (turn: number): number => (E.headingOf(element) + turn) & 3;
  for (const food of [E.EARTH, scan.effects.biterEats, E.SPACE, E.STONE]) {
    for (const turn of [0, TO_THE_LEFT, TO_THE_RIGHT]) {
      const heading = headingAfter(turn);
      const next = toward(scan, cell, UP + heading);
      if (!isLike(scan, next, food)) continue;
      shift(scan, cell, next, E.BITER + heading, UP + heading);
      if (food === E.STONE) make(scan, cell, E.STONE, reverse(UP + heading));
      if (food !== E.SPACE) hear(scan, 'bite', next);
      return;
    }
  }
  make(scan, cell, E.BITER + headingAfter(TO_THE_RIGHT));
};

function wayAlong(distance: number, back: Way, forth: Way): Way {
  return distance === 0 ? STILL : distance < 0 ? back : forth;
}

/** Heads for where the player was a while ago. In line with that place, it goes round obstacles. */
export const scanChasingStone: Behaviour = (scan, cell, element) => {
  const { width, trail } = scan;
  const goal = trail[scan.steps % trail.length]!;
  const across = wayAlong((goal % width) - (cell % width), LEFT, RIGHT);
  const down = wayAlong(Math.floor(goal / width) - Math.floor(cell / width), UP, DOWN);
  const ways = (nextWord(scan.generator) & COIN ? [across, down] : [down, across]).filter(
    (way) => way !== STILL,
  );
  if (ways.some((way) => advance(scan, cell, element, way)) || ways.length !== 1) return;
  for (const side of across === STILL ? [LEFT, RIGHT] : [UP, DOWN]) {
    const past = toward(scan, toward(scan, cell, side), ways[0]!);
    if (isFree(scan, past) && advance(scan, cell, element, side)) return;
  }
};

export const scanRocket: Behaviour = (scan, cell, element) => {
  if (!advance(scan, cell, element, UP + E.headingOf(element))) explode(scan, cell);
};
