// A book is the pages of a fumen, open at one of them.
import { PERSON, type Replay, restore } from '../../../../engine/replay.ts';
import {
  BLANK,
  isOnPage,
  type Page,
  pageOf,
  positionAt,
  WIDTH,
} from '../../../../games/blocks/fumen/page.ts';
import { type BlocksGame, definition } from '../../../../games/blocks/index.ts';
import { placingsIn } from '../../../../games/blocks/placings.ts';
import { isPractice, unseenPieces } from '../../../../games/blocks/practice.ts';
import type { GameChoice } from '../../../choice.ts';

/** Only so many of a game's last placements become pages. */
const MOST_PLAYED_PAGES = 200;

export interface Book {
  readonly pages: readonly Page[];
  readonly at: number;
}

export const BLANK_BOOK: Book = { pages: [BLANK], at: 0 };

/** The book from which Practice was last started, so that its other pages are there on return. */
let lastPlayed: Book | undefined;

/** The game that starts from a book's open page. */
export function playFrom(book: Book, gravity = 0): GameChoice<BlocksGame> {
  lastPlayed = book;
  const position = positionAt(book.pages, book.at);
  const setup = { ...definition.presets['practice']!, gravity, position };
  return { preset: 'practice', players: [PERSON], setup };
}

/** A game of Practice as a page for each piece, open at the position that it has reached. */
export function bookOf(replay: Replay): Book {
  const match = restore(definition.rules, replay);
  const { setup } = match;
  if (!isPractice(setup) || setup.width !== WIDTH) return BLANK_BOOK;
  const played: Page[] = [];
  for (const placing of placingsIn(replay, 0)) {
    if (!placing) continue;
    const { piece } = placing.choice;
    const page = pageOf(placing.before, unseenPieces(setup, placing.before));
    if (played.push(isOnPage(piece) ? { ...page, piece } : page) > MOST_PLAYED_PAGES)
      played.shift();
  }
  const well = match.view(0).wells[0]!;
  const own = [...played, pageOf(well, unseenPieces(setup, well))];
  const start = lastPlayed && positionAt(lastPlayed.pages, lastPlayed.at);
  if (!lastPlayed || JSON.stringify(start) !== JSON.stringify(setup.position))
    return { pages: own, at: played.length };
  if (played.length === 0) return lastPlayed;
  const { pages, at } = lastPlayed;
  return { pages: pages.toSpliced(at + 1, 0, ...own), at: at + own.length };
}
