import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Grid, pointOf } from '../../../engine/grid.ts';
import { clearedCells, shipAt } from '../../../games/battleship/news.ts';
import type { Shot, View, Waters } from '../../../games/battleship/rules.ts';
import { CELL } from './hull.tsx';
import './marks.css';

const FLAME = 'M0 7C-6 7-7 1-4-3q.5 2 2 2.5Q-3-5 1-8q0 3 3 6C7 2 5 7 0 7';
const BLAST = 'M-1-7L4-16 5-6l8-3-5 7 9 4-10 2 4 9-8-5-4 7-2-8-10 5 5-8-8-3 9-2-4-10z';

export function centreOf(grid: Grid, cell: number): string {
  const { x, y } = pointOf(grid, cell);
  return `translate(${(x + 0.5) * CELL} ${(y + 0.5) * CELL})`;
}

/** The marks that shots leave. They differ in shape as well as colour, for colour-blind players. */
const MARKS = {
  clear: () => <circle class="clear" r="1.2" />,
  miss: () => (
    <g class="miss">
      <path d="M-10-10h20v20h-20z" />
      <circle r="4.6" />
      <circle r="1.7" />
    </g>
  ),
  hit: () => (
    <g class="fire">
      <circle r="8.5" />
      <path d={FLAME} />
      <path d={FLAME} transform="translate(0 3) scale(.5)" />
    </g>
  ),
  sunk: () => <path class="cross" d="M-3-3l6 6m0-6l-6 6" />,
} satisfies Record<string, () => VNode>;

function Mark({ mark, at }: { mark: keyof typeof MARKS; at: string }): VNode {
  return useMemo(
    () => (
      <g data-mark={mark} transform={at}>
        {MARKS[mark]()}
      </g>
    ),
    [mark],
  );
}

export function Marks({ view, waters }: { view: View; waters: Waters }): VNode {
  const cleared = clearedCells(view, waters);
  const markAt = (cell: number): keyof typeof MARKS | undefined => {
    const mark = waters.marks[cell]!;
    if (mark === 'untried') return cleared.includes(cell) ? 'clear' : undefined;
    return mark === 'hit' && waters.sunk.includes(shipAt(view, waters, cell)) ? 'sunk' : mark;
  };
  return (
    <g class="battleship-marks">
      {waters.marks.flatMap((_, cell) => {
        const mark = markAt(cell);
        return mark ? <Mark key={cell} mark={mark} at={centreOf(view, cell)} /> : [];
      })}
    </g>
  );
}

/** The splash or the blast of a shot as it lands. */
export function Impact({ kind }: Pick<Shot, 'kind'>): VNode {
  return (
    <g class="battleship-impact" data-kind={kind}>
      {kind === 'miss' ? <circle r="13" /> : <path d={BLAST} />}
      <circle r="16" class="spray" />
    </g>
  );
}
