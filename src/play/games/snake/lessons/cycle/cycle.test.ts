import { expect, test } from 'vitest';
import { range } from '../../../../../engine/grid.ts';
import { Match } from '../../../../../engine/match.ts';
import { below } from '../../../../../engine/random.ts';
import { seeded } from '../../../../../engine/seed.ts';
import { rules } from '../../../../../games/snake/rules.ts';
import { cellsOf, segment } from '../../../../../games/snake/snake.ts';
import { traced } from '../../../../lessons/testing/frames.ts';
import { stepOn } from '../queue/walk.ts';
import { BOTS, DRIVERS, SEED, setupOf, SIDE } from './drive.ts';
import { lesson } from './index.ts';

const gamesOf = async (id, position) =>
  (await traced(lesson, id, position)).map(({ scene }) => scene.games[0]);

test.each(DRIVERS)('%s ends as that bot’s own game does, also in the race', async (driver) => {
  const match = new Match(rules, setupOf(SIDE), SEED);
  const choose = BOTS[driver].join({ setup: match.setup, seat: 0, rng: seeded(SEED) });
  while (!match.result) stepOn(match, choose(match.view(0)));
  const end = (await gamesOf(driver, lesson.start)).at(-1);
  expect(cellsOf(end.snake)).toEqual(cellsOf(match.state.snakes[0]));
  expect(end.steps).toBe(match.state.steps);
  expect(end.outcome).toBe(driver === 'greedy' ? 'crashed' : 'full');
  const { scene } = (await traced(lesson, 'race', { ...lesson.start, side: SIDE })).at(-1);
  expect(scene.games[DRIVERS.indexOf(driver)]).toEqual(end);
});

test.each(range(4))(
  'no lure takes a safe driver off its arrows, or traps it: seed %i',
  async (seed) => {
    const rng = seeded(`${seed}`);
    const lures = range(40).map((index) => [9 * index + below(rng, 9), below(rng, SIDE * SIDE)]);
    const position = lesson.read(lesson.write({ ...lesson.start, tour: lures, autopilot: lures }));
    for (const driver of ['tour', 'autopilot']) {
      const games = await gamesOf(driver, position);
      expect(games.at(-1).outcome).toBe('full');
      const strays = games.slice(1).filter(({ snake }, index) => {
        const [head, neck] = cellsOf(snake);
        return !games[index].arrows.some(([from, to]) => from === neck && to === head);
      });
      expect(strays).toEqual([]);
      for (const [steps, cell] of lures) {
        const game = games[steps];
        if (game && !cellsOf(game.snake).includes(cell)) expect(game.raspberries).toEqual([cell]);
      }
    }
  },
);

test('the way that is drawn is the one that the snake then takes to its raspberry', async () => {
  const scenes = (await traced(lesson, 'autopilot', lesson.start)).map(({ scene }) => scene);
  scenes.slice(0, -1).forEach(({ route, games }, index) => {
    expect(route[0]).toBe(segment(scenes[index + 1].games[0].snake, 0));
    expect(route.at(-1)).toBe(games[0].raspberries[0]);
  });
});
