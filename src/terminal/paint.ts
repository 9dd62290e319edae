import { BLANK, type Canvas } from './canvas.ts';
import { isSameStyle, sequenceOf } from './colours.ts';
import { toAscii } from './text.ts';

/** The output that turns the frame `before` into `after`. Only changed cells are written. */
export function repaint(before: Canvas | undefined, after: Canvas): string {
  const { width, height, cells, display } = after;
  const old = before?.width === width && before.height === height ? before.cells : undefined;
  let output = old ? '' : '\u001b[0m\u001b[2J';
  let currentStyle = '';
  let cursor = -1;
  cells.forEach((cell, at) => {
    const oldCell = old?.[at] ?? BLANK;
    if (cell === oldCell || cell.width === 0) return;
    if (cell.text === oldCell.text && isSameStyle(cell.style, oldCell.style)) return;
    const style = sequenceOf(cell.style, display.depth);
    if (cell.text === oldCell.text && style === sequenceOf(oldCell.style, display.depth)) return;
    if (at !== cursor || at % width === 0) {
      output += `\u001b[${Math.floor(at / width) + 1};${(at % width) + 1}H`;
    }
    if (style !== currentStyle) output += currentStyle = style;
    output += display.ascii ? toAscii(cell) : cell.text;
    // Terminals disagree on how far a wide character moves the cursor, so reposition it.
    cursor = cell.width === 1 ? at + 1 : -1;
  });
  return output;
}
