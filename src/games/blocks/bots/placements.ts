// A bot may say where a piece is to lie, and leave the keys to Octet.
import * as v from 'valibot';
import { range } from '../../../engine/grid.ts';
import { Problem } from '../../../engine/message.ts';
import { entering, placed } from '../moves.ts';
import type { Action } from '../rules.ts';
import type { Setup } from '../setup.ts';
import { cellsOf, formOf, type Piece, placeOf } from '../shapes.ts';
import { fits } from '../stack.ts';
import type { Well } from '../well.ts';
import { routesFrom } from './routes.ts';

const integer = v.pipe(v.number(), v.integer());
const hold = v.optional(v.boolean());
const placementSchema = v.union([
  v.object({ cells: v.array(v.tuple([integer, integer])), hold }),
  v.object({ column: integer, turn: v.picklist([0, 1, 2, 3]), hold }),
]);

/** A piece's place, by its cells, or else by the column and turn in which it is dropped. */
export type NamedPlacement = v.InferOutput<typeof placementSchema>;

export function isPlacement(action: unknown): action is NamedPlacement {
  return v.is(placementSchema, action);
}

/** A piece's cells as `[x, y]`. As in the other games' views, `y` counts down from the top. */
export function pointsOf({ height }: Setup, piece: Piece): [number, number][] {
  return cellsOf(piece).map(({ x, y }) => [x, height - 1 - y]);
}

/** The piece in play, or the one that takes its place if it is held. */
export function pieceToPlay(setup: Setup, well: Well, holds: boolean): Piece | undefined {
  if (!holds) return well.piece;
  const spare = well.mayHold ? (well.held ?? well.next[0]) : undefined;
  const piece = spare && entering(setup, well.stack, spare);
  return piece && fits(well.stack, piece) ? piece : undefined;
}

export function restingPlaces(setup: Setup, well: Well, holds: boolean): Piece[] {
  const piece = pieceToPlay(setup, well, holds);
  if (!piece) return [];
  if (setup.style !== 'research')
    return Array.from(routesFrom(setup, well, piece).values(), ({ resting }) => resting);
  const drops = range(4).flatMap((turn) =>
    range(setup.width).flatMap((column) => placed(well.stack, piece, { column, turn }) ?? []),
  );
  return [...new Map(drops.reverse().map((drop) => [placeOf(drop), drop])).values()].reverse();
}

export function dropOf(piece: Piece): { column: number; turn: number } {
  return { column: piece.x + formOf(piece).left, turn: piece.turn };
}

/** Every place that the piece in play can reach, and then those of the piece after a hold. */
export function placementsOf(setup: Setup, well: Well): NamedPlacement[] {
  return [false, true].flatMap((holds) =>
    restingPlaces(setup, well, holds).map((piece) => ({
      ...dropOf(piece),
      hold: holds,
      cells: pointsOf(setup, piece),
    })),
  );
}

/** The piece as it would lie, if it can get there. */
export function findPlace(setup: Setup, well: Well, wanted: NamedPlacement): Piece | undefined {
  const holds = wanted.hold ?? false;
  const keyOf = (points: number[][]): string => points.map(String).sort().join(' ');
  const piece = pieceToPlay(setup, well, holds);
  const dropped = piece && 'column' in wanted ? placed(well.stack, piece, wanted) : undefined;
  const key = keyOf('cells' in wanted ? wanted.cells : dropped ? pointsOf(setup, dropped) : []);
  return restingPlaces(setup, well, holds).find((each) => keyOf(pointsOf(setup, each)) === key);
}

/** Yields the inputs that put a piece in its place. It stops early if the piece falls past the way. */
export function* steerTo(named: NamedPlacement, setup: Setup, well: () => Well): Generator<Action> {
  const target = findPlace(setup, well(), v.parse(placementSchema, named));
  if (!target) throw new Problem('place-out-of-reach');
  if (setup.style === 'research') return yield dropOf(target);
  if (named.hold) yield 'hold';
  const { pieces } = well();
  while (well().piece && well().pieces === pieces) {
    const route = routesFrom(setup, well(), well().piece!).get(placeOf(target));
    if (!route) return;
    yield route.first ?? (setup.style === 'classic' ? { sink: setup.height } : 'drop');
  }
}
