import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { GAME_IDS } from '../games/catalogue.ts';
import { BotFolder, program } from './testing/bots.ts';

const folder = new BotFolder();
afterAll(() => folder.remove());

/** Shorter games, where a starter's would be long. */
const SHORT = { rex: ' --set target=300', blocks: ' --set seconds=20', fifteen: ' --set size=3' };

test.concurrent.each(GAME_IDS)(
  'the JavaScript starter plays %s in an empty folder',
  async (game) => {
    const file = `${game}/bot.mjs`;
    expect(
      (await folder.octet(`bot new ${game} --in javascript --out ${file} --json`)).json(),
    ).toEqual([{ file }]);
    const ran = await folder.octet(
      `arena ${game} --bots ${file} --games 1 --ms 20000 --json${SHORT[game] ?? ''}`,
    );
    expect(ran.json()).toMatchObject([{ games: 1, forfeits: [0] }]);
  },
);

test('a module with `join` gets the engine’s view, with all its events, in every game', async () => {
  folder.write({
    'counter.mjs': `export default { join: ({ seat }) => ({ phase, waters, events }) => {
      if (events.some(({ n }, at) => n !== at + 1)) throw new Error('An event is missing');
      const shots = events.filter((event) => event.seat === seat && 'cell' in event).length;
      return phase === 'placing' ? 'ready' : waters[1 - seat].marks[shots] === 'untried' && shots;
    } };`,
  });
  const ran = await folder.octet(
    'arena battleship --bots counter.mjs,lucky --games 2 --ms 20000 --json',
  );
  expect(ran.json()).toMatchObject([{ games: 2, forfeits: [0, 0] }]);
});

test('`bot new` never replaces a file', async () => {
  folder.write({ 'bot.py': 'mine' });
  expect(await folder.octet('bot new snake')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('exists already'),
  });
  expect(readFileSync(folder.at('bot.py'), 'utf8')).toBe('mine');
});

test('`bot check` passes a good bot, and explains a bad one', async () => {
  folder.write({ 'good.js': program(), 'same.js': program("return move === 1 ? 'ready' : 5") });
  const good = await folder.octet('bot check battleship --ms 20000 --json --bot', [
    `mine="${process.execPath}" good.js`,
  ]);
  expect([good.status, good.json()]).toEqual([0, [{ bot: 'mine', ok: true, problems: [] }]]);
  const bad = await folder.octet('bot check battleship same.js --ms 20000 --json');
  expect([bad.status, bad.json()]).toEqual([
    1,
    [
      {
        bot: 'same.js',
        ok: false,
        problems: [expect.stringMatching(/move 3.*action 5 .*F1[^]*“legal”/)],
      },
    ],
  ]);
});

test('`bot check` names the line of a syntax error', async () => {
  folder.write({ 'syntax.mjs': 'export function turn(view, legal) {\n  return legal[0]];\n}' });
  expect((await folder.octet('bot check pegs syntax.mjs')).stdout).toMatch(/syntax.mjs:2\n/);
});

