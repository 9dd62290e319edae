import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { range } from '../engine/grid.ts';
import { Problem } from '../engine/message.ts';
import { definition as fifteen } from '../games/fifteen/index.ts';
import { solveInStages } from '../games/fifteen/solver/steady.ts';
import { MAX_BACKUP_BYTES } from './backup-file.ts';
import { exportAll, importAll } from './backup.ts';
import backupV1 from './fixtures/backup-v1.json?raw';
import shelfV1 from './fixtures/shelf-v1.json';
import { GameController } from './game-controller.ts';
import { progressOf, replayOfBest } from './progress.ts';
import { recordsOf } from './records.ts';
import { gamesUnderWay } from './saves.ts';
import { MemoryBackend, testDevice } from './testing/device.ts';
import { shuffleAbout } from './testing/playing.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const bytes = (text) => new TextEncoder().encode(text);
const carry = async (from, to) => importAll(to.store, bytes((await exportAll(from.store)).text));
const itemsOn = async ({ store }) => Object.fromEntries((await store.readAll(() => true)).items);
const fileOf = (items) => bytes(JSON.stringify({ format: 'octet-backup', version: 1, items }));

/** Wins one and the same board of 3 × 3, after some idle moves to and fro. */
async function win(device, detours) {
  const controller = await GameController.open(fifteen, device);
  controller.start({ ...controller.choice, setup: { size: 3, deal: 'random' } }, 'backup');
  const { session } = controller;
  const path = solveInStages(session.view.tiles);
  const blank = session.view.tiles.indexOf(0);
  for (const cell of [...Array.from({ length: detours }, () => [path[0], blank]).flat(), ...path]) {
    session.send({ kind: 'point', phase: 'tap', x: cell % 3, y: Math.floor(cell / 3) });
    await vi.advanceTimersByTimeAsync(10);
  }
  controller.close();
  return session.view.moves;
}

test('a file of format 1 brings everything to an empty device, and a second time nothing', async () => {
  const [old, fresh] = [testDevice(new MemoryBackend(shelfV1)), testDevice()];
  const { added } = await importAll(fresh.store, bytes(backupV1));
  expect(added).toBe(Object.keys(shelfV1).length);
  expect(await itemsOn(fresh)).toEqual(await itemsOn(old));
  expect(await importAll(fresh.store, bytes(backupV1))).toEqual({ added: 0, kept: 0, damaged: 0 });
});

test('the records of two devices become one, however often they go to and fro', async () => {
  const [phone, draftEditor] = [testDevice(), testDevice()];
  const moves = [await win(phone, 2), await win(draftEditor, 0), await win(phone, 1)];
  for (let round = 0; round < 2; round++) {
    await carry(draftEditor, phone);
    await carry(phone, draftEditor);
  }
  for (const { store } of [phone, draftEditor]) {
    const [sheet, ...others] = await recordsOf(store, 'fifteen');
    expect([sheet.played, sheet.bests[0].value, others]).toEqual([3, moves[1], []]);
    expect(progressOf(sheet)).toMatchObject({ values: moves, heights: [0, 1, 0.5] });
    expect((await replayOfBest(store, 'fifteen', sheet.bests[0])).log).toHaveLength(moves[1]);
    expect(await store.keys('best/')).toHaveLength(1);
  }
});

const deckNamed = (name, word = 'uno') => ({
  name,
  pairs: range(6).map((n) => [word + n, `${n}`]),
});

async function begun(device) {
  const controller = await GameController.open(fifteen, device);
  controller.resumeSaved();
  shuffleAbout(controller);
  return controller;
}

test("a device keeps its own deck and settings, and gains the other's", async () => {
  const here = testDevice();
  await here.store.write({ 'deck/Numbers': deckNamed('Numbers') });
  await here.settings.change(() => ({ theme: 'contrast' }));
  for (let round = 0; round < 2; round++) await importAll(here.store, bytes(backupV1));
  const items = await itemsOn(here);
  expect(items['deck/Numbers']).toEqual(deckNamed('Numbers'));
  expect(items['deck/Numbers (2)'].name).toBe('Numbers (2)');
  expect(await here.store.keys('deck/')).toHaveLength(2);
  expect(items.settings).toMatchObject({ theme: 'contrast', sound: false, prefs: { fifteen: {} } });
});

test('a second deck with the longest name gets a number that fits', async () => {
  const [here, name] = [testDevice(), 'n'.repeat(66)];
  await here.store.write({ [`deck/${name}`]: deckNamed(name) });
  const file = fileOf({ [`deck/${name}`]: deckNamed(name, 'eins') });
  for (let round = 0; round < 2; round++) await importAll(here.store, file);
  expect(await here.store.keys('deck/')).toEqual([name, `${'n'.repeat(62)} (2)`]);
});

test('a deck whose name differs from another only in case gets a number', async () => {
  const { store } = testDevice();
  await store.write({ 'deck/birds': deckNamed('birds') });
  const file = fileOf({ 'deck/Birds': deckNamed('Birds', 'eins') });
  for (let round = 0; round < 2; round++) await importAll(store, file);
  expect(await store.keys('deck/')).toEqual(['birds', 'Birds (2)']);
});

