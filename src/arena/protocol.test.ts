import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { range } from '../engine/grid.ts';
import { GAME_IDS, loadGame } from '../games/catalogue.ts';
import { loadMessages } from '../i18n/messages.ts';
import { loadContest, scaleOf, seated, seatsOf } from './contest.ts';
import { gameResultOf } from './play-batch.ts';
import { builtInPlayer } from './players.ts';
import { answerIn, protocolPlayer } from './protocol.ts';
import { playGame } from './referee.ts';
import { exampleOf, turnsOf } from './testing/examples.ts';

const PRESETS = (
  await Promise.all(
    GAME_IDS.map(async (game) =>
      Object.keys((await loadGame(game)).presets).map((preset) => [game, preset]),
    ),
  )
).flat();

/** Plays one game, with a function from a turn to an action in each seat. */
async function play(terms, ...bots) {
  const contest = seated(await loadContest({ seed: 'test', ...terms }), bots.length);
  const players = bots.map((bot) => {
    const ask = async (message) => answerIn({ action: bot(structuredClone(message)) });
    return protocolPlayer(contest, { send() {}, ask }, 1000);
  });
  const game = await playGame(contest, 0, players);
  const pairing = { entrants: range(bots.length), deal: 0 };
  return { ...game, contest, result: gameResultOf(contest, pairing, game) };
}

test.each(PRESETS)('in %s, %s, every action of `legal` is accepted', async (game, preset) => {
  const { turns, forfeit } = await turnsOf({ game, preset, seed: 'legal' }, 400);
  expect(forfeit).toBeUndefined();
  expect(turns.length).toBeGreaterThan(2);
  expect(turns.filter(({ legal }) => legal.length === 0)).toEqual([]);
  // A typed array would have become an object with numbers for keys.
  expect(JSON.stringify(turns)).not.toContain('{"0":');
  const { text } = await loadMessages(game);
  expect(text(`unit-${scaleOf(await loadContest({ game, preset, seed: '' })).unit}`)).not.toContain(
    '⟦',
  );
});

test.each(GAME_IDS)('the manual shows a true view of %s', async (game) => {
  const manual = readFileSync('docs/protocol.md', 'utf8');
  const [, json] = new RegExp(`^### ${game}\\n[^]*?\`\`\`json\\n([^]*?)\`\`\``, 'im').exec(manual);
  expect(JSON.parse(json)).toEqual(await exampleOf(game));
});

test.each(GAME_IDS)('%s has a ladder of three or more, from `random` up', async (game) => {
  const contest = await loadContest({ game, seed: '' });
  const { ladder } = contest.arena;
  expect([ladder[0], ladder.length >= 3]).toEqual(['random', true]);
  for (const id of ladder) expect(await builtInPlayer(contest, id)).toHaveProperty('turn');
});

test.each(['snake', 'blocks', 'caves'])(
  'a bot that always passes gets through %s',
  async (game) => {
    const { forfeit, match } = await play({ game }, () => null);
    expect([forfeit, match.time > 0]).toEqual([undefined, true]);
  },
);

test('a refusal is quoted with its values, the action and the number of the move', async () => {
  const { forfeit } = await play({ game: 'battleship' }, () => 0);
  const { format } = await loadMessages('battleship');
  expect([forfeit.move, format(forfeit.reason)]).toEqual([
    2,
    expect.stringMatching(/action 0 .*A1/),
  ]);
});

test('a pass forfeits a game without a clock', async () => {
  expect((await play({ game: 'pegs' }, () => null)).forfeit.reason.id).toBe('bot-passed');
});

test('a bot that holds a duel up forfeits it, and gets no draw', async () => {
  const first = ({ legal }) => legal[0];
  const { forfeit } = await play({ game: 'battleship' }, first, ({ view }) => view.own.ships);
  expect(forfeit).toMatchObject({ seat: 1, reason: { id: 'bot-stalled' } });
});

test('remarks are cut to size, and junk among them is dropped', () => {
  expect(answerIn({ action: 0, say: 'x'.repeat(999), marks: { 3: 0.5, a: 1, 4: 'b' } })).toEqual({
    action: 0,
    say: 'x'.repeat(200),
    marks: { 3: 0.5 },
  });
  expect([null, 7, { say: 'hello' }].map(answerIn)).toEqual([undefined, undefined, undefined]);
});