test('one process is told of each game, and its remarks are kept in the replay', async () => {
  folder.write({
    'talker.js': `require('node:readline').createInterface(process.stdin).on('line', (line) => {
      const message = JSON.parse(line);
      if (message.type === 'turn') console.log(JSON.stringify({ action: message.legal[0], say: 'č', marks: { 4: 1 } }));
      else require('node:fs').appendFileSync('told', JSON.stringify({ ...message, pid: process.pid }) + '\\n');
    });`,
  });
  await folder.octet(
    'arena battleship --bots talker.js,admiral --games 2 --ms 20000 --replays talk',
  );
  const told = readFileSync(folder.at('told'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const { pid } = told[0];
  const start = {
    type: 'start',
    protocol: 1,
    game: 'battleship',
    preset: 'standard',
    seats: 2,
    pid,
  };
  expect(told).toMatchObject([
    { ...start, seat: 0, seed: expect.any(Number), setup: { width: 10 } },
    { type: 'end', result: { winners: [1] }, pid },
    { ...start, seat: 1 },
    { type: 'end', result: { winners: [0] }, pid },
  ]);
  const replay = JSON.parse(readFileSync(folder.at('talk/battleship-1.octet.json'), 'utf8'));
  expect(replay.notes[0]).toEqual({ entries: 0, time: 0, seat: 0, say: 'č', marks: { 4: 1 } });
});

/** Keeps its own board from the messages alone, so any slip in them makes it suggest nonsense. */
const TBP_BOT = `
const CELLS = { I: [[-1,0],[0,0],[1,0],[2,0]], O: [[0,0],[1,0],[0,1],[1,1]], T: [[-1,0],[0,0],[1,0],[0,1]],
  L: [[-1,0],[0,0],[1,0],[1,1]], J: [[-1,0],[0,0],[1,0],[-1,1]], S: [[-1,0],[0,0],[0,1],[1,1]], Z: [[-1,1],[0,1],[0,0],[1,0]] };
const TURNS = ['north', 'east', 'south', 'west'];
const cellsOf = ({ type, orientation, x, y }) => CELLS[type].map(([a, b]) => {
  for (let turn = TURNS.indexOf(orientation); turn > 0; turn--) [a, b] = [b, -a];
  return [x + a, y + b];
});
let board, queue, hold, count = 0;
const fits = (location) => cellsOf(location).every(([x, y]) => board[y]?.[x] === null);
const say = (message) => console.log(JSON.stringify(message));
say({ type: 'info', name: 'Test', version: '1', author: 'Test', features: [] });
require('node:readline').createInterface(process.stdin).on('line', (line) => {
  const message = JSON.parse(line);
  console.error(message.type);
  if (message.type === 'rules') say({ type: 'ready' });
  if (message.type === 'start') ({ board, queue, hold } = message);
  if (message.type === 'new_piece') queue.push(message.piece);
  if (message.type === 'play') {
    const { location } = message.move;
    const current = queue.shift();
    if (current !== location.type) { if (!hold) queue.shift(); hold = current; }
    for (const [x, y] of cellsOf(location)) board[y][x] = location.type;
    board = board.filter((row) => row.includes(null));
    while (board.length < 40) board.push(Array(10).fill(null));
  }
  if (message.type !== 'suggest') return;
  const places = [queue[0], hold ?? queue[1]].flatMap((type) => TURNS.flatMap((_, turn) => [...Array(10).keys()].flatMap((x) => {
    const location = { type, orientation: TURNS[(turn + count) % 4], x, y: 25 };
    if (!fits(location)) return [];
    while (fits({ ...location, y: location.y - 1 })) location.y--;
    return [location];
  })));
  count++;
  const cost = (location) => cellsOf(location).reduce((sum, [x, y], _, cells) =>
    sum + y + 6 * (board[y - 1]?.[x] === null && !cells.some(([a, b]) => a === x && b === y - 1)), 0);
  say({ type: 'suggestion', moves: [{ location: places.sort((a, b) => cost(a) - cost(b))[0], spin: 'none' }] });
});`;

test('a bot of the Tetris Bot Protocol finishes a sprint, and takes garbage in a duel', async () => {
  folder.write({ 'tbp.js': TBP_BOT });
  const [sprint, duel, classic] = await Promise.all([
    folder.octet(
      'arena blocks --bots tbp.js --preset sprint --set goal=20 --games 2 --ms 2000 --json --replays tbp',
    ),
    folder.octet(
      'arena blocks --bots tbp.js,stacker --preset versus --set seconds=120 --games 1 --ms 2000 --json --replays duel',
    ),
    folder.octet('bot check blocks tbp.js --preset classic'),
  ]);
  expect(sprint.json()).toMatchObject([{ wins: [2], forfeits: [0] }]);
  const startsIn = (log) => readFileSync(folder.at(log), 'utf8').match(/^start$/gm).length;
  expect(startsIn('tbp/blocks-1.seat-1.log')).toBe(1);
  expect(duel.json()).toMatchObject([{ forfeits: [0, 0] }]);
  expect(startsIn('duel/blocks-1.seat-1.log')).toBeGreaterThan(1);
  expect(classic.stdout).toContain('needs a modern well');
});
