import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { csvParse } from 'd3-dsv';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BotFolder, program } from './testing/bots.ts';
import { OCTET } from './testing/run.ts';

const FIRST_LEGAL = 'export const turn = (view, legal) => legal[0];';
const AT_RANDOM =
  'export const turn = (view, legal) => legal[Math.floor(Math.random() * legal.length)];';
/** Starts a child that leaves the bot's process group, and notes both ids. */
const BREED = `const child = spawn(process.execPath, ['-e', 'setInterval(() => {}, 1e6)'], { detached: true, stdio: 'inherit' });
  fs.appendFileSync('../pids', process.pid + '\\n' + child.pid + '\\n');`;

function folderWith(files) {
  const folder = new BotFolder().write(files);
  onTestFinished(() => folder.remove());
  return folder;
}

/** The noted processes that still run. One that has ended may linger as a zombie. */
function survivors(folder) {
  const pids = readFileSync(folder.at('pids'), 'utf8').trim().split('\n');
  return pids.filter((pid) => {
    try {
      process.kill(Number(pid), 0);
      return !existsSync('/proc') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
    } catch {
      return false;
    }
  });
}

test('a league with a bot for each way of failing ends with the right table and no process', async () => {
  const failing = {
    'throws.js': ["throw new Error('out of ideas')", /exited with the status 1[^]*out of ideas/],
    'exits.js': ['process.exit(0)', /exited with the status 0/],
    'illegal.js': ["return 'a1-a3'", /"a1-a3" was refused. Choose a peg/],
    'passes.js': ['return null', /chose no action/],
    'loops.js': [`${BREED} for (;;);`, /within 4,000 ms/],
    'floods.js': ["for (;;) try { fs.writeSync(1, 'x'.repeat(9999)) } catch {}", /more than 1 MB/],
    'swells.js': ['globalThis.kept = Buffer.alloc(6e8, 1); return false', /512 MB of memory/],
  };
  const onlyOnce = (name, mischief) =>
    program(`if (move === 3 && first('../${name}.done')) { ${mischief} }`);
  const folder = folderWith({
    ...Object.fromEntries(
      Object.entries(failing).map(([name, [code]]) => [`class/${name}`, onlyOnce(name, code)]),
    ),
    'class/good.js': program("console.log('thinking'); console.error('hard');"),
    'class/breeds.js': onlyOnce('breeds', BREED),
    'class/meddles.mjs': `import { actionOf, allJumps } from 'octet-games/games/pegs';
      export default { join: () => (view) => {
        const action = actionOf(view, allJumps(view)[0]);
        view.holes.fill('empty');
        console.log('{"action":"wrong"}');
        return action;
      } };`,
    'class/typo.mjs': 'export function turn(view, legal) {\n  return leagl[0];\n}',
    'class/nothing.mjs': 'export const answer = 42;',
  });
  const ran = await folder.octet(
    'league pegs class --games 7 --ms 4000 --jobs 3 --json --replays games',
  );
  const table = Object.fromEntries(ran.json().map((line) => [line.bot, line]));
  const { mean } = table['good.js'];
  expect([ran.status, survivors(folder)]).toEqual([0, []]);
  for (const bot of ['good.js', 'breeds.js', 'meddles.mjs'])
    expect(table[bot]).toMatchObject({ rank: 1, games: 7, forfeits: 0, mean });
  for (const [bot, [, reason]] of Object.entries(failing)) {
    expect(table[bot]).toMatchObject({
      rank: 4,
      forfeits: 1,
      mean: expect.closeTo((6 * mean + 44) / 7, 1),
    });
    expect(ran.stderr.split(`${bot}: 1 forfeited`)[1].split(/\w\.m?js: /)[0]).toMatch(
      new RegExp(`at move 3[^]*${reason.source}`),
    );
  }
  for (const bot of ['typo.mjs', 'nothing.mjs'])
    expect(table[bot]).toMatchObject({ rank: 11, losses: 7, forfeits: 7, mean: 44 });
  expect(ran.stderr).toMatch(
    /typo.mjs: 5 forfeited.*leagl is not defined[^]*typo.mjs:2:3[^]*typo.mjs: 2 forfeited unplayed/,
  );
  const logs = readdirSync(folder.at('games')).filter((name) => name.endsWith('.log'));
  expect(
    logs.some((name) => readFileSync(folder.at(`games/${name}`), 'utf8').includes('thinking\n')),
  ).toBe(true);
});

