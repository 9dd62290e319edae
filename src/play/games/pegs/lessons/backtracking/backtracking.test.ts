import { expect, test } from 'vitest';
import { range } from '../../../../../engine/grid.ts';
import { shuffle } from '../../../../../engine/random.ts';
import { seeded } from '../../../../../engine/seed.ts';
import { cellsWith } from '../../../../../games/pegs/board.ts';
import { Effort, runAtOnce } from '../../../../../games/pegs/solver/effort.ts';
import { classOf } from '../../../../../games/pegs/solver/endings.ts';
import { Solver } from '../../../../../games/pegs/solver/solver.ts';
import { traced } from '../../../../lessons/testing/frames.ts';
import { boardOf, HOPELESS, PUZZLES } from './boards.ts';
import { lesson } from './index.ts';
import { MAX_TRIES } from './tree.ts';

const solver = new Solver(HOPELESS);
const verdictOn = (board) => runAtOnce(solver.judge(board, new Effort(1e7)));
const endOf = async (id, changes) =>
  (await traced(lesson, id, { ...lesson.start, ...changes })).at(-1).scene;

const SEEDED = range(20).map((seed) =>
  boardOf(
    shuffle(
      seeded(`${seed}`),
      range(16).map((cell) => Number(cell < 7)),
    ).join(''),
  ),
);

test.each([...PUZZLES, ...SEEDED])(
  'searches and colours agree with the solver: %#',
  async (board) => {
    const [plain, memory] = [await endOf('search', { board }), await endOf('memory', { board })];
    expect([plain.outcome, memory.outcome]).toEqual(range(2).fill(verdictOn(board).verdict));
    expect(memory.board).toEqual(plain.board);
    expect(memory.tree.size).toBeLessThanOrEqual(plain.tree.size);

    const own = classOf(board, cellsWith(board, 'peg'));
    expect((await endOf('proof', { proof: board })).colouring.finishes).toEqual(
      range(16).filter((cell) => classOf(board, [cell]) === own),
    );
    const { counts } = (await endOf('colours', { board })).colouring;
    counts.slice(1).forEach((after, jump) => {
      expect(after.map((count, colour) => count - counts[jump][colour]).sort()).toEqual([
        -1, -1, 1,
      ]);
    });
  },
);

test('the solver too refutes the hopeless board by its colours', () => {
  expect(verdictOn(HOPELESS)).toEqual({ verdict: 'impossible', proof: 'class' });
});

test('a search that is too long stops, and says how far it got', async () => {
  const end = await endOf('search', { board: boardOf('0111111111111111') });
  expect(end).toMatchObject({ outcome: 'stopped', tree: { size: MAX_TRIES } });
});

test('a jump that is made again adds nothing to the tree, and an impossible one is refused', async () => {
  expect((await endOf('play', { play: '0-0-1' })).tree).toMatchObject({ size: 3, at: 2 });
  for (const play of ['-', 'z'])
    expect(() => lesson.read(lesson.write({ ...lesson.start, play }))).toThrow('moves-impossible');
});