test('Battleship shows no ship of the enemy’s until it is sunk', async () => {
  const { turns } = await turnsOf({ game: 'battleship', preset: 'classic', seed: 'hidden' }, 150);
  const { enemy } = turns.at(-1).view;
  const hits = [...enemy.rows.join('')].flatMap((sign, cell) => (sign === 'x' ? [cell] : []));
  expect(enemy).toEqual({
    rows: range(10).map(() => expect.stringMatching(/^[.ox]{10}$/)),
    hits,
    sunk: [],
  });
});

test('Pairs shows exactly the cards that have been seen where they lie', async () => {
  const contest = await loadContest({ game: 'pairs', seed: 'seen' });
  const players = [await builtInPlayer(contest, 'perfect'), await builtInPlayer(contest, 'random')];
  const short = { ...contest, arena: { ...contest.arena, cap: () => 80 } };
  const { match } = await playGame(short, 0, players);
  const { cards, places, scores } = match.state;
  const view = contest.protocol.view({ view: match.view(0), seat: 0, setup: match.setup });
  expect(scores[0]).toBeGreaterThan(0);
  expect(view.cards).toEqual(
    cards.map((card, cell) => (places[cell] === 'seen' ? card >> 1 : null)),
  );
});

test('Fifteen’s classic scramble cannot be stopped early', async () => {
  const { match } = await play({ game: 'fifteen', preset: 'classic' }, () => 'stop');
  expect(match.state.walk).toBe(100);
});

describe('Snake', () => {
  test('a bot may name its present heading', async () => {
    const { forfeit, match } = await play({ game: 'snake' }, ({ view }) => view.you.heading);
    expect([forfeit, match.result.ending]).toEqual([undefined, 'wall']);
  });

  test('a snake that only circles is stopped, and scores nothing for it', async () => {
    const circle = ({ view }) => ['right', 'down', 'left', 'up'][view.steps % 4];
    const { result, match } = await play({ game: 'snake' }, circle);
    expect([result.isCapped, result.scores, match.view(0).steps]).toEqual([true, [0], 801]);
  });

  test('neither snake of a duel is shown the other’s next turn', async () => {
    const contest = await loadContest({ game: 'snake', preset: 'duel', seed: 'duel' });
    const queued = [];
    const turner = (turns) => ({
      start() {},
      turn({ steps, snakes }) {
        if (steps > 0) queued.push(snakes.flatMap((snake) => snake.turns));
        return { action: turns[steps] };
      },
    });
    await playGame(contest, 0, [turner(['up', 'right', 'down']), turner(['down', 'left', 'up'])]);
    expect([seatsOf(contest), queued.length > 4, queued.flat()]).toEqual([2, true, []]);
  });
});

describe('Blocks', () => {
  const lowest = ({ legal }) => {
    const depthOf = ({ cells }) => cells.reduce((sum, [, y]) => sum + y, 0);
    return legal.reduce((best, each) => (depthOf(each) > depthOf(best) ? each : best));
  };

  test('a piece is steered to the cells that the bot names, also after a hold', async () => {
    const wanted = [];
    const { match } = await play({ game: 'blocks', setup: { seconds: 8 } }, (turn) => {
      const { cells, hold } = lowest(turn);
      const last = wanted.at(-1);
      if (last?.lines === turn.view.lines)
        expect(last.cells.map(([x, y]) => turn.view.rows[y][x]).join('')).toBe('####');
      wanted.push({ cells, lines: turn.view.lines });
      return { cells, hold };
    });
    expect(wanted.length).toBeGreaterThan(8);
    expect(match.log.map(([, , action]) => action)).toContain('hold');
  });

  test('a column and a turn are enough, and a place in the air is refused', async () => {
    const dropped = await play({ game: 'blocks' }, () => ({ column: 0, turn: 0 }));
    expect(dropped.match.view(0).wells[0].stack.top).toBeGreaterThan(15);
    const cells = range(4).map((x) => [x, 5]);
    const { forfeit } = await play({ game: 'blocks' }, () => ({ cells }));
    expect(forfeit.reason.values.reason).toBe('place-out-of-reach');
  });

  test('a sprint is measured in seconds, and an unfinished one is the slowest', async () => {
    const terms = { game: 'blocks', preset: 'sprint', setup: { goal: 20 } };
    const [finished, unfinished] = [await play(terms, lowest), await play(terms, () => 'drop')];
    expect(finished.result.scores).toEqual([finished.match.elapsed / 1000]);
    expect(unfinished.result.scores).toEqual([scaleOf(unfinished.contest).worst]);
  });
});

test('Pegs is measured by the pegs that are left', async () => {
  const { result, match } = await play({ game: 'pegs' }, ({ legal }) => legal[0]);
  expect(result.scores).toEqual(match.result.scores);
});
