import { expect, test, vi } from 'vitest';
import { PERSON } from '../../engine/replay.ts';
import { definition } from '../../games/pairs/index.ts';
import { loadMessages } from '../../i18n/messages.ts';
import { exportAll, importAll } from '../backup.ts';
import { GameController } from '../game-controller.ts';
import { recordsOf } from '../records.ts';
import { figuresOf } from '../screens/bar.ts';
import { LocalMatchScreen } from '../screens/local-match-screen.ts';
import { NewGameForm } from '../screens/new-game-form.ts';
import { testDevice } from '../testing/device.ts';
import { addProfile, changeProfile, deleteProfile, listProfiles } from './profiles.ts';

const messages = await loadMessages('pairs');
const contextOf = (device) => ({ definition, messages, device, frontEnd: {} });
const namesIn = ({ session }) =>
  figuresOf(messages, session).flatMap(({ seat, label }) => (seat === undefined ? [] : label));
const chosenIn = (form) => form.profileFields.map(({ value, nameOf }) => nameOf(value));

async function formFor(device, people) {
  const controller = await GameController.open(definition, device);
  const form = new NewGameForm(contextOf(device), controller);
  form.presetField.change('traditional');
  form.change({ width: 4, height: 3, players: Math.max(2, people) });
  for (const seat of Array(people).keys()) form.playerFields[seat].change(PERSON);
  return { controller, form };
}

/** Ann's device, on which Ben, Ann and a guest have sat down to a game. */
async function sitDown() {
  const device = testDevice();
  const ben = await addProfile(device.store, { name: 'Ben' }, 'Ann');
  const { controller, form } = await formFor(device, 3);
  expect(chosenIn(form)).toEqual(['Ann', 'Guest', 'Guest']);
  form.profileFields[1].change(ben.id);
  form.profileFields[0].change(ben.id);
  expect(chosenIn(form)).toEqual(['Ben', 'Ann', 'Guest']);
  form.start();
  return { device, ben, controller };
}

function turn(session, isPair) {
  const { cards, places } = session.match.state;
  const [first, ...others] = [...cards.keys()].filter((cell) => places[cell] !== 'empty');
  const second = others.find((cell) => (cards[cell] === (cards[first] ^ 1)) === isPair);
  const [seat] = session.toAct;
  for (const cell of [first, second]) session.act(seat, cell);
  session.sync();
}

/** The seats take two pairs, three and one. */
async function playOut(controller) {
  const isPairs = [true, true, false, true, true, true, false, true];
  for (const isPair of isPairs) turn(controller.session, isPair);
  await vi.waitFor(() => expect(controller.recordedFor).not.toEqual([]), 10_000);
}

const talliesOf = async (store) =>
  (await recordsOf(store, 'pairs')).flatMap(({ tallies }) =>
    tallies.map(({ bot, won, lost }) => `${bot} ${won}:${lost}`),
  );

test('nobody is asked who they are if they are alone on the device or in the match', async () => {
  const device = testDevice();
  expect((await formFor(device, 2)).form.profileFields).toEqual([]);
  await addProfile(device.store, { name: 'Ben' }, 'Ann');
  expect((await formFor(device, 1)).form.profileFields).toEqual([]);
});

test('each gets the result once, and the replay names nobody', async () => {
  const { device, ben, controller } = await sitDown();
  expect(namesIn(controller)).toEqual(['Ben', 'Ann', 'Player 3']);
  await playOut(controller);
  expect(JSON.stringify(controller.session.replay)).not.toMatch(RegExp(`"@|Ann|"Ben|${ben.id}`));
  controller.close();

  const reloaded = await GameController.open(definition, device, true);
  reloaded.resumeSaved();
  await vi.waitFor(() => expect(reloaded.recordedFor).toHaveLength(2));
  expect(new LocalMatchScreen(contextOf(device), reloaded).outcome.value).toMatchObject({
    headline: 'Ann wins',
    record: { text: 'The result is in the records of Ben, Ann.' },
  });
  expect(await talliesOf(device.store)).toEqual(['@Ben 1:0', '@ 1:0']);
  expect(await talliesOf(device.store.of(ben.id))).toEqual(['@Ann 0:1', '@ 1:0']);
  reloaded.playAgain();
  expect(namesIn(reloaded)).toEqual(['Ben', 'Ann', 'Player 3']);
  reloaded.close();
});

test('a saved match keeps its people through a renaming and a move to another device', async () => {
  const { device, ben, controller } = await sitDown();
  turn(controller.session, true);
  controller.close();
  await changeProfile(device.store, { ...ben, name: 'Benji' });

  const other = testDevice();
  await addProfile(other.store, { name: 'Ann' }, 'Dad');
  await importAll(other.store, new TextEncoder().encode((await exportAll(device.store)).text));
  const store = other.store.of((await listProfiles(other.store))[0].id);
  const resumed = await GameController.open(definition, { ...other, store });
  expect(namesIn(resumed)).toEqual(['Benji', 'Ann', 'Player 3']);
});

test('a profile that is deleted during the match does not come back', async () => {
  const { device, ben, controller } = await sitDown();
  await deleteProfile(device.store, ben.id);
  await playOut(controller);
  controller.close();
  expect([controller.recordedFor, await device.store.keys('@')]).toEqual([['Ann'], []]);
});
