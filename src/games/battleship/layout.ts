import type { Refusal } from '../../engine/game.ts';
import type { Grid } from '../../engine/grid.ts';
import { pick, type Rng } from '../../engine/random.ts';
import { seeded } from '../../engine/seed.ts';
import { areWithin, berthsOf, cellsOf, isOnBoard, type Ship } from './ship.ts';

/** A fleet has room if this many of so many blind tries lay it out. */
const ROOMY = { layouts: 4, tries: 100_000 };

/** All that decides whether a layout is legal. */
export interface Harbour extends Grid {
  /** The ships' lengths, the longest first. */
  readonly fleet: readonly number[];
  readonly touching: boolean;
  /** In an end game, the shots that have been fired: `o` for a miss, `x` for a hit, else `.`. */
  readonly chart?: string | undefined;
}

/** Why a ship cannot lie there among the others, if it cannot. */
export function faultOfBerth(
  harbour: Harbour,
  ship: Ship,
  others: readonly Ship[],
): Refusal | undefined {
  const isWithin = (gap: number): boolean => others.some((other) => areWithin(ship, other, gap));
  if (!isOnBoard(harbour, ship)) return { id: 'ship-off-board' };
  if (isWithin(0)) return { id: 'ships-overlap' };
  return !harbour.touching && isWithin(1) ? { id: 'ships-touch' } : undefined;
}

export function faultOfLayout(harbour: Harbour, ships: readonly Ship[]): Refusal | undefined {
  const fleet = harbour.fleet.join(', ');
  if (ships.map(({ length }) => length).join(', ') !== fleet) {
    return { id: 'wrong-fleet', values: { fleet } };
  }
  return ships
    .map((ship, index) => faultOfBerth(harbour, ship, ships.slice(0, index)))
    .find(Boolean);
}

/** Where a ship can lie: on no miss, and not on hits alone, since it is still afloat. */
export function berthsFor(harbour: Harbour, length: number): Ship[] {
  const { chart } = harbour;
  const berths = berthsOf(harbour, length);
  const signsUnder = (ship: Ship): string =>
    cellsOf(harbour, ship)
      .map((cell) => chart![cell])
      .join('');
  return chart ? berths.filter((ship) => !/o|^x+$/.test(signsUnder(ship))) : berths;
}

/** Whether the ships account for every hit on the chart. */
export function fitsChart(harbour: Harbour, ships: readonly Ship[]): boolean {
  const { chart } = harbour;
  if (!chart) return true;
  const cells = ships.flatMap((ship) => cellsOf(harbour, ship));
  return chart.split('').every((sign, cell) => sign !== 'x' || cells.includes(cell));
}

/**
 * Returns a function that drops each ship on any berth, and gives up the whole layout at the first
 * clash. Trying again with the clashing ship alone would favour some layouts over others.
 */
function blindTry(harbour: Harbour, rng: Rng): () => Ship[] | undefined {
  const berths = harbour.fleet.map((length) => berthsFor(harbour, length));
  const gap = harbour.touching ? 0 : 1;
  return () => {
    const ships: Ship[] = [];
    for (const choices of berths) {
      if (choices.length === 0) return undefined;
      const ship = pick(rng, choices);
      for (const other of ships) if (areWithin(ship, other, gap)) return undefined;
      ships.push(ship);
    }
    return fitsChart(harbour, ships) ? ships : undefined;
  };
}

/** Every legal layout is exactly as likely as any other. The fleet must have room. */
export function randomLayout(harbour: Harbour, rng: Rng): Ship[] {
  const tryOnce = blindTry(harbour, rng);
  for (;;) {
    const ships = tryOnce();
    if (ships) return ships;
  }
}

/** Whether `randomLayout` will be quick. The tries are always the same, and so is the answer. */
export function hasRoom(harbour: Harbour): boolean {
  const tryOnce = blindTry(harbour, seeded('room'));
  let found = 0;
  for (let tries = 0; tries < ROOMY.tries && found < ROOMY.layouts; tries++) {
    if (tryOnce()) found++;
  }
  return found === ROOMY.layouts;
}
