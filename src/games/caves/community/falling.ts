import * as E from '../elements/all.ts';
import type { Element } from '../elements/all.ts';
import { FLOATS, FRAGILE, MINER, SOIL } from '../elements/rows.ts';
import { DOWN, reverse, STILL, type Way } from '../moves.ts';
import { hear } from '../world.ts';
import { explode } from './blasts.ts';
import type { Effect } from './extras.ts';
import {
  advance,
  anticlockwise,
  type Behaviour,
  clockwise,
  has,
  isFree,
  make,
  oddGravity,
  type Scan,
  seen,
  seep,
  shift,
  toward,
} from './scan.ts';
import { collect } from './taking.ts';

/** How one kind of thing falls. */
interface Faller {
  /** A stone cracks nuts and crushes the doll, and the doll can catch a diamond. */
  readonly sort: 'stone' | 'diamond' | 'nut' | 'earth';
  readonly floats?: boolean;
  /** What it becomes as it lands, and in a magic wall. */
  readonly lands?: Effect;
  readonly magic?: Effect;
}

/** Whether a thing can get round the corner of what is in its way, which must slope to that side. */
export function canRoll(scan: Scan, cell: number, way: Way, side: Way): boolean {
  const beside = toward(scan, cell, side);
  return (
    isFree(scan, beside) &&
    isFree(scan, toward(scan, beside, way)) &&
    has(scan, toward(scan, cell, way), 1 << side)
  );
}

/** The way in which a thing falls or rolls, if it can. Falling down, it tries the left first. */
function wayOn(scan: Scan, cell: number, way: Way): Way {
  const ground = toward(scan, cell, way);
  if (isFree(scan, ground)) return way;
  if (!has(scan, ground, 1 << reverse(way))) return STILL;
  if (canRoll(scan, cell, way, clockwise(way))) return clockwise(way);
  return canRoll(scan, cell, way, anticlockwise(way)) ? anticlockwise(way) : STILL;
}

/** The thing is swallowed, and comes out changed only if the wall is active and there is room. */
function enchant(scan: Scan, cell: number, way: Way, effect: Effect): void {
  const beyond = toward(scan, toward(scan, cell, way), way);
  if (scan.magic === 'dormant') scan.magic = 'active';
  if (scan.magic === 'active' && isFree(scan, beyond))
    seep(scan, cell, beyond, scan.effects[effect], way);
  else make(scan, cell, E.SPACE, way);
  if (scan.physics.magicBreaksScan && scan.amoeba.state === 'awake') scan.amoeba.isBroken = true;
  hear(scan, scan.magic === 'active' ? 'magic' : 'stone-lands', cell);
}

export function scanResting(scan: Scan, cell: number, element: Element): void {
  const { gravity } = scan.gear;
  const way = wayOn(scan, cell, has(scan, cell, FLOATS) ? reverse(gravity) : gravity);
  if (way === STILL || scan.gear.isWeightless) return;
  const { stoneFalls, diamondFalls } = scan.effects;
  const moving =
    element === E.STONE ? stoneFalls : element === E.DIAMOND ? diamondFalls : E.inFall(element);
  shift(scan, cell, toward(scan, cell, way), moving, way);
}

export function falling({ sort, floats, lands, magic }: Faller): Behaviour {
  return (scan, cell, element) => {
    const { gear, extras, effects } = scan;
    if (gear.isWeightless) return;
    const way = floats ? reverse(gear.gravity) : gear.gravity;
    if (advance(scan, cell, element, way)) return;
    const below = toward(scan, cell, way);
    const ground = seen(scan, below);
    const landed = lands ? effects[lands] : E.atRest(element);

    if (ground === E.DOLL && sort === 'stone' && extras.dollIsCrushed) return explode(scan, below);
    if (ground === E.DOLL && sort === 'diamond' && extras.dollCollects) {
      collect(scan, below);
      return make(scan, cell, E.SPACE, way);
    }
    if (sort === 'stone' && (ground === E.NUT || ground === E.FALLING_NUT)) {
      make(scan, cell, landed);
      make(scan, below, effects.nutCracks);
      return hear(scan, 'crack', below);
    }
    if (magic && ground === E.MAGIC_WALL) return enchant(scan, cell, way, magic);
    if (sort !== 'earth' && has(scan, below, FRAGILE)) {
      return explode(scan, below, has(scan, below, MINER) ? 'crushed' : 'blasted');
    }
    const side = wayOn(scan, cell, way);
    if (side !== STILL) return shift(scan, cell, toward(scan, cell, side), element, side);
    make(scan, cell, landed);
    hear(scan, sort === 'diamond' ? 'diamond-lands' : 'stone-lands', cell);
  };
}

/** It does not roll on, and only soil stops it softly. */
export const scanFallingExplosive: Behaviour = (scan, cell, element) => {
  const { gravity, isWeightless } = scan.gear;
  if (isWeightless || advance(scan, cell, element, gravity)) return;
  const below = toward(scan, cell, gravity);
  if (scan.cells[below] === E.MAGIC_WALL) return enchant(scan, cell, gravity, 'magicExplosive');
  if (!has(scan, below, SOIL)) return explode(scan, cell);
  make(scan, cell, E.EXPLOSIVE);
  hear(scan, 'stone-lands', cell);
};

/** It rolls in its sleep, and wakes when it falls. */
export const scanWaitingStone: Behaviour = (scan, cell, element) => {
  const gravity = oddGravity(scan);
  const way = wayOn(scan, cell, gravity);
  if (way !== STILL) advance(scan, cell, way === gravity ? E.CHASING_STONE : element, way);
};

const TRAPPED: readonly Element[] = [E.PLAYER, E.GLUED_PLAYER, E.PLAYER_WITH_BOMB];

/** Whatever the gravity, it looks straight down for a player. */
export const scanTrapWall: Behaviour = (scan, cell) => {
  const gravity = oddGravity(scan);
  if (!isFree(scan, toward(scan, cell, gravity))) return;
  let below = toward(scan, cell, DOWN);
  while (isFree(scan, below)) below = toward(scan, below, DOWN);
  if (TRAPPED.includes(seen(scan, below))) advance(scan, cell, E.FALLING_TRAP_WALL, gravity);
};

export const scanFallingTrapWall: Behaviour = (scan, cell, element) => {
  const gravity = oddGravity(scan);
  if (has(scan, toward(scan, cell, gravity), MINER)) return explode(scan, cell, 'crushed');
  if (advance(scan, cell, element, gravity)) return;
  make(scan, cell, E.TRAP_WALL);
  hear(scan, 'stone-lands', cell);
};
