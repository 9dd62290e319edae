import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';
import { GAME_IDS } from '../games/catalogue.ts';
import { linkTo } from '../play/sharing.ts';
import { OCTET, runNode } from './testing/run.ts';

const REPLAY = readFileSync('src/games/pegs/playthroughs/classic-v1.json', 'utf8');
const cwd = mkdtempSync(path.join(tmpdir(), 'octet-cli-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const octet = (line, input = '') => runNode([OCTET, ...line.split(' ')], { cwd, input });

test('it tells its version and its commands', () => {
  expect(octet('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect(octet('--help').stdout).toMatch(/serve[^]*rules[^]*arena[^]*replay/);
});

test.each([
  'dance',
  'rules',
  '--port 70000',
  'arena pairs',
  'arena pairs --bots a --set x',
  'replay',
])('“%s” is wrong usage', (line) => expect(octet(line)).toMatchObject({ status: 2, stdout: '' }));

test.each(GAME_IDS)('the rules of %s fit a terminal, with no text missing', (game) => {
  const { status, stdout } = octet(`rules ${game}`);
  expect(status).toBe(0);
  expect(stdout).toContain('classic');
  expect(stdout).not.toMatch(/⟦|.{81}/);
});

describe('output that cannot be written', () => {
  test.each(['rules pegs', 'solve pegs', 'deck check --json', 'data export', '--help'])(
    'ends “%s” with one line',
    (line) => {
      // Every write to a file that is open only for reading fails, as it does on a full disk.
      const output = openSync(OCTET, 'r');
      onTestFinished(() => closeSync(output));
      const home = mkdtempSync(path.join(cwd, 'home-'));
      writeFileSync(path.join(home, 'settings.json'), '{"version":1,"data":{}}');
      const { status, stderr } = runNode([OCTET, ...line.split(' ')], {
        env: { ...process.env, OCTET_HOME: home },
        input: 'oo.',
        stdio: ['pipe', output, 'pipe'],
      });
      expect([status, stderr]).toEqual([1, expect.stringMatching(/^octet: The output could.*\n$/)]);
    },
  );

  test('ends a solver quietly, before the rest of its work', async () => {
    const child = spawn(process.execPath, [OCTET, 'solve', 'pegs']);
    child.stdout.destroy();
    child.stdin.end('oo.\n\noo.\n\no?o');
    const [errors, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    expect([status, errors]).toEqual([0, '']);
  });
});

test('JSON escapes what a terminal would obey', () => {
  const { stdout, json } = octet('replay verify --json a\u009b\u202e');
  expect(stdout).toContain('"a\\u009b\\u202e"');
  expect(json()).toMatchObject([{ file: 'a\u009b\u202e' }]);
});

describe('arena', () => {
  test('reports its games, plays them alike again, and saves replays that verify', () => {
    const line =
      'arena pairs --bots perfect,forgetful --games 4 --preset traditional --set width=4 --json';
    const [report] = octet(`${line} --replays saved`).json();
    expect(report).toMatchObject({
      games: 4,
      wins: [4, 0],
      unit: 'points',
      sd: expect.any(Number),
    });
    expect(octet(line).json()).toEqual([report]);

    const files = readdirSync(path.join(cwd, 'saved')).map((file) => `saved/${file}`);
    const starters = files.map(
      (file) => JSON.parse(readFileSync(path.join(cwd, file), 'utf8')).players[0],
    );
    expect(starters).toEqual(['perfect', 'forgetful', 'perfect', 'forgetful']);
    expect(octet(`replay verify --json ${files.join(' ')}`).json()).toMatchObject(
      files.map((file) => ({ file, game: 'pairs', valid: true })),
    );
  });

  test('plays a user’s module, and calls a game that will not end a draw', () => {
    writeFileSync(
      path.join(cwd, 'ahead.mjs'),
      "export default { join: () => (view) => (view.started ? undefined : 'right') };",
    );
    expect(octet('arena snake --bots ./ahead.mjs --games 2 --json').json()).toMatchObject([
      { mean: expect.closeTo(0, -0.5), unit: 'raspberries', steps: 9, capped: 0, draws: 0 },
    ]);
    writeFileSync(path.join(cwd, 'dither.mjs'), 'export default { join: () => () => 0 };');
    expect(octet('arena pairs --bots dither.mjs --games 1 --json').json()).toMatchObject([
      { wins: [0], capped: 1, draws: 1, forfeits: [0] },
    ]);
  });

  test('writes its figures as the language does', () => {
    const { stdout } = octet('arena pairs --bots perfect,forgetful --games 2 --lang hu');
    expect(stdout).toMatch(/100,0%[^]*20,00 ± 0,00/);
  });

  test.each([
    ['chess --bots a', 'no game called “chess”'],
    ['pairs --bots clever', 'one of these: random, forgetful, attentive, perfect.'],
    ['pairs --bots perfect --preset huge', 'no preset “huge”'],
    ['pairs --bots perfect --set width=99', 'width must be a whole number from 4 to 7.'],
    ['pairs --bots perfect --set colour=red', 'no option “colour”'],
    ['pairs --bots perfect --set players=2', '“players” follows from the number of bots'],
    ['pegs --bots ./absent.mjs', './absent.mjs: There is no such'],
    ['pegs --bots solver,solver', 'seats for 1, and 2 bots'],
  ])('“%s” names its fault', (line, message) => {
    expect(octet(`arena ${line}`)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});

describe('replay verify', () => {
  test('takes a link for a file, and says what is wrong with one in short', async () => {
    const link = `https://example.org/games/${await linkTo(JSON.parse(REPLAY), 'watch')}`;
    const { status, stdout } = octet(
      `replay verify ${link}?lang=hu ${link.slice(0, -9)} https://example.org/#/pegs`,
    );
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /^.*#\/pegs\/watch\/….*Pegs.*\n.*#\/pegs\/watch\/….*cut off.*\n.*holds no replay/,
    );
  });

  test('reads standard input', () => {
    expect(octet('replay verify', REPLAY)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('-: valid. Pegs'),
    });
  });

  test('goes on past a bad file, names each cause, and lets no escape sequence through', () => {
    const files = {
      good: REPLAY,
      cut: REPLAY.slice(0, 99),
      alien: REPLAY.replace('"pegs"', '"\\u001b[2Jgo"'),
    };
    for (const [name, text] of Object.entries(files)) writeFileSync(path.join(cwd, name), text);
    const { status, stdout } = octet('replay verify cut absent alien good');
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /^cut: .*cut off.*\nabsent: .*no such file.*\nalien: .*no game called.*\ngood: valid/,
    );
    expect(stdout).not.toContain('\u001b');
  });
});

describe('serve', () => {
  async function serve(...words) {
    const env = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '', SSH_CONNECTION: 'test' };
    const child = spawn(process.execPath, [OCTET, ...words], { cwd, env });
    onTestFinished(() => void child.kill());
    const [line] = await once(createInterface(child.stdout), 'line');
    return new URL(/http:\S+/.exec(line)[0]);
  }

  test('with no words serves the page on loopback, and moves on from a busy port', async () => {
    const [first, second] = [await serve(), await serve()];
    expect([first.hostname, second.hostname]).toEqual(['127.0.0.1', '127.0.0.1']);
    expect(Number(second.port)).toBeGreaterThan(Number(first.port));
    const response = await fetch(second);
    const html = await response.text();
    expect(html).toContain('<title>Octet</title>');
    const script = await fetch(new URL(/src="(.*?)"/.exec(html)[1], second));
    expect(script.headers.get('content-encoding')).toBe('gzip');
    expect(await script.text()).toContain('export{');
    expect(response.headers.get('content-security-policy')).toContain("default-src 'self'");
  });

  test('refuses a busy port that was asked for, and hands out nothing but the page', async () => {
    const { hostname, port } = await serve('serve', '--port', '0', '--no-open');
    expect(octet(`--port ${port}`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('in use'),
    });
    for (const outside of ['/../node/octet.js', '/%2e%2e/%2e%2e/package.json', '/%']) {
      const [response] = await once(get({ hostname, port, path: outside }), 'response');
      expect(response.resume().statusCode).toBe(404);
    }
  });
});