test('where both devices have a game under way, both games are kept', async () => {
  const [here, there] = [testDevice(), testDevice()];
  const [own, other] = [await begun(here), await begun(there)];
  const [ownSeed, otherSeed] = [own.session.seed, other.session.seed];
  expect(await carry(there, here)).toEqual({ added: 1, kept: 1, damaged: 0 });
  expect(await carry(there, here)).toEqual({ added: 0, kept: 0, damaged: 0 });
  await own.resumeUnfinished(own.unfinished.keys[0]);
  expect(own.session.seed).toBe(otherSeed);
  expect(await own.unfinished.list()).toMatchObject([{ replay: { seed: ownSeed } }]);
});

test('a game that is open during an import does not write over the imported one', async () => {
  const [here, there] = [testDevice(), testDevice()];
  const { seed } = (await begun(there)).session;
  const open = await GameController.open(fifteen, here);
  open.resumeSaved();
  await carry(there, here);
  open.close();
  expect(await gamesUnderWay(here.store)).toEqual(['fifteen']);
  expect((await GameController.open(fifteen, here)).session.seed).toBe(seed);
});

test('an export holds no token of an online seat', async () => {
  const { text } = await exportAll(testDevice(new MemoryBackend(shelfV1)).store);
  expect(JSON.stringify(shelfV1)).toContain('token');
  expect(text).not.toContain('token');
});

test('an export fails where there is nothing, or nothing can be read', async () => {
  await expect(exportAll(testDevice().store)).rejects.toMatchObject({ id: 'nothing-to-export' });
  const store = new MemoryBackend(shelfV1);
  store.failure = { name: 'UnknownError', ofReads: true };
  await expect(exportAll(testDevice(store).store)).rejects.toMatchObject({ id: 'data-unreadable' });
});

test('an import that cannot be stored fails', async () => {
  const store = new MemoryBackend();
  store.failure = { name: 'QuotaExceededError' };
  await expect(importAll(testDevice(store).store, bytes(backupV1))).rejects.toMatchObject({
    id: 'data-unwritable',
  });
});

test('junk of any kind counts as damaged, and the rest imports whole', async () => {
  const keys = [...Object.keys(shelfV1), 'known/pegs', 'save/chess', 'what/ever'];
  const junk = Object.fromEntries(keys.map((key) => [key, 5]));
  const device = testDevice();
  const tally = await importAll(device.store, fileOf({ ...junk, 'deck/b': deckNamed('b') }));
  expect(tally).toEqual({ added: 1, kept: 0, damaged: keys.length });
  expect(await device.store.keys('')).toEqual(['deck/b']);
});

test("a device's own junk gives way to a sound save, and is set aside", async () => {
  const here = testDevice();
  await here.store.write({ 'save/fifteen': 'junk' });
  await importAll(here.store, bytes(backupV1));
  expect((await GameController.open(fifteen, here)).session.view.moves).toBe(3);
  expect(await here.store.keys('aside/save/fifteen/')).toHaveLength(1);
});

test.each([
  ['backup-cut-off', bytes(backupV1.slice(0, 900))],
  ['not-a-backup', bytes('{"format": "other", "version": 1}')],
  ['not-a-backup', new Uint8Array()],
  ['backup-newer', bytes('{"format": "octet-backup", "version": 3}')],
  ['backup-too-many', bytes(`{"format":"octet-backup","items":{"a":[${'{},'.repeat(6e6)}0]}}`)],
  ['backup-too-many', fileOf(Object.fromEntries(range(30_000).map((n) => [`deck/${n}`, {}])))],
  ['backup-too-large', new Uint8Array(MAX_BACKUP_BYTES + 1)],
])('%s is told, and changes nothing', async (id, file) => {
  const store = new MemoryBackend();
  await expect(importAll(testDevice(store).store, file)).rejects.toMatchObject({ id });
  expect(store.texts.size).toBe(0);
});

test('a file saved with a BOM or as UTF-16 reads alike', async () => {
  for (const encoding of ['utf8', 'utf16le']) {
    const file = Buffer.from(`\ufeff${backupV1.replaceAll('\n', '\r\n')}`, encoding);
    expect((await importAll(testDevice().store, file)).added).toBe(Object.keys(shelfV1).length);
  }
});

test('letters are never imported garbled, and come in once their encoding is named', async () => {
  const { store } = testDevice();
  const file = Buffer.from(
    Buffer.from(fileOf({ 'deck/Tür': deckNamed('Tür') })).toString(),
    'latin1',
  );
  await expect(importAll(store, file)).rejects.toMatchObject({ id: 'backup-garbled' });
  await importAll(store, file, { encoding: 'latin1' });
  await importAll(store, fileOf({ 'deck/\ufffd': deckNamed('\ufffd') }));
  expect(await store.keys('deck/')).toEqual(['Tür', '\ufffd']);
});

test('no damaged item costs the device anything that it had', async () => {
  const keys = fc.constantFrom(...Object.keys(shelfV1));
  await fc.assert(
    fc.asyncProperty(fc.dictionary(keys, fc.jsonValue({ maxDepth: 2 })), async (items) => {
      const device = testDevice(new MemoryBackend(shelfV1));
      const before = await itemsOn(device);
      await importAll(device.store, fileOf(items)).catch((error) => {
        if (!(error instanceof Problem)) throw error;
      });
      expect(await itemsOn(device)).toMatchObject(before);
    }),
  );
});
