import { readFileSync } from 'node:fs';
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
import { hashOf, RoomMatch } from './room-match.ts';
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
  expect((await store.read('a')).lines).toEqual([...named('a'), ...named(`${sql}0`)]);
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
  await expect(store.read('a')).rejects.toMatchObject({ id: 'room-unreadable' });
  expect(database.prepare('select lines from journal').all()).toEqual([{ lines: '[{' }]);
});

test('a database of format 1 opens, with every match where it was left', async () => {
  const folder = scratchFolder();
  const database = databaseIn(folder);
  database.exec(readFileSync('src/server/fixtures/matches-v1.sql', 'utf8'));
  const rooms = database.prepare('select id, touched_at from rooms order by opened_at').all();
  setDate(rooms[0].touched_at);
  const store = await storeIn(folder);
  const [battleship, pairs, rex, snake, blocks] = await Promise.all(
    rooms.map(async ({ id }) => RoomMatch.from((await store.read(id)).lines)),
  );
  expect(battleship).toMatchObject({ round: 1, heard: [2, 2], result: undefined });
  expect(battleship.players[0]).toEqual({ name: 'Åse', tokenHash: hashOf('a'.repeat(32)) });
  expect(battleship.match.view(0).events.flatMap(({ cell }) => cell ?? [])).toEqual([11, 22]);
  expect(pairs.match.view(0).turns).toBe(1);
  expect(rex.result).toMatchObject({ ending: 'resigned', winners: [1] });
  expect(snake.result).toMatchObject({ ending: 'wall', winners: [1] });
  expect(blocks.match.view(0).wells.map(({ pieces }) => pieces)).toEqual([2, 0]);
});

test('while the store is down a move is refused, not lost, and afterwards the game goes on', async () => {
  const [first, second] = await battle(here.url);
  await move(first, 1);
  // A guest with a reservation that is never used must not keep the failed room in the way.
  const call = {
    ...parseLink(first.link),
    rules: first.settings.rules,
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
