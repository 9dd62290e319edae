import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { newCave } from '../../../games/caves/editor/caves.ts';
import { draftOf } from '../../../games/caves/editor/draft.ts';
import { draftFrom, summaryOf } from '../../../games/caves/editor/sets.ts';
import { DIAMOND } from '../../../games/caves/elements.ts';
import { readSet } from '../../../games/caves/files/set.ts';
import { deviceOn, MemoryStore } from '../../fakes.ts';
import { Desk } from './desk.ts';
import { TRASH_DAYS } from './trash.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

async function tabOn(store, wanted) {
  const desk = new Desk(deviceOn(store).shelf, draftOf(newCave('Blank')));
  await desk.resume(wanted);
  return desk;
}

function rename(desk, name) {
  desk.work((editor) => editor.set({ name }));
  return vi.advanceTimersByTimeAsync(1);
}

async function namesIn(store) {
  return (await (await tabOn(store)).list()).map(({ draft }) => draft.cave.name);
}

test('a draft is kept once, from its first change', async () => {
  const store = new MemoryStore();
  const desk = await tabOn(store);
  desk.work((editor) => editor.moveTo({ x: 3, y: 3 }));
  expect(await namesIn(store)).toEqual([]);
  await rename(desk, 'One');
  await rename(desk, 'Two');
  expect(await namesIn(store)).toEqual(['Two']);
});

test('two tabs on one draft keep one each, and each comes back to its own', async () => {
  const store = new MemoryStore();
  const first = await tabOn(store);
  await rename(first, 'Both');
  const second = await tabOn(store);
  await rename(first, 'First');
  await rename(second, 'Second');
  expect(await namesIn(store)).toEqual(['Second', 'First']);
  expect((await tabOn(store, first.name)).draft.cave.name).toBe('First');
});

test('a full store keeps the last draft that fitted', async () => {
  const store = new MemoryStore();
  const desk = await tabOn(store);
  await rename(desk, 'Fitted');
  store.failure = { name: 'QuotaExceededError' };
  await rename(desk, 'Too much');
  expect(await namesIn(store)).toEqual(['Fitted']);
});

test('a damaged draft costs no other', async () => {
  const store = new MemoryStore();
  const desk = await tabOn(store);
  await rename(desk, 'Sound');
  desk.open(desk.blank);
  await rename(desk, 'Damaged');
  const key = `cave-draft/${desk.name}`;
  store.texts.set(key, store.texts.get(key).replace('WWW', 'W'));
  expect((await tabOn(store)).draft.cave.name).toBe('Sound');
});

const pit = (name) => `[cave]\nName=${name}\nSize=3 1\n[map]\nPdX\n[/map]\n[/cave]\n`;
const PITS = readSet(`[game]\nName=Pits\n${['North', 'East', 'South'].map(pit).join('')}[/game]`);

async function contentsOf(desk) {
  await vi.advanceTimersByTimeAsync(1);
  return (await desk.list()).map(({ draft }) => summaryOf(draft).names);
}

async function undoDeletion(desk, at = 0) {
  await desk.restore((await desk.trash.list())[at]);
}

test('a draft goes by its set, and tells of every cave in it', async () => {
  const desk = await tabOn(new MemoryStore());
  await rename(desk, 'Grotto');
  desk.addCave();
  const [{ draft }] = await desk.list();
  expect(summaryOf(draft)).toMatchObject({
    title: 'Grotto',
    names: ['Grotto', 'Blank'],
    cover: { name: 'Grotto' },
  });
});

test('a quota goes on following the diamonds after a visit to another cave', async () => {
  const desk = await tabOn(new MemoryStore());
  const drawThree = (y) =>
    desk.work((editor) => {
      editor.moveTo({ x: 5, y });
      editor.press(DIAMOND);
      editor.moveTo({ x: 7, y });
      editor.release();
    });
  drawThree(4);
  desk.addCave();
  desk.turnTo(0);
  drawThree(5);
  expect(desk.editor.cave.quota).toBe(6);
});

test('editing a cave of a set again leads back to its draft, at that cave', async () => {
  const store = new MemoryStore();
  const first = await tabOn(store);
  expect(await first.revisit(draftFrom(PITS, 1))).toBe(false);
  await rename(first, 'Dawn');
  await first.removeCave(0);

  const later = await tabOn(store);
  for (const [index, name] of [
    [2, 'South'],
    [1, 'Dawn'],
    [0, 'North'],
  ]) {
    expect(await later.revisit(draftFrom(PITS, index))).toBe(true);
    expect(later.editor.cave.name).toBe(name);
  }
  expect(await contentsOf(later)).toEqual([['Dawn', 'South', 'North']]);
});

test('a draft that notes no origin is found by the text of its set', async () => {
  const { shelf } = deviceOn();
  const draft = draftFrom(PITS, 0);
  await shelf.write({ 'cave-draft/1-a': { ...draft, cave: { ...draft.cave, name: 'Polar' } } });
  const desk = new Desk(shelf, draftOf(newCave('Blank')));
  await desk.revisit(draftFrom(PITS, 0));
  expect(await contentsOf(desk)).toEqual([['Polar', 'East', 'South']]);
});

test('a deleted cave returns to its place, and later changes stay', async () => {
  const store = new MemoryStore();
  const desk = await tabOn(store);
  desk.open(draftFrom(PITS, 1));
  await desk.removeCave(1);
  await rename(desk, 'Polar');
  expect(await contentsOf(desk)).toEqual([['Polar', 'South']]);
  const later = await tabOn(store);
  await undoDeletion(later);
  await rename(later, 'Dawn');
  expect(await contentsOf(later)).toEqual([['Polar', 'Dawn', 'South']]);
  expect(await later.trash.list()).toEqual([]);
});

test('a cave that is brought back brings its deleted draft with it', async () => {
  const desk = await tabOn(new MemoryStore());
  desk.adopt(draftFrom(PITS, 0));
  await desk.removeCave(2);
  await vi.advanceTimersByTimeAsync(1);
  await desk.remove((await desk.list())[0]);
  expect(await contentsOf(desk)).toEqual([]);
  await undoDeletion(desk, 1);
  expect(await contentsOf(desk)).toEqual([['North', 'East', 'South']]);
});

test('the last cave that can be edited stays in its set', async () => {
  const desk = await tabOn(new MemoryStore());
  desk.adopt(draftFrom(readSet(pit('Plain') + pit('Doll').replace('PdX', 'PFX')), 0));
  await expect(desk.removeCave(0)).rejects.toThrow('editor-last-cave');
  await desk.removeCave(1);
  await undoDeletion(desk);
  expect(await contentsOf(desk)).toEqual([['Plain', 'Doll']]);
});

test('the trash is emptied of what is past its time', async () => {
  const store = new MemoryStore();
  const desk = await tabOn(store);
  await rename(desk, 'Old');
  await desk.remove((await desk.list())[0]);
  vi.advanceTimersByTime(TRASH_DAYS * 24 * 3_600_000);
  expect(await desk.trash.list()).toMatchObject([{ kind: 'draft', title: 'Old' }]);
  vi.advanceTimersByTime(1);
  expect(await desk.trash.list()).toEqual([]);
  expect([...store.texts.keys()]).toEqual([]);
});
