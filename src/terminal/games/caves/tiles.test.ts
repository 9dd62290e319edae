import { expect, test } from 'vitest';
import { range } from '../../../engine/grid.ts';
import * as E from '../../../games/caves/elements/all.ts';
import { legibleColours } from '../../../games/caves/legible-colours.ts';
import { Looks } from './looks.ts';
import { draftTileOf, tileOf } from './tiles.ts';

/** The stages of a blast, a fuse and the like share a tile, and so do things at rest and falling. */
const VARIED = /slope|key|door|^belt$|growing-steel/;
const distinct = range(E.ROWS.length).filter(
  (each) =>
    !E.isFalling(each) &&
    ![E.START, E.HIDDEN_EXIT, E.OPEN_HIDDEN_EXIT].includes(each) &&
    (E.variantOf(each) === 0 || E.isCreature(each) || VARIED.test(E.pictureNameOf(each))),
);
const drafted = [...distinct, E.HIDDEN_EXIT, E.FALLING_STONE, E.FALLING_DIAMOND];

test.each(['shape', 'mono', 'rich'])('no two elements have the same %s', (form) => {
  const forms = drafted.map((each) => draftTileOf(each)[form]);
  expect(forms.filter((each, index) => forms.indexOf(each) < index)).toEqual([]);
});

test('a cave is drawn in its own colours and disguises', () => {
  const colours = [0, 0, 0x0000ff, 0, 0, 0, 0];
  const looks = new Looks({ colours, physics: { extras: { earthLooks: 'DIRT2' } } });
  expect(looks.ofCell(E.EARTH, {})).toMatchObject({
    shape: tileOf(E.OTHER_EARTH).shape,
    style: { bg: { rgb: legibleColours({ colours }).earth, of256: 61 } },
  });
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
