import { afterEach, expect, test, vi } from 'vitest';
import { GAME_IDS, loadGame } from '../../games/catalogue.ts';
import { loadMessages } from '../../i18n/messages.ts';
import { testDevice } from '../testing/device.ts';
import { ChallengeScreen } from './challenge-screen.ts';
import { challengeOf } from './challenge.ts';
import { testRuntime } from './testing/threads.ts';
import { endText } from './wording.ts';
import { WorkshopScreen } from './workshop-screen.ts';

const RANDOM =
  'export const turn = (view, legal) => legal[Math.floor(Math.random() * legal.length)];';

afterEach(() => void vi.useRealTimers());

async function open(game, code) {
  const [definition, messages] = [await loadGame(game), await loadMessages(game, 'workshop')];
  const context = { device: testDevice(), definition, messages, frontEnd: {} };
  const screen = await WorkshopScreen.open(context, testRuntime);
  await screen.library.add({ name: 'Ada', language: 'javascript', code });
  const verdict = () => endText(messages, screen.game.value, screen.game.value.end);
  return Object.assign(screen, { context, verdict });
}

const valuesOf = (signals) =>
  Object.fromEntries(Object.entries(signals).map(([name, { value }]) => [name, value]));

test.each(GAME_IDS)('each step through %s shows what the bot was given', async (game) => {
  const screen = await open(
    game,
    `let moves = 0;
    export function turn(view, legal) {
      if (++moves > 6) throw new Error('Enough');
      console.log(JSON.stringify([view, legal]));
      return legal.at(-1);
    }`,
  );
  vi.useFakeTimers();
  await screen.run();
  const run = screen.game.value;
  for (const position of [3, 0, 1, 2, 1]) {
    run.seek(position);
    const given = JSON.stringify([run.botsView, run.legal]);
    expect(given.slice(0, 3000)).toBe(run.moves[position].log.trim().slice(0, 3000));
  }
  run.toggle();
  vi.advanceTimersByTime(200_000);
  expect([run.running, run.position]).toEqual([false, run.moves.length]);
});

test('a failure stops the board at its move, with the log and the line', async () => {
  const screen = await open(
    'pegs',
    `export function turn({ pegs }, legal) {
      console.log(pegs);
      return pegs > 38 ? legal[0] : nothing;
    }`,
  );
  await screen.run();
  const { moves, position, running, end } = screen.game.value;
  expect([running, moves[position].log, end.failure.lines]).toEqual([false, '38\n', [3]]);
  expect(screen.verdict()).toMatch(/^Ada forfeits at move 7\. .*ReferenceError.*nothing/);
});

test('a bot that plays at random is placed below the best of the ladder', async () => {
  const screen = await open('pairs', RANDOM);
  screen.contest.value = {
    ...screen.contest.value,
    setup: { ...screen.contest.value.setup, width: 4, height: 4 },
  };
  screen.choose();
  await screen.climb();
  const { rows, played, isRunning } = valuesOf(screen.ladder.value);
  const own = rows.find(({ bot }) => !bot);
  expect([played, own.games, isRunning, rows[0].bot]).toEqual([100, 100, false, 'perfect']);
  expect(own.rank).toBeGreaterThanOrEqual(rows.length - 1);
}, 30_000);

test('alone, the means give the place, and the built-in bots play only once', async () => {
  const screen = await open('pairs', 'export const turn = () => "B52";');
  const { setup } = screen.contest.value;
  screen.contest.value = { ...screen.contest.value, setup: { ...setup, width: 4, height: 4 } };
  screen.choose({ opponent: undefined });
  const playRungs = vi.spyOn(testRuntime.referee, 'playRungs');
  await screen.climb();
  await screen.climb();
  const rows = screen.ladder.value.rows.value;
  expect(rows.at(-1)).toMatchObject({ bot: undefined, rank: rows.length, forfeits: 5 });
  expect(rows.at(-2).bot).toBe('random');
  expect(playRungs).toHaveBeenCalledOnce();
}, 30_000);

test('the ladder ends after five forfeits, and the first of them can be shown', async () => {
  const screen = await open('battleship', 'export const turn = () => "B52";');
  await screen.climb();
  const { played, forfeited } = valuesOf(screen.ladder.value);
  expect([played, forfeited.reason.id]).toEqual([5, 'bot-illegal']);
  await screen.runForfeited();
  expect(screen.game.value.end.failure.reason).toEqual(forfeited.reason);
  screen.close();
});

test('in a game for one, the person gets the bot’s deal and the scores are compared', async () => {
  const screen = await open('pegs', RANDOM);
  const challenge = await challengeOf(screen, new AbortController().signal);
  const { match, solo } = challenge;
  const playing = new ChallengeScreen(screen.context, challenge);
  while (!match.result) match.act(0, match.legal(0)[0]);
  const own = challenge.contest.arena.score({ view: match.view(0) });
  const { sentences, hasWon } = playing.describeOutcome(match.result);
  expect(sentences).toEqual([`You, pegs left: ${own}`, `Ada, pegs left: ${solo.score}`]);
  expect(hasWon).toBe(own < solo.score);
  playing.close();
});

test('Fifteen’s scramble is stopped for the person where it was for the bot', async () => {
  const screen = await open('fifteen', 'export function turn() { throw 1; }');
  await screen.choosePreset('classic');
  const { match } = await challengeOf(screen, new AbortController().signal);
  expect(match.view(0)).toMatchObject({ scrambling: false, moves: 0 });
});

test('a bot that breaks the rules against a person forfeits, with the reason', async () => {
  const screen = await open('battleship', 'export const turn = () => "B52";');
  const challenge = await challengeOf(screen, new AbortController().signal);
  const playing = new ChallengeScreen(screen.context, challenge);
  challenge.match.act(0, 'ready');
  await expect.poll(() => playing.overlay.value?.note, { timeout: 10_000 }).toContain('"B52"');
  expect(playing.overlay.value.title).toBe('Ada forfeits');
  playing.close();
});
