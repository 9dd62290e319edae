import { type Span, spansWidth } from './canvas.ts';
import { wordsOf, wrap } from './text.ts';

export type Line = readonly Span[];

/** Packs spans into as few lines as possible, with `gap` between them. No span is split. */
export function pack(pieces: readonly Span[], width: number, gap = ' '): Line[] {
  const lines: Span[][] = [];
  for (const piece of pieces) {
    const line = lines.at(-1);
    if (line && spansWidth([...line, [gap], piece]) <= width) line.push([gap], piece);
    else lines.push([piece]);
  }
  return lines;
}

/** Splits spans into one span per word. A word wider than `width` is split further. */
export function piecesOf(spans: readonly Span[], width: number): Span[] {
  return spans.flatMap(([text, style, act]) =>
    wordsOf(text)
      .flatMap((word) => wrap(word, width))
      .map((piece): Span => [piece, style, act]),
  );
}

/** Word-wraps spans. */
export function wrapSpans(spans: readonly Span[], width: number): Line[] {
  return pack(piecesOf(spans, width), width);
}
