import * as E from '../elements/all.ts';
import { LEFT, reverse, type Way } from '../moves.ts';
import { CERTAIN } from './physics.ts';
import {
  anticlockwise,
  clockwise,
  happens,
  isFree,
  oddGravity,
  type Scan,
  seen,
  shift,
  advance,
  toward,
} from './scan.ts';

/** The chance that a stone or the like gives way. Other things have none. */
function chanceFor({ gear, physics, extras }: Scan, element: E.Element): number | undefined {
  switch (element) {
    case E.STONE:
    case E.FLYING_STONE:
    case E.NUT:
    case E.EXPLOSIVE:
      return gear.hasSweet ? extras.sweetPushChance : physics.pushChance;
    case E.WAITING_STONE:
      return CERTAIN;
    case E.CHASING_STONE:
      return gear.hasSweet ? CERTAIN : 0;
    case E.HEAVY_STONE:
      return gear.hasSweet && extras.sweetMovesHeavy ? CERTAIN : 0;
    default:
      return undefined;
  }
}

/** A bubble cannot be pushed up. If it cannot go straight on, it slips aside. */
function pushBubble(scan: Scan, cell: number, way: Way): boolean {
  const down = oddGravity(scan);
  if (way === reverse(down)) return false;
  const asides = way === down ? [clockwise(down), anticlockwise(down)] : [down, reverse(down)];
  return [way, ...asides].some((each) => advance(scan, cell, E.BUBBLE, each));
}

/** Moves what is in a cell out of the player's way, if it gives. A box takes a kick. */
export function push(scan: Scan, cell: number, way: Way, isKick: boolean): boolean {
  const isDiagonal = way > LEFT;
  if (isDiagonal || scan.marks[cell]) return false;
  const element = seen(scan, cell);
  if (E.kindOf(element) === E.BUBBLE) return pushBubble(scan, cell, way);
  if (element === E.BOX) return isKick && advance(scan, cell, element, way);

  const chance = chanceFor(scan, element);
  const isAcross = (way + scan.gear.gravity) % 2 === 1;
  const behind = toward(scan, cell, way);
  // The chance is drawn only for a stone that could give way.
  if (chance === undefined || !isAcross || !isFree(scan, behind) || !happens(scan, chance)) {
    return false;
  }
  shift(scan, cell, behind, element === E.STONE ? scan.effects.stoneLands : element, way);
  return true;
}
