import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { summarise } from '../../arena/statistics.ts';
import { playRound, playRounds } from '../../arena/testing/bots.ts';
import { range } from '../../engine/grid.ts';
import { botModule } from './bots.ts';
import { heatOf } from './bots/heat.ts';
import { logicianScores } from './bots/logician.ts';
import { definition } from './index.ts';
import { berthsOf, cellsOf } from './ship.ts';
import { battleOf, fire } from './testing/fixtures.ts';

const { classic } = definition.presets;

function trialOf(bots, changes = {}) {
  return {
    definition,
    setup: { ...classic, players: bots.length, ...changes },
    bots,
    seed: 'bots',
  };
}

function objectsIn(value, found = new Set()) {
  if (typeof value !== 'object' || value === null || found.has(value)) return found;
  found.add(value);
  for (const part of Object.values(value)) objectsIn(part, found);
  return found;
}

test.each([
  ['lucky', 95.4],
  ['logician', 55.7],
  ['cheater', 67.9],
])('%s sinks a random fleet in about %d shots', async (bot, expected) => {
  const rounds = await playRounds(trialOf([bot]), 300);
  const { mean, error } = summarise(rounds.map(({ score }) => score));
  expect(Math.abs(mean - expected)).toBeLessThan(3 * error);
});

describe('the Logician', () => {
  test('scores each cell as its description says', () => {
    const harbour = { width: 7, height: 6, fleet: [4, 3, 3, 1], touching: true };
    const mark = fc.constantFrom('untried', 'untried', 'miss', 'hit');
    fc.assert(
      fc.property(fc.array(mark, { minLength: 42, maxLength: 42 }), (marks) => {
        const open = [4, 3, 1]
          .flatMap((length) => berthsOf(harbour, length))
          .map((ship) => cellsOf(harbour, ship))
          .filter((cells) => cells.every((cell) => marks[cell] !== 'miss'));
        const hit = (x, y) => Number(x >= 0 && x < 7 && marks[y * 7 + x] === 'hit');
        const expected = marks.map((_, cell) => {
          const [x, y] = [cell % 7, Math.floor(cell / 7)];
          const pull = 6 * (hit(x - 1, y) + hit(x + 1, y)) + 5 * (hit(x, y - 1) + hit(x, y + 1));
          return open.filter((cells) => cells.includes(cell)).length + pull;
        });
        expect(logicianScores(harbour, marks)).toEqual(expected);
      }),
    );
  });

  test('opens at any of the four middle cells', async () => {
    const rounds = await playRounds(trialOf(['logician']), 30);
    const openings = rounds.map(({ match }) => match.log[0][2]);
    expect(new Set(openings)).toEqual(new Set([44, 45, 54, 55]));
  });
});

test('the Cheater hits as often as it is set to, and takes ships when no water is left', async () => {
  expect((await playRound(trialOf(['cheater'], { cheating: 100 }))).score).toBe(17);
  const { events } = (await playRound(trialOf(['cheater'], { cheating: 0 }))).match.view(0);
  expect(events.map(({ kind }) => kind)).toEqual(range(100).map((n) => (n < 83 ? 'miss' : 'hit')));
});

test('nothing that a fair computer is handed leads to the state or to a hidden ship', async () => {
  const handed = new Set();
  const spy = {
    join(...context) {
      objectsIn(context, handed);
      const choose = botModule.bots.logician.join(...context);
      return (...sight) => {
        objectsIn(sight, handed);
        return choose(...sight);
      };
    },
  };
  const { state } = (await playRound(trialOf([spy, 'lucky']))).match;
  const [own, enemy] = state.sides;
  expect(handed.has(own.ships[0])).toBe(true);
  expect([state, enemy, enemy.sunk, ...enemy.ships].filter((part) => handed.has(part))).toEqual([]);
});

describe('a heat map', () => {
  const match = battleOf();
  fire(match, 'C5');
  const view = match.view('spectator');
  const hottest = (heat) => range(100).filter((cell) => heat[cell] === 1);

  test('is hottest where the Logician will shoot, and cold where it has', () => {
    const heat = heatOf('logician', 0, view, view.waters[1], match.setup);
    expect([hottest(heat), heat[42]]).toEqual([[43], 0]);
  });

  test("gives away no hidden fleet, though it is the Cheater's", () => {
    expect(heatOf('cheater', 0, view, view.waters[1], match.setup)).toBeUndefined();
    expect(hottest(heatOf('cheater', 0, view, match.view(1).waters[1], match.setup))).toHaveLength(
      16,
    );
  });
});
