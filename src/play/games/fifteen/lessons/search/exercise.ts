import { range } from '../../../../../engine/grid.ts';
import type { CodeExercise } from '../../../../lessons/lesson.ts';
import { mixed } from '../boards.ts';
import { deepening, distancesOf } from './searches.ts';
// oxlint-disable-next-line import/default -- Vite gives the file's text.
import javascript from './starters/bot.mjs?raw';
import python from './starters/bot.py?raw';
import type { Scene } from './traces.ts';

export const BOARDS = 20;

export const exercise: CodeExercise<unknown, Scene> = {
  starters: { python, javascript },
  isBot: false,
  async run(code, _position, show) {
    for (const length of range(BOARDS)) {
      const tiles = mixed(length, `estimate/${length}`);
      const estimate = await code.ask({ tiles });
      if (typeof estimate !== 'number') return { isPassed: false, say: { id: 'code-no-number' } };
      const moves = [...deepening(tiles)].at(-1)!.depth;
      const values = { estimate, moves, distances: distancesOf(tiles) };
      show({ scene: { tiles, tallies: {} }, say: { id: 'say-yours', values } });
      if (estimate > moves) return { isPassed: false, say: { id: 'code-high', values } };
      if (estimate < values.distances) return { isPassed: false, say: { id: 'code-low', values } };
    }
    return { isPassed: true, say: { id: 'code-right' } };
  },
};
