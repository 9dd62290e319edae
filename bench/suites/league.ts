import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { loadContest } from '../../src/arena/contest.ts';
import { turnMessage } from '../../src/arena/protocol.ts';
import { programOf, starterOf } from '../../src/arena/starters.ts';
import { playRound } from '../../src/arena/testing/bots.ts';
import { processesTagged, TAG_VARIABLE } from '../../src/cli/bots/process-list.ts';
import { range } from '../../src/engine/grid.ts';
import { Match } from '../../src/engine/match.ts';
import { definition } from '../../src/games/battleship/index.ts';
import type { Finding, Suite } from '../report.ts';

const OCTET = path.resolve('dist/node/octet.js');
const ECHO_MOVES = 60_000;

/** A class of bots that shoot at random, which makes for the longest games. */
async function classOf(bots: number): Promise<string> {
  const folder = mkdtempSync(path.join(tmpdir(), 'octet-bench-'));
  const code = programOf('python', await starterOf('battleship', 'python'));
  for (const index of range(bots)) {
    const own = `def start(game):\n    random.seed(game["seed"] + ${index})\n\n\ndef turn(`;
    writeFileSync(path.join(folder, `pupil-${index}.py`), code.replace('def turn(', own));
  }
  return folder;
}

/** Runs the command, and samples the memory of all its processes together. */
async function runOctet(
  words: string[],
): Promise<{ seconds: number; megabytes: number; json: string }> {
  const start = performance.now();
  const child = spawn(process.execPath, [OCTET, ...words, '--seed', 'bench', '--json'], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, [TAG_VARIABLE]: 'bench' },
  });
  let [json, kilobytes] = ['', 0];
  child.stdout.on('data', (text) => (json += text));
  const sampler = setInterval(() => {
    const used = processesTagged('').reduce((sum, each) => sum + each.kilobytes, 0);
    kilobytes = Math.max(kilobytes, used);
  }, 500);
  await once(child, 'close');
  clearInterval(sampler);
  return { seconds: (performance.now() - start) / 1000, megabytes: kilobytes / 1024, json };
}

/** The time for a move when nothing is done but to send a ready-made turn and parse the answer. */
async function echoMs(bot: string): Promise<number> {
  const contest = await loadContest({ game: 'battleship', seed: 'echo' });
  const setup = { ...definition.presets.standard!, players: 1 };
  const { log, seed } = (await playRound({ definition, setup, bots: ['random'], seed: 'echo' }))
    .match;
  const match = new Match(definition.rules, setup, seed);
  const turns = log.map(([, seat, action]) => {
    const message = structuredClone(
      turnMessage(contest, { view: match.view(seat), seat, setup }, 1000),
    );
    match.act(seat, action);
    return message;
  });
  const python = spawnSync('python3', ['-c', 'import sys; print(sys.executable)'], {
    encoding: 'utf8',
  });
  const child = spawn(python.stdout.trim(), [bot]);
  let [moves, start] = [0, 0];
  const send = (): boolean => child.stdin.write(`${JSON.stringify(turns[moves % turns.length])}\n`);
  createInterface(child.stdout).on('line', (line) => {
    JSON.parse(line);
    if (moves++ === 0) start = performance.now();
    if (moves <= ECHO_MOVES) send();
    else child.stdin.end();
  });
  send();
  await once(child, 'close');
  return (performance.now() - start) / ECHO_MOVES;
}

/** The difference between a long and a short run leaves out the time to start up. */
async function ownShare(bot: string): Promise<Finding> {
  const arena = async (games: number): Promise<[ms: number, moves: number]> => {
    const { seconds, json } = await runOctet([
      'arena',
      'battleship',
      '--bots',
      bot,
      '--games',
      `${games}`,
    ]);
    return [1000 * seconds, games * (JSON.parse(json) as { mean: number }).mean];
  };
  const [short, long] = [await arena(20), await arena(650)];
  const whole = (long[0] - short[0]) / (long[1] - short[1]);
  const echo = await echoMs(bot);
  const note = `${whole.toFixed(3)} ms a move, and ${echo.toFixed(3)} ms for the echo`;
  return {
    name: 'Octet’s own share of a move',
    value: whole - echo,
    unit: 'ms',
    atMost: 0.1,
    note,
  };
}

function checkAllPlayed(json: string, bots: number): void {
  const lines = json.trim().split('\n');
  const clean = lines.filter((line) => (JSON.parse(line) as { forfeits: number }).forfeits === 0);
  if (clean.length !== bots) throw new Error(`Not every bot played its games:\n${json}`);
}

export const run: Suite = async (report) => {
  const [thirty, hundred] = [await classOf(30), await classOf(100)];
  try {
    report(await ownShare(path.join(thirty, 'pupil-0.py')));
    const league = await runOctet(['league', 'battleship', thirty, '--games', '10', '--jobs', '2']);
    checkAllPlayed(league.json, 30);
    report({ name: '30 Python bots, 4,350 games', value: league.seconds, unit: 's', atMost: 120 });
    const large = await runOctet(['league', 'battleship', hundred, '--games', '1', '--jobs', '2']);
    checkAllPlayed(large.json, 100);
    const note = `4,950 games in ${large.seconds.toFixed(0)} s`;
    report({
      name: '100 Python bots, peak memory',
      value: large.megabytes,
      unit: 'MB',
      atMost: 1000,
      note,
    });
  } finally {
    for (const folder of [thirty, hundred]) rmSync(folder, { recursive: true });
  }
};
