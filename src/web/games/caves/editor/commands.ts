import { lookUp } from '../../../../engine/definition.ts';
import { type Direction, type Point, STEP } from '../../../../engine/grid.ts';
import type { Editor } from '../../../../games/caves/editor/editor.ts';
import { chooseByDigit } from '../../../../games/caves/editor/edits.ts';
import { commandFor, KEYS, LEAP, spellKey } from '../../../../games/caves/editor/keys.ts';
import type { Messages } from '../../../../i18n/messages.ts';
import type { DraftEditor } from '../../../../play/games/caves/draft-editor.ts';
import { isForControl, latinKey } from '../../../devices/keyboard.ts';
import { useWindowEvent } from '../../../ui/hooks.ts';
import type { Camera } from './camera.ts';

export type Command = keyof typeof KEYS | 'new' | 'duplicate' | 'set' | 'save-map' | 'leave';
export type RunCommand = (command: string) => void;

export function keyName({ find }: Messages, command: string): string | undefined {
  const key = lookUp<string>(KEYS, command);
  return key && (find(`key-${key}`) ?? spellKey(key));
}

export function commandOf(event: KeyboardEvent): Command | undefined {
  const key = (event.ctrlKey || event.metaKey ? '^' : '') + latinKey(event);
  return key === '^z' && event.shiftKey ? 'redo' : commandFor(key);
}

/**
 * Space or Enter acts as the mouse button: hold it while moving with the arrows, or press it once
 * at each end of a shape. Shift+arrow also draws.
 */
export function useEditorKeys(
  draftEditor: DraftEditor,
  camera: Camera,
  runCommand: RunCommand,
  onMap: () => void,
): void {
  const moveCursor = (editor: Editor, { x, y }: Point, event: KeyboardEvent): void => {
    const steps = event.ctrlKey || event.metaKey ? LEAP : 1;
    if (event.shiftKey && !editor.anchor) editor.press();
    editor.moveTo({ x: editor.cursor.x + x * steps, y: editor.cursor.y + y * steps });
    camera.reveal(editor.cursor);
  };

  const handleKey = (editor: Editor, event: KeyboardEvent): boolean => {
    const { key, code, repeat } = event;
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
    const command = commandOf(event);
    if (key.startsWith('Arrow')) {
      moveCursor(editor, STEP[key.slice(5).toLowerCase() as Direction], event);
    } else if (key === ' ' || key === 'Enter') {
      if (!repeat) editor[editor.anchor ? 'release' : 'press']();
    } else if (key === 'Escape' && (editor.anchor ?? editor.selection)) {
      if (editor.anchor) editor.cancel();
      else editor.select(undefined);
    } else if (digit && !command && !event.ctrlKey && !event.metaKey) {
      chooseByDigit(editor, Number(digit));
    } else {
      return false;
    }
    return true;
  };

  useWindowEvent('keydown', (event) => {
    if (event.altKey || isForControl(event) || document.querySelector('dialog[open]')) return;
    let isHandled = false;
    draftEditor.work((editor) => (isHandled = handleKey(editor, event)));
    const command = isHandled ? undefined : commandOf(event);
    if (isHandled || command) event.preventDefault();
    if (isHandled) onMap();
    else if (command && !(event.repeat && event.key === 'Escape')) runCommand(command);
  });

  useWindowEvent('keyup', ({ key }) => {
    const { anchor, cursor, tool } = draftEditor.editor;
    if (!anchor || ![' ', 'Enter', 'Shift'].includes(key)) return;
    const hasTwoEnds = tool !== 'pencil' && tool !== 'fill' && tool !== 'pick';
    const waits = hasTwoEnds && anchor.x === cursor.x && anchor.y === cursor.y;
    if (!waits) draftEditor.work((editor) => editor.release());
  });
}
