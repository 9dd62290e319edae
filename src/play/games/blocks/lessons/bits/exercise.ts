import { range } from '../../../../../engine/grid.ts';
import { below } from '../../../../../engine/random.ts';
import { seeded } from '../../../../../engine/seed.ts';
import type { CodeExercise } from '../../../../lessons/lesson.ts';
import { FULL, type Position, WELL } from './position.ts';
import type { Scene } from './scene.ts';
// oxlint-disable-next-line import/default -- Vite gives the file's text.
import javascript from './starters/bot.mjs?raw';
import python from './starters/bot.py?raw';
import { andFrame } from './traces.ts';

const ROUNDS = 6;

/** Pairs of a piece's row and a well's. The last of each round overlaps, and yet covers the row. */
function pairs(): [piece: number, well: number][] {
  const rng = seeded('bits');
  return range(ROUNDS).flatMap(() => {
    const piece = (3 + 4 * below(rng, 2)) << below(rng, WELL.width - 2);
    const [rest, lowest] = [FULL ^ piece, piece & -piece];
    const some = rest & below(rng, FULL);
    return [some, some | lowest, rest, rest | lowest].map((well): [number, number] => [
      piece,
      well,
    ]);
  });
}

const inFloorRow = (row: number): number[] => range(WELL.height).map((y) => (y === 0 ? row : 0));

export const exercise: CodeExercise<Position, Scene> = {
  starters: { python, javascript },
  isBot: false,
  async run(code, { mask }, show) {
    const all = pairs();
    for (const [piece, well] of all) {
      const right = piece & well ? 'hit' : (piece | well) === FULL ? 'full' : 'free';
      const isRight = (await code.ask({ piece, well })) === right;
      const say = { id: isRight ? 'say-same' : 'code-wrong', values: { piece, well, right } };
      show({
        scene: andFrame({ mask, piece: inFloorRow(piece), rows: inFloorRow(well) }, 0).scene,
        say,
      });
      if (!isRight) return { isPassed: false, say };
    }
    return { isPassed: true, say: { id: 'code-right', values: { pairs: all.length } } };
  },
};
