import { pointOf, range } from '../../src/engine/grid.ts';
import { Match } from '../../src/engine/match.ts';
import { below, pick } from '../../src/engine/random.ts';
import { PERSON, replayOf } from '../../src/engine/replay.ts';
import { seeded } from '../../src/engine/seed.ts';
import { allJumps, cellsWith, fullBoard, nameOf, SHAPES } from '../../src/games/pegs/board.ts';
import { definition } from '../../src/games/pegs/index.ts';
import { actionOf, type Pegs, rules, type Setup } from '../../src/games/pegs/rules.ts';
import { Adviser } from '../../src/games/pegs/solver/adviser.ts';
import { Effort, runAtOnce, type Search } from '../../src/games/pegs/solver/effort.ts';
import { classOf } from '../../src/games/pegs/solver/endings.ts';
import { HINT_EFFORT, hintFor } from '../../src/games/pegs/solver/hint.ts';
import { REVIEW_EFFORT, reviewOf } from '../../src/games/pegs/solver/review.ts';
import { Solver, type Verdict } from '../../src/games/pegs/solver/solver.ts';
import { type Finding, type Suite, timeMs } from '../report.ts';

type Report = (finding: Finding) => void;

const GAMES = 20;
const HINT_EVERY = 3;
/** A game follows a winning line for fewer moves than this, and goes on at random. */
const MOST_GOOD_MOVES = 20;

function timed<Answer>(search: () => Search<Answer>): { answer: Answer; ms: number } {
  let answer!: Answer;
  const ms = timeMs(() => (answer = runAtOnce(search())));
  return { answer, ms };
}

/** Every vacancy with every finish of its class on the 45-hole board, up to symmetry. */
function problems(): [vacancy: number, finish: number][] {
  const board = fullBoard('cross');
  const holes = cellsWith(board, 'peg');
  const image = (cell: number, symmetry: number): number => {
    const { x, y } = pointOf(board, cell);
    const [across, down] = [symmetry & 1 ? 8 - x : x, symmetry & 2 ? 8 - y : y];
    return symmetry & 4 ? across * 9 + down : down * 9 + across;
  };
  return holes.flatMap((vacancy) => {
    const own = classOf(board, holes) ^ classOf(board, [vacancy]);
    const rank = (finish: number, symmetry: number): number =>
      image(vacancy, symmetry) * 81 + image(finish, symmetry);
    return holes
      .filter((finish) => classOf(board, [finish]) === own)
      .filter((finish) => range(8).every((symmetry) => rank(finish, symmetry) >= rank(finish, 0)))
      .map((finish): [number, number] => [vacancy, finish]);
  });
}

/** Each problem gets a solver of its own, and each solution is played through the rules. */
function solveProblems(): { name: string; answer: Verdict; ms: number }[] {
  return problems().map(([vacancy, finish]) => {
    const [from, to] = [vacancy, finish].map((cell) => nameOf(fullBoard('cross'), cell));
    const match = new Match(rules, { board: 'cross', vacancy: from }, '');
    const { state } = match;
    const { answer, ms } = timed(() => new Solver(state).judge(state, new Effort(1e7), finish));
    if (answer.verdict === 'solved') {
      for (const jump of answer.jumps) match.act(0, actionOf(state, jump));
      if (match.result?.ending !== 'solved' || match.state.holes[finish] !== 'peg')
        throw new Error(`The solution from ${from} to ${to} is wrong`);
    }
    return { name: `${from} to ${to}`, answer, ms };
  });
}

function reportProblems(report: Report): void {
  const passes = [
    ['from a cold start', solveProblems(), 1000],
    ['once compiled', solveProblems(), 60],
  ] as const;
  const [[, results]] = passes;
  for (const [verdict, atLeast] of [
    ['solved', 35],
    ['impossible', 1],
  ] as const) {
    const some = results.filter(({ answer }) => answer.verdict === verdict);
    const note = some.length === 1 ? some[0]!.name : '';
    const unit = `of ${results.length}`;
    report({ name: `problems ${verdict}`, value: some.length, unit, atLeast, note });
  }
  for (const [when, each, atMost] of passes) {
    const { name, ms } = each.reduce((worst, result) => (result.ms > worst.ms ? result : worst));
    const mean = each.reduce((sum, result) => sum + result.ms, 0) / each.length;
    const note = `${name}; mean ${mean.toFixed(1)} ms`;
    report({ name: `slowest problem, ${when}`, value: ms, unit: 'ms', atMost, note });
  }
}

function reportStarts(report: Report): void {
  const outlooks = SHAPES.flatMap((board) =>
    cellsWith(fullBoard(board), 'peg').map((cell) => {
      const view = new Match(rules, { board, vacancy: nameOf(fullBoard(board), cell) }, '').view(0);
      return runAtOnce(hintFor(new Adviser(view), view, new Effort(HINT_EFFORT)))!.outlook;
    }),
  );
  const value = outlooks.filter((outlook) => outlook !== 'unknown').length;
  const { length } = outlooks;
  report({ name: 'starts that a hint settles', value, unit: `of ${length}`, atLeast: length });
}

/** Every hint and review has a new adviser, which is its worst case. */
function reportAdvice(preset: string, setup: Setup, report: Report): void {
  const rng = seeded(`bench/${preset}`);
  const hints: { ms: number; isSure: boolean }[] = [];
  const reviews: typeof hints = [];
  for (let game = 0; game < GAMES; game++) {
    const match = new Match<Pegs>(rules, setup, '');
    const { state } = match;
    const { jumps } = runAtOnce(new Adviser(state).plan(state, new Effort(HINT_EFFORT)));
    const good = jumps.slice(0, below(rng, MOST_GOOD_MOVES));
    for (let made = 0; !match.result; made++) {
      const view = match.view(0);
      if ((game + made) % HINT_EVERY === 0) {
        const { answer, ms } = timed(() =>
          hintFor(new Adviser(view), view, new Effort(HINT_EFFORT)),
        );
        hints.push({ ms, isSure: answer!.outlook !== 'unknown' });
      }
      match.act(0, actionOf(view, good[made] ?? pick(rng, allJumps(view))));
    }
    const replay = replayOf(match, { preset, players: [PERSON] });
    const { answer, ms } = timed(() =>
      reviewOf(new Adviser(state), replay, new Effort(REVIEW_EFFORT)),
    );
    reviews.push({ ms, isSure: answer.findings[0]!.id === 'review-turned' });
  }
  for (const [what, results, sure, bound] of [
    ['hint', hints, 'hints with a verdict', { atMost: 500 }],
    ['review', reviews, 'reviews that name the move', {}],
  ] as const) {
    const times = results.map(({ ms }) => ms).sort((a, b) => a - b);
    const note = `median ${times[times.length >> 1]!.toFixed(0)} ms`;
    report({
      name: `${preset}: slowest ${what}`,
      value: times.at(-1)!,
      unit: 'ms',
      ...bound,
      note,
    });
    const value = results.filter(({ isSure }) => isSure).length;
    report({ name: `${preset}: ${sure}`, value, unit: `of ${results.length}` });
  }
}

export const run: Suite = (report) => {
  reportProblems(report);
  reportStarts(report);
  for (const [preset, setup] of Object.entries(definition.presets))
    reportAdvice(preset, setup, report);
};
