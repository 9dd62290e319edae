import { expect, test } from 'vitest';
import { range } from '../../../../../engine/grid.ts';
import { pick } from '../../../../../engine/random.ts';
import { seeded } from '../../../../../engine/seed.ts';
import { cellsOf } from '../../../../../games/snake/snake.ts';
import { traced } from '../../../../lessons/testing/frames.ts';
import { lesson, openingOf } from './index.ts';
import { sceneOf } from './scene.ts';
import { SIZE, walk } from './walk.ts';

/** Takes any of the ways that the picture offers, until there is none. */
function randomMoves(opening, seed) {
  const rng = seeded(`${seed}`);
  let moves = '';
  for (let ways; moves.length < 40; moves += pick(rng, ways)[0]) {
    ({ ways } = sceneOf(walk(opening + moves).state));
    if (ways.length === 0) break;
  }
  return moves;
}

test.each(range(12))(
  'the list and the ring both end as the rules’ snake: seed %i',
  async (seed) => {
    const moves = randomMoves(openingOf('list'), seed);
    const snake = walk(openingOf('list') + moves).state.snakes[0];
    const position = lesson.read(lesson.write({ ...lesson.start, list: moves, ring: moves }));

    const { list, written } = (await traced(lesson, 'list', position)).at(-1).scene;
    expect(list).toEqual(cellsOf(snake));
    expect(written).toHaveLength(snake.length);

    const frames = await traced(lesson, 'ring', position);
    const { slots, head, tail } = frames.at(-1).scene.ring;
    expect(range(head - tail + 1).map((back) => slots[(head - back) % SIZE])).toEqual(
      cellsOf(snake),
    );
    // The rules change no slot but the one that the lesson says is written.
    frames.slice(1).forEach(({ scene }, index) => {
      const changed = range(SIZE).filter(
        (slot) => scene.ring.slots[slot] !== frames[index].scene.ring.slots[slot],
      );
      expect(scene.written).toEqual(expect.arrayContaining(changed));
    });
  },
);

test('the head goes round in the first move of its step', async () => {
  const heads = (await traced(lesson, 'wrap', lesson.start)).map(
    ({ variables }) => variables?.head,
  );
  expect(heads.slice(1, 5)).toEqual([SIZE - 1, SIZE - 1, 0, 0]);
});

test('each step of the race costs the list the snake’s length, and the ring one', async () => {
  const scenes = (await traced(lesson, 'race', { ...lesson.start, goal: 25 })).map(
    ({ scene }) => scene,
  );
  expect(scenes.map(({ snake }) => snake.length)).toEqual(range(23).map((meals) => 3 + meals));
  scenes.slice(1).forEach(({ totals, steps }, index) => {
    const before = scenes[index];
    expect(totals).toEqual({
      ring: steps,
      list: before.totals.list + (steps - before.steps) * before.snake.length + 1,
    });
  });
});

test('the exercise takes the snake’s cells, and no fewer or others', async () => {
  const cells = cellsOf(walk(openingOf('read')).state.snakes[0]);
  const other = range(SIZE).find((cell) => !cells.includes(cell));
  const verdictOn = async (marked) => {
    const [{ scene }] = await traced(lesson, 'read', { ...lesson.start, marked });
    return lesson.steps.at(-1).exercise.check(scene);
  };
  expect(await verdictOn(cells)).toMatchObject({ isPassed: true });
  expect(await verdictOn(cells.slice(1))).toMatchObject({
    isPassed: false,
    say: { id: 'marks-missing' },
  });
  expect(await verdictOn(cells.with(0, other))).toMatchObject({
    isPassed: false,
    say: { id: 'mark-wrong' },
  });
});
