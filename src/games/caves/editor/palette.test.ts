import { expect, test } from 'vitest';
import { range } from '../../../engine/grid.ts';
import { loadMessages } from '../../../i18n/messages.ts';
import * as E from '../elements/all.ts';
import { elementNamed, nameOf } from '../elements/names.ts';
import { caveOf } from '../files/build.ts';
import { readSet, writeSet } from '../files/set.ts';
import { newCave, standIn, withPicture, withRuleSet } from './caves.ts';
import { draftOf } from './draft.ts';
import { Editor } from './editor.ts';
import { chooseEntry, EDITS } from './edits.ts';
import { elementName } from './names.ts';
import { groupOf, paletteOf } from './palette.ts';
import { mirrored } from './pictures.ts';
import { setOf } from './sets.ts';

const ALL = range(E.ROWS.length).filter((element) => element !== E.NOTHING);
const blank = withRuleSet(newCave('All'), 'community');

test('the palette reaches every element, group by group', () => {
  const editor = new Editor({ cave: blank, wantsAll: false });
  const reached = new Set();
  do {
    for (const entry of paletteOf('community', groupOf(editor.element, 'community'))) {
      editor.choose(entry);
      while (!reached.has(editor.element)) {
        reached.add(editor.element);
        chooseEntry(editor, entry);
      }
    }
    EDITS.group(editor);
  } while (editor.element !== E.SPACE);
  expect([...reached].sort((one, other) => one - other)).toEqual(ALL);
});

test('every element has a name, and each that a player has to learn has a line', async () => {
  const { format, find } = await loadMessages('caves');
  expect(ALL.map((each) => format(elementName(each, 'community'))).join()).not.toMatch(
    /⟦|element-/,
  );
  const taught = ['ground', 'stones', 'creatures', 'items', 'machines'].flatMap((group) =>
    paletteOf('community', group),
  );
  expect(taught.filter((each) => !find(`${elementName(each, 'community').id}.about`))).toEqual([]);
});

test('a cave of every element is saved as a file that holds the same', () => {
  const cave = withPicture(blank, { width: ALL.length, height: 1, cells: Uint8Array.from(ALL) });
  const saved = readSet(writeSet(setOf(draftOf(cave))));
  expect(caveOf(saved.caves[0]).cells).toBe(cave.cells);
});

test('under the classic rules, each element has a stand-in', () => {
  expect(Math.max(...ALL.map((each) => standIn('classic', each)))).toBeLessThan(E.FIREFLY);
  expect([E.NUT, E.ACID, E.BOMB].map((each) => standIn('classic', each))).toEqual([
    E.STONE,
    E.EARTH,
    E.EXPLOSIVE,
  ]);
});

test('a mirror turns slopes and belts', () => {
  const cells = Uint8Array.from(['WALLSLOPEDUPRIGHT', 'CONVEYORLEFT'], elementNamed);
  const image = (axis) => Array.from(mirrored({ width: 2, height: 1, cells }, axis).cells, nameOf);
  expect(image('x')).toEqual(['CONVEYORRIGHT', 'WALLSLOPEDUPLEFT']);
  expect(image('y')).toEqual(['WALLSLOPEDDOWNRIGHT', 'CONVEYORLEFT']);
});
