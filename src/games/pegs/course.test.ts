import { expect, test } from 'vitest';
import { range } from '../../engine/grid.ts';
import { Match } from '../../engine/match.ts';
import { seeded } from '../../engine/seed.ts';
import { allJumps, boardOfRows, countMoves, countPegs, toggled } from './board.ts';
import { course } from './course.ts';
import { setupOfDrawing } from './drawing.ts';
import { actionOf, drawnSetup, rules } from './rules.ts';
import { generate, GRADES } from './solver/generate.ts';
import { gradeOf } from './solver/grade.ts';

/** The fewest moves, by playing every game to its end. */
function fewestMoves(board, line = []) {
  if (countPegs(board) === 1) return countMoves(line);
  return Math.min(
    ...allJumps(board).map((jump) => fewestMoves(toggled(board, [jump]), [...line, jump])),
  );
}

test('the course begins with four pegs, grows harder, and has the least possible pars', () => {
  const boards = course.levels.map(({ rows }) => boardOfRows(rows));
  const grades = boards.map((board) => gradeOf(board, 25_000));
  const difficulties = grades.map(({ difficulty }) => difficulty);
  expect(countPegs(boards[0])).toBe(4);
  expect(difficulties).toEqual(difficulties.toSorted((one, other) => one - other));
  expect(course.levels.map((setup) => setup.course.par)).toEqual(grades.map(({ par }) => par));
});

test('the grader agrees with trying every game', () => {
  for (const seed of range(12)) {
    const board = boardOfRows(generate(1, seeded(`${seed}`)).rows);
    expect(gradeOf(board, 1000).par).toBe(fewestMoves(board));
  }
  expect(gradeOf(boardOfRows(['oo.', '...', '...']), 10)).toMatchObject({ difficulty: -0, par: 1 });
  expect(gradeOf(boardOfRows(['oo.', '...', 'o..']), 10)).toMatchObject({
    par: Infinity,
    line: [],
  });
  expect(gradeOf(boardOfRows(course.levels[59].rows), 10)).toBeUndefined();
});

test.each(GRADES.map((each, index) => [index + 1, each.pegs]))(
  'a puzzle of grade %i has %i pegs, and is won at par',
  (grade, pegs) => {
    const match = new Match(rules, generate(grade, seeded('endless')), '');
    expect(countPegs(match.state)).toBe(pegs);
    for (const jump of gradeOf(match.state, 25_000).line) match.act(0, actionOf(match.state, jump));
    expect(match.result.winners).toEqual([0]);
    expect(countMoves(match.state.events)).toBe(match.setup.course.par);
  },
);

test('a drawing is centred in a square, and one that cannot be played says why', () => {
  const draw = (...rows) => setupOfDrawing(boardOfRows(rows));
  expect(draw('     ', '  oo.')).toEqual(drawnSetup(['   ', 'oo.', '   ']));
  expect(() => draw('   ')).toThrow('board-no-jump');
  expect(() => draw('o.o')).toThrow('board-no-jump');
  expect(() => draw('oo. .')).toThrow('board-in-pieces');
  expect(() => draw('oo........')).toThrow('board-too-large');
  expect(() => new Match(rules, drawnSetup(['oo.', '.']), '')).toThrow('bad-value');
});
