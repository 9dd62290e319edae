import { range } from '../../engine/grid.ts';
import { type Area, type Span, spansWidth } from '../canvas.ts';
import { type ColourName, SOFT } from '../colours.ts';
import { flow, type Line, pack, piecesOf } from '../flow.ts';
import { widthOf } from '../text.ts';
import { drawFoot } from '../ui/foot.ts';
import type { Board } from './board.ts';

const CARD = { least: 24, most: 36, gap: 4 };

export interface EndAction {
  readonly label: string;
  readonly act: () => void;
}

/** What is said and offered at the end of a game. */
export interface EndText {
  readonly title: string;
  /** A sentence or two each. */
  readonly news: readonly Span[];
  /** What is going on meanwhile, such as a search. */
  readonly aside?: readonly Span[];
  readonly buttons: readonly EndAction[];
}

/** An outcome as it is written. */
interface Words {
  readonly head: readonly Span[];
  readonly news: readonly Span[];
  readonly aside: readonly Span[];
  readonly buttons: readonly Span[];
}

function wordsFor(
  { title, news, aside = [], buttons }: EndText,
  fg: ColourName,
  chosen?: number,
): Words {
  return {
    head: [[` ${title} `, { fg, bold: true, inverse: true }]],
    news,
    aside,
    buttons: buttons.map(({ label, act }, index) =>
      index === chosen ? [`[ ${label} ]`, { fg, bold: true }, act] : [`  ${label}  `, SOFT, act],
    ),
  };
}

function stripOf({ head, news, aside, buttons }: Words, width: number): Line[] {
  const sentences = news.flatMap((span) =>
    widthOf(span[0]) <= width - 2 ? [span] : piecesOf([span], width - 2),
  );
  return [
    ...pack([...head, ...sentences], width - 2),
    ...flow(aside, width - 2),
    ...pack(buttons, width, ''),
  ];
}

function cardOf({ head, news, aside, buttons }: Words, width: number): Line[] {
  const paragraphs = [...news.map((span) => [span]), aside].map((spans) => flow(spans, width));
  return [
    ...[[head], ...paragraphs].flatMap((lines) => (lines.length > 0 ? [...lines, []] : [])),
    ...buttons.map((button) => [button]),
  ];
}

/** Puts the words in a column beside the board. False if there is no room for that. */
function drawBeside(room: Area, board: Board, boardWidth: number, words: Words): boolean {
  const left = boardWidth + CARD.gap;
  const width = Math.min(CARD.most, room.width - left);
  const lines = width >= CARD.least ? cardOf(words, width - 1) : undefined;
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

/** Writes in the bar as many whole sentences as fit there, and returns the rest. */
function drawInBar(bar: Area, words: Words): Words {
  const { head, news } = words;
  if (spansWidth(head) > bar.width) return words;
  let end = bar.fill().spans(0, 0, head);
  const rest = [...news];
  while (rest[0] && end + 1 + widthOf(rest[0][0]) < bar.width)
    end = bar.spans(end + 1, 0, rest.splice(0, 1));
  return { ...words, head: [], news: rest };
}

/** The row from which some lines hide the least of a board; of equals, the lowest. */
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

/** For a board that fills the window: the buttons on its last row, and the rest where it is empty. */
function drawOver(window: Area, words: Words): void {
  const sentences = stripOf({ ...words, buttons: [] }, window.width - 4);
  const top = emptiestRow(window, sentences.length);
  const width = Math.max(0, ...sentences.map(spansWidth)) + 2;
  const note = window.part((window.width - width) >> 1, top, width, sentences.length).fill();
  sentences.forEach((line, y) => note.centreSpans(y, line));
  drawFoot(window, pack(words.buttons, window.width, ''));
}

/**
 * The final board with its endText, laid out so that the board stays in sight, and at its size if
 * that can be: the words go under it, beside it, under a smaller one, or into the bar and
 * over an empty part of the board.
 */
export function drawEnd(
  window: Area,
  { board, drawBar, accent }: { board: Board; drawBar: () => Area; accent: ColourName },
  endText: EndText,
  chosen: number | undefined,
): void {
  const words = wordsFor(endText, accent, chosen);
  const strip = stripOf(words, window.width);
  const room = board.roomIn(window);
  const extent = board.extentIn(room);
  const above = window.part(0, 1, window.width, window.height - 1 - strip.length);
  const isClear = extent.top + extent.height <= above.top + above.height;
  const canMoveUp = extent.height <= above.height && board.fits(above);
  if (!isClear && !canMoveUp && drawBeside(room, board, extent.width, words)) return void drawBar();

  const givesWay = !isClear && board.fits(above);
  board.draw(givesWay ? above : room);
  const bar = drawBar();
  if (isClear || givesWay) drawFoot(window, strip);
  else drawOver(window, drawInBar(bar, words));
}
