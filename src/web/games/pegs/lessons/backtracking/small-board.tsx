import type { VNode } from 'preact';
import { type Point, pointOf } from '../../../../../engine/grid.ts';
import { type Board, jumpsFrom, nameOf } from '../../../../../games/pegs/board.ts';
import { colourOf } from '../../../../../play/games/pegs/lessons/backtracking/colours.ts';
import type { Scene } from '../../../../../play/games/pegs/lessons/backtracking/tree.ts';
import { CellGrid } from '../../../../lessons/cell-grid.tsx';
import { useMessages } from '../../../../ui/hooks.ts';
import { HintArrow, Names } from '../../advice.tsx';
import { Disc, Hole, Peg } from '../../peg.tsx';
import { radiusFor } from '../../radius.ts';
import '../../pegs.css';

/** Each colour has a shape too. It fills a cell of 100 units round the origin. */
export function Swatch({ colour }: { colour: number }): VNode {
  const shapes = [
    'M0-45a45 45 0 100 90 45 45 0 100-90',
    'M-41-41h82v82h-82z',
    'M0-53L53 0 0 53-53 0z',
  ];
  return <path class="backtracking-swatch" data-colour={colour} d={shapes[colour]} />;
}

interface HolesProps {
  board: Board;
  label: string;
  onPick: (cell: number) => void;
}

function Holes({ board, label, onPick }: HolesProps): VNode {
  const { text } = useMessages();
  const describe = (cell: number): string =>
    text('hole-holds', { hole: nameOf(board, cell), holds: board.holes[cell]! });
  return <CellGrid grid={board} {...{ label, describe, onPick }} />;
}

/** A plain board, on which pegs are added and taken away. */
export function StartBoard(props: HolesProps): VNode {
  const { board } = props;
  return (
    <div class="backtracking-start">
      <span>{useMessages().text('start-board')}</span>
      <div>
        <svg aria-hidden="true" viewBox={`-50 -50 ${100 * board.width} ${100 * board.height}`}>
          {board.holes.map((hole, cell) => {
            const { x, y } = pointOf(board, cell);
            return (
              <g key={cell} transform={`translate(${100 * x} ${100 * y})`}>
                {hole === 'peg' ? <Peg mood="calm" /> : <Hole />}
              </g>
            );
          })}
        </svg>
        <Holes {...props} />
      </div>
    </div>
  );
}

interface SmallBoardProps {
  scene: Scene;
  chosen?: number | undefined;
  touch?: Omit<HolesProps, 'board'> | undefined;
}

export function SmallBoard({ scene, chosen, touch }: SmallBoardProps): VNode {
  const { board, jump, colouring, tree } = scene;
  const [radius, half] = [radiusFor(board), 50 * board.width];
  const centreOf = (cell: number): Point => {
    const { x, y } = pointOf(board, cell);
    return { x: 100 * x + 50 - half, y: 100 * y + 50 - half };
  };
  const kind = tree?.tries[tree.at]!.kind ?? 'open';
  const mood = kind === 'open' ? 'calm' : kind === 'won' ? 'eager' : 'dismayed';
  const isOut = (cell: number): boolean => colouring?.finishes?.includes(cell) === false;
  const landings = chosen === undefined ? [] : jumpsFrom(board, chosen).map(({ to }) => to);
  return (
    <div class="backtracking-board">
      <div>
        <svg
          class="pegs"
          aria-hidden="true"
          viewBox={`${-radius} ${-radius} ${2 * radius} ${2 * radius}`}
        >
          <Disc radius={radius} />
          {board.holes.map((hole, cell) => (
            <g key={cell} transform={`translate(${centreOf(cell).x} ${centreOf(cell).y})`}>
              {colouring && (
                <g opacity={isOut(cell) ? 0.3 : 1}>
                  <Swatch colour={colourOf(board, cell, colouring.slant)} />
                </g>
              )}
              <g transform={colouring && 'scale(.68)'}>
                {hole === 'peg' ? <Peg mood={cell === chosen ? 'eager' : mood} /> : <Hole />}
              </g>
              {landings.includes(cell) && <circle class="landing" r="35" />}
              {isOut(cell) && <path class="backtracking-out" d="M-30-30L30 30M30-30L-30 30" />}
            </g>
          ))}
          <Names board={board} centreOf={centreOf} />
          {jump && chosen === undefined && (
            <HintArrow from={centreOf(jump.from)} to={centreOf(jump.to)} />
          )}
        </svg>
        {touch && (
          <div style={{ inset: `${50 - (50 * half) / radius}%` }}>
            <Holes board={board} {...touch} />
          </div>
        )}
      </div>
    </div>
  );
}
