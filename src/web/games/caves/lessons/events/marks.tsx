// What is drawn over the two grids, in units of one cell.
import type { VNode } from 'preact';
import { type Point, pointOf, range } from '../../../../../engine/grid.ts';
import { WAYS, wayOf } from '../../../../../games/caves/moves.ts';
import { PHASES, type Turn } from '../../../../../play/games/caves/lessons/events/claims.ts';
import {
  type Drawing,
  GRID,
  MARKED,
  THINGS,
} from '../../../../../play/games/caves/lessons/events/position.ts';
import {
  nameOf,
  ownerOf,
  type Scene,
} from '../../../../../play/games/caves/lessons/events/trace.ts';

const VIEW_BOX = `0 0 ${GRID.width} ${GRID.height}`;

function Square({ cell, kind }: { cell: number; kind: string }): VNode {
  const { x, y } = pointOf(GRID, cell);
  return <rect class={kind} x={x + 0.04} y={y + 0.04} width=".92" height=".92" rx=".1" />;
}

function Name({ cell }: { cell: number }): VNode {
  const { x, y } = pointOf(GRID, cell);
  return (
    <text class="events-name" x={x + 0.29} y={y + 0.23}>
      {nameOf(cell)}
    </text>
  );
}

/** A small arrow on the side of a cell. */
function Pointer({ cell, way }: { cell: number; way: Point }): VNode {
  const { x, y } = pointOf(GRID, cell);
  const angle = (Math.atan2(way.y, way.x) * 180) / Math.PI;
  const transform = `translate(${x + 0.5} ${y + 0.5}) rotate(${angle})`;
  return <path class="events-pointer" d="M.4-.16l.26.16-.26.16z" transform={transform} />;
}

function wayTo(from: number, to: number): Point {
  const [start, end] = [pointOf(GRID, from), pointOf(GRID, to)];
  return { x: end.x - start.x, y: end.y - start.y };
}

/** The ways in which the player and the monsters face, and whose turn it is. */
export function ObjectMarks({
  drawing,
  active,
}: {
  drawing: Drawing;
  active: Turn | undefined;
}): VNode {
  return (
    <svg viewBox={VIEW_BOX} aria-hidden="true">
      {drawing.cells
        .split('')
        .map((symbol, cell) => symbol === THINGS.earth && <Name key={cell} cell={cell} />)}
      <Square cell={MARKED} kind="events-marked" />
      {active && <Square cell={active.cell} kind="events-active" />}
      {drawing.cells.split('').map((symbol, cell) => {
        const way =
          symbol === THINGS.player ? wayOf(drawing.move) : THINGS.monster.indexOf(symbol) + 1;
        return way > 0 && <Pointer key={cell} cell={cell} way={WAYS[way]!} />;
      })}
    </svg>
  );
}

/** Each claimed cell has the number of its phase, and a cross for each thing that has lost it. */
export function EventMarks({ scene }: { scene: Scene }): VNode {
  const { turns, after } = scene;
  const losersAt = (cell: number): Turn[] => turns.filter(({ lost }) => lost.includes(cell));
  return (
    <svg viewBox={VIEW_BOX} aria-hidden="true" data-done={after && ''}>
      {range(GRID.width * GRID.height).map((cell) => {
        const { x, y } = pointOf(GRID, cell);
        const phase = ownerOf(scene, cell)?.phase;
        return (
          <g key={cell} data-phase={phase}>
            <Square cell={cell} kind="events-cell" />
            <Name cell={cell} />
            {phase && (
              <text class="events-rank" x={x + (after ? 0.22 : 0.5)} y={y + (after ? 0.26 : 0.55)}>
                {PHASES.indexOf(phase) + 1}
              </text>
            )}
            {losersAt(cell)
              .slice(0, 3)
              .map((_, index) => (
                <path
                  key={index}
                  class="events-cross"
                  d={`M${x + 0.72 - 0.27 * index} ${y + 0.72}l.16.16m0-.16l-.16.16`}
                />
              ))}
          </g>
        );
      })}
      <Square cell={MARKED} kind="events-marked" />
      {turns.map(
        ({ cell, to }) =>
          to !== undefined && <Pointer key={cell} cell={cell} way={wayTo(cell, to)} />,
      )}
    </svg>
  );
}
