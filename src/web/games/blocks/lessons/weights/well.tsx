import type { VNode } from 'preact';
import { type Point, pointOf, range } from '../../../../../engine/grid.ts';
import { cellsOf } from '../../../../../games/blocks/shapes.ts';
import { WELL } from '../../../../../play/games/blocks/lessons/weights/position.ts';
import type { Scene } from '../../../../../play/games/blocks/lessons/weights/traces.ts';
import { Tile } from '../tile.tsx';

const { width, height } = WELL;
const CELLS = range(width * height).map((cell) => pointOf(WELL, cell));
const flip = (y: number): number => height - 1 - y;

/** The stack with the piece on it. With `isMarked`, it shows the holes and edges that are counted. */
export function Well({ scene, isMarked }: { scene: Scene; isMarked: boolean }): VNode {
  const { colours, piece, outlined } = scene;
  const own = cellsOf(piece);
  const isFilled = ({ x, y }: Point): boolean =>
    x < 0 ||
    x >= width ||
    colours[y * width + x]! > 0 ||
    own.some((at) => at.x === x && at.y === y);
  const isFull = range(height).map((y) => range(width).every((x) => isFilled({ x, y })));
  const isHole = ({ x, y }: Point): boolean =>
    !isFilled({ x, y }) &&
    range(height).some((up) => up > y && !isFull[up] && isFilled({ x, y: up }));
  const edges = CELLS.filter((at) => !isFilled(at)).flatMap(({ x, y }) =>
    [0, 1]
      .filter((side) => isFilled({ x: x + 2 * side - 1, y }))
      .map((side) => `M${x + side} ${flip(y) + 0.2}v.6`),
  );
  return (
    <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <g opacity=".6">
        {CELLS.map(
          ({ x, y }, cell) =>
            colours[cell]! > 0 && <Tile key={cell} x={x} y={flip(y)} colour={colours[cell]!} />,
        )}
      </g>
      {own.map(({ x, y }, index) => (
        <g key={index}>
          <Tile x={x} y={flip(y)} colour={piece.colour} />
          <circle class="weights-dot" cx={x + 0.5} cy={flip(y) + 0.5} r=".13" />
        </g>
      ))}
      {isFull.map(
        (full, y) =>
          full && <rect key={y} class="weights-full" y={flip(y)} width={width} height="1" />,
      )}
      {outlined && (
        <path
          class="weights-outline"
          d={cellsOf(outlined)
            .map(({ x, y }) => `M${x + 0.1} ${flip(y) + 0.1}h.8v.8h-.8z`)
            .join('')}
        />
      )}
      {isMarked && <path class="weights-edges" d={edges.join('')} />}
      {isMarked &&
        CELLS.filter(isHole).map(({ x, y }) => (
          <circle key={`${x} ${y}`} class="weights-hole" cx={x + 0.5} cy={flip(y) + 0.5} r=".24" />
        ))}
    </svg>
  );
}
