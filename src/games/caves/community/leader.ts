// Of several players one leads: the first in reading order, or the last if the cave says so.
import { BIRTH, type Element, isGrown, ROWS, START } from '../elements/all.ts';
import { MINER } from '../elements/rows.ts';
import type { Scan } from './scan.ts';

const UNBORN = [BIRTH + 2, BIRTH + 1, BIRTH, START];
const IS_MINER = Uint8Array.from(ROWS, ({ traits }) => Number((traits & MINER) !== 0));
const IS_GROWN = IS_MINER.map((_, element) => Number(isGrown(element)));

export function firstOf({ cells, physics }: Scan, element: Element): number {
  return physics.firstLeads ? cells.indexOf(element) : cells.lastIndexOf(element);
}

function firstAmong({ cells, physics }: Scan, wanted: Uint8Array): number {
  if (physics.firstLeads) {
    for (let cell = 0; cell < cells.length; cell++) if (wanted[cells[cell]!] === 1) return cell;
  } else {
    for (let cell = cells.length - 1; cell >= 0; cell--)
      if (wanted[cells[cell]!] === 1) return cell;
  }
  return -1;
}

/**
 * Notes where the player is or is about to be, unless there is none left. The view prefers a grown
 * player to one who is being born, and chasing stones do not.
 */
export function findPlayer(scan: Scan): boolean {
  const { cells, trail, steps } = scan;
  const leader = firstAmong(scan, IS_MINER);
  if (steps > 0) {
    trail[steps % trail.length] = leader >= 0 ? leader : trail[(steps - 1) % trail.length]!;
  }
  let cell = leader < 0 || IS_GROWN[cells[leader]!] ? leader : firstAmong(scan, IS_GROWN);
  for (const stage of UNBORN) if (cell < 0) cell = firstOf(scan, stage);
  if (cell >= 0) scan.player.cell = cell;
  return cell >= 0;
}
