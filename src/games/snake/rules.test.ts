import { describe, expect, test } from 'vitest';
import { pointOf, range } from '../../engine/grid.ts';
import { Match } from '../../engine/match.ts';
import { tourFrom } from './bots/tour.ts';
import { BODY, fill, RASPBERRY, vacate } from './field.ts';
import { definition } from './index.ts';
import { rules } from './rules.ts';
import { segment } from './snake.ts';

const { classic, garden, duel } = definition.presets;
const step = (match, count = 1) => range(count).forEach(() => match.advanceTo(match.nextTickAt));
const headOf = (match, seat = 0) => pointOf(match.setup, segment(match.state.snakes[seat], 0));

/** A started match, with its raspberries where the test wants them. */
function started(setup, places = [[0, 0]]) {
  const match = new Match(rules, { ...setup, raspberries: places.length }, 'seed');
  const { field, raspberries } = match.state;
  for (const cell of raspberries.splice(0)) vacate(field, cell);
  for (const [x, y] of places)
    fill(field, raspberries[raspberries.push(y * setup.width + x) - 1], RASPBERRY);
  match.act(0, 'right');
  return match;
}

function steer(match, ...directions) {
  for (const direction of directions) {
    match.act(0, direction);
    step(match);
  }
}

test('the classic snake is three long, in the middle of 78 × 22, and steps every 160 ms', () => {
  const match = new Match(rules, classic, 'seed');
  match.advanceTo(10_000);
  expect([headOf(match), match.state.snakes[0].length]).toEqual([{ x: 39, y: 11 }, 3]);
  expect(match.state.snakes[0].body).toHaveLength(1716);
  match.act(0, 'right');
  match.advanceTo(10_000 + 160 * 5 - 1);
  expect(headOf(match)).toEqual({ x: 43, y: 11 });
});

test('a raspberry adds a segment and a point, and speeds up only the garden', () => {
  for (const [setup, period] of [
    [classic, 160],
    [garden, 158],
  ]) {
    const match = started(setup, [[(setup.width >> 1) + 1, setup.height >> 1]]);
    step(match);
    expect(match.state.snakes[0]).toMatchObject({ length: 4, score: 1 });
    expect(match.state.raspberries).toHaveLength(1);
    expect(match.nextTickAt - match.time).toBe(period);
  }
});

test('two turns inside one tick are taken on two ticks, and a reversal is ignored', () => {
  const match = started(garden);
  expect(match.act(0, 'left')).toEqual({ id: 'not-a-turn' });
  match.act(0, 'up');
  match.act(0, 'left');
  step(match);
  expect(headOf(match)).toEqual({ x: 10, y: 9 });
  step(match);
  expect([headOf(match), match.result]).toEqual([{ x: 9, y: 9 }, undefined]);
});

test('a wall ends the game, unless it wraps', () => {
  const [walled, open] = [started(garden), started({ ...garden, wrap: true })];
  for (const match of [walled, open]) step(match, 10);
  expect(walled.result).toEqual({ ending: 'wall', winners: [], scores: [0] });
  expect([headOf(open), open.result]).toEqual([{ x: 0, y: 10 }, undefined]);
});

test("the tail's cell kills in the classic game only", () => {
  const ends = [true, false].map((tailKills) => {
    const match = started({ ...garden, tailKills }, [[11, 10]]);
    steer(match, 'right', 'up', 'left', 'down');
    return match.result?.ending;
  });
  expect(ends).toEqual(['body', undefined]);
});

test('the body kills in any game', () => {
  const match = started(garden, [
    [11, 10],
    [12, 10],
  ]);
  steer(match, 'right', 'right', 'up', 'left', 'down');
  expect(match.result.ending).toBe('body');
});

test('for every seed, raspberries land on free cells to the very last, and a full field wins', () => {
  for (const seed of range(300)) {
    const setup = { ...garden, width: 4, height: 4, raspberries: 1 + (seed % 3) };
    const match = new Match(rules, setup, `${seed}`);
    const { snakes, raspberries, field } = match.state;
    let faults = 0;
    while (!match.result) {
      const body = range(snakes[0].length).map((index) => segment(snakes[0], index));
      if (raspberries.some((cell) => body.includes(cell))) faults++;
      if (raspberries.length !== Math.min(setup.raspberries, 16 - body.length)) faults++;
      if (field.cells.filter((content) => content === BODY).length !== body.length) faults++;
      steer(match, tourFrom(setup, body[0]));
    }
    expect([faults, match.result]).toEqual([0, { ending: 'full', winners: [0], scores: [13] }]);
  }
});

describe('a duel', () => {
  /** Brings both snakes onto row 10, heading for each other. */
  function headToHead(width) {
    const match = started({ ...duel, width, height: 21 });
    match.act(0, 'down');
    match.act(1, 'up');
    step(match, 5);
    match.act(0, 'right');
    match.act(1, 'left');
    return match;
  }

  test.each([30, 31])('is drawn when heads meet, on a field %i wide', (width) => {
    const match = headToHead(width);
    while (!match.result) step(match);
    expect(match.result).toMatchObject({ ending: 'head', winners: [] });
  });

  test('is won by the snake that lives longer', () => {
    const match = started(duel);
    match.act(1, 'down');
    step(match, 6);
    expect(match.result).toMatchObject({ ending: 'wall', winners: [0] });
  });

  test('is lost by running into the other body', () => {
    const match = headToHead(30);
    step(match, 7);
    match.act(0, 'up');
    step(match, 2);
    expect(match.result).toMatchObject({ ending: 'body', winners: [0] });
  });
});
