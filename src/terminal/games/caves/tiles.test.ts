import { expect, test } from 'vitest';
import { range } from '../../../engine/grid.ts';
import { EDITOR_ELEMENTS } from '../../../games/caves/cave.ts';
import * as E from '../../../games/caves/elements/all.ts';
import { draftTileOf, tileOf } from './tiles.ts';

const offered = [...new Set([...EDITOR_ELEMENTS.classic, ...EDITOR_ELEMENTS.community])];
const inPlay = [
  ...range(E.HIDDEN_EXIT),
  E.LIT_EXPLOSIVE,
  E.PLAYER,
  E.OPEN_EXIT,
  E.BLAST,
  E.DIAMOND_BLAST,
];

test.each(['shape', 'mono', 'rich'])('no two elements have the same %s', (form) => {
  expect(new Set(offered.map((each) => draftTileOf(each)[form])).size).toBe(offered.length);
  expect(new Set(inPlay.map((each) => tileOf(each)[form])).size).toBe(inPlay.length);
});

test('every element fills two columns in ASCII, on a ground of its own', () => {
  for (const element of range(E.SYMBOLS.length)) {
    expect(tileOf(element)).toMatchObject({
      shape: expect.stringMatching(/^[ -~]{2}$/),
      style: { bg: expect.any(String) },
    });
  }
});

test('a hidden exit passes for steel, except in the editor', () => {
  expect(tileOf(E.HIDDEN_EXIT)).toBe(tileOf(E.STEEL));
  expect(tileOf(E.OPEN_HIDDEN_EXIT)).toBe(tileOf(E.STEEL));
  expect(draftTileOf(E.HIDDEN_EXIT)).not.toEqual(draftTileOf(E.STEEL));
});
