import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playRound } from '../../arena/testing/bots.ts';
import { range } from '../../engine/grid.ts';
import { Match } from '../../engine/match.ts';
import { botModule } from './bots.ts';
import { Dropper } from './bots/dropper.ts';
import { Judge, LOSS } from './bots/judge.ts';
import { PUBLISHED } from './bots/weights.ts';
import { definition } from './index.ts';
import { placed } from './moves.ts';
import { cellsOf, formOf, plain, SHAPES } from './shapes.ts';
import { isFilled, removeRows, settle } from './stack.ts';
import { arrange, passTicks, perform, pictureOf, stackOf } from './testing/drills.ts';

const { rules, presets } = definition;
const WELL = { width: 10, height: 10 };
const sum = (values) => values.reduce((total, value) => total + Number(value), 0);
const changes = (cells) => sum(cells.slice(1).map((cell, index) => cell !== cells[index]));

/** The features cell by cell, as they are defined. It changes the stack. */
function featuresOf(stack, piece) {
  const ys = cellsOf(piece).map(({ y }) => y);
  const full = settle(stack, piece);
  removeRows(stack, full);
  const at = (x, y) => isFilled(stack, x, y);
  const columns = range(10).map((x) => range(11).map((y) => at(x, y)));
  const heights = columns.map((column) => column.lastIndexOf(true) + 1);
  const isHole = (x, y) => !at(x, y) && y < heights[x];
  const steps = new Set(range(9).map((x) => heights[x + 1] - heights[x]));
  const wellsOf = (x) => {
    let [depth, total] = [0, 0];
    for (let y = 9; y >= 0; y--) {
      if (at(x, y)) depth = 0;
      else if (depth > 0 || (at(x - 1, y) && at(x + 1, y))) total += ++depth;
    }
    return total;
  };
  return {
    landingHeight: (Math.min(...ys) + Math.max(...ys)) / 2,
    erodedCells: full.length * sum(ys.map((y) => full.includes(y))),
    rowTransitions: sum(range(10).map((y) => changes(range(12).map((x) => at(x - 1, y))))),
    columnTransitions: sum(columns.map((column) => changes([true, ...column]))),
    holes: sum(range(100).map((n) => isHole(n % 10, Math.floor(n / 10)))),
    wells: sum(range(10).map(wellsOf)),
    holeDepth: sum(columns.map((column) => sum(column.slice(column.indexOf(false))))),
    rowsWithHoles: sum(range(10).map((y) => range(10).some((x) => isHole(x, y)))),
    flat: sum([steps.has(0)]),
    stairs: sum([steps.has(1), steps.has(-1)]),
    ledges: sum([steps.has(2), steps.has(-2)]),
  };
}

function rate(weights, stack, piece) {
  const form = formOf(piece);
  return new Judge(WELL, weights).rate(stack, form, piece.x + form.left, piece.y + form.bottom);
}

async function played(preset, cap, options = {}) {
  const setup = { ...presets[preset], ...options };
  const bots = range(setup.wells).map(() => botModule.bots.stacker);
  const { match } = await playRound({ definition, setup, bots, seed: 'test', cap });
  return { match, well: match.view(0).wells[0] };
}

describe('the judge', () => {
  test('agrees with the definition of every feature', () => {
    const cell = fc.constantFrom('.', '#', '#');
    const ragged = fc.string({ unit: cell, minLength: 10, maxLength: 10 });
    const row = fc.oneof(ragged, fc.constantFrom('.#########', '..########', '#.########'));
    const picture = fc.array(
      row.filter((each) => /#\.|\.#/.test(each)),
      { maxLength: 6 },
    );
    const placement = fc.record({ column: fc.nat(6), turn: fc.nat(3) });
    const none = Object.fromEntries(Object.keys(PUBLISHED).map((name) => [name, 0]));
    fc.assert(
      fc.property(picture, fc.constantFrom(...SHAPES), placement, (rows, shape, where) => {
        const stack = stackOf(rows, 10);
        const piece = placed(stack, plain(shape), where);
        const rated = Object.keys(none).map((name) => [
          name,
          rate({ ...none, [name]: 2 }, stack, piece) / 2,
        ]);
        expect(Object.fromEntries(rated)).toEqual(featuresOf(stack, piece));
      }),
      { numRuns: 500 },
    );
  });

  test('a losing placement is taken only when all lose', () => {
    const chosen = (picture, shape) => {
      const stack = stackOf(picture, 10);
      const placement = new Dropper(WELL, PUBLISHED, true).choose(stack, shape);
      return rate(PUBLISHED, stack, placed(stack, plain(shape), placement));
    };
    const towers = range(9).map((y) => (y === 0 ? '#.#.#.#...' : '#.#.#.#.#.'));
    expect(chosen(towers, 'O')).toBeGreaterThan(-LOSS / 2);
    expect(chosen(towers.with(0, towers[1]), 'O')).toBeLessThan(-LOSS / 2);
  });
});

describe('the stacker', () => {
  test('lasts through thousands of pieces in research', async () => {
    expect((await played('research', 3000)).well.lines).toBeGreaterThan(1190);
  });

  test('finishes a sprint by legal inputs, no faster than its pace', async () => {
    const { match } = await played('sprint', 20_000, { paceMs: 130 });
    const gaps = match.log.slice(2).map(([at], index) => at - match.log[index + 1][0]);
    expect(match.result.ending).toBe('goal');
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(130);
  });

  test('builds for four rows in classic', async () => {
    expect((await played('classic', 2000, { paceMs: 50 })).well.fours).toBeGreaterThan(0);
  });

  test('builds for four rows in versus, and does not mirror one that gets the same pieces', async () => {
    const [first, second] = (await played('versus', 1000, { paceMs: 50 })).match.view(0).wells;
    expect(first.fours).toBeGreaterThan(0);
    expect(pictureOf(first.stack)).not.toEqual(pictureOf(second.stack));
  });

  test('keeps up when pieces land at once', async () => {
    const { match, well } = await played('modern', 2000, { firstLevel: 20, paceMs: 50 });
    expect([match.result, well.lines > 30]).toEqual([undefined, true]);
  });

  test('tucks a piece under an overhang, to the place that it hints at', () => {
    const match = new Match(rules, presets.sprint, 'seed');
    const context = { setup: match.setup, seat: 0 };
    const [well] = match.view(0).wells;
    perform(match, ['hold']);
    arrange(match, ['##........', '....######', '....######'], 'O');
    const hint = botModule.hint(match.view(0), context);
    const choose = botModule.bots.stacker.join(context);
    while (well.pieces === 0) {
      perform(match, [choose(match.view(0))]);
      passTicks(match, 15);
    }
    expect(pictureOf(well.stack)).toEqual(['##........', '##..######', '##..######']);
    expect(
      cellsOf(hint.piece)
        .map(({ x, y }) => x + 2 * y)
        .toSorted(),
    ).toEqual([0, 1, 2, 3]);
  });

  test('in the second seat waits for the first to start', () => {
    const match = new Match(rules, presets.versus, 'seed');
    const choices = [0, 1].map((seat) => botModule.bots.stacker.join({ setup: match.setup, seat }));
    expect(choices.map((choose) => choose(match.view(0)))).toEqual(['start', undefined]);
  });
});

test.each(Object.entries(definition.presets))('the filler clears rows in %s', async (_, setup) => {
  const bots = Array.from({ length: setup.wells }, () => 'filler');
  const { match } = await playRound({ definition, setup, bots, seed: 'filler', cap: 4000 });
  expect(match.view(0).wells[0].lines).toBeGreaterThan(4);
});
