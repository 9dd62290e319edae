import {
  AMOEBA,
  census,
  EXPLOSIVE,
  FIREFLY,
  isResting,
  kindOf,
  MAGIC_WALL,
  MONSTER,
  PLAYER,
  SPACE,
  WALL,
} from '../elements.ts';
import type { Play } from '../play.ts';
import type { Survey } from './survey.ts';

const DIAMONDS_PER_MONSTER = 9;
/** The cost of a diamond that has yet to be made. */
const UNMADE = 4;
/** The cost of an exit or a quota that is beyond all reach. */
const HOPELESS = 100;
const EXIT_WEIGHT = 2;
const ELEMENTS = 256;

/** Estimates the work that is left in a surveyed cave. A diamond that the miner can walk to costs 1. */
export function costOf(play: Play, { diamonds, obstacles, exit }: Survey): number {
  // One blast often removes several obstacles, so each further one counts for less.
  const toOpen = (cell: number): number => (obstacles[cell] ? 1 + Math.sqrt(obstacles[cell]) : 0);
  const needed = play.exitOpen ? 0 : Math.max(1, play.quota - play.diamonds);
  const missing = Math.max(0, needed - diamonds.length);
  return (
    diamonds.slice(0, needed).reduce((sum, cell) => sum + toOpen(cell), needed) +
    missing * UNMADE +
    (missing > 0 && !canMake(play, missing) ? HOPELESS : 0) +
    (exit === undefined ? HOPELESS : EXIT_WEIGHT * toOpen(exit))
  );
}

function canMake({ cells }: Play, diamonds: number): boolean {
  const counts = census(cells);
  const monsters = counts.subarray(MONSTER, FIREFLY).reduce((sum, count) => sum + count);
  return counts[AMOEBA]! + counts[MAGIC_WALL]! > 0 || diamonds <= monsters * DIAMONDS_PER_MONSTER;
}

/**
 * What has changed since the start, as a number for each fact such as "a stone lies in this cell".
 * Dug earth and creatures are left out, because nearly every move changes them.
 */
export function factsOf({ cells, player }: Play, start: Uint8Array): number[] {
  const facts = [player.cell * ELEMENTS + PLAYER];
  for (let cell = 0; cell < cells.length; cell++) {
    const element = cells[cell]!;
    const before = start[cell]!;
    if (element === before) continue;
    const isCleared = element === SPACE && before >= WALL && before <= EXPLOSIVE;
    if (isCleared || isResting(kindOf(element))) facts.push(cell * ELEMENTS + element);
  }
  return facts;
}
