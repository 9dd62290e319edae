import { readFileSync } from 'node:fs';
import path from 'node:path';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { afterTest, enter, move, playing, scratchFolder, shotsSeenBy } from '../../e2e/headless.ts';
import { serve } from '../../e2e/hosting.ts';
import { TOKENS } from '../../e2e/raw-guest.ts';
import { restore } from '../engine/replay.ts';
import { seatsOn } from '../play/online/seats.ts';
import { whenTrue } from '../play/signals.ts';
import { testDevice } from '../play/testing/device.ts';
import { DATABASE_FILE } from './database.ts';

/** A folder with a fixture's database, as if it had just been used, and the ids of its rooms. */
function stored(fixture) {
  const folder = scratchFolder();
  const database = new Database(path.join(folder, DATABASE_FILE));
  database.exec(readFileSync(`src/server/fixtures/${fixture}`, 'utf8'));
  database.exec(`update rooms set touched_at = ${Date.now()}`);
  const rooms = database.prepare('select id from rooms order by opened_at').all();
  database.close();
  return { folder, rooms: rooms.map(({ id }) => id) };
}

async function serverOn(folder) {
  const server = await serve(['--data', folder]);
  afterTest(() => server.kill());
  return server;
}

/** Enters as a device that has held this seat since before the upgrade. */
async function returnTo({ url }, hash, token) {
  const device = testDevice();
  const link = url + hash;
  const seat = { link, token, isHeld: true, isOver: false, visitedAt: Date.now() };
  await seatsOn(device.store).keep(hash.split('/').at(-1), seat);
  return enter(link, device);
}

test('a database of format 1 opens by its old links, with every match where it was left', async () => {
  const { folder, rooms } = stored('matches-v1.sql');
  const hashes = ['battleship', 'pairs', 'rex', 'snake', 'blocks'].map(
    (game, index) => `#/${game}/online/${rooms[index]}`,
  );
  const server = await serverOn(folder);
  const [battleship, pairs, rex, snake, blocks] = await Promise.all(
    hashes.map((hash) => returnTo(server, hash, TOKENS[0])),
  );
  expect(battleship.state).toMatchObject({
    viewer: 1,
    heard: 2,
    seats: [{ name: '' }, { name: 'Åse' }],
  });
  expect(pairs.stage.view.turns).toBe(1);
  expect(blocks.stage.view.wells.map(({ pieces }) => pieces)).toEqual([2, 0]);
  await whenTrue(() => rex.replay && snake.replay);
  expect(restore(rex.definition.rules, rex.replay).result).toMatchObject({
    ending: 'resigned',
    winners: [1],
  });
  expect(restore(snake.definition.rules, snake.replay).result).toMatchObject({
    ending: 'wall',
    winners: [1],
  });

  const other = await returnTo(server, hashes[0], TOKENS[1]);
  await playing(battleship, other);
  await move(other, 33);
  await server.kill();
  expect(shotsSeenBy(await returnTo(await serverOn(folder), hashes[0], TOKENS[0]))).toEqual([
    [11, 33],
    [22],
  ]);
});

test('a database of format 2 opens, with its code, its totals and its round', async () => {
  const { folder, rooms } = stored('matches-v2.sql');
  const server = await serverOn(folder);
  const { overview } = await returnTo(server, `#/room/${rooms[0]}`, TOKENS[0]);
  expect(overview).toMatchObject({ isHost: true, game: 1, round: 2, terms: { format: 'league' } });
  expect(overview.lines.map(({ name, kind, score, total }) => [name, kind, score, total])).toEqual([
    ['Computer', 'computer', 1, 1],
    ['bot', 'program', 1, 1],
    ['Åse', 'person', 1, 3],
  ]);
  expect((await enter(`${server.url}#/room/${overview.code}`)).overview.player).toBe(3);
});
