import { once } from 'node:events';
import { closeSync, copyFileSync, openSync, writeSync } from 'node:fs';
import path from 'node:path';
import { createServer } from 'node:tls';
import { sql } from 'kysely';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { afterTest, hostHere, scratchFolder } from '../../e2e/headless.ts';
import { connect, DATABASE_FILE } from './database.ts';
import { connectRedis } from './redis.ts';
import { MatchStore } from './store.ts';

const here = await hostHere();
const PAGE_BYTES = 4096;
const healthOf = async ({ url }) => {
  const response = await fetch(`${url}healthz`);
  return [response.status, await response.json()];
};

/** A store that has been used, with some of its file's bytes written over. */
async function storeSpoiltAt(offset, bytes) {
  const folder = scratchFolder();
  const file = path.join(folder, DATABASE_FILE);
  const store = await MatchStore.open({ folder }, () => {});
  await store.create('a', '', []);
  await store.close();
  const database = new Database(file);
  database.exec('pragma wal_checkpoint(truncate)');
  database.close();
  const spoilt = scratchFolder();
  copyFileSync(file, path.join(spoilt, DATABASE_FILE));
  const handle = openSync(path.join(spoilt, DATABASE_FILE), 'r+');
  writeSync(handle, bytes, 0, bytes.length, offset);
  closeSync(handle);
  return { folder: spoilt };
}

test('a store that can only be read does not open', async () => {
  // Permissions do not bind root, but SQLite writes to no file whose header has a newer version.
  const place = await storeSpoiltAt(18, Buffer.of(3));
  await expect(MatchStore.open(place, () => {})).rejects.toThrow('readonly');
});

test.each([2, 3, 4, 5, 6])('a store whose page %i is garbled does not open', async (page) => {
  const place = await storeSpoiltAt((page - 1) * PAGE_BYTES, Buffer.alloc(PAGE_BYTES, 'rot'));
  await expect(MatchStore.open(place, () => {})).rejects.toThrow('malformed');
});

test('a store that stops taking writes is unhealthy, with the cause, and the check leaves nothing', async () => {
  const database = new Database(path.join(here.folder, DATABASE_FILE));
  afterTest(() => database.close());
  database.exec(
    "create trigger jam before insert on journal begin select raise(abort, 'jammed'); end",
  );
  expect(await healthOf(here)).toMatchObject([
    503,
    { status: 'unhealthy', id: 'store-down', cause: expect.stringContaining('jammed') },
  ]);
  database.exec('drop trigger jam');
  expect(await healthOf(here)).toEqual([200, { status: 'ok', rooms: 0 }]);
  expect(database.prepare('select id from rooms union select room from journal').all()).toEqual([]);
});

test('a write to a full disk fails with that cause, and the next that fits is taken', async () => {
  const database = await connect({ folder: scratchFolder() });
  afterTest(() => database.destroy());
  await sql`pragma max_page_count = 10`.execute(database);
  const write = (lines) =>
    database
      .transaction()
      .execute((each) =>
        each.insertInto('journal').values({ room: 'a', page: 0, lines }).execute(),
      );
  await expect(write('x'.repeat(100 * PAGE_BYTES))).rejects.toThrow('disk is full');
  await write('[]');
  expect(await database.selectFrom('journal').select('lines').execute()).toEqual([{ lines: '[]' }]);
});

test.each([
  ['localhost', ['localhost']],
  ['127.0.0.1', []],
])('rediss://%s sends the TLS server names %j', async (host, wanted) => {
  const names = new Set();
  const server = createServer({
    SNICallback(name, done) {
      names.add(name);
      done(new Error('There is no certificate'));
    },
  });
  afterTest(() => server.close());
  await once(server.listen(0, host), 'listening');
  const address = `rediss://${host}:${server.address().port}`;
  await expect(connectRedis(address, () => {})).rejects.toBeInstanceOf(Error);
  expect([...names]).toEqual(wanted);
});
