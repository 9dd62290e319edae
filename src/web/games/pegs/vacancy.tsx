import type { VNode } from 'preact';
import { fullBoard, nameOf } from '../../../games/pegs/board.ts';
import type { Pegs } from '../../../games/pegs/index.ts';
import type { FieldProps } from '../../game-ui.ts';

export function Vacancy({ setup, change, labelled }: FieldProps<Pegs>): VNode {
  const board = fullBoard(setup.board);
  return labelled(
    <div class="vacancies" style={{ '--size': board.width }}>
      {board.holes.map((hole, cell) => {
        const vacancy = nameOf(board, cell);
        if (hole === 'none') return <span key={cell} />;
        return (
          <button
            key={cell}
            type="button"
            aria-label={vacancy}
            title={vacancy}
            aria-pressed={vacancy === setup.vacancy}
            onClick={() => change({ vacancy })}
          />
        );
      })}
    </div>,
  );
}
