import { ruleSetOf } from '../cave.ts';
import type { Element } from '../elements.ts';
import type { Editor } from './editor.ts';
import { entryFor, type Group, groupOf, groupsOf, nextVariant, paletteOf } from './palette.ts';
import { wholeOf } from './pictures.ts';

/** The commands that need nothing but an editor. */
export const EDITS: Partial<Record<string, (editor: Editor) => void>> = {
  undo: (editor) => editor.undo(),
  redo: (editor) => editor.redo(),
  'select-all': (editor) => editor.select(wholeOf(editor.cave)),
  copy: (editor) => editor.copy(),
  cut(editor) {
    editor.copy();
    if (editor.selection) editor.remove();
  },
  paste: (editor) => editor.paste(),
  remove: (editor) => editor.remove(),
  'mirror-x': (editor) => editor.mirror('x'),
  'mirror-y': (editor) => editor.mirror('y'),
  earlier: (editor) => browse(editor, -1),
  later: (editor) => browse(editor, 1),
  group(editor) {
    const ruleSet = ruleSetOf(editor.cave);
    const groups = groupsOf(ruleSet);
    chooseGroup(editor, groups[groups.indexOf(groupOf(editor.element, ruleSet)) + 1] ?? 'common');
  },
};

/** The palette shows the group of the element in use, so this chooses a group's first. */
export function chooseGroup(editor: Editor, group: Group): void {
  const ruleSet = ruleSetOf(editor.cave);
  if (group !== groupOf(editor.element, ruleSet)) editor.choose(paletteOf(ruleSet, group)[0]!);
}

/** An entry that is chosen again goes on to its next variant. A creature turns, for example. */
export function chooseEntry(editor: Editor, entry: Element): void {
  editor.choose(entryFor(editor.element) === entry ? nextVariant(editor.element) : entry);
}

/** The digits stand for the first ten entries, as they lie on a keyboard. */
export function chooseByDigit(editor: Editor, digit: number): void {
  chooseEntry(editor, paletteOf(ruleSetOf(editor.cave))[(digit + 9) % 10]!);
}

function browse(editor: Editor, by: number): void {
  const palette = paletteOf(ruleSetOf(editor.cave));
  editor.choose(palette.at((palette.indexOf(entryFor(editor.element)) + by) % palette.length)!);
}
