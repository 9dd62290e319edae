import type { DOMAttributes } from 'preact';
import { cellAt, type Point } from '../../../../engine/grid.ts';
import { SPACE } from '../../../../games/caves/elements.ts';
import type { DraftEditor } from '../../../../play/games/caves/draft-editor.ts';
import { preventFling } from '../../../devices/pointer.ts';
import type { Camera } from './camera.ts';

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
const WHEEL_PIXELS_TO_DOUBLE = 300;
/** A touchpad pinch arrives as a wheel event with Ctrl, in much smaller steps. */
const PINCH_PIXELS_TO_DOUBLE = 70;
const PIXELS_IN_A_LINE = 30;

function surfaceOf(event: Event): Element {
  return event.currentTarget as Element;
}

function pointOf(event: MouseEvent): Point {
  const { left, top } = surfaceOf(event).getBoundingClientRect();
  return {
    x: (event.clientX - left) * devicePixelRatio,
    y: (event.clientY - top) * devicePixelRatio,
  };
}

/**
 * One pointer draws; with the right button it erases, and with Alt it picks an element. Two
 * fingers, the middle button or a drag that starts outside the cave move the view.
 */
export function gesturesOf(
  draftEditor: DraftEditor,
  camera: Camera,
  isHand: () => boolean,
): DOMAttributes<HTMLDivElement> {
  const pointers = new Map<number, Point>();
  let isDrawing = false;

  const down = (event: PointerEvent): void => {
    const point = pointOf(event);
    const cell = camera.cellAt(point);
    surfaceOf(event).setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, point);
    const isOnCave = cellAt(draftEditor.editor.cave, cell) !== undefined;
    isDrawing = pointers.size === 1 && isOnCave && event.button !== MIDDLE_BUTTON && !isHand();
    draftEditor.work((editor) => {
      // A second finger cancels what the first has drawn.
      editor.cancel();
      if (!isDrawing) return;
      editor.moveTo(cell);
      if (event.altKey) editor.take('pick');
      editor.press(event.button === RIGHT_BUTTON ? SPACE : undefined);
    });
  };

  const panAndPinch = (id: number, from: Point, to: Point): void => {
    const other = [...pointers].find(([each]) => each !== id)?.[1];
    const share = other ? 0.5 : 1;
    camera.pan((to.x - from.x) * share, (to.y - from.y) * share);
    if (!other) return;
    const span = ({ x, y }: Point): number => Math.hypot(x - other.x, y - other.y) || 1;
    camera.zoom(span(to) / span(from), { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
  };

  const move = (event: PointerEvent): void => {
    const point = pointOf(event);
    const last = pointers.get(event.pointerId);
    if (last) pointers.set(event.pointerId, point);
    if (last && !isDrawing) return panAndPinch(event.pointerId, last, point);
    const cell = camera.cellAt(point);
    const { cursor } = draftEditor.editor;
    if (cell.x === cursor.x && cell.y === cursor.y) return;
    draftEditor.work((editor) => editor.moveTo(cell));
    const isOutside = document.elementFromPoint(event.clientX, event.clientY) !== surfaceOf(event);
    if (isDrawing && isOutside) camera.reveal(draftEditor.editor.cursor);
  };

  const up = ({ pointerId, type }: PointerEvent): void => {
    if (!pointers.delete(pointerId) || !isDrawing) return;
    isDrawing = false;
    draftEditor.work((editor) => (type === 'pointerup' ? editor.release() : editor.cancel()));
  };

  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    const unit = event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : PIXELS_IN_A_LINE;
    const [dx, dy] = [-event.deltaX * unit, -event.deltaY * unit];
    if (event.shiftKey || dx !== 0) return camera.pan(dx * devicePixelRatio, dy * devicePixelRatio);
    const isPinch = event.ctrlKey && Math.abs(dy) < PINCH_PIXELS_TO_DOUBLE;
    const doublings = dy / (isPinch ? PINCH_PIXELS_TO_DOUBLE : WHEEL_PIXELS_TO_DOUBLE);
    camera.zoom(2 ** doublings, pointOf(event));
  };

  return {
    onPointerDown: down,
    onPointerMove: move,
    onPointerUp: up,
    onPointerCancel: up,
    onWheel: wheel,
    onContextMenu: (event) => event.preventDefault(),
    onTouchMove: preventFling,
  };
}
