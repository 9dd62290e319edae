import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { pointOf } from '../../../engine/grid.ts';
import { Match } from '../../../engine/match.ts';
import { Problem } from '../../../engine/message.ts';
import { PERSON, replayOf } from '../../../engine/replay.ts';
import {
  type Board,
  boardOfRows,
  type Hole as Content,
  MOST_SIDE,
  nameOf,
  rowsOf,
} from '../../../games/pegs/board.ts';
import { setupOfDrawing } from '../../../games/pegs/drawing.ts';
import { rules, type Setup } from '../../../games/pegs/rules.ts';
import { linkTo } from '../../../play/sharing.ts';
import type { PageProps } from '../../game-ui.ts';
import { navigate, replaceUrl } from '../../route.ts';
import { mix } from '../../theme.ts';
import { showDialog } from '../../ui/dialog-stack.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Labelled, Segments } from '../../ui/fields.tsx';
import { Page } from '../../ui/page.tsx';
import { Painter } from '../../ui/painter.tsx';
import { ShareFields } from '../../ui/share-fields.tsx';
import { Hole, Peg } from './peg.tsx';

const BRUSHES: readonly Content[] = ['peg', 'empty', 'none'];
const MATCH_INFO = { preset: 'english', players: [PERSON] };
const BLANK = ['', '   ...', '   ...', ' .......', ' .......', ' .......', '   ...', '   ...', ''];

/** The drawing is kept in the address, so that a reload or Back does not lose it. */
function addressOf(board: Board): string {
  return rowsOf(board).join('').replaceAll(' ', '_').replaceAll('.', '-');
}

function boardAt(address: string): Board {
  const rows = address
    .replaceAll('_', ' ')
    .replaceAll('-', '.')
    .match(/[ .o]{9}/g);
  return boardOfRows(rows?.length === MOST_SIDE ? rows : BLANK.map((row) => row.padEnd(MOST_SIDE)));
}

function setupOrFault(board: Board): Setup | Problem {
  try {
    return setupOfDrawing(board);
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}

export default function DrawPage({ game: { messages }, route }: PageProps): VNode {
  const { text, format } = messages;
  const [board, setBoard] = useState(boardAt(route.data));
  const [brush, setBrush] = useState<Content>('peg');
  const stroke = useRef(brush);
  const setup = setupOrFault(board);
  const isFaulty = setup instanceof Problem;

  const paint = (cell: number, isFirst: boolean): void => {
    // Pressing a cell that has the brush's content takes that away.
    const opposite = brush === 'empty' ? 'none' : 'empty';
    if (isFirst) stroke.current = board.holes[cell] === brush ? opposite : brush;
    const painted = { ...board, holes: board.holes.with(cell, stroke.current) };
    setBoard(painted);
    replaceUrl(`pegs/draw/${addressOf(painted)}`);
  };
  const deal = (): ReturnType<typeof replayOf> => replayOf(new Match(rules, setup, ''), MATCH_INFO);
  const share = async (): Promise<void> => {
    const hash = await linkTo(deal(), 'play');
    await showDialog((close) => (
      <Dialog title={text('share')} close={close}>
        <ShareFields shares={[{ topic: 'share-deal', hash }]} />
      </Dialog>
    ));
  };

  return (
    <Page title={text('course-draw')} back="pegs/course">
      <div class="row draw-tools">
        <Labelled label={text('brush')}>
          <Segments
            values={BRUSHES}
            value={brush}
            name={(each) => text(`brush-${each}`)}
            change={setBrush}
          />
        </Labelled>
      </div>
      <Painter
        grid={board}
        label={text('game-pegs')}
        describe={(cell) => `${nameOf(board, cell)}: ${text(`brush-${board.holes[cell]}`)}`}
        paint={paint}
      >
        <svg viewBox={`-50 -50 ${100 * MOST_SIDE} ${100 * MOST_SIDE}`} aria-hidden="true">
          <rect x="-50" y="-50" width="100%" height="100%" fill={mix('wood-light', 'wood', 25)} />
          {board.holes.map((content, cell) => {
            const { x, y } = pointOf(board, cell);
            return (
              <g key={cell} transform={`translate(${100 * x} ${100 * y})`}>
                {content !== 'none' && <Hole />}
                {content === 'peg' && <Peg mood="calm" />}
              </g>
            );
          })}
        </svg>
      </Painter>
      <div class="row draw-tools">
        <p class="soft" role="status">
          {isFaulty && format(setup)}
        </p>
        <button class="button" disabled={isFaulty} onClick={() => void share()}>
          {text('share')}
        </button>
        <button
          class="button primary"
          disabled={isFaulty}
          onClick={() => navigate('pegs', { replay: deal() })}
        >
          {text('play')}
        </button>
      </div>
    </Page>
  );
}
