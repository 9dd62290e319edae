import { describe, expect, test } from 'vitest';
import { playRound, playRounds, winsOf } from '../../arena/testing/bots.ts';
import { neighbour, range } from '../../engine/grid.ts';
import { Match } from '../../engine/match.ts';
import { seeded } from '../../engine/seed.ts';
import { botModule } from './bots.ts';
import { circuitOf } from './bots/circuit.ts';
import { escapeBy } from './bots/escape.ts';
import { bodyOf, Ground } from './bots/ground.ts';
import { leadsTo, streetPlans } from './bots/streets.ts';
import { BODY, emptyField, fill, FREE, RASPBERRY, vacate } from './field.ts';
import { definition } from './index.ts';
import { rules } from './rules.ts';
import { segment } from './snake.ts';
import { baselines, steer } from './testing/baselines.ts';

const { garden, duel } = definition.presets;
const { autopilot, forager, rival } = botModule.bots;
const SIDES = [4, 5, 6, 7];
const SIZES = SIDES.flatMap((width) => SIDES.map((height) => ({ width, height })));
const hasEvenSide = ({ width, height }) => (width * height) % 2 === 0;
const join = (bot, { setup }, seat = 0) => bot.join({ setup, seat, rng: seeded('bot') });

function step(match, choose) {
  const way = choose(match.view(0));
  if (way) match.act(0, way);
  match.advanceTo(match.nextTickAt);
}

/** A started duel. Each body is given from tail to head, as [x, y]. */
function duelOf(bodies, headings, raspberry) {
  const match = new Match(rules, { ...duel, width: 12, height: 8, raspberries: 1 }, 'seed');
  const cellOf = ([x, y]) => y * 12 + x;
  const { field, snakes, raspberries } = Object.assign(match.state, {
    field: emptyField(96),
    raspberries: [cellOf(raspberry)],
    started: true,
  });
  fill(field, raspberries[0], RASPBERRY);
  bodies.forEach((body, seat) => {
    const { length } = body;
    snakes[seat].body.set(body.map(cellOf));
    Object.assign(snakes[seat], { length, front: length - 1, heading: headings[seat] });
    for (const place of body) fill(field, cellOf(place), BODY);
  });
  return match;
}

test('the streets of any field make one circuit, of steps between neighbours', () => {
  for (const grid of [...SIZES, { width: 78, height: 22 }]) {
    for (const wrap of [false, true]) {
      const { neighbours } = new Ground({ ...grid, wrap });
      for (const streets of streetPlans(grid, wrap)) {
        const cycle = [1, ...circuitOf(streets, [1])];
        const faults = cycle.filter((cell, index) => {
          const before = cycle.at(index - 1);
          return !leadsTo(streets, before, cell) || !neighbours[before].includes(cell);
        });
        const evenArea = (grid.width * grid.height) & ~1;
        expect([faults, cycle.length, new Set(cycle).size]).toEqual([[], evenArea, evenArea]);
      }
    }
  }
});

describe('the autopilot', () => {
  test.each([
    {},
    { raspberries: 9 },
    { wrap: true },
    { tailKills: true },
    { tailKills: true, wrap: true, raspberries: 3 },
  ])('fills every small field, with %j', (options) => {
    const setups = SIZES.filter((size) => hasEvenSide(size) || !options.tailKills);
    const failures = setups.flatMap((size) =>
      range(5).flatMap((seed) => {
        const match = new Match(rules, { ...garden, ...size, ...options }, `${seed}`);
        steer(match, autopilot, () => match.state.steps > 2000);
        return match.result?.ending === 'full' ? [] : [{ ...size, seed }];
      }),
    );
    expect(failures).toEqual([]);
  });

  test.each([false, true])('outlives raspberries put in its way (tail kills: %s)', (tailKills) => {
    for (const seed of range(10)) {
      const match = new Match(rules, { ...garden, width: 8, height: 8, tailKills }, `${seed}`);
      const { field, raspberries, snakes } = match.state;
      const choose = join(autopilot, match);
      while (!match.result) {
        const { length } = snakes[0];
        step(match, choose);
        const ahead = neighbour(match.setup, segment(snakes[0], 0), snakes[0].heading);
        const hasEaten = snakes[0].length > length;
        if (!hasEaten || length < 20 + 4 * seed || field.cells[ahead] !== FREE) continue;
        vacate(field, raspberries[0]);
        fill(field, (raspberries[0] = ahead), RASPBERRY);
      }
      expect(match.result.ending).toBe('full');
    }
  });

  test('needs less than half the steps of a fixed cycle', async () => {
    const setup = { ...garden, width: 14, height: 14 };
    const { match } = await playRound({ definition, setup, bots: [autopilot], seed: 'few' });
    expect(match.view(0).steps).toBeLessThan((196 * 196) / 4 / 2);
  });

  test.each([{}, { wrap: true }, { tailKills: true }, { width: 9, height: 9 }])(
    'takes over a snake that has gone its own way, with %j',
    (options) => {
      for (const seed of range(4)) {
        const match = new Match(rules, { ...garden, width: 10, height: 8, ...options }, `${seed}`);
        steer(match, rival, (snake) => snake.length >= 12 + 6 * seed);
        expect(match.result).toBeUndefined();
        steer(match, autopilot);
        expect(match.result.ending).toBe('full');
      }
    },
  );

  test('lets a queued turn pass, and answers alike when it is asked twice', () => {
    const match = new Match(rules, garden, 'seed');
    const choose = join(autopilot, match);
    match.act(0, 'up');
    expect(choose(match.view(0))).toBeUndefined();
    steer(match, autopilot, () => match.state.steps >= 20);
    for (const _ of range(50)) {
      expect(choose(match.view(0))).toBe(choose(match.view(0)));
      step(match, choose);
    }
  });
});

