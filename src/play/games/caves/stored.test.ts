import { expect, test } from 'vitest';
import { newCave } from '../../../games/caves/editor/caves.ts';
import { draftOf } from '../../../games/caves/editor/draft.ts';
import { draftFrom, summaryOf } from '../../../games/caves/editor/sets.ts';
import { readSet } from '../../../games/caves/files/set.ts';
import { exportAll, importAll } from '../../backup.ts';
import { deviceOn, MemoryStore } from '../../fakes.ts';
import shelfV1 from '../../fixtures/shelf-v1.json';
import { Desk } from './desk.ts';
import { Sets } from './sets.ts';

const cave = (name) => `[cave]\nName=${name}\nOctet.Rules=classic\n[map]\nPdX\n[/map]\n[/cave]\n`;
const fileOf = (name, ...caves) => `[game]\nName=${name}\n${caves.map(cave).join('')}[/game]\n`;
const deskOn = (shelf) => new Desk(shelf, draftOf(newCave('Blank')));
const itemsOn = async (shelf) => Object.fromEntries((await shelf.readAll(() => true)).items);

test('a backup carries drafts, sets and all that is in the trash', async () => {
  const [from, to] = [deviceOn().shelf, deviceOn().shelf];
  const [sets, desk] = [new Sets(from), deskOn(from)];
  const bytes = Buffer.from(fileOf('Höhlen', 'Tür'), 'latin1');
  await sets.recode(await sets.find(await sets.keep(readSet(bytes), '', bytes)), 'windows-1252');
  await sets.remove(await sets.keep(readSet(fileOf('Gone', 'Pit')), ''));
  desk.adopt(draftOf(newCave('Scrap')));
  await desk.remove((await desk.list())[0]);
  await desk.revisit(draftFrom(readSet(fileOf('Pits', 'One', 'Two', 'Three')), 0));
  await desk.removeCave(1);

  const backup = Buffer.from((await exportAll(from)).text);
  expect(await importAll(to, backup)).toMatchObject({ added: 5, damaged: 0 });
  expect(await itemsOn(to)).toEqual(await itemsOn(from));

  const there = deskOn(to);
  for (const item of await there.trash.list()) await there.restore(item);
  const drafts = (await there.list()).map(({ draft }) => summaryOf(draft).names.join());
  expect(drafts.sort()).toEqual(['One,Two,Three', 'Scrap']);
  expect((await new Sets(to).lineupOf('Gone')).set.caves).toMatchObject([{ name: 'Pit' }]);
  expect((await new Sets(to).lineupOf('Höhlen')).set.caves).toMatchObject([{ name: 'Tür' }]);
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
  expect(await importAll(deviceOn().shelf, backup)).toMatchObject({ added: 0, damaged: 6 });
});

test('a draft and a set of format 1 open, and the set leads to the draft', async () => {
  const { shelf } = deviceOn(new MemoryStore(shelfV1));
  const [sets, desk] = [new Sets(shelf), deskOn(shelf)];
  expect(await sets.listOwn()).toMatchObject([{ names: ['Doorstep'] }]);
  expect(await desk.revisit(draftFrom((await sets.lineupOf('Doorstep')).set, 0))).toBe(true);
  expect(desk.draft).toMatchObject({ cave: { cells: 'WWWWWWWP.dXWWWWWWW' }, runs: ['r3'] });
  expect(await shelf.keys('aside/')).toEqual([]);
});
