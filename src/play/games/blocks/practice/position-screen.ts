import { signal } from '@preact/signals-core';
import type { Point } from '../../../../engine/grid.ts';
import { Match } from '../../../../engine/match.ts';
import { Problem } from '../../../../engine/message.ts';
import { pathOf } from '../../../../games/blocks/foreign-code.ts';
import { readFumen, writeFumen } from '../../../../games/blocks/fumen/fumen.ts';
import {
  BLANK,
  type Caption,
  captionOf,
  commentOf,
  heightOf,
  type Page,
  painted,
  signAt,
} from '../../../../games/blocks/fumen/page.ts';
import { type BlocksGame, definition } from '../../../../games/blocks/index.ts';
import { MOST_QUEUED, MOST_ROWS } from '../../../../games/blocks/position.ts';
import type { GameChoice } from '../../../choice.ts';
import { type Book, playFrom } from './book.ts';

export const BRUSHES = ['X', 'I', 'O', 'T', 'S', 'Z', 'J', 'L'] as const;
export const FUMEN_EDITOR = 'https://fumen.zui.jp/?';
const WELL_ROWS = 20;
const MOST_UNDOS = 200;

/** The book that a fumen, a fumen's link or one of Octet's links holds. Throws a Problem. */
export function bookIn(text: string): Book {
  const pages = readFumen(text);
  const page = Number(/position\/[\w-]+\?page=(\d+)/.exec(text)?.[1] ?? 1);
  return { pages, at: Math.max(0, Math.min(page, pages.length) - 1) };
}

/** The view model of the page on which a position for Practice is set up. */
export class PositionScreen {
  readonly brush = signal<string>(BRUSHES[0]);
  readonly gravity;
  readonly #history;
  #stroke = '.';
  /** Changes of one kind in a row, such as the letters of a comment, are undone together. */
  #lastChange: string | undefined;

  constructor(book: Book, gravity = 0) {
    this.#history = signal({ books: [book], now: 0 });
    this.gravity = signal(gravity);
  }

  get book(): Book {
    const { books, now } = this.#history.value;
    return books[now]!;
  }

  get page(): Page {
    return this.book.pages[this.book.at]!;
  }

  get caption(): Caption {
    return captionOf(this.page);
  }

  /** How many rows are shown. A fumen may use three above the rim. */
  get height(): number {
    return heightOf(this.page) > WELL_ROWS ? MOST_ROWS : WELL_ROWS;
  }

  get canUndo(): boolean {
    return this.#history.value.now > 0;
  }

  get canRedo(): boolean {
    const { books, now } = this.#history.value;
    return now < books.length - 1;
  }

  /** This and `path` throw a Problem if the pages have outgrown what a fumen may hold. */
  get fumen(): string {
    return writeFumen(this.book.pages);
  }

  /** What follows `#/` in the link to the open page. */
  get path(): string {
    const { at } = this.book;
    return pathOf(this.fumen)! + (at > 0 ? `?page=${at + 1}` : '');
  }

  /** A stroke that begins on a cell of the brush's own colour rubs out. */
  paint(cell: Point, isFirst = true): void {
    const brush = this.brush.value;
    if (isFirst) {
      this.#stroke = signAt(this.page, cell) === brush ? '.' : brush;
      this.#lastChange = undefined;
    }
    this.#changePage(painted(this.page, cell, this.#stroke), 'stroke');
  }

  clear(): void {
    this.#changePage(BLANK);
  }

  /** Takes letters in either case, with spaces or commas. Throws a Problem at anything else. */
  setQueue(typed: string): void {
    const queue = typed.toUpperCase().replaceAll(/[\s,]/g, '');
    if (/[^ISZOJLT]/.test(queue) || queue.length > MOST_QUEUED)
      throw new Problem('queue-letters', { most: MOST_QUEUED });
    this.setCaption({ queue });
  }

  /** Throws a Problem, and changes nothing, if a fumen cannot hold the comment. */
  setCaption(changes: Partial<Caption>): void {
    const page = { ...this.page, comment: commentOf({ ...this.caption, ...changes }) };
    if (changes.note?.trimStart().startsWith('#Q=')) throw new Problem('fumen-quiz');
    writeFumen([page]);
    this.#changePage(page, Object.keys(changes).join());
  }

  turn(by: number): void {
    const { books, now } = this.#history.value;
    const { pages, at } = this.book;
    const turned = { pages, at: Math.max(0, Math.min(pages.length - 1, at + by)) };
    this.#history.value = { books: books.with(now, turned), now };
    this.#lastChange = undefined;
  }

  addPage(): void {
    const { pages, at } = this.book;
    this.#change({ pages: pages.toSpliced(at + 1, 0, this.page), at: at + 1 });
  }

  removePage(): void {
    const { pages, at } = this.book;
    if (pages.length > 1)
      this.#change({ pages: pages.toSpliced(at, 1), at: Math.min(at, pages.length - 2) });
  }

  /** Throws a Problem, and changes nothing, if there is no sound fumen in the text. */
  open(text: string): void {
    this.#change(bookIn(text));
  }

  undo(): void {
    if (this.canUndo) this.#step(-1);
  }

  redo(): void {
    if (this.canRedo) this.#step(1);
  }

  /** The game from the open page. Throws a Problem if its first piece has no room. */
  play(): GameChoice<BlocksGame> {
    const choice = playFrom(this.book, this.gravity.value);
    if (new Match(definition.rules, choice.setup, '').result) throw new Problem('position-blocked');
    return choice;
  }

  #step(by: number): void {
    const { books, now } = this.#history.value;
    this.#history.value = { books, now: now + by };
    this.#lastChange = undefined;
  }

  #changePage(page: Page, kind?: string): void {
    const { pages, at } = this.book;
    this.#change({ pages: pages.with(at, page), at }, kind);
  }

  #change(book: Book, kind?: string): void {
    const { books, now } = this.#history.value;
    const goesOn = kind !== undefined && kind === this.#lastChange;
    const kept = books.slice(0, goesOn ? now : now + 1).slice(-MOST_UNDOS);
    this.#history.value = { books: [...kept, book], now: kept.length };
    this.#lastChange = kind;
  }
}
