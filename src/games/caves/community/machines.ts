// Fixed things that move other things, and the bubbles that some of them deal in.
import * as E from '../elements/all.ts';
import type { Element } from '../elements/all.ts';
import { BRICK, FLOATS, LOOSE, MINER } from '../elements/rows.ts';
import { DOWN, reverse, UP, type Way } from '../moves.ts';
import { hear } from '../world.ts';
import { canRoll } from './falling.ts';
import { nextC64 } from './generators.ts';
import {
  advance,
  anticlockwise,
  type Behaviour,
  clockwise,
  happens,
  has,
  isFree,
  isLike,
  make,
  oddGravity,
  type Scan,
  seen,
  seep,
  toward,
} from './scan.ts';

/** A bubble counts up to this stage before each step. */
const READY_BUBBLE = E.BUBBLE + 8;

function afterSinking({ effects }: Scan, element: Element): Element | undefined {
  if (element === effects.slimeTakes1) return effects.slimeGives1;
  if (element === effects.slimeTakes2) return effects.slimeGives2;
  if (element === effects.slimeTakes3) return effects.slimeGives3;
  return element === E.WAITING_STONE || element === E.CHASING_STONE ? element : undefined;
}

function afterRising(element: Element): Element | undefined {
  if (element === E.BUBBLE) return E.BUBBLE + 1;
  return element === E.FLYING_STONE || element === E.FLYING_DIAMOND ? E.inFall(element) : undefined;
}

/** It draws in every frame, whatever lies on it. */
export const scanSlime: Behaviour = (scan, cell) => {
  const { slimePredictable, slimeMask, slimeChance } = scan.physics;
  if (slimePredictable) scan.slimeState = nextC64(scan.slimeState);
  const isOpen = slimePredictable
    ? ((scan.slimeState >> 8) & slimeMask) === 0
    : happens(scan, slimeChance);
  if (!isOpen) return;
  const { gravity } = scan.gear;
  const way = isFree(scan, toward(scan, cell, gravity)) ? gravity : reverse(gravity);
  const to = toward(scan, cell, way);
  if (!isFree(scan, to)) return;
  const from = toward(scan, cell, reverse(way));
  const load = seen(scan, from);
  const passed = way === gravity ? afterSinking(scan, load) : afterRising(load);
  if (passed === undefined) return;
  seep(scan, from, to, passed, way);
  hear(scan, 'slime', cell);
};

export const scanReplicator: Behaviour = (scan, cell) => {
  const { gravity, replicatorsRun, isWeightless } = scan.gear;
  if (scan.replicatorWait > 0 || !replicatorsRun || isWeightless) return;
  const [above, below] = [toward(scan, cell, reverse(gravity)), toward(scan, cell, gravity)];
  if (!isFree(scan, below) || has(scan, above, MINER) || scan.marks[above]) return;
  if (scan.cells[above] !== E.SPACE) hear(scan, 'replicate', cell);
  make(scan, below, scan.cells[above]!, gravity);
};

/** A belt whose top runs one way, and whose underside runs the other. */
export function belt(usual: Way): Behaviour {
  return (scan, cell) => {
    const { gravity, beltsRun, beltsReversed, isWeightless } = scan.gear;
    if (!beltsRun || isWeightless || (gravity !== DOWN && gravity !== UP)) return;
    for (const side of [UP, DOWN]) {
      const load = toward(scan, cell, side);
      const presses = has(scan, load, LOOSE) && has(scan, load, FLOATS) === (side === gravity);
      const way = beltsReversed === (side === DOWN) ? usual : reverse(usual);
      if (presses) advance(scan, load, scan.cells[load]!, way);
    }
  };
}

export const scanBubbleSpring: Behaviour = (scan, cell) => {
  const up = reverse(oddGravity(scan));
  const above = toward(scan, cell, up);
  if (!isFree(scan, above)) return;
  make(scan, above, E.BUBBLE, up);
  make(scan, cell, E.STEEL_BLAST);
  hear(scan, 'bubble', cell);
};

/** Rises slowly, and rolls round brick. */
export const scanBubble: Behaviour = (scan, cell, element) => {
  if (element === E.BUBBLE) return make(scan, cell, E.BUBBLE + 1);
  const up = reverse(oddGravity(scan));
  const sides = [anticlockwise(up), clockwise(up)];
  if (
    [up, ...sides].some((way) => isLike(scan, toward(scan, cell, way), scan.effects.bubbleMeets))
  ) {
    hear(scan, 'bubble', cell);
    return make(scan, cell, E.CLOCK_BLAST);
  }
  const above = toward(scan, cell, up);
  const canRise = isFree(scan, above);
  if (!canRise && !(has(scan, above, BRICK) && has(scan, above, 1 << up))) {
    return make(scan, cell, E.BUBBLE + 1);
  }
  const way = canRise ? up : sides.find((side) => canRoll(scan, cell, up, side));
  if (way === undefined) return;
  if (element < READY_BUBBLE) make(scan, cell, element + 1);
  else advance(scan, cell, canRise ? E.BUBBLE + 1 : element, way);
};
