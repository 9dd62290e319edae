import type { Values } from '../../../../../engine/message.ts';
import { BLANK, isSolvable, type Tiles } from '../../../../../games/fifteen/board.ts';
import { solveInStages } from '../../../../../games/fifteen/solver/steady.ts';
import type { Frame } from '../../../../lessons/lesson.ts';
import { SIDE, slid, swapped } from '../boards.ts';

/** Two tiles, of which the larger comes first in reading order. */
export type Inversion = readonly [larger: number, smaller: number];

export interface Scene {
  readonly tiles: Tiles;
  /** Those that have been counted so far. */
  readonly inversions: readonly Inversion[];
  /** The tiles that have just been moved or counted. */
  readonly marked: readonly number[];
  /** The cells of the moves that have led here. */
  readonly moves: readonly number[];
  /** The count or the sum at the start, and after each of those moves. */
  readonly history: readonly number[];
}

export function inversionsOf(tiles: Tiles): Inversion[] {
  const row = tiles.filter((tile) => tile !== BLANK);
  return row.flatMap((tile, at) =>
    row.slice(at + 1).flatMap((later): Inversion[] => (later < tile ? [[tile, later]] : [])),
  );
}

export const rowsBelowGap = (tiles: Tiles): number =>
  SIDE - 1 - Math.floor(tiles.indexOf(BLANK) / SIDE);

/** No slide changes whether this is odd. */
export const sumOf = (tiles: Tiles): number => inversionsOf(tiles).length + rowsBelowGap(tiles);

export const parityOf = (count: number): 'even' | 'odd' => (count % 2 === 0 ? 'even' : 'odd');

export function sceneOf(tiles: Tiles): Scene {
  return { tiles, inversions: inversionsOf(tiles), marked: [], moves: [], history: [] };
}

export function frameOf(scene: Scene, id: string, more: Values = {}, line?: number): Frame<Scene> {
  const values = { pairs: scene.inversions.length, sum: sumOf(scene.tiles), ...more };
  return { scene, line, say: { id, values } };
}

export function* counting(tiles: Tiles): Generator<Frame<Scene>> {
  const scene = sceneOf(tiles);
  const inversions: Inversion[] = [];
  yield frameOf({ ...scene, inversions: [] }, 'say-row');
  for (const tile of tiles.filter((each) => each !== BLANK)) {
    const own = scene.inversions.filter(([larger]) => larger === tile);
    inversions.push(...own);
    const counted = { ...scene, inversions: [...inversions], marked: [tile] };
    const frame = frameOf(counted, 'say-tile', { tile, count: own.length }, own.length > 0 ? 3 : 2);
    yield { ...frame, variables: { tile, pairs: inversions.length } };
  }
  yield frameOf(scene, 'say-pairs');
}

/** Each two cells are a swap. */
export function* swapping(start: Tiles, cells: readonly number[]): Generator<Frame<Scene>> {
  let scene: Scene = { ...sceneOf(start), history: [inversionsOf(start).length] };
  yield frameOf(scene, 'say-pairs');
  for (let at = 0; at < cells.length; at += 2) {
    const [one, other] = [scene.tiles[cells[at]!]!, scene.tiles[cells[at + 1]!]!];
    const before = scene.inversions.length;
    const next = sceneOf(swapped(scene.tiles, cells[at]!, cells[at + 1]!));
    const history = [...scene.history, next.inversions.length];
    scene = { ...next, history, marked: [one, other], moves: cells.slice(0, at + 2) };
    yield frameOf(scene, 'say-swap', { one, other, before });
  }
}

/** Each cell is beside the gap when its turn comes. */
export function* sliding(start: Tiles, cells: readonly number[]): Generator<Frame<Scene>> {
  let scene: Scene = { ...sceneOf(start), history: [sumOf(start)] };
  yield frameOf(scene, 'say-sum');
  for (const cell of cells) {
    const tile = scene.tiles[cell]!;
    const tiles = slid(scene.tiles, cell)!;
    const isSideways = rowsBelowGap(tiles) === rowsBelowGap(scene.tiles);
    const history = [...scene.history, sumOf(tiles)];
    scene = { ...sceneOf(tiles), history, marked: [tile], moves: [...scene.moves, cell] };
    yield frameOf(scene, isSideways ? 'say-sideways' : 'say-upright', { tile });
  }
}

export function verdictFrame(tiles: Tiles): Frame<Scene> {
  return frameOf(sceneOf(tiles), `say-${parityOf(sumOf(tiles))}`);
}

/** The game's solver plays the board, if the game finds it solvable. */
export function solving(tiles: Tiles): Frame<Scene>[] {
  if (!isSolvable(tiles)) return [verdictFrame(tiles)];
  return [verdictFrame(tiles), ...[...sliding(tiles, solveInStages(tiles))].slice(1)];
}
