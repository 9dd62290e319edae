import { range } from '../../../../../engine/grid.ts';
import { shuffle } from '../../../../../engine/random.ts';
import { seeded } from '../../../../../engine/seed.ts';
import { isSolvable } from '../../../../../games/fifteen/board.ts';
import type { CodeExercise, Verdict } from '../../../../lessons/lesson.ts';
import { SOLVED } from '../boards.ts';
// oxlint-disable-next-line import/default -- Vite gives the file's text.
import javascript from './starters/bot.mjs?raw';
import python from './starters/bot.py?raw';
import { type Scene, verdictFrame } from './traces.ts';

export const BOARDS = 40;

export const exercise: CodeExercise<unknown, Scene> = {
  starters: { python, javascript },
  isBot: false,
  async run(code, _position, show): Promise<Verdict> {
    const rng = seeded('parity');
    for (const index of range(BOARDS)) {
      const tiles = shuffle(rng, [...SOLVED]);
      const answer = await code.ask({ tiles });
      show(verdictFrame(tiles));
      if (answer === isSolvable(tiles)) continue;
      const id = typeof answer === 'boolean' ? 'code-wrong' : 'code-no-answer';
      return { isPassed: false, say: { id, values: { board: index + 1 } } };
    }
    return { isPassed: true, say: { id: 'code-right', values: { boards: BOARDS } } };
  },
};
