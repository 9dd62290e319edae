import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import {
  afterTest,
  battle,
  enter,
  invite,
  move,
  pair,
  playing,
  scratchFolder,
  shotsSeenBy,
  tap,
  until,
} from '../../e2e/headless.ts';
import { serve } from '../../e2e/hosting.ts';
import { createRoom } from '../play/online/requests.ts';
import { RoomClient } from '../play/online/room-client.ts';
import { freshToken } from '../play/online/seats.ts';
import { planOf } from '../server/room/testing/test-room.ts';

async function start(words, env) {
  const server = await serve(words, env);
  afterTest(() => server.kill());
  return server;
}

test('after SIGKILL and a restart, the players go on with every confirmed move', async () => {
  const data = ['--data', scratchFolder()];
  const server = await start(data);
  const [[first, second], [stacker, rival]] = await Promise.all([
    battle(server.url),
    pair(server.url, 'blocks', { preset: 'versus' }),
  ]);
  const piecesSeen = () => rival.stage.view.wells[0].pieces;
  // On a busy machine the match may pause, which takes back a drop that is not yet confirmed.
  await until(() => {
    if (stacker.stage.view.wells[0].pieces === 0) tap(stacker, 'drop');
    return piecesSeen() === 1;
  });
  await move(first, 11);
  await move(second, 22);
  const clients = [first, second, stacker, rival];
  const fleet = structuredClone(first.stage.view.waters[0].ships);

  await server.kill('SIGKILL');
  await until(() => clients.every(({ connection }) => connection === 'reconnecting'));
  const successor = await start([...data, '--port', String(server.port)]);
  await playing(...clients);
  expect(piecesSeen()).toBe(1);
  await move(first, 33);
  await move(second, 44);
  expect(shotsSeenBy(second)).toEqual([
    [11, 33],
    [22, 44],
  ]);
  expect(first.stage.view.waters[0].ships).toEqual(fleet);

  await successor.kill('SIGTERM');
  expect(successor.process.exitCode).toBe(0);
  expect([...server.complaints, ...successor.complaints]).toEqual([]);
});

test('the store is opened only for online play, and the page works if it cannot be', async () => {
  const home = scratchFolder();
  const server = await start([], { OCTET_HOME: home });
  expect((await fetch(server.url)).status).toBe(200);
  expect(existsSync(path.join(home, 'server'))).toBe(false);

  writeFileSync(path.join(home, 'server'), 'a file where the folder should be');
  expect(await (await fetch(`${server.url}online`)).json()).toEqual({
    id: 'store-down',
    values: {},
  });
  await until(() => server.complaints.length > 0);
  expect(server.complaints[0]).toContain('--data');
  expect((await fetch(server.url)).status).toBe(200);
});

test('a class at one address all open a game at once, each is joined, and all open two more', async () => {
  const { url } = await start(['--data', scratchFolder()]);
  const forClass = (act) => Promise.all(Array.from({ length: 30 }, act));
  const phases = await forClass(async () => (await pair(url, 'pairs'))[1].state.phase);
  expect(phases).toEqual(Array(30).fill('playing'));
  const links = [
    ...(await forClass(() => invite(url, 'rex'))),
    ...(await forClass(() => invite(url, 'rex'))),
  ];
  expect((await enter(links.at(-1).link)).state.phase).toBe('playing');
});

/** The built command, installed with every dependency but one. */
function installedWithout(missing) {
  const folder = scratchFolder();
  cpSync('package.json', path.join(folder, 'package.json'));
  cpSync('dist/node', path.join(folder, 'dist/node'), { recursive: true });
  symlinkSync(path.resolve('dist/web'), path.join(folder, 'dist/web'), 'junction');
  mkdirSync(path.join(folder, 'node_modules'));
  for (const name of readdirSync('node_modules').filter((each) => each !== missing)) {
    const link = path.join(folder, 'node_modules', name);
    symlinkSync(path.resolve('node_modules', name), link, 'junction');
  }
  return path.join(folder, 'dist/node/octet.js');
}

test('without the SQLite module the page and the commands work, and online play says why not', async () => {
  const octet = installedWithout('libsql');
  const server = await serve([], { OCTET_HOME: scratchFolder() }, octet);
  afterTest(() => server.kill());
  expect((await fetch(server.url)).status).toBe(200);
  expect(spawnSync(process.execPath, [octet, 'rules', 'pegs']).status).toBe(0);

  await expect(invite(server.url, 'rex')).rejects.toThrow('no-sqlite');
  await until(() => server.complaints.length > 0);
  expect(server.complaints).toEqual([expect.stringMatching(/libsql.*--database/)]);
  await expect(serve(['--data', scratchFolder()], {}, octet)).rejects.toThrow(/libsql.*--database/);
});

test.each([
  [['--data', 'package.json/matches'], 1, 'cannot be kept'],
  [['--redis', 'redis://127.0.0.1'], 2, 'needs --database'],
  [['--database', 'matches.db'], 2, 'postgres://'],
])('serve %j says what is wrong', (words, status, text) => {
  const command = ['dist/node/octet.js', '--port', '0', '--no-open', ...words];
  expect(spawnSync(process.execPath, command, { encoding: 'utf8' })).toMatchObject({
    status,
    stderr: expect.stringContaining(text),
  });
});

test('attackers play in a room from their own thread, which ends with the server', async () => {
  const server = await start(['--data', scratchFolder()]);
  const plan = await planOf('blocks', 'table', { computer: 'striker' }, { paceMs: 50 });
  const token = freshToken();
  const invitation = await createRoom(server.url, plan, token);
  const host = await RoomClient.connect({ invitation, token, name: '', isKnown: true });
  afterTest(() => host.close());
  for (const name of ['One', 'Two']) host.command({ do: 'add-computer', name });
  host.command({ do: 'start' });
  // Pieces that nobody steers stay in the middle columns.
  const touchesWall = ({ cells }) => cells[0] > '0' || cells[9] > '0';
  await until(() => host.boards[0]?.sketch.wells.every(touchesWall));

  await server.kill('SIGTERM');
  expect([server.process.exitCode, server.complaints]).toEqual([0, []]);
});