test('a way out is found just when an exhaustive search finds one', () => {
  const setup = { ...garden, width: 5, height: 5 };
  const ground = new Ground(setup);
  const leadsOut = (body, food, path) => {
    const cell = path.at(-1);
    const tailSteps = path.filter((each) => !food.includes(each)).length;
    if (body.includes(cell)) return body.indexOf(cell) < tailSteps;
    return ground.neighbours[cell].some(
      (next) => !path.includes(next) && leadsOut(body, food, [...path, next]),
    );
  };
  const verdicts = [];
  for (const seed of range(30)) {
    const match = new Match(rules, setup, `${seed}`);
    steer(match, baselines.greedy, (snake) => {
      ground.read(match.view(0), 0);
      const body = bodyOf(snake);
      for (const cell of snake.length > 7 ? ground.movesOf(snake) : []) {
        const exists = leadsOut(body, match.state.raspberries, [cell]);
        verdicts.push(`${escapeBy(ground, snake, cell).isFound} ${exists}`);
      }
      return false;
    });
  }
  expect(new Set(verdicts)).toEqual(new Set(['true true', 'false false']));
});

describe('the rival', () => {
  const row = (y, ...xs) => xs.map((x) => [x, y]);
  const moveOf = (bot, match) => join(bot, match)(match.view(0)) ?? 'on';

  test('leaves the start of a duel to the first seat', () => {
    const match = new Match(rules, duel, 'seed');
    expect(join(rival, match, 1)(match.view(1))).toBeUndefined();
    expect(join(rival, match, 0)(match.view(0))).toBeDefined();
  });

  test('gives up a raspberry rather than meet a head on it', () => {
    const match = duelOf([row(4, 2, 3, 4), row(4, 8, 7, 6)], ['right', 'left'], [5, 4]);
    expect(['up', 'down']).toContain(moveOf(rival, match));
  });

  test('does not follow a tail that may stay for a meal', () => {
    const mine = [1, 2, 3].map((y) => [5, y]);
    const match = duelOf([mine, row(4, 5, 6, 7)], ['down', 'right'], [8, 4]);
    const ground = new Ground(match.setup);
    ground.read(match.view(0), 0);
    expect(ground.movesOf(match.state.snakes[0])).toEqual([3 * 12 + 6, 3 * 12 + 4]);
  });

  test('cuts off a snake that it has overtaken along the wall', () => {
    const bodies = [row(1, 0, 1, 2, 3, 4, 5, 6, 7), row(0, 3, 4, 5)];
    expect(moveOf(rival, duelOf(bodies, ['right', 'right'], [11, 7]))).toBe('up');
  });

  test('does not look at the turns that the other snake has queued', () => {
    const moves = [[], ['up'], ['down']].map((turns) => {
      const match = duelOf([row(4, 1, 2, 3), row(4, 8, 7, 6)], ['right', 'left'], [5, 4]);
      match.state.snakes[1].turns.push(...turns);
      return moveOf(rival, match);
    });
    expect(new Set(moves).size).toBe(1);
  });

  test.each([{}, { wrap: true, tailKills: true }])(
    'beats a careful snake, with %j',
    async (options) => {
      const setup = { ...duel, width: 12, height: 10, ...options };
      const rounds = await playRounds(
        { definition, setup, bots: [rival, baselines.careful], seed: 'duel' },
        3,
      );
      expect(winsOf(rounds, 0)).toBeGreaterThan(winsOf(rounds, 1));
    },
  );

  test('cannot be lured to the wall by a raspberry, as the forager can', () => {
    const bodies = [
      [...row(1, 3, 4), [5, 1], [5, 0]],
      [...row(2, 0, 1, 2, 3, 4, 5, 6), ...row(1, 6, 7, 8)],
    ];
    const match = duelOf(bodies, ['up', 'right'], [7, 0]);
    expect([forager, rival, autopilot].map((bot) => moveOf(bot, match))).toEqual([
      'right',
      'left',
      'left',
    ]);
  });
});

test('alone, each bot of the ladder eats more than the one below it', async () => {
  const setup = { ...garden, width: 8, height: 8 };
  const meals = [];
  for (const bot of ['random', 'forager', 'rival', 'autopilot']) {
    const rounds = await playRounds({ definition, setup, bots: [bot], seed: 'ladder' }, 4);
    meals.push(rounds.reduce((sum, { score }) => sum + score, 0));
  }
  expect(meals).toEqual([...new Set(meals)].sort((one, other) => one - other));
});
