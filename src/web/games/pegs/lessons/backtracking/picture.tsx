import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { allJumps, type Board, countPegs } from '../../../../../games/pegs/board.ts';
import {
  type Colouring,
  COLOURS,
} from '../../../../../play/games/pegs/lessons/backtracking/colours.ts';
import {
  MAX_MOVES,
  type Position,
} from '../../../../../play/games/pegs/lessons/backtracking/index.ts';
import {
  BACK,
  moveOf,
  type Scene,
} from '../../../../../play/games/pegs/lessons/backtracking/tree.ts';
import type { PictureProps } from '../../../../lessons/picture.ts';
import { useMessages } from '../../../../ui/hooks.ts';
import { SmallBoard, StartBoard, Swatch } from './small-board.tsx';
import { TreeView } from './tree-view.tsx';
import './backtracking.css';

type Props = PictureProps<Position, Scene>;

const COUNTS_SHOWN = 6;

function Counts({ colouring }: { colouring: Colouring }): VNode {
  const { text } = useMessages();
  return (
    <table class="backtracking-counts">
      <caption>{text('counts')}</caption>
      <tbody>
        <tr>
          {COLOURS.map((shape, colour) => (
            <th key={shape} scope="col">
              <svg viewBox="-60 -60 120 120" role="img" aria-label={text(`shape.${shape}`)}>
                <Swatch colour={colour} />
              </svg>
            </th>
          ))}
        </tr>
        {colouring.counts.slice(-COUNTS_SHOWN).map((counts, row) => (
          <tr key={row}>
            {counts.map((count, colour) => (
              <td key={colour} data-odd={count % 2 === 1 || undefined}>
                <b>{count}</b> {text(count % 2 === 1 ? 'parity.odd' : 'parity.even')}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Beside({ step, scene: { tree, colouring }, position }: Props): VNode | undefined {
  if (colouring) return <Counts colouring={colouring} />;
  const levels = countPegs(position.board) - 1;
  return tree && <TreeView tree={tree} levels={levels} hasMemory={step === 'memory'} />;
}

/** The pupil makes the jumps. */
function Playing(props: Props): VNode {
  const { step, scene, position, isLocked, change } = props;
  const { text } = useMessages();
  const [chosen, setChosen] = useState<number>();
  const { board, moves: made = '' } = scene;
  const play = (moves: string): void => {
    setChosen(undefined);
    if (moves.length <= MAX_MOVES)
      change({ ...position, [step]: moves }, (each) => each.moves === moves);
  };
  const onPick = (cell: number): void => {
    const index = allJumps(board).findIndex(({ from, to }) => from === chosen && to === cell);
    if (index >= 0) play(made + moveOf(index));
    else if (!isLocked) setChosen(board.holes[cell] === 'peg' ? cell : undefined);
  };
  const isAtStart = countPegs(board) === countPegs(position.board);
  return (
    <>
      <div>
        <SmallBoard scene={scene} chosen={chosen} touch={{ label: text('board.play'), onPick }} />
        {step === 'play' && (
          <button
            class="button"
            aria-disabled={isAtStart}
            data-repeats
            onClick={() => isAtStart || play(made + BACK)}
          >
            {text('take-back')}
          </button>
        )}
      </div>
      <Beside {...props} />
    </>
  );
}

function flipped(board: Board, cell: number): Board {
  return { ...board, holes: board.holes.with(cell, board.holes[cell] === 'peg' ? 'empty' : 'peg') };
}

/** The pupil sets the board up. */
function Setting(props: Props): VNode {
  const { step, scene, position, change } = props;
  const label = useMessages().text('board.set');
  const onPick = (cell: number): void => {
    if (step === 'proof') return change({ ...position, proof: flipped(position.proof, cell) });
    change({ ...position, board: flipped(position.board, cell), play: '', colours: '' });
  };
  const touch = { label, onPick };
  return (
    <>
      <div>
        <SmallBoard scene={scene} touch={step === 'proof' ? touch : undefined} />
        {scene.tree && (
          // A search moves the pegs, so the board that it starts from is shown by itself.
          <StartBoard board={position.board} {...touch} />
        )}
      </div>
      <Beside {...props} />
    </>
  );
}

export function Picture(props: Props): VNode {
  const View = props.scene.moves === undefined ? Setting : Playing;
  return (
    <div class="backtracking">
      <View key={props.step} {...props} />
    </div>
  );
}
