// Each game with a grid says in its `cell-area.ts` where the cells are, for drawing a bot's marks.
import type { GameTypes, Seat } from '../../engine/game.ts';
import type { Grid, Point } from '../../engine/grid.ts';
import type { Stage } from '../../play/stage.ts';

export interface CellArea {
  /** The element on which the cells lie. It is missing until the board has been drawn. */
  readonly element: Element | null | undefined;
  readonly grid: Grid;
  /** The part of the grid that the element shows, in cells, if that is not just the whole. */
  readonly shown?: (Grid & Point) | undefined;
}

export type FindCells<K extends GameTypes = GameTypes> = (
  playfield: Element,
  stage: Stage<K>,
  seat: Seat,
) => CellArea;

const FINDERS = import.meta.glob<FindCells>('./*/cell-area.ts', {
  eager: true,
  import: 'findCells',
});

export function cellFinderOf(id: string): FindCells | undefined {
  return FINDERS[`./${id}/cell-area.ts`];
}
