import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { range } from '../engine/grid.ts';
import { Problem } from '../engine/phrase.ts';
import { definition as fifteen } from '../games/fifteen/index.ts';
import { solveInStages } from '../games/fifteen/solver/steady.ts';
import { exportAll, importAll, MAX_BACKUP_BYTES } from './backup.ts';
import { deviceOn, MemoryStore } from './fakes.ts';
import backupV1 from './fixtures/backup-v1.json?raw';
import shelfV1 from './fixtures/shelf-v1.json';
import { progressOf, replayOfBest } from './progress.ts';
import { recordsOf } from './records.ts';
import { gamesUnderWay } from './saves.ts';
import { Table } from './table.ts';
import { shuffleAbout } from './testing/playing.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const bytes = (text) => new TextEncoder().encode(text);
const carry = async (from, to) => importAll(to.shelf, bytes((await exportAll(from.shelf)).text));
const itemsOn = async ({ shelf }) => Object.fromEntries((await shelf.readAll(() => true)).items);
const fileOf = (items) => bytes(JSON.stringify({ format: 'octet-backup', version: 1, items }));

/** Wins one and the same board of 3 × 3, after some idle moves to and fro. */
async function win(device, detours) {
  const table = await Table.open(fifteen, device);
  table.start({ ...table.choice, setup: { size: 3, deal: 'random' } }, 'backup');
  const { session } = table;
  const path = solveInStages(session.view.tiles);
  const blank = session.view.tiles.indexOf(0);
  for (const cell of [...Array.from({ length: detours }, () => [path[0], blank]).flat(), ...path]) {
    session.send({ kind: 'point', phase: 'tap', x: cell % 3, y: Math.floor(cell / 3) });
    await vi.advanceTimersByTimeAsync(10);
  }
  table.close();
  return session.view.moves;
}

test('a file of format 1 brings everything to an empty device, and a second time nothing', async () => {
  const [old, fresh] = [deviceOn(new MemoryStore(shelfV1)), deviceOn()];
  const { added } = await importAll(fresh.shelf, bytes(backupV1));
  expect(added).toBe(Object.keys(shelfV1).length);
  expect(await itemsOn(fresh)).toEqual(await itemsOn(old));
  expect(await importAll(fresh.shelf, bytes(backupV1))).toEqual({ added: 0, kept: 0, damaged: 0 });
});

test('the records of two devices become one, however often they go to and fro', async () => {
  const [phone, desk] = [deviceOn(), deviceOn()];
  const moves = [await win(phone, 2), await win(desk, 0), await win(phone, 1)];
  for (let round = 0; round < 2; round++) {
    await carry(desk, phone);
    await carry(phone, desk);
  }
  for (const { shelf } of [phone, desk]) {
    const [sheet, ...others] = await recordsOf(shelf, 'fifteen');
    expect([sheet.played, sheet.bests[0].value, others]).toEqual([3, moves[1], []]);
    expect(progressOf(sheet)).toMatchObject({ values: moves, heights: [0, 1, 0.5] });
    expect((await replayOfBest(shelf, 'fifteen', sheet.bests[0])).log).toHaveLength(moves[1]);
    expect(await shelf.keys('best/')).toHaveLength(1);
  }
});

const deckNamed = (name, word = 'uno') => ({
  name,
  pairs: range(6).map((n) => [word + n, `${n}`]),
});

async function begun(device) {
  const table = await Table.open(fifteen, device);
  table.sit();
  shuffleAbout(table);
  return table;
}

test("a device keeps its own deck and settings, and gains the other's", async () => {
  const here = deviceOn();
  await here.shelf.write({ 'deck/Numbers': deckNamed('Numbers') });
  await here.settings.change(() => ({ theme: 'contrast' }));
  for (let round = 0; round < 2; round++) await importAll(here.shelf, bytes(backupV1));
  const items = await itemsOn(here);
  expect(items['deck/Numbers']).toEqual(deckNamed('Numbers'));
  expect(items['deck/Numbers (2)'].name).toBe('Numbers (2)');
  expect(await here.shelf.keys('deck/')).toHaveLength(2);
  expect(items.settings).toMatchObject({ theme: 'contrast', sound: false, prefs: { fifteen: {} } });
});

test('a second deck with the longest name gets a number that fits', async () => {
  const [here, name] = [deviceOn(), 'n'.repeat(66)];
  await here.shelf.write({ [`deck/${name}`]: deckNamed(name) });
  const file = fileOf({ [`deck/${name}`]: deckNamed(name, 'eins') });
  for (let round = 0; round < 2; round++) await importAll(here.shelf, file);
  expect(await here.shelf.keys('deck/')).toEqual([name, `${'n'.repeat(62)} (2)`]);
});

test('a deck whose name differs from another only in case gets a number', async () => {
  const { shelf } = deviceOn();
  await shelf.write({ 'deck/birds': deckNamed('birds') });
  const file = fileOf({ 'deck/Birds': deckNamed('Birds', 'eins') });
  for (let round = 0; round < 2; round++) await importAll(shelf, file);
  expect(await shelf.keys('deck/')).toEqual(['birds', 'Birds (2)']);
});

