import type { VNode } from 'preact';
import { range } from '../../../../engine/grid.ts';
import { type Page, signAt, WIDTH } from '../../../../games/blocks/fumen/page.ts';
import { SIGNS } from '../../../../games/blocks/position.ts';
import { cellsOf } from '../../../../games/blocks/shapes.ts';
import { mix } from '../../../theme.ts';
import { FlatTile } from '../flat-tile.tsx';
import { TINTS } from '../tints.ts';
import './practice.css';

export function tintOf(sign: string): string {
  return mix(TINTS[SIGNS.indexOf(sign)]!);
}

/** The lowest rows of a page. Its piece has a rim and dots, to tell it from the stack. */
export function Picture({ page, height }: { page: Page; height: number }): VNode {
  const { piece } = page;
  const tile = (x: number, y: number, sign: string): VNode => (
    <FlatTile key={`${x} ${y}`} x={x} y={height - 1 - y} fill={tintOf(sign)} />
  );
  const stack = range(height).flatMap((y) =>
    range(WIDTH).flatMap((x) => {
      const sign = signAt(page, { x, y });
      return sign === '.' ? [] : tile(x, y, sign);
    }),
  );
  const lines = [
    ...range(WIDTH).map((x) => `M${x} 0v${height}`),
    ...range(height).map((y) => `M0 ${y}h${WIDTH}`),
  ];
  return (
    <svg class="blocks-picture" viewBox={`0 0 ${WIDTH} ${height}`} aria-hidden="true">
      <path d={lines.join('')} />
      <g opacity={piece ? 0.6 : 1}>{stack}</g>
      {piece &&
        cellsOf(piece).map(({ x, y }) => (
          <g key={`${x} ${y}`} class="placed">
            {tile(x, y, piece.shape)}
            <circle cx={x + 0.5} cy={height - y - 0.5} r=".12" />
          </g>
        ))}
    </svg>
  );
}
