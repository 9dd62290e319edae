import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { newCave } from '../../../games/caves/editor/caves.ts';
import { draftOf } from '../../../games/caves/editor/draft.ts';
import { draftFrom, summaryOf } from '../../../games/caves/editor/sets.ts';
import { DIAMOND } from '../../../games/caves/elements.ts';
import { readSet } from '../../../games/caves/files/set.ts';
import { MemoryBackend, testDevice } from '../../testing/device.ts';
import { DraftEditor } from './draft-editor.ts';
import { TRASH_DAYS } from './trash.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

async function tabOn(store, wanted) {
  const draftEditor = new DraftEditor(testDevice(store).store, draftOf(newCave('Blank')));
  await draftEditor.resume(wanted);
  return draftEditor;
}

function rename(draftEditor, name) {
  draftEditor.work((editor) => editor.set({ name }));
  return vi.advanceTimersByTimeAsync(1);
}

async function namesIn(store) {
  return (await (await tabOn(store)).list()).map(({ draft }) => draft.cave.name);
}

test('a draft is kept once, from its first change', async () => {
  const store = new MemoryBackend();
  const draftEditor = await tabOn(store);
  draftEditor.work((editor) => editor.moveTo({ x: 3, y: 3 }));
  expect(await namesIn(store)).toEqual([]);
  await rename(draftEditor, 'One');
  await rename(draftEditor, 'Two');
  expect(await namesIn(store)).toEqual(['Two']);
});

test('two tabs on one draft keep one each, and each comes back to its own', async () => {
  const store = new MemoryBackend();
  const first = await tabOn(store);
  await rename(first, 'Both');
  const second = await tabOn(store);
  await rename(first, 'First');
  await rename(second, 'Second');
  expect(await namesIn(store)).toEqual(['Second', 'First']);
  expect((await tabOn(store, first.name)).draft.cave.name).toBe('First');
});

test('a full store keeps the last draft that fitted', async () => {
  const store = new MemoryBackend();
  const draftEditor = await tabOn(store);
  await rename(draftEditor, 'Fitted');
  store.failure = { name: 'QuotaExceededError' };
  await rename(draftEditor, 'Too much');
  expect(await namesIn(store)).toEqual(['Fitted']);
});

test('a damaged draft costs no other', async () => {
  const store = new MemoryBackend();
  const draftEditor = await tabOn(store);
  await rename(draftEditor, 'Sound');
  draftEditor.open(draftEditor.blank);
  await rename(draftEditor, 'Damaged');
  const key = `cave-draft/${draftEditor.name}`;
  store.texts.set(key, store.texts.get(key).replace('WWW', 'W'));
  expect((await tabOn(store)).draft.cave.name).toBe('Sound');
});

const pit = (name) => `[cave]\nName=${name}\nSize=3 1\n[map]\nPdX\n[/map]\n[/cave]\n`;
const PITS = readSet(`[game]\nName=Pits\n${['North', 'East', 'South'].map(pit).join('')}[/game]`);

async function contentsOf(draftEditor) {
  await vi.advanceTimersByTimeAsync(1);
  return (await draftEditor.list()).map(({ draft }) => summaryOf(draft).names);
}

async function undoDeletion(draftEditor, at = 0) {
  await draftEditor.restore((await draftEditor.trash.list())[at]);
}

test('a draft goes by its set, and tells of every cave in it', async () => {
  const draftEditor = await tabOn(new MemoryBackend());
  await rename(draftEditor, 'Grotto');
  draftEditor.addCave();
  const [{ draft }] = await draftEditor.list();
  expect(summaryOf(draft)).toMatchObject({
    title: 'Grotto',
    names: ['Grotto', 'Blank'],
    cover: { name: 'Grotto' },
  });
});

