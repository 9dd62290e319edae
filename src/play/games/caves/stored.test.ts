import { expect, test } from 'vitest';
import { newCave } from '../../../games/caves/editor/caves.ts';
import { draftOf } from '../../../games/caves/editor/draft.ts';
import { draftFrom, summaryOf } from '../../../games/caves/editor/sets.ts';
import { readSet } from '../../../games/caves/files/set.ts';
import { exportAll, importAll } from '../../backup.ts';
import shelfV1 from '../../fixtures/shelf-v1.json';
import { MemoryBackend, testDevice } from '../../testing/device.ts';
import { DraftEditor } from './draft-editor.ts';
import { Sets } from './sets.ts';

const cave = (name) => `[cave]\nName=${name}\nOctet.Rules=classic\n[map]\nPdX\n[/map]\n[/cave]\n`;
const fileOf = (name, ...caves) => `[game]\nName=${name}\n${caves.map(cave).join('')}[/game]\n`;
const deskOn = (store) => new DraftEditor(store, draftOf(newCave('Blank')));
const itemsOn = async (store) => Object.fromEntries((await store.readAll(() => true)).items);

test('a backup carries drafts, sets and all that is in the trash', async () => {
  const [from, to] = [testDevice().store, testDevice().store];
  const [sets, draftEditor] = [new Sets(from), deskOn(from)];
  const bytes = Buffer.from(fileOf('Höhlen', 'Tür'), 'latin1');
  await sets.recode(await sets.find(await sets.keep(readSet(bytes), '', bytes)), 'windows-1252');
  await sets.remove(await sets.keep(readSet(fileOf('Gone', 'Pit')), ''));
  draftEditor.adopt(draftOf(newCave('Scrap')));
  await draftEditor.remove((await draftEditor.list())[0]);
  await draftEditor.editCopy(draftFrom(readSet(fileOf('Pits', 'One', 'Two', 'Three')), 0));
  await draftEditor.removeCave(1);

  const backup = Buffer.from((await exportAll(from)).text);
  expect(await importAll(to, backup)).toMatchObject({ added: 5, damaged: 0 });
  expect(await itemsOn(to)).toEqual(await itemsOn(from));

  const there = deskOn(to);
  for (const item of await there.trash.list()) await there.restore(item);
  const drafts = (await there.list()).map(({ draft }) => summaryOf(draft).names.join());
  expect(drafts.sort()).toEqual(['One,Two,Three', 'Scrap']);
  expect((await new Sets(to).findPlayable('Gone')).set.caves).toMatchObject([{ name: 'Pit' }]);
  expect((await new Sets(to).findPlayable('Höhlen')).set.caves).toMatchObject([{ name: 'Tür' }]);
});

test('what would not open counts as damaged in a backup', async () => {
  const set = { author: '', count: 1, text: 'junk' };
  const items = {
    'cave-set/a': set,
    'cave-set/b': { ...set, original: { bytes: fileOf('Pits', 'One'), encoding: 'morse' } },
    'cave-draft/1': { ...draftOf(newCave('Lost')), source: { text: fileOf('', 'One'), index: 1 } },
    'cave-trash/1': { kind: 'set', title: 'a', set },
    'cave-trash/2': { kind: 'draft', title: 'a', draft: {} },
    'cave-trash/3': { kind: 'cave', title: 'a', text: 'junk', draftId: '1', index: 0, place: 0 },
  };
  const backup = Buffer.from(JSON.stringify({ format: 'octet-backup', version: 1, items }));
  expect(await importAll(testDevice().store, backup)).toMatchObject({ added: 0, damaged: 6 });
});

test('a draft and a set of format 1 open, and the set leads to the draft', async () => {
  const { store } = testDevice(new MemoryBackend(shelfV1));
  const [sets, draftEditor] = [new Sets(store), deskOn(store)];
  expect(await sets.listOwn()).toMatchObject([{ names: ['Doorstep'] }]);
  expect(await draftEditor.editCopy(draftFrom((await sets.findPlayable('Doorstep')).set, 0))).toBe(
    true,
  );
  expect(draftEditor.draft).toMatchObject({ cave: { cells: 'WWWWWWWP.dXWWWWWWW' }, runs: ['r3'] });
  expect(await store.keys('aside/')).toEqual([]);
});
