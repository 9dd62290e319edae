import { decodeText } from '../../engine/encoding.ts';
import { isBinary } from '../../engine/file-kind.ts';
import { garblingIn } from '../../engine/garbled.ts';
import { type Message, Problem } from '../../engine/message.ts';
import { type Column, columnsOf, isFull, likelySides, type Sides } from './columns.ts';
import { cut, FEWEST_PAIRS, MAX_DECK_BYTES, MAX_WORD_LENGTH, type OwnDeck } from './deck.ts';
import { headingRows, titleRows } from './headings.ts';
import { declaredIn, withoutHtml, withoutLayout } from './markup.ts';
import { separatorsOf, splitLine } from './separators.ts';
import { type Row, signsIn, tableOf, tidy } from './word-list.ts';

const COMMENT = /^(?:(?:#+ |\/\/ ?)\p{L}|#[a-z ]+:)/u;

/** What the player has said about a list. All but the encoding is otherwise told from the list. */
export interface Choices {
  readonly encoding?: string | undefined;
  /** The sign between the sides; empty for a word on each line. */
  readonly separator?: string | undefined;
  readonly hasHeading?: boolean | undefined;
  readonly sides?: Sides | undefined;
}

/** How a line was read. One that was left out has no pair, and its note says why. */
export interface ReadLine {
  readonly line: number;
  readonly cells: readonly string[];
  readonly pair?: [string, string];
  readonly note?: Message;
}

export interface Reading {
  /** It can be kept unless there is a fault. */
  readonly deck: OwnDeck;
  readonly fault: Message | undefined;
  /** The first line whose letters came out garbled. Such lines are left out. */
  readonly garbledLine: number | undefined;
  readonly lines: readonly ReadLine[];
  /** What is in doubt about the list as a whole. */
  readonly notes: readonly Message[];
  readonly separator: string;
  readonly hasHeading: boolean;
  readonly sides: Sides;
  /** The separators and the columns that there are to choose from. */
  readonly separators: readonly string[];
  readonly columns: readonly Column[];
}

/** The text of a word list's file. Throws a Problem if it is too large, or of another kind. */
export function decodeDeck(bytes: Uint8Array, encoding?: string): string {
  if (bytes.length > MAX_DECK_BYTES) throw new Problem('deck-too-large');
  if (isBinary(bytes)) throw new Problem('deck-not-text');
  return decodeText(bytes, encoding);
}

function quote(cells: readonly string[]): string {
  return cut(cells.filter(Boolean).join(' | '), MAX_WORD_LENGTH);
}

function leftOut(id: string, { line, cells }: Row): ReadLine {
  return { line, cells, note: { id, values: { line, text: quote(cells) } } };
}

/** `spare` has the columns that only a few rows reach, where a cell may be a side's second half. */
function pairsIn(rows: readonly Row[], sides: Sides, spare: readonly number[]): ReadLine[] {
  const lineOfWord = new Map<string, number>();
  return rows.map((row) => {
    const { line, cells, isOdd, isWeak } = row;
    const pair: [string, string] = [cells[sides[0]] ?? '', cells[sides[1]] ?? ''];
    const extra = spare.map((column) => cells[column] ?? '').filter(Boolean);
    if (pair.includes('')) return leftOut('deck-one-side', row);
    if (extra.length > 0 && (isWeak || isOdd)) return leftOut('deck-many-splits', row);
    if (pair.some((side) => side.length > MAX_WORD_LENGTH))
      return {
        line,
        cells,
        note: { id: 'deck-long-word', values: { line, most: MAX_WORD_LENGTH } },
      };
    // A word on two pairs would make cards that look alike and do not match.
    const word = pair.find((side) => lineOfWord.has(side.toLowerCase()));
    if (word !== undefined) {
      const first = lineOfWord.get(word.toLowerCase())!;
      return { line, cells, note: { id: 'deck-duplicate', values: { line, word, first } } };
    }
    for (const side of pair) lineOfWord.set(side.toLowerCase(), line);
    const read = { line, cells, pair };
    if (isOdd) return { ...read, note: { id: 'deck-odd-separator', values: { line } } };
    if (extra.length === 0) return read;
    return { ...read, note: { id: 'deck-extra-cells', values: { line, text: quote(extra) } } };
  });
}

/**
 * Reads a word per line, or two columns whose sides match, from a file or from pasted text. Throws a
 * Problem only if there are no lines to show.
 */
export function readDeck(
  source: Uint8Array | string,
  name: string,
  choices: Choices = {},
): Reading {
  const isPasted = typeof source === 'string';
  const whole = isPasted ? source : decodeDeck(source, choices.encoding);
  if (whole.length > MAX_DECK_BYTES) throw new Problem('deck-too-large');
  const written = whole.replace(/^\ufeff/, '').split(/\r\n?|\n/);
  const garbling = isPasted ? /\ufffd/ : garblingIn(source);
  const garbled = new Set(written.flatMap((line, at) => (garbling.test(line) ? [at + 1] : [])));

  const joined = written.join('\n');
  const declared = declaredIn(joined);
  const bare = withoutLayout(joined).split('\n');
  const comments = bare.flatMap((line, at) =>
    COMMENT.test(line) ? [leftOut('deck-comment', { line: at + 1, cells: [tidy(line)] })] : [],
  );
  const text = bare.map((line) => (COMMENT.test(line) ? '' : line)).join('\n');
  const table = tableOf(text, choices.separator ?? declared.separator);
  const clean = (cell: string): string => tidy(declared.hasHtml ? withoutHtml(cell) : cell);
  const rows = table.rows
    .filter(({ cells }) => cells.some(tidy))
    .map((row) => ({ ...row, cells: row.cells.map(clean) }));

  const isSingle = table.sign === '';
  const titles = isSingle ? 0 : titleRows(rows);
  const likely = declared.header === undefined ? headingRows(rows, isSingle) : titles;
  const hasHeading = choices.hasHeading ?? likely > titles;
  const skipped = hasHeading ? Math.max(likely, titles + 1) : titles;
  const body = rows.slice(skipped);
  const names = hasHeading
    ? rows[skipped - 1]?.cells
    : splitLine(declared.header ?? '', separatorsOf(table.sign))?.cells.map(tidy);

  const columns = columnsOf(body, names ?? []);
  const fields = columns.filter(({ index }) => !declared.ownColumns.includes(index));
  const likeliest = likelySides(fields);
  // With a separator that no line has, every line lacks its second side.
  const isLone = !isSingle && !declared.separator && fields.length < 2;
  const sides = choices.sides ?? (isLone ? [likeliest[0], likeliest[0] + 1] : likeliest);
  const unused = fields.filter(({ index }) => !sides.includes(index));
  const isWide = unused.some((column) => column.name || isFull(column));
  const spare = isWide ? [] : unused.map(({ index }) => index);

  const isGarbled = ({ line }: Row): boolean => garbled.has(line);
  const lines = [
    ...comments,
    ...rows.slice(0, skipped).map((row) => leftOut('deck-heading', row)),
    ...body.filter(isGarbled).map((row) => leftOut('deck-garbled-line', row)),
    ...pairsIn(
      body.filter((row) => !isGarbled(row)),
      sides,
      spare,
    ),
  ].sort((a, b) => a.line - b.line);
  const pairs = lines.flatMap(({ pair }) => (pair ? [pair] : []));

  const notes: Message[] = [];
  if (table.isAmbiguous) notes.push({ id: isSingle ? 'deck-twins' : 'deck-ambiguous' });
  if (isWide && !choices.sides)
    notes.push({ id: 'deck-columns', values: { front: sides[0] + 1, back: sides[1] + 1 } });
  const tooFew = { count: pairs.length, needed: FEWEST_PAIRS, unfit: body.length - pairs.length };
  return {
    deck: { name: cut(tidy(name), MAX_WORD_LENGTH) || (pairs[0]?.[0] ?? ''), pairs },
    fault: pairs.length < FEWEST_PAIRS ? { id: 'deck-too-few', values: tooFew } : undefined,
    garbledLine: [...garbled][0],
    lines,
    notes,
    separator: table.sign,
    hasHeading,
    sides,
    separators: [...new Set([...signsIn(text), table.sign])],
    columns,
  };
}
