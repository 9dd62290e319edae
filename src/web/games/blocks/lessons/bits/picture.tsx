import type { VNode } from 'preact';
import { pointOf, range } from '../../../../../engine/grid.ts';
import { GARBAGE_COLOUR } from '../../../../../games/blocks/stack.ts';
import { rowsOf, widthOf } from '../../../../../play/games/blocks/lessons/bits/piece.ts';
import {
  type Position,
  STACK_ROWS,
  WELL,
} from '../../../../../play/games/blocks/lessons/bits/position.ts';
import type { Scene, Sum } from '../../../../../play/games/blocks/lessons/bits/scene.ts';
import { CellGrid } from '../../../../lessons/cell-grid.tsx';
import type { PictureProps } from '../../../../lessons/picture.ts';
import { useMessages } from '../../../../ui/hooks.ts';
import { Tile } from '../tile.tsx';
import { colourOf, Drawing } from './drawing.tsx';
import '../../index.ts';
import './bits.css';

const COLUMNS = range(WELL.width);
/** Where the numbers of the piece's rows and of the well's stand. */
const [PIECE_X, WELL_X] = [9.1, 10.9];

const flip = (row: number): number => WELL.height - 1 - row;

function Row({ scene, row }: { scene: Scene; row: number }): VNode {
  const [own, well, colour] = [scene.piece[row]!, scene.rows[row]!, colourOf(scene.mask)];
  // Once the piece has joined the well's row, their common bits are no clash.
  const clash = scene.sum?.operator === 'and' ? own & well : 0;
  return (
    <g transform={`translate(0 ${flip(row)})`} font-size=".52">
      {COLUMNS.map((x) => {
        const bit = ((own | well) >> x) & 1;
        return (
          <g key={x} data-bit={bit}>
            <rect class="bits-cell" x={x + 0.02} y=".02" width=".96" height=".96" />
            {bit === 1 && <Tile x={x} y={0} colour={(own >> x) & 1 ? colour : GARBAGE_COLOUR} />}
            {(clash >> x) & 1 ? (
              <path class="bits-clash" d={`M${x + 0.2} .2l.6.6m0-.6l-.6.6`} />
            ) : (
              <text x={x + 0.5} y=".5">
                {bit}
              </text>
            )}
          </g>
        );
      })}
      <text x={PIECE_X} y=".5" data-bit={Math.sign(own)}>
        {own}
      </text>
      <text x={WELL_X} y=".5" data-bit={Math.sign(well)}>
        {well}
      </text>
    </g>
  );
}

/** A sum is written as at school, with each bit under its column. */
function Working({ sum: { operator, first, second, result } }: { sum: Sum }): VNode {
  const { text } = useMessages();
  const isTest = operator === 'equals';
  return (
    <g transform="translate(0 7.55)" font-size=".58">
      {(isTest ? [first, second] : [first, second, result]).map((value, line) => (
        <g
          key={line}
          transform={`translate(0 ${0.75 * line})`}
          class={line === 2 ? 'bits-result' : ''}
        >
          {COLUMNS.map((x) => (
            <text key={x} x={x + 0.5} data-bit={(value >> x) & 1}>
              {(value >> x) & 1}
            </text>
          ))}
          <text x={WELL_X}>{value}</text>
        </g>
      ))}
      <text x={PIECE_X} y=".75">
        {isTest ? (result ? '=' : '≠') : text(`operator.${operator}`)}
      </text>
      {!isTest && <path class="bits-rule" d="M0 1.12h11.7" />}
    </g>
  );
}

export function Picture({ step, scene, position, change }: PictureProps<Position, Scene>): VNode {
  const { text } = useMessages();
  const toggle = (worth: number): void => {
    if (position.mask !== worth) change({ ...position, mask: position.mask ^ worth });
  };
  if (step === 'number') return <Drawing mask={scene.mask} toggle={toggle} />;

  const isStack = (cell: number): boolean => flip(pointOf(WELL, cell).y) < STACK_ROWS;
  const moveTo = (cell: number): boolean => {
    const width = widthOf(rowsOf(position.mask));
    const column = (cell % WELL.width) - ((width - 1) >> 1);
    change({ ...position, column: Math.max(0, Math.min(column, WELL.width - width)) });
    return true;
  };
  const pick = (cell: number): void => {
    if (!isStack(cell)) return void moveTo(cell);
    const { x, y } = pointOf(WELL, cell);
    const rows = position.rows.map((bits, row) => (row === flip(y) ? bits ^ (1 << x) : bits));
    // The last scene of `full` has lost its full rows, so the change is shown from the start.
    change({ ...position, rows }, step === 'full' ? () => true : undefined);
  };
  const describe = (cell: number): string => {
    const { x, y } = pointOf(WELL, cell);
    const bit = ((scene.rows[flip(y)]! | scene.piece[flip(y)]!) >> x) & 1;
    return text('cell-in-row', { row: flip(y) + 1, worth: 1 << x, bit });
  };
  return (
    <div class="bits bits-well">
      <svg viewBox="-.4 -1 12.5 10.7" aria-hidden="true">
        <rect class="bits-case" x="-.4" y="-1" width="12.5" height="10.7" rx=".35" />
        <g transform="translate(0 -.42)" font-size=".44">
          {COLUMNS.map((x) => (
            <text key={x} x={x + 0.5} class="bits-result">
              {1 << x}
            </text>
          ))}
          <text x={PIECE_X}>{text('variables.piece')}</text>
          <text x={WELL_X}>{text('variables.well')}</text>
        </g>
        {range(WELL.height).map((row) => (
          <Row key={row} scene={scene} row={row} />
        ))}
        {scene.row !== undefined && (
          <rect class="bits-look" x="-.1" y={flip(scene.row)} width="11.9" height="1" rx=".15" />
        )}
        {scene.sum && <Working sum={scene.sum} />}
        {step === 'shift' && (
          <text x="5.85" y="8.3" font-size=".7" class="bits-result">
            {COLUMNS.map((x) => scene.piece[scene.row!]! & (1 << x))
              .filter(Boolean)
              .join(' + ')}{' '}
            = {scene.piece[scene.row!]}
          </text>
        )}
      </svg>
      <div class="bits-touch">
        <CellGrid
          grid={WELL}
          label={text('grid.well')}
          describe={describe}
          onPick={pick}
          onDrag={(_, to) => moveTo(to)}
        />
      </div>
    </div>
  );
}
