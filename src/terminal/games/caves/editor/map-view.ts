import { type Direction, type Point, STEP } from '../../../../engine/grid.ts';
import type { Editor } from '../../../../games/caves/editor/editor.ts';
import { wholeOf } from '../../../../games/caves/editor/pictures.ts';
import { type Area as Part, holds } from '../../../../games/caves/editor/shapes.ts';
import { SPACE } from '../../../../games/caves/elements.ts';
import type { DraftEditor } from '../../../../play/games/caves/draft-editor.ts';
import type { Area } from '../../../canvas.ts';
import { GREY, type Style } from '../../../colours.ts';
import type { Mouse } from '../../../input.ts';
import { drawCells, drawWhole, fits, follow, viewSizeOf } from '../map.ts';
import { draftTileOf } from '../tiles.ts';

const WHEEL_CELLS = 3;

function highlightOf(
  { cursor, selection }: Editor,
  cell: Point,
  hasColour: boolean,
): Style | undefined {
  const isCursor = cell.x === cursor.x && cell.y === cursor.y;
  const isSelected = selection !== undefined && holds(selection, cell);
  if (!isCursor && !isSelected) return undefined;
  if (hasColour) return isCursor ? { bg: 'white', bold: true } : { bg: 'blue' };
  return { inverse: isCursor !== isSelected, underline: isCursor, bold: isCursor };
}

/** The editor's viewport: draws the visible part of the cave and handles the mouse on it. */
export class MapView {
  /** Whether a cave that does not fit is shown zoomed out, for navigating. */
  isWhole = false;
  /** Whether part of the cave was off screen in the last frame. */
  scrolls = false;
  readonly #draftEditor: DraftEditor;
  readonly #endKeyboardStroke: (editor: Editor) => void;
  #camera: Part = { x: 0, y: 0, width: 1, height: 1 };
  /** If set, the next frame scrolls to keep the cursor this far from the edges. */
  #margin: number | undefined = 0;

  /** `endKeyboardStroke` is called before the mouse moves the cursor. */
  constructor(draftEditor: DraftEditor, endKeyboardStroke: (editor: Editor) => void) {
    this.#draftEditor = draftEditor;
    this.#endKeyboardStroke = endKeyboardStroke;
  }

  zoom(): void {
    this.isWhole = !this.isWhole;
    this.reveal(0.5);
  }

  reveal(margin = 0.15): void {
    this.#margin = margin;
  }

  /** Scrolls the view by `cells`, or by half its size. */
  pan(direction: Direction, cells?: number): void {
    const { x, y, width, height } = this.#camera;
    const step = STEP[direction];
    const distance = cells ?? (step.x ? width : height) >> 1;
    this.#camera = { width, height, x: x + step.x * distance, y: y + step.y * distance };
  }

  draw(area: Area): void {
    const { editor } = this.#draftEditor;
    const { picture, cursor } = editor;
    const bounds = wholeOf(picture);
    this.scrolls = !fits(area, picture);
    this.isWhole &&= this.scrolls;
    if (this.isWhole) return this.#drawWhole(area, bounds);

    const viewport = { ...this.#camera, ...viewSizeOf(area, picture) };
    this.#camera = follow(
      viewport,
      bounds,
      this.#margin === undefined ? undefined : cursor,
      this.#margin,
    );
    this.#margin = undefined;
    const field = drawCells(area, picture, this.#camera, draftTileOf, (cell) =>
      highlightOf(editor, cell, area.hasColour),
    );
    // Without a border, empty cells at the cave's edge would look like the background.
    if (fits(area.inset(1), picture)) field.inset(-1).frame(GREY);
    field.onMouse((mouse) => this.#handleMouse(field, mouse));
  }

  #drawWhole(area: Area, bounds: Part): void {
    const { editor } = this.#draftEditor;
    const { cursor } = editor;
    const field = drawWhole(area, editor.picture, bounds, draftTileOf);
    const [across, down] = [bounds.width / field.width, bounds.height / field.height];
    const mark = { bg: 'white', inverse: !area.hasColour, bold: true } as const;
    field.put(Math.floor(cursor.x / across), Math.floor(cursor.y / down), '+', mark);
    field.onMouse(({ action, x, y }) => {
      if (action !== 'down') return;
      editor.moveTo({
        x: Math.floor((x - field.left + 0.5) * across),
        y: Math.floor((y - field.top + 0.5) * down),
      });
      this.zoom();
    });
  }

  #handleMouse(field: Area, { action, x, y }: Mouse): void {
    if (action === 'wheel-up' || action === 'wheel-down') {
      return this.pan(action === 'wheel-up' ? 'up' : 'down', WHEEL_CELLS);
    }
    const cell = { x: this.#camera.x + ((x - field.left) >> 1), y: this.#camera.y + y - field.top };
    this.#draftEditor.work((editor) => {
      this.#endKeyboardStroke(editor);
      if (action === 'other-button') {
        editor.cancel();
        if (editor.tool === 'select' || editor.tool === 'pick') return editor.select(undefined);
      }
      editor.moveTo(cell);
      // A click finishes a shape that was started with the keyboard.
      if (action === 'down' && !editor.anchor) editor.press();
      if (action === 'other-button') editor.press(SPACE);
      if (action === 'up' || action === 'other-button') editor.release();
    });
    if (action === 'drag') this.reveal(0);
  }
}
