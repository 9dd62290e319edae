import { Problem } from '../../engine/message.ts';
import { plainText } from '../../engine/text.ts';
import { isHeader } from './headings.ts';
import {
  hasTwoSides,
  requoted,
  type Separator,
  SEPARATORS,
  separatorsOf,
  split,
  splitLine,
  symbolsIn,
  unquoted,
} from './separators.ts';

/** So many lines are enough to tell how a list is written. */
const SAMPLE = 300;
const NEARLY_ALL = 0.8;
const MOST = 0.5;
const ROW_SEPARATORS = [';', '|', ',', '\t'];

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  /** It lacks the list's separator, and was split at another. */
  readonly isOdd?: boolean;
  /** It was split at a sign that also occurs inside words. */
  readonly isWeak?: boolean;
}

export interface Table {
  readonly rows: readonly Row[];
  /** The separator's sign, which is empty for a word on each line. */
  readonly sign: string;
  /** Whether the lines could as well be split in another way. */
  readonly isAmbiguous: boolean;
}

interface Line {
  readonly line: number;
  readonly text: string;
}

export function tidy(cell: string): string {
  return plainText(cell)
    .replaceAll(/[\u200b\u00ad]/g, '')
    .replaceAll(/\s+/g, ' ')
    .trim()
    .normalize();
}

