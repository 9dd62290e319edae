import { BLANK, type Canvas } from './canvas.ts';
import { isSameStyle, sequenceOf } from './colours.ts';
import { toAscii } from './text.ts';

/** What to write to a terminal that shows `before`, so that it shows `after`: only the changes. */
export function repaint(before: Canvas | undefined, after: Canvas): string {
  const { width, height, cells, display } = after;
  const old = before?.width === width && before.height === height ? before.cells : undefined;
  let output = old ? '' : '\u001b[0m\u001b[2J';
  let pen = '';
  let cursor = -1;
  cells.forEach((cell, at) => {
    const was = old?.[at] ?? BLANK;
    if (cell === was || cell.width === 0) return;
    if (cell.text === was.text && isSameStyle(cell.style, was.style)) return;
    const style = sequenceOf(cell.style, display.depth);
    if (cell.text === was.text && style === sequenceOf(was.style, display.depth)) return;
    if (at !== cursor || at % width === 0) {
      output += `\u001b[${Math.floor(at / width) + 1};${(at % width) + 1}H`;
    }
    if (style !== pen) output += pen = style;
    output += display.ascii ? toAscii(cell) : cell.text;
    // Terminals disagree on how far a wide character moves the cursor, so it is set anew.
    cursor = cell.width === 1 ? at + 1 : -1;
  });
  return output;
}
