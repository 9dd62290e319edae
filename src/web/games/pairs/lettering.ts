/** In ems. A wider word is broken, since it would otherwise shrink too much to read. */
const MAX_WORD_WIDTH = 12;
const LINE_HEIGHT = 1.1;

const measuringContext = new OffscreenCanvas(1, 1).getContext('2d')!;
measuringContext.font = `700 100px ${getComputedStyle(document.body).fontFamily}`;

function emsOf(text: string): number {
  return measuringContext.measureText(text).width / 100;
}

// The first measurement also loads the font, so it is done now and not on the first card.
const SPACE = emsOf(' ');

/** How many lines the words need at this width. A break inside a word may waste a letter. */
function linesOf(words: readonly number[], width: number): number {
  let [lines, used] = [0, Infinity];
  for (const word of words) {
    used += SPACE + word;
    if (used <= width) continue;
    for (lines++, used = word; used > width; used -= width - 1) lines++;
  }
  return lines;
}

/**
 * A CSS expression, in container units, for the largest font size at which a text fits a card of
 * any shape. It takes the best of all the ways to break the text into lines.
 */
export function fontSizeOf(text: string): string {
  const words = text.split(' ').map(emsOf);
  const candidates: string[] = [];
  let width = Math.max(1, Math.min(MAX_WORD_WIDTH, Math.max(...words)));
  for (let fewest = Infinity; fewest > 1; width += 0.5) {
    const lines = linesOf(words, width);
    if (lines < fewest) candidates.push(`min(88cqw / ${width}, 86cqh / ${lines * LINE_HEIGHT})`);
    fewest = Math.min(fewest, lines);
  }
  return `min(36cqh, 28cqw, max(${candidates.join()}))`;
}
