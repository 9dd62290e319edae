import { type Direction, type Point, STEP } from '../../../../engine/grid.ts';
import type { Editor } from '../../../../games/caves/editor/editor.ts';
import { wholeOf } from '../../../../games/caves/editor/pictures.ts';
import { type Area as Part, holds } from '../../../../games/caves/editor/shapes.ts';
import { SPACE } from '../../../../games/caves/elements.ts';
import type { DraftEditor } from '../../../../play/games/caves/draft-editor.ts';
import type { Area } from '../../../canvas.ts';
import { SOFT, type Style } from '../../../colours.ts';
import type { Mouse } from '../../../input.ts';
import { drawCells, drawWhole, fits, follow, sightOf } from '../map.ts';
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

/** The part of the cave that is in sight, and the mouse on it. */
export class MapView {
  /** Whether a cave that does not fit is shown small, to find a place in it. */
  isWhole = false;
  /** Whether some of the cave was out of sight in the last picture. */
  scrolls = false;
  readonly #draftEditor: DraftEditor;
  readonly #handOver: (editor: Editor) => void;
  #camera: Part = { x: 0, y: 0, width: 1, height: 1 };
  /** How far from the edges the next picture must have the cursor, if it must show it at all. */
  #margin: number | undefined = 0;

  /** `handOver` ends what the keyboard was drawing, before the mouse moves the cursor. */
  constructor(draftEditor: DraftEditor, handOver: (editor: Editor) => void) {
    this.#draftEditor = draftEditor;
    this.#handOver = handOver;
  }

  zoom(): void {
    this.isWhole = !this.isWhole;
    this.reveal(0.5);
  }

  reveal(margin = 0.15): void {
    this.#margin = margin;
  }

  /** Moves the view, by half of itself unless told how far. */
  pan(direction: Direction, cells?: number): void {
    const { x, y, width, height } = this.#camera;
    const step = STEP[direction];
    const far = cells ?? (step.x ? width : height) >> 1;
    this.#camera = { width, height, x: x + step.x * far, y: y + step.y * far };
  }

  draw(area: Area): void {
    const { editor } = this.#draftEditor;
    const { picture, cursor } = editor;
    const bounds = wholeOf(picture);
    this.scrolls = !fits(area, picture);
    this.isWhole &&= this.scrolls;
    if (this.isWhole) return this.#drawWhole(area, bounds);

    const sight = { ...this.#camera, ...sightOf(area, picture) };
    this.#camera = follow(
      sight,
      bounds,
      this.#margin === undefined ? undefined : cursor,
      this.#margin,
    );
    this.#margin = undefined;
    const field = drawCells(area, picture, this.#camera, draftTileOf, (cell) =>
      highlightOf(editor, cell, area.hasColour),
    );
    // Without it, empty cells at the edge of a cave could not be told from the page.
    if (fits(area.inset(1), picture)) field.inset(-1).frame(SOFT);
    field.onMouse((mouse) => this.#point(field, mouse));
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

  #point(field: Area, { action, x, y }: Mouse): void {
    if (action === 'wheel-up' || action === 'wheel-down') {
      return this.pan(action === 'wheel-up' ? 'up' : 'down', WHEEL_CELLS);
    }
    const cell = { x: this.#camera.x + ((x - field.left) >> 1), y: this.#camera.y + y - field.top };
    this.#draftEditor.work((editor) => {
      this.#handOver(editor);
      if (action === 'other-button') {
        editor.cancel();
        if (editor.tool === 'select' || editor.tool === 'pick') return editor.select(undefined);
      }
      editor.moveTo(cell);
      // A click ends a shape that a key has begun.
      if (action === 'down' && !editor.anchor) editor.press();
      if (action === 'other-button') editor.press(SPACE);
      if (action === 'up' || action === 'other-button') editor.release();
    });
    if (action === 'drag') this.reveal(0);
  }
}
