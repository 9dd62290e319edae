import { describe, expect, test } from 'vitest';
import { Match } from '../../engine/match.ts';
import { adviceFor } from './bots/advice.ts';
import { course } from './course.ts';
import { definition } from './index.ts';
import { movesOf } from './practice.ts';
import { rewind } from './rewind.ts';
import { rules } from './rules.ts';
import { cellsOf } from './shapes.ts';
import { solve } from './solver/solve.ts';
import { passTicks, perform, pictureOf, put } from './testing/drills.ts';

const { practice, modern, versus } = definition.presets;
const start = (changes = {}) => new Match(rules, { ...practice, ...changes }, 'practice');
const wellOf = (match) => match.view(0).wells[0];

describe('Practice', () => {
  test('starts from its position, without full rows, and deals bags after the queue', () => {
    const rows = ['', 'T', 'XXXXXXXXXX', 'XXXX.XXXXX'];
    const match = start({ position: { rows, queue: 'OOS', held: 'I' } });
    const { stack, piece, next, held } = wellOf(match);
    expect(pictureOf(stack)).toEqual(['#.........', '####.#####']);
    expect([held, piece, next[0], next[1]].map(({ shape }) => shape).join('')).toBe('IOOS');
    expect(new Set(next.slice(2).map(({ shape }) => shape)).size).toBe(3);
  });

  test('without gravity a piece waits, even on the floor, and with gravity it locks', () => {
    const placed = [0, 20].map((gravity) => {
      const match = start({ gravity });
      perform(match, [{ sink: 30 }]);
      match.advanceTo(900);
      return wellOf(match).pieces;
    });
    expect(placed).toEqual([0, 1]);
  });

  test('a position that leaves no room is over at once', () => {
    const rows = Array(22).fill('XXXXXXXXX.');
    expect(start({ position: { rows, queue: '' } }).result.ending).toBe('blocked');
  });

  test('its entries are refused in any other game', () => {
    const position = { rows: [], queue: 'T' };
    for (const setup of [
      { ...modern, position },
      { ...versus, gravity: 0 },
    ])
      expect(() => new Match(rules, setup, '')).toThrow('practice-alone');
    expect(() => start({ position: { rows: [], queue: 'TQ' } })).toThrow('bad-value');
  });

  test('going back finds the moment when a piece came, whether a key or the clock locked the last', () => {
    const match = start({ gravity: 20 });
    const moments = [];
    const note = () => moments.push([match.time, structuredClone(match.state)]);
    perform(match, ['left', 'drop']);
    note();
    passTicks(match, 5);
    perform(match, ['right']);
    while (wellOf(match).pieces < 2) passTicks(match, 1);
    note();
    passTicks(match, 3);
    perform(match, ['hold', 'drop', 'left']);
    for (const moment of moments.toReversed()) {
      rewind(match);
      expect([match.time, match.state]).toEqual(moment);
    }
    rewind(match);
    expect(match.log).toEqual([]);
  });

  test('a plan is drawn in the well as it is now, over none of its cells', () => {
    const rows = ['XXXXXX....', 'XXXXXXXX.X', 'XXXX.XXXXX'];
    const match = start({ position: { rows, queue: 'ILJOTS' } });
    const { piece, plan } = adviceFor(match.setup, wellOf(match));
    const cells = [...cellsOf(piece), ...plan.later.flatMap((step) => step.cells)];
    expect(plan.rows).toBeGreaterThan(0);
    expect(new Set(cells.map(({ x, y }) => `${x} ${y}`)).size).toBe(20);
    expect(cells.filter(({ x, y }) => rows[2 - y]?.[x] === 'X')).toEqual([]);
  });
});

describe('the puzzles', () => {
  test('each par is the fewest moves, and all pieces that can be seen are fixed', () => {
    for (const setup of course.levels) {
      const match = new Match(rules, setup, 'any');
      const [side] = match.state.sides;
      for (const choice of solve(setup, side.well)) put(side, choice);
      expect([side.well.ending, movesOf(side.well)]).toEqual(['goal', setup.course.par]);
      expect(setup.position.queue.length).toBeGreaterThan(setup.task.pieces + setup.previews);
    }
  });

  test('two rows without a spin do not count, and the pieces run out', () => {
    const position = { rows: ['XXXX..XXXX', 'XXXX..XXXX'], queue: 'OI' };
    const ends = [2, 'perfect', 'dig'].map((aim) => {
      const match = start({ position, task: { aim, pieces: 1 } });
      perform(match, ['drop']);
      return [match.result.ending, match.result.winners];
    });
    expect(ends).toEqual([
      ['spent', []],
      ['goal', [0]],
      ['goal', [0]],
    ]);
  });

  test('the hint says so when there is no way on', () => {
    const match = start({
      position: { rows: ['X'], queue: '' },
      task: { aim: 'perfect', pieces: 9 },
    });
    expect(adviceFor(match.setup, wellOf(match)).piece).toBeUndefined();
  });
});
