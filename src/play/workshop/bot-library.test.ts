import { expect, test } from 'vitest';
import { pack } from '../../engine/packing.ts';
import { exportAll, importAll } from '../backup.ts';
import { destinationIn } from '../destination.ts';
import { codeOf } from '../share-code.ts';
import { testDevice } from '../testing/device.ts';
import { BotLibrary } from './bot-library.ts';
import { botInFile, botInLink, linkToBot, MAX_CODE_LENGTH } from './bots.ts';

const bytes = (text) => new TextEncoder().encode(text);

async function open(store = testDevice().store) {
  const library = new BotLibrary(store, 'pegs', 'Mine');
  await library.openLatest();
  return Object.assign(library, { store });
}

async function codesIn(store) {
  return Object.fromEntries((await open(store)).saved.value.map(({ name, code }) => [name, code]));
}

test('a starter is saved at its first edit, and nothing that is opened overwrites it', async () => {
  const library = await open();
  expect(await codesIn(library.store)).toEqual({});
  await library.edit('one');
  await library.openLatest('javascript');
  await library.edit('two');
  await library.add({ name: 'mine', language: 'python', code: 'three' });
  await library.add({ name: 'Again', language: 'python', code: 'three' });
  await library.rename('Mine');
  expect(await codesIn(library.store)).toEqual({
    Mine: 'one',
    'Mine (2)': 'two',
    'Mine (3)': 'three',
  });
  await library.remove();
  expect(library.current.value).toEqual({ name: 'Mine', language: 'python', code: 'one' });
  expect(Object.keys(await codesIn(library.store))).toHaveLength(2);
});

test('two tabs that edit one bot keep both versions', async () => {
  const one = await open();
  await one.edit('first');
  const other = await open(one.store);
  await one.edit('left');
  await other.edit('right');
  expect(await codesIn(one.store)).toEqual({ Mine: 'left', 'Mine (2)': 'right' });
});

test('a backup carries bots, and adds them beside those of the same name', async () => {
  const [home, school] = [await open(), await open()];
  await home.edit('home');
  await school.edit('school');
  const backup = bytes((await exportAll(home.store)).text);
  await importAll(school.store, backup);
  await importAll(school.store, backup);
  expect(await codesIn(school.store)).toEqual({ Mine: 'school', 'Mine (2)': 'home' });
});

test('a code carries a bot, even wrapped over lines', async () => {
  const bot = { name: 'Žofie', language: 'javascript', code: 'export const turn = () => "é";' };
  const wrapped = codeOf(await linkToBot('pegs', bot)).replaceAll(/.{60}/g, '$&\n');
  expect(await botInLink(destinationIn(wrapped).data)).toEqual(bot);
});

test.each([
  [{ code: 'x'.repeat(MAX_CODE_LENGTH + 1) }, 'code-too-long'],
  [{ version: 2 }, 'bot-newer'],
  [{ language: 'cobol' }, 'link-damaged'],
])('a bad link is refused: %#', async (changes, id) => {
  const data = { version: 1, name: 'a', language: 'python', code: '', ...changes };
  await expect(botInLink(await pack(JSON.stringify(data)))).rejects.toMatchObject({ id });
});

test('a file is read as it comes from Windows, and another kind is refused', () => {
  const bot = { name: 'a b', language: 'python', code: 'x\ny' };
  expect(botInFile('a:b.PY', bytes('\uFEFFx\r\ny'))).toEqual(bot);
  expect(() => botInFile('Bot.java', bytes('class Bot {}'))).toThrow('not-a-bot-file');
});
