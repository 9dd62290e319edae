import { describe, expect, test } from 'vitest';
import { pointOf, range } from '../../engine/grid.ts';
import { Match } from '../../engine/match.ts';
import { packer } from '../../engine/packer.ts';
import { pick } from '../../engine/random.ts';
import { seeded } from '../../engine/seed.ts';
import { arena, protocol, room } from './arena.ts';
import { botModule } from './bots.ts';
import { codec } from './codec.ts';
import { BODY, fill, FREE, RASPBERRY, vacate } from './field.ts';
import { definition } from './index.ts';
import { rules } from './rules.ts';
import { cellsOf, isGone } from './snake.ts';

const { garden, duel, party } = definition.presets;
const step = (match) => match.advanceTo(match.nextTickAt);
const meritsOf = (match) => range(match.seats).map((seat) => room.merit(match.view(0), seat));

/** A started match on a field 10 wide. Each snake is a heading and its cells from the head. */
function staged(...snakes) {
  const setup = { ...party, width: 10, height: 10, raspberries: 1, snakes: snakes.length };
  const match = new Match(rules, setup, 'staged');
  const { field, raspberries } = match.state;
  range(100).forEach((cell) => field.cells[cell] !== FREE && vacate(field, cell));
  fill(field, (raspberries[0] = 99), RASPBERRY);
  snakes.forEach(([heading, ...cells], seat) => {
    const snake = match.state.snakes[seat];
    Object.assign(snake, { heading, front: cells.length - 1, length: cells.length });
    snake.body.set(cells.toReversed());
    for (const cell of cells) fill(field, cell, BODY);
  });
  match.act(0, snakes[0][0]);
  return match;
}

test.each(range(7).map((index) => index + 2))('%i snakes each have the same clear run', (count) => {
  const setup = arena.seat(party, count);
  const match = new Match(rules, setup, 'run');
  const rows = match.state.snakes.map((snake) => pointOf(setup, cellsOf(snake)[0]).y);
  expect(new Set(rows).size).toBe(count);
  expect(Math.min(...rows, ...rows.map((y) => setup.height - 1 - y))).toBeGreaterThan(1);
  match.act(0, definition.online.opening);
  while (!match.result) step(match);
  expect(match.state.snakes.map(({ crash }) => crash)).toEqual(rows.map(() => 'wall'));
  expect(match.state.snakes.some((snake) => isGone(snake, match.state))).toBe(false);
});

test('the field follows the number of snakes, unless somebody has chosen its size', () => {
  expect(arena.seat(party, 2)).toEqual(duel);
  expect(arena.seat(party, 8)).toMatchObject({ width: 38, height: 22, raspberries: 9 });
  expect(arena.seat({ ...party, width: 11 }, 8)).toMatchObject({ width: 11, height: 20 });
  expect(arena.seat(garden, 2)).toEqual({ ...garden, snakes: 2 });
  expect(() => new Match(rules, { ...party, snakes: 8, height: 7 }, '')).toThrow('out-of-range');
});

describe('a crash among several', () => {
  const bystanders = [
    ['right', 82, 81, 80],
    ['right', 92, 91, 90],
  ];

  test('takes one snake out, and leaves raspberries where it lay', () => {
    const match = staged(['up', 5, 15, 25, 35, 45], ...bystanders);
    step(match);
    expect([match.toAct, match.state.raspberries]).toEqual([
      [1, 2],
      [99, 5, 25, 45],
    ]);
    expect(match.act(0, 'left')).toEqual({ id: 'out-of-turn' });
    const { others } = protocol.view({ view: match.view(1), seat: 1, setup: match.setup });
    expect(others.map(({ body }) => body[0])).toEqual([[3, 9]]);
  });

  test('takes out all three heads that enter one cell', () => {
    const heads = [
      ['right', 43, 42, 41],
      ['left', 45, 46, 47],
      ['down', 34, 24, 14],
    ];
    const match = staged(...heads, ...bystanders);
    step(match);
    expect(match.toAct).toEqual([3, 4]);
    expect(match.state.snakes.slice(0, 3).map(({ crash }) => crash)).toEqual([
      'head',
      'head',
      'head',
    ]);
  });

  test('spares a snake that follows the tail, but not one that meets the body', () => {
    const match = staged(
      ['up', 5, 15, 25],
      ['right', 24, 23, 22],
      ['left', 16, 17, 18],
      bystanders[0],
    );
    step(match);
    expect(match.toAct).toEqual([1, 3]);
    expect(match.view(0).cells[25]).toBe(BODY);
  });

  test('of all that are left is won by the one of them that has eaten most', () => {
    const match = staged(['up', 15, 25, 35], ['up', 7, 17, 27], ['up', 13, 23, 33]);
    [2, 9, 3].forEach((score, seat) => (match.state.snakes[seat].score = score));
    range(2).forEach(() => step(match));
    expect(match.result.winners).toEqual([2]);
  });

  test('ends the game when one is left, and ranks the others by how long they lasted', () => {
    const match = staged(['up', 15, 25, 35], ['up', 7, 17, 27], bystanders[0]);
    match.state.snakes[1].score = 50;
    range(2).forEach(() => step(match));
    const [second, third, first] = meritsOf(match);
    expect(match.result).toMatchObject({ ending: 'wall', winners: [2] });
    expect([first > second, second > third]).toEqual([true, true]);
    expect(room.sketch(match.view('spectator')).snakes.map(({ seat }) => seat)).toEqual([0, 2]);
  });
});

test('in random play the field matches the snakes, and a view survives the wire', () => {
  const outline = ({ snakes, cells }) =>
    JSON.stringify([cells, snakes.map((snake) => [cellsOf(snake), { ...snake, body: 0 }])]);
  for (const seed of range(18)) {
    const rng = seeded(`${seed}`);
    const setup = { ...party, snakes: 3 + (seed % 6), width: 9, height: 9, wrap: seed % 4 > 0 };
    const match = new Match(rules, setup, `${seed}`);
    while (!match.result) {
      for (const seat of match.toAct) match.act(seat, pick(rng, match.legal(seat)));
      step(match);
      const { events: _events, ...view } = match.view(0);
      const taken = view.snakes.filter((snake) => !isGone(snake, view)).flatMap(cellsOf);
      taken.push(...view.raspberries);
      expect(new Set(taken).size).toBe(taken.length);
      expect(match.state.field.freeCount).toBe(81 - taken.length);
      expect(outline(codec.read(packer.unpack(packer.pack(codec.write(view)))))).toBe(
        outline(view),
      );
    }
  }
});

test.each(definition.bots.ids)('eight of %s outlast the run to the wall, in small views', (bot) => {
  const match = new Match(rules, arena.seat(party, 8), 'bots');
  const choosers = range(8).map((seat) =>
    botModule.bots[bot].join({ setup: match.setup, seat, rng: seeded(`${seat}`) }),
  );
  while (match.state.steps < 40 && !match.result) {
    for (const seat of match.toAct) {
      const way = choosers[seat](match.view(seat));
      if (way) expect(match.act(seat, way)).toBeUndefined();
    }
    step(match);
  }
  const { events: _events, ...view } = match.view(0);
  expect(match.toAct.length).toBeGreaterThan(5);
  expect(packer.pack(codec.write(view)).length).toBeLessThan(500);
});