test('a quota goes on following the diamonds after a visit to another cave', async () => {
  const draftEditor = await tabOn(new MemoryBackend());
  const drawThree = (y) =>
    draftEditor.work((editor) => {
      editor.moveTo({ x: 5, y });
      editor.press(DIAMOND);
      editor.moveTo({ x: 7, y });
      editor.release();
    });
  drawThree(4);
  draftEditor.addCave();
  draftEditor.turnTo(0);
  drawThree(5);
  expect(draftEditor.editor.cave.quota).toBe(6);
});

test('editing a cave of a set again leads back to its draft, at that cave', async () => {
  const store = new MemoryBackend();
  const first = await tabOn(store);
  expect(await first.editCopy(draftFrom(PITS, 1))).toBe(false);
  await rename(first, 'Dawn');
  await first.removeCave(0);

  const later = await tabOn(store);
  for (const [index, name] of [
    [2, 'South'],
    [1, 'Dawn'],
    [0, 'North'],
  ]) {
    expect(await later.editCopy(draftFrom(PITS, index))).toBe(true);
    expect(later.editor.cave.name).toBe(name);
  }
  expect(await contentsOf(later)).toEqual([['Dawn', 'South', 'North']]);
});

test('a draft that notes no origin is found by the text of its set', async () => {
  const { store } = testDevice();
  const draft = draftFrom(PITS, 0);
  await store.write({ 'cave-draft/1-a': { ...draft, cave: { ...draft.cave, name: 'Polar' } } });
  const draftEditor = new DraftEditor(store, draftOf(newCave('Blank')));
  await draftEditor.editCopy(draftFrom(PITS, 0));
  expect(await contentsOf(draftEditor)).toEqual([['Polar', 'East', 'South']]);
});

test('a deleted cave returns to its place, and later changes stay', async () => {
  const store = new MemoryBackend();
  const draftEditor = await tabOn(store);
  draftEditor.open(draftFrom(PITS, 1));
  await draftEditor.removeCave(1);
  await rename(draftEditor, 'Polar');
  expect(await contentsOf(draftEditor)).toEqual([['Polar', 'South']]);
  const later = await tabOn(store);
  await undoDeletion(later);
  await rename(later, 'Dawn');
  expect(await contentsOf(later)).toEqual([['Polar', 'Dawn', 'South']]);
  expect(await later.trash.list()).toEqual([]);
});

test('a cave that is brought back brings its deleted draft with it', async () => {
  const draftEditor = await tabOn(new MemoryBackend());
  draftEditor.adopt(draftFrom(PITS, 0));
  await draftEditor.removeCave(2);
  await vi.advanceTimersByTimeAsync(1);
  await draftEditor.remove((await draftEditor.list())[0]);
  expect(await contentsOf(draftEditor)).toEqual([]);
  await undoDeletion(draftEditor, 1);
  expect(await contentsOf(draftEditor)).toEqual([['North', 'East', 'South']]);
});

test('the last cave that can be edited stays in its set', async () => {
  const draftEditor = await tabOn(new MemoryBackend());
  draftEditor.adopt(draftFrom(readSet(pit('Plain') + pit('Doll').replace('PdX', 'P%X')), 0));
  await expect(draftEditor.removeCave(0)).rejects.toThrow('editor-last-cave');
  await draftEditor.removeCave(1);
  await undoDeletion(draftEditor);
  expect(await contentsOf(draftEditor)).toEqual([['Plain', 'Doll']]);
});

test('the trash is emptied of what is past its time', async () => {
  const store = new MemoryBackend();
  const draftEditor = await tabOn(store);
  await rename(draftEditor, 'Old');
  await draftEditor.remove((await draftEditor.list())[0]);
  vi.advanceTimersByTime(TRASH_DAYS * 24 * 3_600_000);
  expect(await draftEditor.trash.list()).toMatchObject([{ kind: 'draft', title: 'Old' }]);
  vi.advanceTimersByTime(1);
  expect(await draftEditor.trash.list()).toEqual([]);
  expect([...store.texts.keys()]).toEqual([]);
});
