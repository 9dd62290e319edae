import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Note } from '../../engine/replay.ts';
import type { Stage } from '../../play/stage.ts';
import { type CellArea, cellFinderOf } from '../games/cell-areas.ts';
import { colour } from '../theme.ts';
import { useCanvas } from '../ui/canvas.ts';
import './remarks.css';

export interface RemarksProps {
  stage: Stage;
  notes: readonly Note[];
}

/** A cell that is narrower than this, in CSS pixels, gets a patch but no number. */
const LEGIBLE_CELL = 13;
/** From this size on, a patch keeps to the cell's corner, and leaves the piece there in sight. */
const LARGE_CELL = 32;

export function shortNumber(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e5) return value.toExponential(0).replace('+', '');
  return String(Number(value.toFixed(size >= 100 ? 0 : size >= 10 ? 1 : 2))).replace(/^0\./, '.');
}

/** Draws each number on a patch, from ivory for the least to orange for the greatest. */
function drawMarks(
  context: CanvasRenderingContext2D,
  marks: [string, number][],
  { element, grid, shown = { x: 0, y: 0, width: grid.width, height: grid.height } }: CellArea,
  isTransposed: boolean,
): void {
  if (!element) return;
  const origin = context.canvas.getBoundingClientRect();
  const box = element.getBoundingClientRect();
  const width = box.width / (isTransposed ? shown.height : shown.width);
  const height = box.height / (isTransposed ? shown.width : shown.height);
  const side = Math.min(width, height);
  const isLarge = side >= LARGE_CELL;
  const [across, down] = isLarge
    ? [Math.min(40, side * 0.66), Math.min(22, side * 0.42)]
    : [side * 0.9, side * 0.9];
  const values = marks.map(([, value]) => value);
  const [least, most] = [Math.min(...values), Math.max(...values)];

  context.save();
  context.scale(devicePixelRatio, devicePixelRatio);
  context.translate(box.x - origin.x, box.y - origin.y);
  context.beginPath();
  context.rect(0, 0, box.width, box.height);
  context.clip();
  context.font = `700 ${Math.max(9, Math.min(14, down * (isLarge ? 0.75 : 0.5)))}px system-ui, sans-serif`;
  context.strokeStyle = colour('black');
  context.lineWidth = 0.5;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  for (const [key, value] of marks) {
    const cell = Number(key);
    if (!(cell >= 0 && cell < grid.width * grid.height)) continue;
    const place = [(cell % grid.width) - shown.x, Math.floor(cell / grid.width) - shown.y];
    const [column = 0, row = 0] = isTransposed ? place.reverse() : place;
    const x = column * width + (isLarge ? across / 2 + 1 : width / 2);
    const y = row * height + (isLarge ? down / 2 + 1 : height / 2);
    const warmth = most > least ? (value - least) / (most - least) : 1;
    context.globalAlpha = isLarge ? 0.95 : 0.6 + 0.3 * warmth;
    context.fillStyle = colour(warmth > 0.66 ? 'orange' : warmth > 0.33 ? 'yellow' : 'ivory');
    context.beginPath();
    context.roundRect(x - across / 2, y - down / 2, across, down, down / 4);
    context.fill();
    if (isLarge) context.stroke();
    context.globalAlpha = 1;
    context.fillStyle = colour('black');
    if (side >= LEGIBLE_CELL) context.fillText(shortNumber(value), x, y + 1, across - 2);
  }
  context.restore();
}

function MarksCanvas({ stage, notes }: RemarksProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const findCells = cellFinderOf(stage.definition.rules.id)!;
  useCanvas(canvas, (context) => {
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    for (const { marks = {}, seat } of notes) {
      const area = findCells(context.canvas.parentElement!, stage, seat);
      drawMarks(context, Object.entries(marks), area, stage.transposed);
    }
  });
  return <canvas ref={canvas} class="bot-marks" aria-hidden="true" />;
}

/** The bots' marks over the cells of a board. It must be a child of the board's `Playfield`. */
export function Marks({ stage, notes }: RemarksProps): VNode | null {
  const hasCells = cellFinderOf(stage.definition.rules.id) !== undefined;
  return hasCells && notes.some(({ marks }) => marks) ? (
    <MarksCanvas stage={stage} notes={notes} />
  ) : null;
}
