import type { GameEvent, Seat } from '../../engine/game.ts';
import { pointOf, range } from '../../engine/grid.ts';
import type { Message } from '../../engine/message.ts';
import { nameOf } from './chart.ts';
import type { Shot, View, Waters } from './rules.ts';
import { areWithin, cellsOf, classOf, covers, type Ship } from './ship.ts';

/** The latest shot at a seat's waters. */
export function lastShotAt({ events }: View, owner: Seat): (Shot & GameEvent) | undefined {
  return events.findLast(
    (event): event is Shot & GameEvent => 'cell' in event && event.seat !== owner,
  );
}

/** The ship that is known to lie on a cell, by its place in the fleet; otherwise −1. */
export function shipAt(view: View, { ships }: Waters, cell: number): number {
  const point = pointOf(view, cell);
  return ships.findIndex((ship) => ship && covers(ship, point));
}

/** What the latest shot at some waters did, with as much as the viewer knows. */
export function newsOf(view: View, waters: Waters, { kind, cell, ship }: Shot): Message {
  const index = ship ?? shipAt(view, waters, cell);
  const values = { cell: nameOf(view, cell) };
  if (index < 0) return { id: `news-${kind}`, values };
  const id = waters.sunk.includes(index) ? 'news-sunk' : 'news-struck';
  return { id, values: { ...values, ship: classOf(view.fleet, index) } };
}

export function whereIs(view: View, index: number, ship: Ship): Message {
  const names = cellsOf(view, ship).map((cell) => nameOf(view, cell));
  const values = { ship: classOf(view.fleet, index), from: names[0]!, to: names.at(-1)! };
  return { id: 'ship-lies', values: { ...values, length: ship.length } };
}

/** The untried cells that must be empty, since they border on a wreck and ships may not touch. */
export function clearedCells(view: View, { marks, ships, sunk }: Waters): number[] {
  const wrecks = view.touching ? [] : sunk.flatMap((index) => ships[index] ?? []);
  if (wrecks.length === 0) return [];
  return range(marks.length).filter((cell) => {
    const spot = { ...pointOf(view, cell), length: 1, upright: false };
    return marks[cell] === 'untried' && wrecks.some((wreck) => areWithin(wreck, spot, 1));
  });
}
