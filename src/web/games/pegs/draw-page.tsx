import type { VNode } from 'preact';
import { pointOf } from '../../../engine/grid.ts';
import { PERSON } from '../../../engine/replay.ts';
import { boardOfRows, MOST_SIDE, SIGNS } from '../../../games/pegs/board.ts';
import { setupOfDrawing } from '../../../games/pegs/drawing.ts';
import { type Drawing, DrawingPage } from '../../course/drawing-page.tsx';
import type { PageProps } from '../../game-ui.ts';
import { mix } from '../../theme.ts';
import { Hole, Peg } from './peg.tsx';

const GRID = { width: MOST_SIDE, height: MOST_SIDE };
const BLANK = ['', '   ...', '   ...', ' .......', ' .......', ' .......', '   ...', '   ...', ''];

function Picture({ signs }: { signs: string }): VNode {
  return (
    <svg viewBox={`-50 -50 ${100 * MOST_SIDE} ${100 * MOST_SIDE}`} aria-hidden="true">
      <rect x="-50" y="-50" width="100%" height="100%" fill={mix('wood-light', 'wood', 25)} />
      {signs.split('').map((sign, cell) => {
        const { x, y } = pointOf(GRID, cell);
        return (
          <g key={cell} transform={`translate(${100 * x} ${100 * y})`}>
            {sign !== SIGNS.none && <Hole />}
            {sign === SIGNS.peg && <Peg mood="calm" />}
          </g>
        );
      })}
    </svg>
  );
}

const BOARD: Drawing = {
  grid: GRID,
  blank: BLANK.map((row) => row.padEnd(MOST_SIDE)).join(''),
  brushes: { peg: SIGNS.peg, empty: SIGNS.empty, none: SIGNS.none },
  erased: (sign) => (sign === SIGNS.empty ? SIGNS.none : SIGNS.empty),
  paint: (signs, cell, sign) => signs.split('').with(cell, sign).join(''),
  Picture,
  games: {
    play: (signs) => ({
      preset: 'english',
      players: [PERSON],
      setup: setupOfDrawing(boardOfRows(signs.match(new RegExp(`.{${MOST_SIDE}}`, 'g'))!)),
    }),
  },
};

export default function DrawPage(props: PageProps): VNode {
  return <DrawingPage {...props} drawing={BOARD} />;
}