function linesIn(text: string): Line[] {
  return text
    .split('\n')
    .map((each, index) => ({ line: index + 1, text: each }))
    .filter((each) => /[^\s,;"]/.test(each.text));
}

const sampleOf = (lines: readonly Line[]): string[] =>
  lines.slice(0, SAMPLE).map(({ text }) => text);

function shareSplit(sample: readonly string[], separators: readonly Separator[]): number {
  return sample.filter((line) => splitLine(line, separators)).length / sample.length;
}

/** The pairs of a list that has many on a line, as Quizlet can write it; else undefined. */
function runTogether(lines: readonly Line[]): Line[] | undefined {
  for (const at of ROW_SEPARATORS) {
    const pieces = lines.flatMap(({ line, text }) =>
      text.split(at).flatMap((piece) => (piece.trim() ? [{ line, text: piece }] : [])),
    );
    if (pieces.length < Math.max(6, 3 * lines.length)) continue;
    const inner = SEPARATORS.filter((each) => each.at !== at);
    const isPaired = inner.some((each) => shareSplit(sampleOf(pieces), [each]) > NEARLY_ALL);
    if (isPaired || lines.length === 1) return pieces;
  }
  return undefined;
}

/** Whether the lines come in twos, with an empty line after each two. */
function isInTwos(lines: readonly Line[]): boolean {
  const follows = (index: number): boolean => lines[index]!.line - lines[index - 1]!.line === 1;
  return lines.length > 4 && lines.every((_, at) => at === 0 || follows(at) === (at % 2 === 1));
}

function rowsInTwos(lines: readonly Line[]): Row[] {
  return lines.flatMap(({ line, text }, at) =>
    at % 2 === 0 ? [{ line, cells: [text, lines[at + 1]?.text ?? ''] }] : [],
  );
}

/** A spreadsheet's single column may still have separators round it, and quotes. */
function wholeRows(lines: readonly Line[]): Row[] {
  const bare = (text: string): string =>
    text.replace(/^[\t;,]+/, '').replace(/(?<![\t;,])[\t;,]+$/, '');
  return lines.map(({ line, text }) => ({ line, cells: [unquoted(bare(text))] }));
}

/** The rows of a spreadsheet, in which a quoted cell may run over several lines. */
function quotedRows(text: string, separator: Separator, at: string): Row[] {
  const written = `${requoted(text, at)}\n`;
  let [line, place] = [1, 0];
  return split(text, separator).map((cells) => {
    const row = { line, cells };
    for (const cell of cells.filter((each) => each.includes('\n'))) {
      const quoted = `"${cell.replaceAll('"', '""')}"`;
      const start = written.indexOf(quoted, place);
      const isClosed = start >= 0 && [at, '\n'].includes(written[start + quoted.length]!);
      if (!isClosed) throw new Problem('deck-open-quote', { line: row.line });
      place = start + quoted.length;
      line += cell.split('\n').length - 1;
    }
    line++;
    return row;
  });
}

function rowOf({ line, text }: Line, separators: readonly Separator[], sign: string): Row {
  const found = splitLine(text, separators);
  if (!found) return { line, cells: [unquoted(text)] };
  const { separator, cells } = found;
  return { line, cells, isOdd: separator.sign !== sign, isWeak: separator.isWeak === true };
}

/** The separators that split nearly every line, the likeliest first. */
function commonSeparators(sample: readonly string[]): Separator[] {
  const isCommon = (separator: Separator): boolean => {
    // Quotes may join several lines into one row.
    const rows = split(sample.join('\n'), separator);
    const share = rows.filter(hasTwoSides).length / rows.length;
    return share > NEARLY_ALL || shareSplit(sample, [separator]) > NEARLY_ALL;
  };
  const common = [...SEPARATORS, ...symbolsIn(sample)].filter(isCommon);
  const isProven = (separator: Separator): boolean =>
    typeof separator.at === 'string' &&
    (sample.filter((line) => line.includes(`"${separator.sign}"`)).length > sample.length / 2 ||
      isHeader(splitLine(sample[0]!, [separator])?.cells ?? []));
  const proven = common.find((each) => each.at === '\t' || isProven(each));
  return proven ? [proven] : common;
}

/** The commonest sign of a list that was typed with several, if most of its lines have one. */
function commonestSign(sample: readonly string[]): string | undefined {
  const strong = SEPARATORS.filter(({ isWeak }) => !isWeak);
  const isPaired = shareSplit(sample, strong) > MOST || shareSplit(sample, SEPARATORS) > NEARLY_ALL;
  if (!isPaired) return undefined;
  const signs = sample.flatMap((line) => splitLine(line, SEPARATORS)?.separator.sign ?? []);
  const count = (sign: string): number => signs.filter((each) => each === sign).length;
  return [...new Set(signs)].sort((a, b) => count(b) - count(a))[0];
}

/** The signs that would split some line of a text, for a player to choose from. */
export function signsIn(text: string): string[] {
  const sample = sampleOf(linesIn(text));
  const found = [...SEPARATORS, ...symbolsIn(sample), ...separatorsOf(' ')].filter(
    (each) => shareSplit(sample, [each]) > 0,
  );
  return [...new Set(['', ...found.map(({ sign }) => sign)])];
}

/** Splits a list at the chosen sign, or else at the one that its lines have in common. */
export function tableOf(text: string, chosen?: string): Table {
  const written = linesIn(text);
  const pieces = runTogether(written);
  const lines = pieces ?? written;
  const sample = sampleOf(lines);
  if (chosen === '') return { rows: wholeRows(lines), sign: '', isAmbiguous: false };
  if (chosen === '\n') return { rows: rowsInTwos(lines), sign: '\n', isAmbiguous: false };

  const common = chosen === undefined ? commonSeparators(sample) : separatorsOf(chosen);
  const [main] = common;
  if (main) {
    const { sign, at } = main;
    const separators = chosen === undefined ? [main, ...SEPARATORS] : common;
    const again = (row: Row): Row =>
      row.cells.length > 1 ? row : rowOf({ ...row, text: row.cells[0] ?? '' }, separators, sign);
    const rows =
      typeof at === 'string' && !pieces
        ? quotedRows(text, main, at).map(again)
        : lines.map((line) => rowOf(line, separators, sign));
    const hasRival = common.some(
      (each) => each.sign !== sign && !each.isWeak && !each.isLastResort,
    );
    return { rows, sign, isAmbiguous: chosen === undefined && (hasRival || main.isWeak === true) };
  }
  if (isInTwos(lines)) return { rows: rowsInTwos(lines), sign: '\n', isAmbiguous: true };
  const sign = commonestSign(sample);
  if (sign !== undefined)
    return { rows: lines.map((line) => rowOf(line, SEPARATORS, sign)), sign, isAmbiguous: false };
  const phrases = sample.filter((line) => hasTwoSides(line.split(/[^\p{L}\p{M}\p{N}]/u)));
  return { rows: wholeRows(lines), sign: '', isAmbiguous: phrases.length > sample.length * MOST };
}