test('where both devices have a game under way, both games are kept', async () => {
  const [here, there] = [deviceOn(), deviceOn()];
  const [own, other] = [await begun(here), await begun(there)];
  const [ownSeed, otherSeed] = [own.session.seed, other.session.seed];
  expect(await carry(there, here)).toEqual({ added: 1, kept: 1, damaged: 0 });
  expect(await carry(there, here)).toEqual({ added: 0, kept: 0, damaged: 0 });
  await own.resumeUnfinished(own.unfinished.keys[0]);
  expect(own.session.seed).toBe(otherSeed);
  expect(await own.unfinished.list()).toMatchObject([{ replay: { seed: ownSeed } }]);
});

test('a game that is open during an import does not write over the imported one', async () => {
  const [here, there] = [deviceOn(), deviceOn()];
  const { seed } = (await begun(there)).session;
  const open = await Table.open(fifteen, here);
  open.sit();
  await carry(there, here);
  open.close();
  expect(await gamesUnderWay(here.shelf)).toEqual(['fifteen']);
  expect((await Table.open(fifteen, here)).session.seed).toBe(seed);
});

test('an export holds no token of an online seat', async () => {
  const { text } = await exportAll(deviceOn(new MemoryStore(shelfV1)).shelf);
  expect(JSON.stringify(shelfV1)).toContain('token');
  expect(text).not.toContain('token');
});

test('an export fails where there is nothing, or nothing can be read', async () => {
  await expect(exportAll(deviceOn().shelf)).rejects.toMatchObject({ id: 'nothing-to-export' });
  const store = new MemoryStore(shelfV1);
  store.failure = { name: 'UnknownError', ofReads: true };
  await expect(exportAll(deviceOn(store).shelf)).rejects.toMatchObject({ id: 'data-unreadable' });
});

test('an import that cannot be stored fails', async () => {
  const store = new MemoryStore();
  store.failure = { name: 'QuotaExceededError' };
  await expect(importAll(deviceOn(store).shelf, bytes(backupV1))).rejects.toMatchObject({
    id: 'data-unwritable',
  });
});

test('junk of any kind counts as damaged, and the rest imports whole', async () => {
  const keys = [...Object.keys(shelfV1), 'known/pegs', 'save/chess', 'what/ever'];
  const junk = Object.fromEntries(keys.map((key) => [key, 5]));
  const device = deviceOn();
  const tally = await importAll(device.shelf, fileOf({ ...junk, 'deck/b': deckNamed('b') }));
  expect(tally).toEqual({ added: 1, kept: 0, damaged: keys.length });
  expect(await device.shelf.keys('')).toEqual(['deck/b']);
});

test("a device's own junk gives way to a sound save, and is set aside", async () => {
  const here = deviceOn();
  await here.shelf.write({ 'save/fifteen': 'junk' });
  await importAll(here.shelf, bytes(backupV1));
  expect((await Table.open(fifteen, here)).session.view.moves).toBe(3);
  expect(await here.shelf.keys('aside/save/fifteen/')).toHaveLength(1);
});

test.each([
  ['backup-cut-off', bytes(backupV1.slice(0, 900))],
  ['not-a-backup', bytes('{"format": "other", "version": 1}')],
  ['not-a-backup', new Uint8Array()],
  ['backup-newer', bytes('{"format": "octet-backup", "version": 2}')],
  ['backup-too-many', bytes(`{"format":"octet-backup","items":{"a":[${'{},'.repeat(6e6)}0]}}`)],
  ['backup-too-many', fileOf(Object.fromEntries(range(30_000).map((n) => [`deck/${n}`, {}])))],
  ['backup-too-large', new Uint8Array(MAX_BACKUP_BYTES + 1)],
])('%s is told, and changes nothing', async (id, file) => {
  const store = new MemoryStore();
  await expect(importAll(deviceOn(store).shelf, file)).rejects.toMatchObject({ id });
  expect(store.texts.size).toBe(0);
});

test('a file saved with a BOM or as UTF-16 reads alike', async () => {
  for (const encoding of ['utf8', 'utf16le']) {
    const file = Buffer.from(`\ufeff${backupV1.replaceAll('\n', '\r\n')}`, encoding);
    expect((await importAll(deviceOn().shelf, file)).added).toBe(Object.keys(shelfV1).length);
  }
});

test('letters are never imported garbled, and come in once their encoding is named', async () => {
  const { shelf } = deviceOn();
  const file = Buffer.from(
    Buffer.from(fileOf({ 'deck/Tür': deckNamed('Tür') })).toString(),
    'latin1',
  );
  await expect(importAll(shelf, file)).rejects.toMatchObject({ id: 'backup-garbled' });
  await importAll(shelf, file, 'latin1');
  await importAll(shelf, fileOf({ 'deck/\ufffd': deckNamed('\ufffd') }));
  expect(await shelf.keys('deck/')).toEqual(['Tür', '\ufffd']);
});

test('no damaged item costs the device anything that it had', async () => {
  const keys = fc.constantFrom(...Object.keys(shelfV1));
  await fc.assert(
    fc.asyncProperty(fc.dictionary(keys, fc.jsonValue({ maxDepth: 2 })), async (items) => {
      const device = deviceOn(new MemoryStore(shelfV1));
      const before = await itemsOn(device);
      await importAll(device.shelf, fileOf(items)).catch((error) => {
        if (!(error instanceof Problem)) throw error;
      });
      expect(await itemsOn(device)).toMatchObject(before);
    }),
  );
});
