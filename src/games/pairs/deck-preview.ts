import { type Message, Problem } from '../../engine/message.ts';
import type { Column } from './columns.ts';
import { type Choices, decodeDeck, readDeck, type Reading, type ReadLine } from './deck-file.ts';
import { cut } from './deck.ts';
import { NAMED_SIGNS } from './separators.ts';

const MOST_SHOWN = 200;
const LONGEST_SAMPLE = 20;

/** What both front ends show of a word list before it is kept. */
export interface Preview {
  /** Empty if the file is no text. */
  readonly text: string;
  readonly reading?: Reading;
  /** What the player must mend first. A garbled list can still be kept, without those lines. */
  readonly fault: Message | undefined;
  /** The first lines, and the later ones that have a note. */
  readonly shown: readonly ReadLine[];
}

export function previewDeck(source: Uint8Array | string, name: string, choices: Choices): Preview {
  let text = '';
  try {
    text = typeof source === 'string' ? source : decodeDeck(source, choices.encoding);
    const reading = readDeck(source, name, choices);
    const { lines, garbledLine: line } = reading;
    const isGarbled = line !== undefined && typeof source !== 'string';
    const noted = lines.slice(MOST_SHOWN).filter(({ note }) => note);
    return {
      text,
      reading,
      fault: isGarbled ? { id: 'deck-garbled', values: { line } } : reading.fault,
      shown: [...lines.slice(0, MOST_SHOWN), ...noted.slice(0, MOST_SHOWN)],
    };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { text, fault: error, shown: [] };
  }
}

/** The count of pairs, and the lines that are left out. */
export function summaryOf({ deck, lines }: Reading): Message[] {
  const left = [...new Set(lines.filter(({ pair }) => !pair).map(({ line }) => line))];
  const listed = left.slice(0, 10).join(', ') + (left.length > 10 ? '…' : '');
  return [
    { id: 'deck-count', values: { count: deck.pairs.length } },
    ...(left.length > 0 ? [{ id: 'deck-left-out', values: { lines: listed } }] : []),
  ];
}

export function separatorLabel(sign: string, text: (id: string) => string): string {
  const name = Object.entries(NAMED_SIGNS).find(([, each]) => each === sign)?.[0];
  return name ? text(`deck-separator-${name}`) : sign;
}

/** A column by its number, and its name or else its first word. */
export function columnLabel({ index, name, cells }: Column): string {
  return `${index + 1}: ${cut(name || cells.find(Boolean)!, LONGEST_SAMPLE)}`;
}
