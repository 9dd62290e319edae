import { expect, test } from 'vitest';
import { range } from '../../engine/grid.ts';
import { exportAll, importAll } from '../backup.ts';
import backupV1 from '../fixtures/backup-v1.json?raw';
import backupV2 from '../fixtures/backup-v2.json?raw';
import shelfV1 from '../fixtures/shelf-v1.json';
import { ownName } from '../online/seats.ts';
import { recordsOf } from '../records.ts';
import { Store } from '../store.ts';
import { MemoryBackend } from '../testing/device.ts';
import { addProfile, deleteProfile, listProfiles, MAX_PROFILES } from './profiles.ts';

const bytes = (text) => new TextEncoder().encode(text);
const fileOf = (items) => bytes(JSON.stringify({ format: 'octet-backup', version: 2, items }));
const add = (store, name) => addProfile(store, { name }, 'First');

/** Each profile's name, its online name and how many games of Snake it has played. */
async function summaryOf(store) {
  const rows = (await listProfiles(store)).map(async ({ id, name }) => {
    const [sheet] = await recordsOf(store.of(id), 'snake');
    return [name, await ownName(store.of(id)), sheet?.played ?? 0];
  });
  return Promise.all(rows);
}

async function familyStore() {
  const store = new Store(new MemoryBackend());
  await importAll(store, bytes(backupV2));
  return store;
}

const FAMILY = [
  ['Ann', 'Guest', 1],
  ['Ben', 'Benji', 0],
  ['Žofie', '', 0],
];

test('a file of format 2 brings every profile to an empty device, and a second time nothing', async () => {
  const store = await familyStore();
  expect(await summaryOf(store)).toEqual(FAMILY);
  expect((await listProfiles(store)).map(({ colour }) => colour)).toEqual(['pink', 'teal', 'red']);
  expect(await store.keys('deck/')).toEqual(['Numbers']);
  expect(await importAll(store, bytes(backupV2))).toEqual({ added: 0, kept: 0, damaged: 0 });
});

test('an export holds every profile, whoever makes it, but nobody’s online seat', async () => {
  const store = await familyStore();
  const ben = store.of((await listProfiles(store))[1].id);
  await ben.write({ 'online-seat/room': { token: 'secret' } });
  const { text } = await exportAll(ben);
  expect(text).not.toContain('secret');
  const fresh = new Store(new MemoryBackend());
  await importAll(fresh, bytes(text));
  expect(await summaryOf(fresh)).toEqual(FAMILY);
});

test('someone who is alone still exports format 1', async () => {
  const { text } = await exportAll(new Store(new MemoryBackend(shelfV1)));
  expect(JSON.parse(text).version).toBe(1);
  expect(JSON.parse(text).items.profile).toBeUndefined();
});

test('profiles meet by name, and do not mix with whoever was here', async () => {
  const store = new Store(new MemoryBackend(shelfV1));
  await importAll(store, bytes(backupV2), { firstName: 'First' });
  expect(await summaryOf(store)).toEqual(FAMILY.toSpliced(2, 0, ['First', 'Guest', 1]));

  const school = new Store(new MemoryBackend());
  await add(school, 'BEN');
  await importAll(school, bytes(backupV2));
  expect((await summaryOf(school)).slice(1, 3)).toEqual([
    ['BEN', 'Benji', 0],
    ['First', '', 0],
  ]);
});

test('a file of format 1 goes to whoever is playing', async () => {
  const store = new Store(new MemoryBackend());
  await importAll(store.of((await add(store, 'Ben')).id), bytes(backupV1));
  expect(await summaryOf(store)).toEqual([
    ['Ben', 'Guest', 1],
    ['First', '', 0],
  ]);
});

test('the backup of one profile brings it back, or goes into another on request', async () => {
  const store = await familyStore();
  const [ann, , zofie] = await listProfiles(store);
  const { text } = await exportAll(store, ann.id);
  expect(text).not.toContain('Benji');
  await deleteProfile(store, ann.id);
  await importAll(store.of(zofie.id), bytes(text));
  expect(await summaryOf(store)).toEqual(FAMILY);
  await importAll(store.of(zofie.id), bytes(text), { isForThisProfile: true });
  expect((await summaryOf(store))[2]).toEqual(['Žofie', 'Guest', 1]);
});

test('a damaged label costs no data, and a forged key reaches no other profile', async () => {
  const store = await familyStore();
  const { id } = (await listProfiles(store))[2];
  const tally = await importAll(
    store,
    fileOf({
      profile: { name: 'Ann' },
      '@00000001/profile': { name: 7 },
      '@00000001/online-name': 'Kept',
      '@00000002/profile': { name: '\u200b' },
      '@00000003/profile': { name: 'Ann' },
      [`@00000003/@${id}/online-name`]: 'Forged',
      '@../online-name': 'Forged',
    }),
  );
  expect(tally.damaged).toBe(2);
  expect(await summaryOf(store)).toEqual([
    ['#00000001', 'Kept', 0],
    ['#00000002', '', 0],
    ...FAMILY,
  ]);
});

test('a file with more profiles than fit is refused whole', async () => {
  const store = await familyStore();
  const labels = range(MAX_PROFILES - 2).map((n) => [`@${1e7 + n}/profile`, { name: `P${n}` }]);
  await expect(importAll(store, fileOf(Object.fromEntries(labels)))).rejects.toMatchObject({
    id: 'profiles-full',
  });
  expect(await summaryOf(store)).toEqual(FAMILY);
});
