import { expect, test } from 'vitest';
import { range } from '../../../engine/grid.ts';
import { firstGameCave, gdsOf } from '../../../games/caves/testing/gds.ts';
import { corridor, setText, zipOf } from '../../../games/caves/testing/sets.ts';
import { testDevice } from '../../testing/device.ts';
import { Libraries, MAX_LIBRARY_BYTES, MAX_LIBRARY_SETS, search } from './libraries.ts';
import { Sets } from './sets.ts';

const BURROW = setText('Burrow', [corridor('One')]);
const FILES = {
  'caves/Žofie/Deep_Dash_10.bd': BURROW,
  'caves/Žofie/Deep_Dash_2.BD': 'not a set',
  'caves/Old/First.gds': gdsOf('BD1', firstGameCave()),
  'caves/readme.txt': 'hello',
  '__MACOSX/caves/._First.gds': 'junk',
};

function setUp() {
  const { store } = testDevice();
  return { libraries: new Libraries(store), sets: new Sets(store) };
}

const folderOf = (files) =>
  Object.entries(files).map(([path, content]) => ({
    path,
    size: content.length,
    read: async () => new Uint8Array(Buffer.from(content)),
  }));

test.each([
  ['a .zip file', async (libraries) => libraries.addZip('all.zip', await zipOf(FILES))],
  ['a folder', (libraries) => libraries.addFolder('all', folderOf(FILES))],
])('%s lists its sets, is searched, and a damaged set costs only itself', async (_, add) => {
  const { libraries, sets } = setUp();
  expect([await add(libraries), await add(libraries)]).toEqual(['all', 'all']);
  const entries = await libraries.entries('all');
  expect(entries.map(({ title }) => title)).toEqual(['First', 'Deep Dash 2', 'Deep Dash 10']);
  expect(search(entries, ' zofie deepdash 10').map(({ title }) => title)).toEqual(['Deep Dash 10']);
  await expect(libraries.open('all', entries[1].path)).rejects.toThrow('no-caves');
  expect(await libraries.open('all', entries[0].path)).toBe('First');
  expect(await libraries.open('all', entries[2].path)).toBe('Burrow');
  await libraries.remove('all');
  expect(await libraries.list()).toEqual([]);
  expect((await sets.list()).map(({ name }) => name).sort()).toEqual(['Burrow', 'First']);
});

test('another library of the same name does not replace the first', async () => {
  const { libraries } = setUp();
  await libraries.addFolder('caves', folderOf(FILES));
  expect(await libraries.addFolder('caves', folderOf({ 'a.bd': BURROW }))).toBe('caves (2)');
});

test('a file that is cut off, foreign, empty or past the limits is refused with its cause', async () => {
  const { libraries } = setUp();
  const add = (bytes) => libraries.addZip('x.zip', new Uint8Array(bytes));
  const zip = await zipOf(FILES);
  await expect(add(zip.slice(0, -30))).rejects.toThrow('zip-damaged');
  await expect(add(Buffer.from('%PDF-1.4'))).rejects.toMatchObject({ values: { kind: 'pdf' } });
  await expect(add(Buffer.from('Rar!\x1a\x07'))).rejects.toThrow('not-a-zip');
  await expect(add(await zipOf({ 'a.txt': 'a' }))).rejects.toThrow('library-empty');
  await expect(add(MAX_LIBRARY_BYTES + 1)).rejects.toThrow('library-too-large');
  const many = Object.fromEntries(range(MAX_LIBRARY_SETS + 1).map((n) => [`${n}.bd`, '']));
  await expect(libraries.addFolder('x', folderOf(many))).rejects.toThrow('library-too-large');
  expect(await libraries.list()).toEqual([]);
});

test('a set that is altered, too large or larger than it claims is not unpacked', async () => {
  const { libraries } = setUp();
  const open = async (zip) => libraries.open(await libraries.addZip('x.zip', zip), 'a.bd');
  const altered = Buffer.from(await zipOf({ 'a.bd': BURROW }, { level: 0 }));
  altered.write('Barrow', altered.indexOf('Burrow'));
  await expect(open(altered)).rejects.toThrow('zip-damaged');
  const large = Buffer.from(await zipOf({ 'a.bd': ' '.repeat(5_000_000) }, { zip64: false }));
  await expect(open(large)).rejects.toThrow('cave-file-too-large');
  large.writeUInt32LE(100, large.lastIndexOf('PK\x01\x02') + 24);
  await expect(open(large)).rejects.toThrow('zip-damaged');
});
