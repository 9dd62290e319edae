import {
  allJumps,
  countPegs,
  jumpsAlong,
  namesOf,
  toggled,
} from '../../../../../games/pegs/board.ts';
import type { CodeExercise } from '../../../../lessons/lesson.ts';
import { PUZZLES } from './boards.ts';
// oxlint-disable-next-line import/default -- Vite gives the file's text.
import javascript from './starters/bot.mjs?raw';
import python from './starters/bot.py?raw';
import type { Scene } from './tree.ts';

export const exercise: CodeExercise<unknown, Scene> = {
  starters: { python, javascript },
  isBot: false,
  async run(code, _position, show) {
    for (const [index, start] of PUZZLES.entries()) {
      const jumps = start.holes.flatMap((_, cell) => jumpsAlong(start, cell));
      const answer = await code.ask({
        pegs: start.holes.map((hole) => (hole === 'peg' ? 1 : 0)),
        jumps: jumps.map(({ from, over, to }) => [from, over, to]),
      });
      const values = { board: index + 1 };
      let board = start;
      show({ scene: { board }, say: { id: 'say-board', values } });
      for (const cells of Array.isArray(answer) ? (answer as unknown[]) : []) {
        const jump = allJumps(board).find(
          ({ from, over, to }) => JSON.stringify([from, over, to]) === JSON.stringify(cells),
        );
        if (!jump) return { isPassed: false, say: { id: 'code-illegal', values } };
        board = toggled(board, [jump]);
        show({ scene: { board, jump }, say: { id: 'say-open', values: namesOf(board, jump) } });
      }
      if (countPegs(board) > 1) return { isPassed: false, say: { id: 'code-stuck', values } };
    }
    return { isPassed: true, say: { id: 'code-right' } };
  },
};
