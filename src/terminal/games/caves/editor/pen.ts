import { type Direction, STEP } from '../../../../engine/grid.ts';
import type { Editor } from '../../../../games/caves/editor/editor.ts';
import { chooseByDigit } from '../../../../games/caves/editor/edits.ts';
import { LEAP } from '../../../../games/caves/editor/keys.ts';
import type { Key } from '../../../input.ts';
import type { MapView } from './map-view.ts';

const JUMP_KEYS: Readonly<Record<string, Direction>> = {
  PageUp: 'up',
  PageDown: 'down',
  Home: 'left',
  End: 'right',
};

/** Draws with the keyboard. No key has to be held down. */
export class Pen {
  /** A Shift+arrow stroke lasts until any other key, since releases may not be reported. */
  isShifting = false;
  readonly #mapView: MapView;

  constructor(mapView: MapView) {
    this.#mapView = mapView;
  }

  /** Handles a key that moves the cursor or draws. Returns false for any other key. */
  take(editor: Editor, { code, shift, ctrl, action }: Key): boolean {
    const arrow = code.startsWith('Arrow') ? (code.slice(5).toLowerCase() as Direction) : undefined;
    const direction = arrow ?? JUMP_KEYS[code];
    const digit = ctrl ? undefined : /^Digit(\d)$/.exec(code)?.[1];
    if (!direction || !shift) this.endShifting(editor);
    if (direction) {
      if (shift && !editor.anchor) {
        editor.press();
        this.isShifting = true;
      }
      const { x, y } = STEP[direction];
      const distance = ctrl || !arrow || this.#mapView.isWhole ? LEAP : 1;
      editor.moveTo({ x: editor.cursor.x + x * distance, y: editor.cursor.y + y * distance });
      this.#mapView.reveal();
    } else if (code === 'Space' || code === 'Enter') {
      if (action === 'press') this.#tap(editor, code);
    } else if (code === 'Escape' && (editor.anchor ?? editor.selection)) {
      if (editor.anchor) editor.cancel();
      else editor.select(undefined);
    } else if (digit) {
      this.lift(editor);
      chooseByDigit(editor, Number(digit));
    } else {
      return false;
    }
    return true;
  }

  /** One tap begins a stroke and the next ends it. With the pencil, Space draws a single cell. */
  #tap(editor: Editor, code: string): void {
    const { tool, anchor } = editor;
    const isInstant = tool === 'fill' || tool === 'pick' || (tool === 'pencil' && code === 'Space');
    this.#mapView.reveal();
    if (this.#mapView.isWhole) return this.#mapView.zoom();
    if (!anchor) editor.press();
    if (anchor ?? isInstant) editor.release();
  }

  endShifting(editor: Editor): void {
    if (this.isShifting) editor.release();
    this.isShifting = false;
  }

  /** Ends the stroke: a pencil line is kept, and an unfinished shape is cancelled. */
  lift(editor: Editor): void {
    this.endShifting(editor);
    if (editor.tool === 'pencil') editor.release();
    else editor.cancel();
  }
}
