import { expect, test } from 'vitest';
import { range } from '../../engine/grid.ts';
import { loadMessages } from '../../i18n/messages.ts';
import shelfV1 from '../fixtures/shelf-v1.json';
import { ownName, saveName, seatsOn } from '../online/seats.ts';
import { recordsOf } from '../records.ts';
import { gamesUnderWay } from '../saves.ts';
import { Store } from '../store.ts';
import { MemoryBackend, testDevice } from '../testing/device.ts';
import { mayHaveProfiles } from './in-use.ts';
import { mayBeSlip } from './names.ts';
import { ProfilesScreen } from './profiles-screen.ts';
import { addProfile, listProfiles, MAX_PROFILES } from './profiles.ts';

const messages = await loadMessages();
const add = (store, name) => addProfile(store, { name }, 'First');
const namesOn = async (store) => (await listProfiles(store)).map(({ name }) => name);

test('what was stored before is the first profile, and a second sees only what is common', async () => {
  const backend = new MemoryBackend(shelfV1);
  const first = new Store(backend);
  expect(await mayHaveProfiles(first)).toBe(false);
  const ben = first.of((await add(first, 'Ben')).id);
  expect([await mayHaveProfiles(first), await namesOn(ben)]).toEqual([true, ['Ben', 'First']]);

  const kinds = (await ben.keys('')).map((key) => key.split('/')[0]);
  expect(kinds.sort()).toEqual(['cave-set', 'deck', 'profile']);
  expect([await gamesUnderWay(ben), await recordsOf(ben, 'snake')]).toEqual([[], []]);
  expect(await seatsOn(ben).read('room')).toBeUndefined();
  await saveName(ben, 'Benji');
  await ben.write({ 'save/fifteen': undefined, 'save/rex': {}, 'deck/Birds': {} });

  expect(Object.fromEntries(backend.texts)).toMatchObject(shelfV1);
  expect([await ownName(first), await ownName(ben)]).toEqual(['Guest', 'Benji']);
  expect(await gamesUnderWay(first)).not.toContain('rex');
  expect(await first.keys('deck/')).toContain('Birds');
});

test('two windows that add a profile at once lose neither', async () => {
  const backend = new MemoryBackend();
  await Promise.all(['Ann', 'Ben'].map((name) => add(new Store(backend), name)));
  expect(await namesOn(new Store(backend))).toEqual(['Ann', 'Ben', 'First']);
});

test('a profile whose label is damaged is still listed, with its data', async () => {
  const backend = new MemoryBackend();
  const store = new Store(backend);
  const { id } = await add(store, 'Ben');
  await saveName(store.of(id), 'Benji');
  backend.texts.set(`@${id}/profile`, '{"ver');
  expect(await namesOn(store)).toEqual([`#${id}`, 'First']);
  expect(await ownName(store.of(id))).toBe('Benji');
});

test.each([
  ['', 'profile-name-empty'],
  [' \t\u200b\u3164', 'profile-name-empty'],
  ['ж'.repeat(21), 'profile-name-long'],
  [' ZOE\u0308 ', 'profile-name-taken'],
  ['Z\u200boë', 'profile-name-taken'],
  ['first', 'profile-name-taken'],
])('the name %j is refused: %s', async (name, id) => {
  const store = new Store(new MemoryBackend());
  await add(store, 'Zoë');
  await expect(add(store, name)).rejects.toMatchObject({ id });
  expect(await namesOn(store)).toEqual(['First', 'Zoë']);
});

test.each([
  ['<b>Al</b>', '<b>Al</b>'],
  ['../../etc', '../../etc'],
  ['__proto__', '__proto__'],
  ['A\u001b[2J\u202el\n', 'A [2J l'],
])('the name %j stays text, and is in no key', async (typed, name) => {
  const backend = new MemoryBackend();
  const { id } = await add(new Store(backend), typed);
  expect(await namesOn(new Store(backend))).toContain(name);
  expect([...backend.texts.keys()]).toEqual(['profile', `@${id}/profile`]);
});

test('a device holds a class, and no more', async () => {
  const store = new Store(new MemoryBackend());
  for (const number of range(MAX_PROFILES - 1)) await add(store, `Pupil ${number}`);
  await expect(add(store, 'Late')).rejects.toMatchObject({ id: 'profiles-full' });
});

test('a name that is nearly a profile’s counts as a slip', () => {
  const slips = ['Anan', 'Ana', 'Annna', 'Änna', 'Amna', 'Emma', 'Ben', 'An'];
  expect(slips.filter((typed) => mayBeSlip(typed, 'Anna'))).toEqual(slips.slice(0, 5));
  expect(mayBeSlip('Kristofer', 'Kristopher')).toBe(true);
});

async function screenOn(backend, answer = true) {
  const device = testDevice(backend);
  await device.settings.load();
  const seen = { switches: [], losses: [], notices: [] };
  const frontEnd = {
    notify: (text) => seen.notices.push(text),
    switchTo: (id) => void seen.switches.push(id),
    confirmDeletion: async (_profile, _question, loss) => seen.losses.push(loss) && answer,
  };
  return { screen: await ProfilesScreen.open({ device, messages, frontEnd }), ...device, ...seen };
}

test('a newcomer gets a colour of their own and the theme, and can be renamed and chosen', async () => {
  const { screen, store, switches } = await screenOn(new MemoryBackend(shelfV1));
  expect([screen.profiles, screen.mayDelete]).toMatchObject([[{ name: 'Player 1' }], false]);
  await screen.add({ ...screen.blank, name: 'Ben' });
  const [ben, first] = screen.profiles;
  expect(ben.colour).not.toBe(first.colour);
  expect(await store.of(ben.id).read('settings', (data) => data)).toMatchObject({
    theme: 'dark',
    sound: true,
  });
  await screen.change({ ...first, name: 'Ann', colour: 'pink' });
  await screen.change({ ...ben, name: 'BEN' });
  await expect(screen.change({ ...ben, name: 'ann' })).rejects.toMatchObject({
    id: 'profile-name-taken',
  });
  expect(screen.profiles).toMatchObject([{ name: 'Ann', colour: 'pink' }, { name: 'BEN' }]);
  for (const profile of screen.profiles) await screen.choose(profile);
  expect(switches).toEqual([ben.id]);
});

test('deleting names what is lost, and takes nothing that is common or another’s', async () => {
  const backend = new MemoryBackend(shelfV1);
  const ben = await add(new Store(backend), 'Ben');
  const refusing = await screenOn(backend, false);
  expect(await refusing.screen.delete(refusing.screen.profiles[1])).toBe(false);
  expect(Object.fromEntries(backend.texts)).toMatchObject(shelfV1);

  const { screen, losses, switches, notices } = await screenOn(backend);
  expect(await screen.delete(screen.profiles[1])).toBe(true);
  expect(losses[0]).toMatch(
    /unfinished games \(3\), games in the records \(1\), daily results \(1\)/,
  );
  expect([screen.profiles, switches]).toEqual([[ben], [ben.id]]);
  const left = [`@${ben.id}/profile`, 'cave-set/Doorstep', 'deck/Numbers'];
  expect([...backend.texts.keys()].sort()).toEqual(left);

  expect(await screen.delete(ben)).toBe(false);
  expect(notices).toEqual(['The only profile cannot be deleted.']);
});