test.each(['SIGINT', 'SIGKILL'])('no bot and no child of one outlives %s', async (signal) => {
  const folder = folderWith({
    'class/stubborn.js': program(`process.on('SIGTERM', () => {}); ${BREED} for (;;);`),
  });
  const words = [OCTET, 'league', 'pegs', 'class', '--ms', '60000'];
  const command = spawn(process.execPath, words, { cwd: folder.path });
  let output = '';
  for (const stream of [command.stdout, command.stderr])
    stream.on('data', (text) => (output += text));
  await vi.waitFor(() => expect(survivors(folder)).toHaveLength(2), 30_000);
  command.kill(signal);
  const [status] = await once(command, 'close');
  if (signal === 'SIGINT') expect([status, output, survivors(folder)]).toEqual([130, '', []]);
  await vi.waitFor(() => expect(survivors(folder)).toEqual([]), 30_000);
});

test('the same seed gives the same table whatever --jobs is', async () => {
  const folder = folderWith({ 'a.mjs': AT_RANDOM, 'b.js': program() });
  const line = 'league battleship a.mjs b.js --bots logician --games 4 --ms 20000 --seed 1 --json';
  const first = (await folder.octet(`${line} --jobs 1`)).json();
  expect(first[0]).toMatchObject({ rank: 1, bot: 'logician', games: 8, wins: 8 });
  expect(first.map(({ forfeits }) => forfeits)).toEqual([0, 0, 0]);
  expect((await folder.octet(`${line} --jobs 4`)).json()).toEqual(first);
});

test('each run without a seed takes a new one, and names it so that it can be repeated', async () => {
  const folder = folderWith({});
  const line = 'league battleship --bots lucky,logician --games 4 --jobs 1 --json';
  const [first, second] = [(await folder.octet(line)).json(), (await folder.octet(line)).json()];
  expect(first[0].seed).toMatch(/^\w{16}$/);
  expect(second[0].seed).not.toBe(first[0].seed);
  expect((await folder.octet(`${line} --seed ${first[0].seed}`)).json()).toEqual(first);
});

test('a course system’s folder is read, and its names stay text everywhere', async () => {
  const hostile = '=1+1<img src=x>\u001b[31m.mjs';
  const folder = folderWith({
    'hand in/Nová Žofie_17/bot.mjs': "export { turn } from './helper.mjs';",
    'hand in/Nová Žofie_17/helper.mjs': FIRST_LEGAL,
    'hand in/Kiss Ödön_18/bot.mjs': `\uFEFF${AT_RANDOM}\r\n`,
    'hand in/Kiss Ödön_18/essay.pdf': '%PDF',
    'hand in/Łucja/clever.js': 'module.exports = { turn: (view, legal) => legal.at(-1) };',
    'hand in/__MACOSX/._bot.mjs': 'junk',
    'hand in/.DS_Store': 'junk',
    [`hand in/${hostile}`]: "console.log('<script>\\u001b[2J'); throw new Error('<b>');",
  });
  const { stdout, stderr } = await folder.octet('league pegs --games 1 --csv t.csv --html t.html', [
    'hand in',
  ]);
  expect(stderr).toMatch(/left out \(1\): .*essay.pdf/);
  expect(stdout).toContain('Łucja/clever.js');
  const [csv, html] = ['t.csv', 't.html'].map((name) => readFileSync(folder.at(name), 'utf8'));
  expect(
    csvParse(csv.slice(1))
      .map(({ bot }) => bot)
      .sort(),
  ).toEqual([
    "'=1+1<img src=x> [31m.mjs",
    'Kiss Ödön_18/bot.mjs',
    'Nová Žofie_17/bot.mjs',
    'clever.js',
  ]);
  expect(stdout + csv + html).not.toContain('\u001b');
  expect(html).toContain('&lt;script>');
  expect(html).not.toMatch(/<(script|img|link)|<b>|url\(/);
});

test('a missing interpreter is named, and costs only its own bots', async () => {
  const folder = folderWith({ 'a.py': '', 'b.mjs': FIRST_LEGAL });
  const env = { ...process.env, PATH: folder.path };
  const league = await folder.octet('league pegs a.py b.mjs --games 1 --json', [], env);
  expect(league.json().map(({ bot, forfeits }) => [bot, forfeits])).toEqual([
    ['b.mjs', 0],
    ['a.py', 1],
  ]);
  expect(league.stderr).toContain('“python3” is needed');
  expect(await folder.octet('arena pegs --bots a.py', [], env)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('python3'),
  });
});

test.each([
  ['battleship --bots logician', 'at least 2'],
  ['pegs empty', 'holds no bot'],
  ['pegs --bots solver --csv absent/t.csv', 'absent/t.csv cannot be written'],
  ['pegs --bots random --replays empty/notes.txt', 'cannot be saved in empty/notes.txt'],
  ['pairs --bots random,perfect --set players=3', 'one or two seats'],
])('“league %s” names its fault', async (line, message) => {
  const ran = await folderWith({ 'empty/notes.txt': '' }).octet(`league ${line}`);
  expect(ran).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
});
