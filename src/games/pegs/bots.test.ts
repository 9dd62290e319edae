import { expect, test } from 'vitest';
import { playRounds } from '../../arena/testing/bots.ts';
import { Match } from '../../engine/match.ts';
import { PERSON, replayOf, restore } from '../../engine/replay.ts';
import { SILENT_SEARCH } from '../../engine/testing/search.ts';
import { botModule } from './bots.ts';
import { definition } from './index.ts';
import { actionOf, rules } from './rules.ts';
import { Adviser } from './solver/adviser.ts';
import { Effort, runAtOnce } from './solver/effort.ts';
import { hintFor } from './solver/hint.ts';
import { reviewOf } from './solver/review.ts';

/** On the English board. The seventh jump loses the game, and the tenth ends it. */
const STUCK = 'd6-d4 b5-d5 d4-d6 d2-d4 b3-d3 d7-d5 e3-c3 e5-c5 g3-e3 g5-e5'.split(' ');
const ENGLISH = definition.presets.english;
const FRENCH_CENTRE = { board: 'french', vacancy: 'd4' };

function played(setup, actions = []) {
  const match = new Match(rules, setup, '');
  for (const action of actions) expect(match.act(0, action)).toBeUndefined();
  return match;
}

const hintAt = (match) => botModule.hint(match.view(0), { setup: match.setup }, SILENT_SEARCH);
const replayFrom = (match) => replayOf(match, { preset: 'english', players: [PERSON] });

async function followHints(match) {
  const hints = [];
  while (!match.result) {
    hints.push(await hintAt(match));
    expect(match.act(0, actionOf(match.state, hints.at(-1).jump))).toBeUndefined();
  }
  return hints;
}

test.each(Object.entries(definition.presets))('hints win the %s game', async (_, setup) => {
  const match = played(setup);
  const hints = await followHints(match);
  expect(new Set(hints.map(({ outlook }) => outlook))).toEqual(new Set(['won']));
  expect(match.result).toEqual({ ending: 'solved', winners: [0], scores: [1] });
  expect(await botModule.review(replayFrom(match), 0, SILENT_SEARCH)).toBeUndefined();
});

test('a win that was found is kept, even with no effort left to find it again', () => {
  const match = played(definition.presets.classic);
  const adviser = new Adviser(match.state);
  for (let limit = 1e6; !match.result; limit = 0) {
    const { jump } = runAtOnce(hintFor(adviser, match.view(0), new Effort(limit)));
    match.act(0, actionOf(match.state, jump));
  }
  expect(match.result.ending).toBe('solved');
});

test('in a lost game, hints count back to the last win and do as well as they promise', async () => {
  const match = played(ENGLISH, STUCK.slice(0, 8));
  const hints = await followHints(match);
  hints.forEach((hint, index) =>
    expect(hint).toMatchObject({ outlook: 'turned', back: index + 2 }),
  );
  expect(match.result.scores[0]).toBeLessThanOrEqual(hints[0].leaves);
  expect(await hintAt(played(ENGLISH, STUCK.slice(0, 6)))).toMatchObject({ outlook: 'won' });
});

test('a start that cannot be won is called so, and the solver still leaves two', async () => {
  const match = played(FRENCH_CENTRE);
  expect(await hintAt(match)).toMatchObject({ outlook: 'never', leaves: 2, back: 0 });
  const choose = botModule.bots.solver.join({ setup: match.setup });
  while (!match.result) expect(match.act(0, choose(match.view(0)))).toBeUndefined();
  expect(match.result.scores).toEqual([2]);
  const { findings, ...offers } = await botModule.review(replayFrom(match), 0, SILENT_SEARCH);
  expect(findings.map(({ id }) => id)).toEqual(['review-never', 'review-unbeaten']);
  expect(offers).toEqual({});
});

test('the review names the losing move, and its solution begins with the moves before it', async () => {
  const review = await botModule.review(replayFrom(played(ENGLISH, STUCK)), 0, SILENT_SEARCH);
  const values = { move: 7, from: 'e3', to: 'c3' };
  expect(review.findings).toMatchObject([{ id: 'review-turned', values }]);
  expect(review.turningPoint.entries).toBe(6);
  const better = restore(rules, review.better.replay);
  expect(better.result.ending).toBe('solved');
  expect(better.log.slice(0, 6).map(([, , action]) => action)).toEqual(STUCK.slice(0, 6));
});

test('a review that cannot settle every position names no single move', () => {
  const match = played(ENGLISH, STUCK);
  const adviser = new Adviser(match.state);
  runAtOnce(adviser.plan(played(ENGLISH).view(0), new Effort(1e6)));
  runAtOnce(adviser.plan(match.view(0), new Effort(1e6)));
  const { findings } = runAtOnce(reviewOf(adviser, replayFrom(match), new Effort(0)));
  expect(findings[0]).toMatchObject({ id: 'review-between', values: { lost: 10 } });
});

test('the gatherer leaves far fewer pegs than a random player', async () => {
  const setup = definition.presets.english;
  const pegsLeftBy = async (bot) => {
    const rounds = await playRounds({ definition, setup, bots: [bot], seed: 'gather' }, 10);
    return rounds.reduce((sum, { score }) => sum + score, 0);
  };
  expect(await pegsLeftBy('gatherer')).toBeLessThan(0.7 * (await pegsLeftBy('random')));
});
