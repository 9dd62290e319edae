import { decodeText } from '../../engine/encoding.ts';
import { type Phrase, Problem } from '../../engine/phrase.ts';
import { FEWEST_PAIRS, MAX_DECK_BYTES, MAX_WORD_LENGTH, type OwnDeck } from './deck.ts';
import { headingRows } from './headings.ts';
import { type Row, rowsOf, tidy } from './word-list.ts';

/** What a file that is not Unicode may be written in: Western, Central European or Cyrillic. */
export const OLD_ENCODINGS = ['windows-1252', 'windows-1250', 'windows-1251'] as const;
export type OldEncoding = (typeof OLD_ENCODINGS)[number];

export interface Reading {
  readonly deck: OwnDeck;
  /** What was left out or guessed, for the preview. */
  readonly notes: readonly Phrase[];
  /** Whether the first row was taken for a title or a header. */
  readonly hasHeading: boolean;
}

/** The text of a word list. `guessed` tells that it was not Unicode, so `fallback` was used. */
export function decodeDeck(
  bytes: Uint8Array,
  fallback: OldEncoding,
): { text: string; guessed: boolean } {
  if (bytes.length > MAX_DECK_BYTES) throw new Problem('deck-too-large');
  const guessed = decodeText(bytes).includes('\ufffd');
  const text = decodeText(bytes, guessed ? fallback : 'utf-8');
  if (text.includes('\0') || text.startsWith('PK\u0003')) throw new Problem('deck-not-text');
  return { text, guessed };
}

/** Why a row cannot be a pair, if it cannot. `lineOfWord` has the words of the pairs so far. */
function objectionTo(
  line: number,
  pair: readonly string[],
  lineOfWord: Map<string, number>,
): Phrase | undefined {
  if (pair.includes('')) return { id: 'deck-one-side', values: { line } };
  if (pair.some((side) => side.length > MAX_WORD_LENGTH))
    return { id: 'deck-long-word', values: { line, most: MAX_WORD_LENGTH } };
  // A word on two pairs would make cards that look alike and do not match.
  const word = pair.find((side) => lineOfWord.has(side.toLowerCase()));
  if (word === undefined) return undefined;
  return {
    id: 'deck-duplicate',
    values: { line, word, first: lineOfWord.get(word.toLowerCase())! },
  };
}

function pairsIn(
  rows: readonly Row[],
  columns: 1 | 2,
): Pick<OwnDeck, 'pairs'> & { notes: Phrase[] } {
  const wide = rows.filter(({ cells }) => cells.length > columns);
  const notes: Phrase[] = wide[0]
    ? [{ id: 'deck-extra-cells', values: { line: wide[0].line, count: wide.length } }]
    : [];
  const lineOfWord = new Map<string, number>();
  const pairs: OwnDeck['pairs'] = [];
  for (const { line, cells } of rows) {
    const pair: [string, string] = [cells[0]!, cells[columns - 1]!];
    const objection = objectionTo(line, pair, lineOfWord);
    if (objection) {
      notes.push(objection);
    } else {
      for (const side of pair) lineOfWord.set(side.toLowerCase(), line);
      pairs.push(pair);
    }
  }
  return { pairs, notes };
}

/**
 * Reads a word per line, or two columns whose sides match. A line that cannot be a pair is left out
 * with a note. `hasHeading` overrules the guess of whether the top is a heading.
 */
export function readDeck(text: string, name: string, hasHeading?: boolean): Reading {
  if (text.length > MAX_DECK_BYTES) throw new Problem('deck-too-large');
  const { rows, columns } = rowsOf(text);
  const skipped =
    hasHeading === false ? 0 : Math.max(headingRows(rows, columns), hasHeading ? 1 : 0);
  const { pairs, notes } = pairsIn(rows.slice(skipped), columns);
  if (pairs.length < FEWEST_PAIRS) {
    const unfit = rows.length - skipped - pairs.length;
    throw new Problem('deck-too-few', { count: pairs.length, needed: FEWEST_PAIRS, unfit });
  }
  const title = tidy(name).slice(0, MAX_WORD_LENGTH) || pairs[0]![0];
  return { deck: { name: title, pairs }, notes, hasHeading: skipped > 0 };
}
