// A race of 30 that loses its server half way, for the tests of one process and of several.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { expect } from 'vitest';
import { range } from '../src/engine/grid.ts';
import { cellsOf } from '../src/games/battleship/ship.ts';
import { saveName } from '../src/play/online/seats.ts';
import { whenTrue } from '../src/play/signals.ts';
import { testDevice } from '../src/play/testing/device.ts';
import { afterTest, enter, move, scratchFolder } from './headless.ts';
import { serve } from './hosting.ts';

const PEOPLE = 29;

export async function serverFor(words) {
  const server = await serve(words);
  afterTest(() => server.kill());
  return server;
}

/** Starts the built command, whose output is JSON. */
export function start(line) {
  const child = spawn(process.execPath, ['dist/node/octet.js', ...line.split(' ')]);
  afterTest(() => child.kill());
  const [lines, output] = [[], createInterface(child.stdout)];
  let errors = '';
  output.on('line', (each) => lines.push(JSON.parse(each)));
  child.stderr.on('data', (chunk) => (errors += chunk));
  return {
    firstLine: once(output, 'line').then(() => lines[0]),
    ended: once(child, 'close').then(([status]) => ({ status, lines, errors })),
  };
}

/** Shoots, and again if the shot was lost with the server before it was confirmed. */
async function shoot(client, cells) {
  for (const cell of cells) {
    while (client.stage.view.waters[1].marks[cell] === 'untried') {
      await whenTrue(() => client.connection === 'connected' && client.state.phase === 'playing');
      await move(client, cell);
    }
  }
}

/** The host and the first player come in by the first entrance. `kill` strikes while all are shooting. */
export async function killedRound(entrances, kill) {
  const csv = path.join(scratchFolder(), 'standings.csv');
  const host = start(
    `host battleship --online ${entrances[0].url} --format race --players 30 --csv ${csv} --json`,
  );
  const { link } = await host.firstLine;
  const bot = start(`join ${link} --bot random --name Bot --json`);
  const people = await Promise.all(
    range(PEOPLE).map(async (number) => {
      const device = testDevice();
      await saveName(device.store, `P${number}`);
      return enter(entrances[number % entrances.length].url + new URL(link).hash, device);
    }),
  );
  await whenTrue(() => people.every((client) => client.currentStage));

  // The first to finish finds the fleet for the others. Each of those misses once more than the last.
  const [scout, ...others] = people;
  for (let cell = 0; !scout.stage.result; cell++) await shoot(scout, [cell]);
  const { view } = scout.stage;
  const fleet = view.waters[1].ships.flatMap((ship) => cellsOf(view, ship));
  const water = range(100).filter((cell) => !fleet.includes(cell));
  const shooting = others.map((client, misses) =>
    shoot(client, [...water.slice(0, misses), ...fleet]),
  );
  await whenTrue(() => others.at(-1).state.heard >= 8);
  const lost = whenTrue(() => others.at(-1).connection === 'reconnecting');
  await kill();
  await Promise.all([lost, ...shooting]);

  const [
    { status, lines },
    {
      lines: [own],
    },
  ] = await Promise.all([host.ended, bot.ended]);
  const all = lines.slice(1);
  expect([status, all.length, own.progress]).toEqual([0, 30, 1]);
  expect(all).toContainEqual(own);
  expect(all.map(({ score }) => score)).toEqual(
    all.map(({ score }) => score).toSorted((a, b) => a - b),
  );
  expect(readFileSync(csv, 'utf8').trim().split('\n')).toHaveLength(31);
  const scores = (rows) => Object.fromEntries(rows.map(({ name, score }) => [name, score]));
  return {
    standings: scores(all),
    expected: scores([
      own,
      { name: 'P0', score: Math.max(...fleet) + 1 },
      ...others.map((_, misses) => ({ name: `P${misses + 1}`, score: fleet.length + misses })),
    ]),
  };
}
