import { pointOf } from '../../../../../engine/grid.ts';
import { Problem } from '../../../../../engine/message.ts';
import { cellNamed, nameOf } from '../../../../../games/battleship/chart.ts';
import { definition } from '../../../../../games/battleship/index.ts';
import { faultOfLayout } from '../../../../../games/battleship/layout.ts';
import { harbourOf } from '../../../../../games/battleship/setup.ts';
import { covers, type Ship } from '../../../../../games/battleship/ship.ts';

export const SETUP = { ...definition.presets['standard']!, players: 1 };
export const HARBOUR = harbourOf(SETUP);

export interface Position {
  readonly ships: readonly Ship[];
  /** The misses that the pupil has put on the chart on which places are counted. */
  readonly misses: readonly number[];
}

/** As in `B2h-H4v-…_E5-F6`: each ship's first cell and its direction, and then the misses. */
export function write({ ships, misses }: Position): string {
  const name = (cell: number): string => nameOf(HARBOUR, cell);
  const berths = ships.map(
    ({ x, y, upright }) => name(y * HARBOUR.width + x) + (upright ? 'v' : 'h'),
  );
  return [berths, misses.map(name)].map((names) => names.join('-')).join('_');
}

function cellIn(name: string): number {
  const cell = /^[A-Z]\d+$/.test(name) ? cellNamed(HARBOUR, name) : undefined;
  if (cell === undefined) throw new Problem('position-damaged');
  return cell;
}

export function read(text: string): Position {
  const [berths = [], misses = [], ...rest] = text
    .split('_')
    .map((part) => part.split('-').filter(Boolean));
  const isWhole =
    berths.length === HARBOUR.fleet.length && berths.every((each) => /[hv]$/.test(each));
  if (!isWhole || rest.length > 0) throw new Problem('position-damaged');
  const ships = berths.map((berth, index) => ({
    ...pointOf(HARBOUR, cellIn(berth.slice(0, -1))),
    length: HARBOUR.fleet[index]!,
    upright: berth.endsWith('v'),
  }));
  const fault = faultOfLayout(HARBOUR, ships);
  if (fault) throw new Problem(fault.id, fault.values);
  return { ships, misses: [...new Set(misses.map(cellIn))] };
}

/** Puts the ship that lies on a cell in the first of some berths where it fits, if there is one. */
function withShipOn(
  position: Position,
  cell: number,
  berthsFor: (ship: Ship) => Ship[],
): Position | undefined {
  const index = position.ships.findIndex((ship) => covers(ship, pointOf(HARBOUR, cell)));
  const ships = (index < 0 ? [] : berthsFor(position.ships[index]!))
    .filter(({ x, y }) => x >= 0 && y >= 0)
    .map((berth) => position.ships.with(index, berth))
    .find((layout) => !faultOfLayout(HARBOUR, layout));
  return ships && { ...position, ships };
}

export function dragShip(position: Position, from: number, to: number): Position | undefined {
  const [start, end] = [pointOf(HARBOUR, from), pointOf(HARBOUR, to)];
  return withShipOn(position, from, (ship) => [
    { ...ship, x: ship.x + end.x - start.x, y: ship.y + end.y - start.y },
  ]);
}

/** Turns a ship so that it still covers the cell, and at best round that cell. */
export function turnShip(position: Position, cell: number): Position | undefined {
  const { x, y } = pointOf(HARBOUR, cell);
  return withShipOn(position, cell, (ship) => {
    const along = x - ship.x + y - ship.y;
    return Array.from({ length: ship.length }, (_, offset) => offset)
      .sort((one, other) => Math.abs(one - along) - Math.abs(other - along))
      .map((offset) =>
        ship.upright
          ? { ...ship, upright: false, x: x - offset, y }
          : { ...ship, upright: true, x, y: y - offset },
      );
  });
}
