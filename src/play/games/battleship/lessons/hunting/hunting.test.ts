import { expect, test } from 'vitest';
import { loadContest } from '../../../../../arena/contest.ts';
import { builtInPlayer } from '../../../../../arena/players.ts';
import { playGame } from '../../../../../arena/referee.ts';
import { range } from '../../../../../engine/grid.ts';
import { below } from '../../../../../engine/random.ts';
import { seeded } from '../../../../../engine/seed.ts';
import { logicianScores } from '../../../../../games/battleship/bots/logician.ts';
import { cellsMarked } from '../../../../../games/battleship/chart.ts';
import { randomLayout } from '../../../../../games/battleship/layout.ts';
import { cellsOf } from '../../../../../games/battleship/ship.ts';
import { traced } from '../../../../lessons/testing/frames.ts';
import { SEED } from './battle.ts';
import { lesson } from './index.ts';
import { dragShip, HARBOUR, SETUP, turnShip } from './position.ts';
import { HUNTERS } from './scene.ts';

function positionOf(seed) {
  const rng = seeded(`${seed}`);
  const misses = range(6 * seed).map(() => below(rng, 100));
  return lesson.read(lesson.write({ ships: randomLayout(HARBOUR, rng), misses }));
}

const byNumber = (one, other) => one - other;

test.each(range(6))(
  'counting place by place gives the Logician’s own scores: seed %i',
  async (seed) => {
    const { heat, waters } = (await traced(lesson, 'count', positionOf(seed))).at(-1).scene;
    expect(heat).toEqual(logicianScores(HARBOUR, waters.marks));
  },
);

test.each(HUNTERS)('%s ends with every cell of the pupil’s fleet hit', async (hunter) => {
  for (const position of range(2).map(positionOf)) {
    const { waters } = (await traced(lesson, hunter, position)).at(-1).scene;
    const hulls = position.ships.flatMap((ship) => cellsOf(HARBOUR, ship));
    expect(cellsMarked(waters.marks, 'hit')).toEqual(hulls.sort(byNumber));
  }
});

test('the Logician shoots at the highest number that the picture shows', async () => {
  const scenes = (await traced(lesson, 'logician', positionOf(1))).map(({ scene }) => scene);
  scenes.forEach(({ shot }, index) => {
    if (shot === undefined) return;
    const { heat, waters } = scenes[index - 1];
    expect(heat[shot]).toBe(
      Math.max(...cellsMarked(waters.marks, 'untried').map((cell) => heat[cell])),
    );
  });
});

test('the histogram holds the games that the arena’s referee gets on the same deals', async () => {
  const { tallies } = (await traced(lesson, 'games', lesson.start, 1)).at(-1).scene;
  const contest = await loadContest({ game: 'battleship', setup: SETUP, seed: SEED });
  for (const hunter of HUNTERS) {
    const shots = [];
    for (const deal of hunter === 'admiral' ? [10] : range(11).slice(1)) {
      const { match } = await playGame(contest, deal, [await builtInPlayer(contest, hunter)]);
      shots.push(match.log.length);
    }
    expect(tallies[hunter].flatMap((games, count) => Array(games).fill(count))).toEqual(
      shots.sort(byNumber),
    );
  }
});

test('ships move and turn only where the rules let them lie', () => {
  const position = lesson.read('A1h-A2h-A3h-A9h-I10h');
  expect(lesson.write(dragShip(position, 1, 2))).toBe('B1h-A2h-A3h-A9h-I10h_');
  expect(lesson.write(turnShip(position, 99))).toBe('A1h-A2h-A3h-A9h-J9v_');
  expect([dragShip(position, 1, 0), dragShip(position, 1, 11), turnShip(position, 10)]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect(() => lesson.read('A1h-A1v-A3h-A9h-I10h')).toThrow('ships-overlap');
  expect(() => lesson.read('J1h-A2h-A3h-A9h-I10h')).toThrow('ship-off-board');
});
