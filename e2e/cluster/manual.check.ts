// Runs every command of docs/hosting.md, with its addresses and folders turned into the test's own.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { afterTest, battle, enter, move, scratchFolder, shotsSeenBy } from '../headless.ts';
import { serve } from '../hosting.ts';
import { startPostgres, startRedis } from './services.ts';

const redis = await startRedis();
const postgres = await startPostgres();

const COMMANDS = [...readFileSync('docs/hosting.md', 'utf8').matchAll(/^```sh\n([^]*?)^```/gm)]
  .flatMap(([, block]) => block.replaceAll(/\\\n\s*/g, '').split('\n'))
  .filter(Boolean);
const SERVERS = COMMANDS.filter((command) => command.startsWith('octet serve'));

/** A machine of the manual's, whose `/var` is a scratch folder and whose network is loopback. */
function machine() {
  const root = scratchFolder();
  mkdirSync(path.join(root, 'backups'));
  const own = (command) =>
    command
      .replaceAll('/var/', `${root}/`)
      .replace(/--host \S+/, '--host 127.0.0.2')
      .replace(/--port \d+/, '--port 0')
      .replace(/redis:\/\/\S+/, redis.url)
      .replace(/postgres:\/\/\S+/, postgres.url);
  return {
    run: (command) => execFileSync('sh', ['-ec', own(command)], { cwd: root }),
    async start(command) {
      const server = await serve(own(command).split(' ').slice(2), { OCTET_HOME: root });
      afterTest(() => server.kill());
      return server;
    },
  };
}

test('the manual has no command that these tests leave out', () => {
  const programs = new Set(COMMANDS.map((command) => command.split(' ')[0]));
  expect([...programs].sort()).toEqual(['octet', 'sqlite3']);
});

test.each(SERVERS)('%s starts a healthy server that hosts a game', async (command) => {
  const { url } = await machine().start(command);
  expect(await (await fetch(`${url}healthz`)).json()).toMatchObject({ status: 'ok' });
  const [first] = await battle(url);
  await move(first, 11);
  expect(shotsSeenBy(first)).toEqual([[11], []]);
});

test('a backup of a running server, once restored, has its matches as they were then', async () => {
  const { start, run } = machine();
  const command = SERVERS.find((each) => each.includes('--data '));
  const [backUp, restore] = COMMANDS.filter((each) => each.startsWith('sqlite3 '));
  const server = await start(command);
  const [first, second] = await battle(server.url);
  await move(first, 11);
  run(backUp);
  await move(second, 22);
  for (const player of [first, second]) player.close();
  await server.kill();

  run(restore);
  const { url } = await start(command);
  const again = await enter(url + new URL(first.link).hash, first.device);
  expect(again.state.viewer).toBe(0);
  expect(shotsSeenBy(again)).toEqual([[11], []]);
});
