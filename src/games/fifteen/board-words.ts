/** The counts of cells that a board can have. */
export const CELL_COUNTS = [9, 16, 25, 36];

const GAP = /^(?:[-_.x*?·•□■–—]+|-1|b|blank|gap|none|null)$/i;
const NUMBER = /^\d{1,4}(?:\.0*)?$/;
const WORD = /[^\s,;|/[\](){}"'\u2500-\u257f]+/g;
const CELL_WALL = /[\t,;|│┃║]/;
/** A comment, unless it is the number of a board or a spreadsheet's error. */
const COMMENT = /(?:^|\s)(?:#(?!\d|[A-Z/0]+[!?]|N\/A)|\/\/).*|^(?:```|sep=).*/;
const RULE = /^[-+=|:\s\u2500-\u257f]*$/;
/** Such as `3.`, `#3` or `Board 3:`. NumPy ends every number with a full stop. */
const LABEL = /^\s*(?:#\d+[.:)]?\s|\d+(?:[:)]|\.\s(?!\s*\d+\.))|[^:=]*\p{L}[^:=]*[:=])(?=.*\d)/u;

export interface Word {
  readonly text: string;
  /** The cell that it is in if the line has walls between cells, and else the column of its end. */
  readonly place: number;
}

/** A line without its comment and its label, which give way to spaces. A rule leaves nothing. */
export function contentOf(line: string): string {
  const text = line.normalize('NFKC').replace(COMMENT, '');
  if (RULE.test(text)) return '';
  return text
    .replace(LABEL, (label) => ' '.repeat(label.length))
    .replaceAll(/(?<=\d)-(?=\d)/g, ' ');
}

export function wordsOf(content: string): Word[] {
  const hasWalls = CELL_WALL.test(content.trim());
  return [...content.matchAll(WORD)].map(({ 0: text, index }) => ({
    text,
    place: hasWalls ? content.slice(0, index).split(CELL_WALL).length : index + text.length,
  }));
}

export function isTile(word: string): boolean {
  return GAP.test(word) || NUMBER.test(word);
}

/** The gap, which is 0 here, may be written as a mark, or as 16 of 16. */
export function tilesOf(words: readonly string[]): number[] {
  return words.map((word) => (GAP.test(word) || Number(word) === words.length ? 0 : Number(word)));
}

/** Whether some words are the numbers below their count, each once. */
export function isPermutation(words: readonly string[]): boolean {
  if (!words.every(isTile)) return false;
  return new Set(tilesOf(words).filter((tile) => tile < words.length)).size === words.length;
}

/** The board that some words spell, if they do. `123/450/786` and 16 hexadecimal digits are boards. */
export function boardOf(words: readonly string[]): number[] | undefined {
  const joined = words.join('');
  const isPacked =
    words.every(({ length }) => length === words[0]!.length) &&
    /^(?:[\d_.x*-]{9}|[\da-f_.x*-]{16})$/i.test(joined);
  const digit = (sign: string): string => (/[a-f]/i.test(sign) ? `${parseInt(sign, 16)}` : sign);
  const spellings = isPacked ? [words, joined.split('').map(digit)] : [words];
  const found = spellings.find((each) => CELL_COUNTS.includes(each.length) && isPermutation(each));
  return found && tilesOf(found);
}
