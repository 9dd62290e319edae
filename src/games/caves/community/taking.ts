import * as E from '../elements/all.ts';
import type { Element } from '../elements/all.ts';
import { SOIL } from '../elements/rows.ts';
import { LEFT } from '../moves.ts';
import { type Gear, hear, seal } from '../world.ts';
import { secondMs } from './physics.ts';
import { has, type Scan, seen } from './scan.ts';

const BITER_SPEEDS = 4;

type Flag = { [Name in keyof Gear]: Gear[Name] extends boolean ? Name : never }[keyof Gear];

/** Returns what is left in the cell, or nothing if the thing cannot be taken or used now. */
type Use = (scan: Scan, cell: number, element: Element) => Element | undefined;

export function openExit(scan: Scan): void {
  scan.exitOpen = true;
  hear(scan, 'exit-opens');
}

export function collect(scan: Scan, cell: number): Element {
  const { diamondValue, extraDiamondValue } = scan.physics;
  scan.score += scan.exitOpen ? extraDiamondValue : diamondValue;
  hear(scan, 'diamond', cell);
  if (++scan.diamonds === scan.quota) openExit(scan);
  return E.SPACE;
}

function gaining(flag: Flag): Use {
  return (scan, cell) => {
    scan.gear[flag] = true;
    hear(scan, 'pick-up', cell);
    return E.SPACE;
  };
}

function switching(flag: Flag): Use {
  return (scan, cell, element) => {
    scan.gear[flag] = !scan.gear[flag];
    hear(scan, 'switch', cell);
    return element;
  };
}

/** A key adds one to those of its colour, and a door takes one. */
function keyed(change: number): Use {
  return (scan, cell, element) => {
    const { gear } = scan;
    const count = gear.keys[E.stageOf(element)]! + change;
    if (count < 0) return undefined;
    gear.keys = gear.keys.with(E.stageOf(element), count);
    hear(scan, change > 0 ? 'pick-up' : 'door', cell);
    return E.SPACE;
  };
}

const clear: Use = () => E.SPACE;

const leave: Use = (scan) => {
  seal(scan, 'exit');
  return E.SPACE;
};

const USES: Readonly<Record<Element, Use>> = {
  [E.SPACE]: clear,
  [E.LAVA]: clear,
  [E.FALSE_WALL]: clear,
  [E.FALSE_STEEL]: clear,
  [E.DIAMOND]: collect,
  [E.FLYING_DIAMOND]: collect,
  [E.OPEN_EXIT]: leave,
  [E.OPEN_HIDDEN_EXIT]: leave,
  [E.KEY]: keyed(1),
  [E.DOOR]: keyed(-1),
  [E.DIAMOND_KEY]: gaining('hasDiamondKey'),
  [E.SWEET]: gaining('hasSweet'),
  [E.HAMMER]: gaining('hasHammer'),
  [E.FLY_SWITCH]: switching('fliesReversed'),
  [E.WALL_SWITCH]: switching('wallsTurned'),
  [E.REPLICATOR_SWITCH]: switching('replicatorsRun'),
  [E.BELT_SWITCH]: switching('beltsRun'),
  [E.BELT_REVERSER]: switching('beltsReversed'),
  [E.BITER_SWITCH](scan, cell, element) {
    if (++scan.gear.biterDelay === BITER_SPEEDS) scan.gear.biterDelay = 0;
    hear(scan, 'switch', cell);
    return element;
  },
  [E.GRAVITY_SWITCH](scan, cell, element) {
    const isDiagonal = scan.way > LEFT;
    if (!scan.gear.gravityIsReady || isDiagonal) return undefined;
    scan.gear.gravityIsReady = false;
    scan.gravityMs = scan.extras.gravitySeconds * secondMs(scan.physics);
    scan.nextGravity = scan.way;
    hear(scan, 'switch', cell);
    return element;
  },
  [E.CLOCK](scan, cell) {
    const second = secondMs(scan.physics);
    const most = scan.extras.mostSeconds * second;
    scan.timeMs += scan.extras.clockSeconds * second;
    if (scan.timeMs > most) scan.timeMs -= most;
    hear(scan, 'clock', cell);
    return E.EARTH;
  },
  [E.SKELETON](scan, cell) {
    scan.gear.skeletons++;
    for (let count = 0; count < scan.extras.skeletonWorth; count++) collect(scan, cell);
    hear(scan, 'pick-up', cell);
    return E.SPACE;
  },
};

/** The player digs, takes or uses what is in a cell. Returns what is left of it, if he could. */
export function take(scan: Scan, cell: number): Element | undefined {
  if (has(scan, cell, SOIL)) return E.SPACE;
  const element = seen(scan, cell);
  if (scan.marks[cell] || E.isFalling(element)) return undefined;
  return USES[E.kindOf(element)]?.(scan, cell, element);
}
