import * as E from '../elements/all.ts';
import type { Element } from '../elements/all.ts';
import { BRITTLE, SOIL } from '../elements/rows.ts';
import { DOWN, LEFT, reverse, RIGHT, STILL, UP } from '../moves.ts';
import { face, hear } from '../world.ts';
import { explode } from './blasts.ts';
import { push } from './pushing.ts';
import { type Behaviour, has, isFree, make, type Scan, shift, toward } from './scan.ts';
import { take } from './taking.ts';

/** What the player becomes by picking each of these up with empty hands. */
const ARMED: Readonly<Record<Element, Element>> = {
  [E.BOMB]: E.PLAYER_WITH_BOMB,
  [E.LAUNCHER]: E.PLAYER_WITH_ROCKET,
};

/** A player in any form explodes once the doll has been hurt. */
export function mortal(behaviour: Behaviour): Behaviour {
  return (scan, cell, element) => {
    if (scan.isDoomed) explode(scan, cell);
    else behaviour(scan, cell, element);
  };
}

function did(scan: Scan, deed: 'walk' | 'dig' | 'push' | 'suck' | 'kick', target: number): void {
  face(scan, scan.way, deed);
  hear(scan, deed, target);
}

function fail(scan: Scan): void {
  face(scan, scan.way, scan.reaches ? 'reach' : 'strain');
}

/** The player comes out beyond the next teleporter in reading order that has room there. */
function teleport(scan: Scan, cell: number, element: Element): boolean {
  const { cells, way } = scan;
  for (let count = 1; count < cells.length; count++) {
    const other = (cell + count) % cells.length;
    if (cells[other] !== E.TELEPORTER || !isFree(scan, toward(scan, other, way))) continue;
    shift(scan, cell, toward(scan, other, way), element, way);
    face(scan, way, 'walk');
    hear(scan, 'teleport', other);
    return true;
  }
  return false;
}

/** Standing on something, the player sets the hammer on a wall beside that. */
function startHammer(scan: Scan, cell: number, target: number): boolean {
  const { way } = scan;
  const isPlaced = (way === LEFT || way === RIGHT) && isFree(scan, target);
  if (!isPlaced || isFree(scan, toward(scan, cell, DOWN))) return false;
  if (!has(scan, toward(scan, target, DOWN), BRITTLE)) return false;
  scan.hammerWait = scan.extras.hammerFrames;
  make(scan, target, way === LEFT ? E.LEFT_HAMMER : E.RIGHT_HAMMER);
  make(scan, cell, way === LEFT ? E.PLAYER_HAMMERING_LEFT : E.PLAYER_HAMMERING_RIGHT);
  face(scan, way, 'reach');
  return true;
}

function pickUp(scan: Scan, cell: number, target: number, armed: Element): void {
  hear(scan, 'pick-up', target);
  face(scan, scan.way, scan.reaches ? 'suck' : 'walk');
  if (!scan.reaches) return shift(scan, cell, target, armed, scan.way);
  make(scan, target, E.SPACE, reverse(scan.way));
  make(scan, cell, armed);
}

/** Nothing falls while the player stirs the pot. */
function startStirring(scan: Scan, cell: number, pot: number): void {
  const { gear, extras } = scan;
  if (scan.reaches || gear.gravityIsReady || gear.skeletons < extras.potSkeletons)
    return fail(scan);
  gear.skeletons -= extras.potSkeletons;
  gear.isWeightless = true;
  shift(scan, cell, pot, E.STIRRING_PLAYER, scan.way);
  did(scan, 'walk', pot);
}

export const scanPlayer: Behaviour = (scan, cell, element) => {
  const { way, reaches } = scan;
  if (way === STILL) return;
  const target = toward(scan, cell, way);
  const there = scan.cells[target]!;
  if (reaches && scan.gear.hasHammer && startHammer(scan, cell, target)) return;
  if (there === E.TELEPORTER && teleport(scan, cell, element)) return;
  if (there === E.POT) return startStirring(scan, cell, target);
  if (ARMED[there] !== undefined) return pickUp(scan, cell, target, ARMED[there]);
  if (push(scan, target, way, reaches)) {
    if (!reaches) shift(scan, cell, target, element, way);
    return did(scan, reaches ? 'kick' : 'push', target);
  }

  const digs = has(scan, target, SOIL);
  const left = take(scan, target);
  if (left === undefined) return fail(scan);
  if (left !== E.SPACE) {
    if (left !== there) make(scan, target, left);
    return face(scan, way, 'reach');
  }
  if (!reaches) {
    shift(scan, cell, target, element, way);
    return did(scan, digs ? 'dig' : 'walk', target);
  }
  const { reached } = scan.effects;
  if (there === E.SPACE && reached === E.SPACE) return fail(scan);
  make(scan, target, reached, reached === E.SPACE ? reverse(way) : STILL);
  did(scan, 'suck', target);
};

/** With full hands the player cannot reach, and tramples even a switch or a clock that he uses. */
function armed(fire: (scan: Scan, cell: number, target: number) => boolean): Behaviour {
  return (scan, cell, element) => {
    const { way } = scan;
    if (way === STILL) return;
    const target = toward(scan, cell, way);
    if (scan.reaches) {
      if (fire(scan, cell, target)) hear(scan, 'fire', target);
      return face(scan, way, 'reach');
    }
    if (scan.cells[target] === E.TELEPORTER && teleport(scan, cell, element)) return;
    const deed = push(scan, target, way, false) ? 'push' : has(scan, target, SOIL) ? 'dig' : 'walk';
    if (deed !== 'push' && take(scan, target) === undefined) return fail(scan);
    shift(scan, cell, target, element, way);
    did(scan, deed, target);
  };
}

export const scanPlayerWithBomb = armed((scan, cell, target) => {
  if (!isFree(scan, target) && !has(scan, target, SOIL)) return false;
  make(scan, target, E.LIT_BOMB);
  make(scan, cell, E.PLAYER);
  return true;
});

export const scanPlayerWithRocket = armed((scan, cell, target) => {
  const { way } = scan;
  if (!isFree(scan, target) || way > LEFT) return false;
  make(scan, target, E.ROCKET + (way - UP), way);
  if (!scan.extras.endlessRockets) make(scan, cell, E.PLAYER);
  return true;
});

/** Reaching ends the stirring, which has made the gravity switch ready. */
export const scanStirringPlayer: Behaviour = (scan, cell) => {
  if (!scan.reaches) return hear(scan, 'stir', cell);
  scan.gear.isWeightless = false;
  scan.gear.gravityIsReady = true;
  make(scan, cell, E.PLAYER);
};

export const scanHammeringPlayer: Behaviour = (scan, cell) => {
  if (scan.hammerWait === 0) make(scan, cell, E.PLAYER);
};

function rubbleOf(wall: Element): Element {
  if (E.kindOf(wall) === E.WALLED_KEY) return E.KEY + E.stageOf(wall);
  return wall === E.WALLED_DIAMOND ? E.DIAMOND : E.SPACE;
}

export const scanHammer: Behaviour = (scan, cell) => {
  if (scan.hammerWait > 0) return hear(scan, 'hammer', cell);
  const wall = toward(scan, cell, DOWN);
  make(scan, cell, E.SPACE);
  if (!has(scan, wall, BRITTLE)) return;
  make(scan, wall, rubbleOf(scan.cells[wall]!));
  if (!scan.extras.wallsRegrow) return;
  const others = scan.regrowing.filter(([each]) => each !== wall);
  scan.regrowing = [...others, [wall, scan.steps + scan.extras.regrowFrames]];
};
