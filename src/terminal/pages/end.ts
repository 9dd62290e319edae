import { range } from '../../engine/grid.ts';
import { type Area, type Span, spansWidth } from '../canvas.ts';
import { type ColourName, GREY } from '../colours.ts';
import { widthOf } from '../text.ts';
import { drawFoot } from '../ui/foot.ts';
import { type Line, pack, piecesOf, wrapSpans } from '../wrap-spans.ts';
import type { Board } from './board.ts';

const CARD = { least: 24, most: 36, gap: 4 };

export interface EndAction {
  readonly label: string;
  readonly act: () => void;
}

/** The text and buttons shown at the end of a game. */
export interface EndText {
  readonly title: string;
  /** The details of the result, a sentence or two each. */
  readonly news: readonly Span[];
  /** The status of background work, such as a search. */
  readonly aside?: readonly Span[];
  readonly buttons: readonly EndAction[];
}

/** An `EndText` as styled spans. */
interface EndSpans {
  readonly head: readonly Span[];
  readonly news: readonly Span[];
  readonly aside: readonly Span[];
  readonly buttons: readonly Span[];
}

function endSpansOf(
  { title, news, aside = [], buttons }: EndText,
  fg: ColourName,
  selected?: number,
): EndSpans {
  return {
    head: [[` ${title} `, { fg, bold: true, inverse: true }]],
    news,
    aside,
    buttons: buttons.map(({ label, act }, index) =>
      index === selected ? [`[ ${label} ]`, { fg, bold: true }, act] : [`  ${label}  `, GREY, act],
    ),
  };
}

function stripOf({ head, news, aside, buttons }: EndSpans, width: number): Line[] {
  const sentences = news.flatMap((span) =>
    widthOf(span[0]) <= width - 2 ? [span] : piecesOf([span], width - 2),
  );
  return [
    ...pack([...head, ...sentences], width - 2),
    ...wrapSpans(aside, width - 2),
    ...pack(buttons, width, ''),
  ];
}

function cardOf({ head, news, aside, buttons }: EndSpans, width: number): Line[] {
  const paragraphs = [...news.map((span) => [span]), aside].map((spans) => wrapSpans(spans, width));
  return [
    ...[[head], ...paragraphs].flatMap((lines) => (lines.length > 0 ? [...lines, []] : [])),
    ...buttons.map((button) => [button]),
  ];
}

/** Draws the text in a column beside the board. Returns false if it does not fit. */
function drawBeside(room: Area, board: Board, boardWidth: number, content: EndSpans): boolean {
  const left = boardWidth + CARD.gap;
  const width = Math.min(CARD.most, room.width - left);
  const lines = width >= CARD.least ? cardOf(content, width - 1) : undefined;
  if (!lines || lines.length > room.height || lines.some((line) => spansWidth(line) > width))
    return false;
  const page = room.centred(left + width, room.height);
  const place = page.part(0, 0, left, page.height);
  if (!board.fits(place)) return false;
  board.draw(place);
  const card = page.part(left, 0, width, page.height).centred(width, lines.length);
  lines.forEach((line, y) => card.spans(0, y, line));
  return true;
}

/** Draws as many whole sentences as fit in the bar, and returns the rest. */
function drawInBar(bar: Area, content: EndSpans): EndSpans {
  const { head, news } = content;
  if (spansWidth(head) > bar.width) return content;
  let end = bar.fill().spans(0, 0, head);
  const rest = [...news];
  while (rest[0] && end + 1 + widthOf(rest[0][0]) < bar.width)
    end = bar.spans(end + 1, 0, rest.splice(0, 1));
  return { ...content, head: [], news: rest };
}

/** The row where `count` lines cover the least of the board. Ties go to the lowest on screen. */
function emptiestRow({ canvas }: Area, count: number): number {
  const { cells, width, height } = canvas;
  const changesIn = (y: number): number =>
    cells
      .slice(y * width, (y + count) * width)
      .filter(({ text, style }, at, row) => text !== ' ' || style.bg !== row[at + 1]?.style.bg)
      .length;
  const rows = range(height - 2 - count).map((index) => height - 2 - count - index);
  return rows.sort((one, other) => changesIn(one) - changesIn(other))[0] ?? 1;
}

/** For a board that fills the window: buttons go on the last row, text on the emptiest rows. */
function drawOver(window: Area, content: EndSpans): void {
  const sentences = stripOf({ ...content, buttons: [] }, window.width - 4);
  const top = emptiestRow(window, sentences.length);
  const width = Math.max(0, ...sentences.map(spansWidth)) + 2;
  const note = window.part((window.width - width) >> 1, top, width, sentences.length).fill();
  sentences.forEach((line, y) => note.centreSpans(y, line));
  drawFoot(window, pack(content.buttons, window.width, ''));
}

/**
 * Draws the final board and the end text, keeping the board visible and, if possible, the same
 * size. In order of preference the text goes under the board, beside it, under a smaller board, or
 * into the bar and over an empty part of the board.
 */
export function drawEnd(
  window: Area,
  { board, drawBar, accent }: { board: Board; drawBar: () => Area; accent: ColourName },
  endText: EndText,
  selected: number | undefined,
): void {
  const content = endSpansOf(endText, accent, selected);
  const strip = stripOf(content, window.width);
  const room = board.roomIn(window);
  const extent = board.extentIn(room);
  const above = window.part(0, 1, window.width, window.height - 1 - strip.length);
  const isClear = extent.top + extent.height <= above.top + above.height;
  const canMoveUp = extent.height <= above.height && board.fits(above);
  if (!isClear && !canMoveUp && drawBeside(room, board, extent.width, content))
    return void drawBar();

  const makesRoom = !isClear && board.fits(above);
  board.draw(makesRoom ? above : room);
  const bar = drawBar();
  if (isClear || makesRoom) drawFoot(window, strip);
  else drawOver(window, drawInBar(bar, content));
}
