import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { expect, test } from 'vitest';
import { range } from '../../engine/grid.ts';
import { BLAST, elementsOf, ROWS, STONE, SYMBOLS, symbolsOf } from './elements/all.ts';
import { elementNamed, MARKED, nameOf } from './elements/names.ts';
import { UNCHANGED } from './world.ts';

test('every element has a name and a symbol of its own, and fits in a cell', () => {
  const all = range(ROWS.length);
  expect(ROWS.length).toBeLessThan(UNCHANGED);
  expect(all.map((element) => elementNamed(nameOf(element)))).toEqual(all);
  expect([...elementsOf(symbolsOf(all))]).toEqual(all);
});

test('the symbols in stored caves keep their meaning', () => {
  expect(SYMBOLS.slice(0, 44)).toBe(' .wWrdNPXbBcCoOqQaMsxveHRDn!@Yh1234567890{|}');
  const meanings = ROWS.slice(0, 232).map(({ symbol, name }) => symbol + name);
  expect(bytesToHex(sha256(utf8ToBytes(meanings.join()))).slice(0, 12)).toBe('95b8aabfa07a');
});

test('files may name an element in old ways, and as marked', () => {
  expect(['explosion3s', 'SCANN_BOULDER', 'EXPLOSION0', 'SCANN_WALL'].map(elementNamed)).toEqual([
    BLAST + 2,
    STONE + MARKED,
    BLAST + MARKED,
    undefined,
  ]);
});
