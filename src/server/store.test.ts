import path from 'node:path';
import Database from 'libsql';
import { expect, test, vi } from 'vitest';
import {
  afterTest,
  battle,
  hostHere,
  limit,
  move,
  playing,
  scratchFolder,
  shotsSeenBy,
  until,
} from '../../e2e/headless.ts';
import { post, TOKENS } from '../../e2e/raw-guest.ts';
import { parseLink } from '../play/online/link.ts';
import { DATABASE_FILE } from './database.ts';
import { parseJournal } from './room/journal.ts';
import { MatchStore } from './store.ts';

const here = await hostHere();
const DAY_MS = 24 * 3600 * 1000;
const named = (name) => [{ kind: 'renamed', player: 0, name }];

async function storeIn(folder = scratchFolder()) {
  const store = await MatchStore.open({ folder }, () => {});
  afterTest(() => store.close());
  return store;
}

function databaseIn(folder) {
  const database = new Database(path.join(folder, DATABASE_FILE));
  afterTest(() => database.close());
  return database;
}

function setDate(time) {
  vi.setSystemTime(time);
  afterTest(() => vi.useRealTimers());
}

test('of two writers of one room, only the first is heard, and other rooms are not hindered', async () => {
  const store = await storeIn();
  const sql = "'); drop table journal; --";
  for (const id of ['a', 'b']) await store.create(id, '', named(id));
  const journals = await Promise.all(['a', 'a', 'b'].map((id) => store.read(id)));
  const outcomes = await Promise.allSettled(
    journals.map(({ append }, index) => append(named(sql + index))),
  );
  expect(outcomes.map(({ reason }) => reason?.id)).toEqual([undefined, 'room-moved', undefined]);
  expect((await store.read('a')).pages.map((page) => JSON.parse(page))).toEqual([
    named('a'),
    named(`${sql}0`),
  ]);
});

test('a room that is idle for a week is deleted, and one that is played in stays', async () => {
  const folder = scratchFolder();
  const store = await storeIn(folder);
  for (const id of ['idle', 'busy']) await store.create(id, '', named(id));
  const [idle, busy] = [await store.read('idle'), await store.read('busy')];
  setDate(Date.now() + 6 * DAY_MS);
  await busy.append(named('again'));
  setDate(Date.now() + 2 * DAY_MS);
  await store.sweep();
  await expect(idle.append(named('late'))).rejects.toMatchObject({ id: 'room-moved' });
  expect(databaseIn(folder).prepare('select distinct room from journal').all()).toEqual([
    { room: 'busy' },
  ]);
});

test('a journal has a greatest size, and one that is damaged is refused and left alone', async () => {
  const folder = scratchFolder();
  const store = await storeIn(folder);
  await store.create('a', '', named('a'));
  limit({ journalBytes: 60 });
  await expect((await store.read('a')).append(named('b'))).rejects.toMatchObject({
    id: 'room-used-up',
  });
  const database = databaseIn(folder);
  database.exec("update journal set lines = '[{'");
  const { pages } = await store.read('a');
  expect(() => parseJournal(pages)).toThrow('room-unreadable');
  expect(database.prepare('select lines from journal').all()).toEqual([{ lines: '[{' }]);
});

test('a new game takes the place of the earlier ones, and a former owner stays locked out', async () => {
  const store = await storeIn();
  await store.create('a', '', named('a'));
  const [former, owner] = [await store.read('a'), await store.read('a')];
  for (const entries of [[], named('b'), [{ kind: 'game' }], named('c')])
    await owner.append(entries);
  await expect(former.append(named('late'))).rejects.toMatchObject({ id: 'room-moved' });
  await (await store.read('a')).append(named('d'));
  const { pages } = await store.read('a');
  expect(pages.flatMap((page) => JSON.parse(page))).toEqual([
    { kind: 'game' },
    ...named('c'),
    ...named('d'),
  ]);
});

test('a code belongs to one room, until that expires', async () => {
  const store = await storeIn();
  expect(await store.create('a', 'school', named('a'), 'CDF346')).toBe(true);
  expect(await store.create('b', '', named('b'), 'CDF346')).toBe(false);
  expect(await store.findByCode('CDF346')).toEqual({ id: 'a', opener: 'school' });
  setDate(Date.now() + 8 * DAY_MS);
  expect(await store.findByCode('CDF346')).toBeUndefined();
  await store.sweep();
  expect(await store.create('b', '', named('b'), 'CDF346')).toBe(true);
});

test('while the store is down a move is refused, not lost, and afterwards the game goes on', async () => {
  const [first, second] = await battle(here.url);
  await move(first, 1);
  // A guest with a reservation that is never used must not keep the failed room in the way.
  const call = {
    ...parseLink(first.link),
    token: TOKENS[2],
    name: '',
  };
  await post(`${here.url}online/join`, { ...call, wish: 'watch' });
  const database = databaseIn(here.folder);
  database.exec('alter table rooms rename to elsewhere');
  await move(second, 2);
  expect(second.refusals).toEqual(['store-down']);
  expect(shotsSeenBy(first)).toEqual([[1], []]);
  expect((await fetch(`${here.url}healthz`)).status).toBe(503);
  expect(String(here.reports[0])).toContain('rooms');
  await until(() => first.trouble?.id === 'store-down', first);

  database.exec('alter table elsewhere rename to rooms');
  await playing(first, second);
  expect(await (await fetch(`${here.url}healthz`)).json()).toMatchObject({ status: 'ok' });
  await move(second, 3);
  expect(shotsSeenBy(second)).toEqual([[1], [3]]);
});
