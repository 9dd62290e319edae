import type { App, Layer } from '../app.ts';
import type { Area } from '../canvas.ts';
import { type ColourName, SOFT } from '../colours.ts';
import { type Key, type Mouse, nameOf } from '../input.ts';
import { shorten, widthOf, wrap } from '../text.ts';
import { dialogBox } from './box.ts';

export interface Row {
  readonly label: string;
  readonly value?: string | undefined;
  /** Shown under the rows while this one is chosen. */
  readonly note?: string | undefined;
  /** A character that does it at once. */
  readonly key?: string | undefined;
  readonly act?: (() => unknown) | undefined;
  /** Left and Right change the value, and so does Enter if there is nothing to `act`. */
  readonly change?: ((by: 1 | -1) => void) | undefined;
  /** For Backspace and Delete. */
  readonly remove?: (() => void) | undefined;
}

export interface MenuSpec<T = never> {
  readonly title: string;
  readonly accent?: ColourName | undefined;
  readonly width?: number;
  /** Asked again for every picture. */
  rows(close: (answer?: T) => void): readonly Row[];
  /** Shown in place of the chosen row's note. */
  fault?(): string | undefined;
}

/** A longer value, such as a typed board, is cut and does not widen the box. */
const LONGEST_VALUE = 28;

function rightOf({ value, key, change }: Row, width: number): string {
  const shown = shorten(value ?? key?.toUpperCase() ?? '', width);
  return change ? `◂ ${shown} ▸` : shown;
}

class Menu<T> implements Layer {
  readonly isDialog = true;
  readonly #app: App;
  readonly #spec: MenuSpec<T>;
  readonly #close: (answer?: T) => void;
  #chosen = 0;
  #first = 0;
  #width = 0;

  constructor(app: App, spec: MenuSpec<T>, close: (answer?: T) => void) {
    this.#app = app;
    this.#spec = spec;
    this.#close = close;
  }

  get #rows(): readonly Row[] {
    return this.#spec.rows(this.#close);
  }

  draw(area: Area): void {
    const { title, accent } = this.#spec;
    const rows = this.#rows;
    this.#chosen = Math.min(this.#chosen, rows.length - 1);
    const width = Math.min(this.#widen(rows), area.width - 4);
    const fault = this.#spec.fault?.();
    const notes = [fault, ...rows.map(({ note }) => note)].map((note) => wrap(note ?? '', width));
    const noteRows = Math.min(5, Math.max(...notes.map((lines) => lines.length)));
    const footer = noteRows > 0 ? noteRows + 1 : 0;
    const shown = Math.max(1, Math.min(rows.length, area.height - 2 - footer));
    this.#first = Math.max(
      this.#chosen - shown + 1,
      Math.min(this.#first, this.#chosen, rows.length - shown),
    );

    area.onClick(this.#close);
    const box = dialogBox(area, title, width, shown + footer, accent);
    rows
      .slice(this.#first, this.#first + shown)
      .forEach((row, y) => this.#drawRow(box.part(0, y, width), row, this.#first + y));
    if (this.#first > 0) box.part(width, 0, 1).put(0, 0, '▲', SOFT);
    if (this.#first + shown < rows.length) box.part(width, shown - 1, 1).put(0, 0, '▼', SOFT);
    notes[fault ? 0 : this.#chosen + 1]?.forEach((line, y) =>
      box.put(0, shown + 1 + y, line, fault ? { fg: 'red', bold: true } : SOFT),
    );
  }

  key(key: Key): boolean {
    if (key.action === 'release') return true;
    const rows = this.#rows;
    const row = rows[this.#chosen];
    const move = (by: number): void =>
      void (this.#chosen = (this.#chosen + by + rows.length) % rows.length);
    const leap = (to: number): void =>
      void (this.#chosen = Math.max(0, Math.min(rows.length - 1, to)));
    const keys: Record<string, () => void> = {
      ArrowUp: () => move(-1),
      ArrowDown: () => move(1),
      Tab: () => move(key.shift ? -1 : 1),
      ArrowLeft: () => (row?.change ? row.change(-1) : move(-1)),
      ArrowRight: () => (row?.change ? row.change(1) : move(1)),
      PageUp: () => leap(this.#chosen - 10),
      PageDown: () => leap(this.#chosen + 10),
      Home: () => leap(0),
      End: () => leap(rows.length),
    };
    const shortcut = rows.find(
      (each) => each.key && [nameOf(key), key.text.toLowerCase()].includes(each.key),
    );
    if (keys[key.code]) keys[key.code]!();
    else if (key.action === 'repeat') return true;
    else if (key.code === 'Escape') this.#close();
    else if (key.code === 'Enter' || key.code === 'Space') this.#do(row);
    else if (row?.remove && (key.code === 'Backspace' || key.code === 'Delete')) row.remove();
    else if (shortcut) this.#do(shortcut);
    else return false;
    return true;
  }

  /** Long words widen the box. It never narrows again, lest it jump as a value changes. */
  #widen(rows: readonly Row[]): number {
    const { title, width = 60 } = this.#spec;
    const needs = rows.map((row) => widthOf(row.label) + widthOf(rightOf(row, LONGEST_VALUE)) + 5);
    return (this.#width = Math.max(this.#width, width - 4, widthOf(title) + 2, ...needs));
  }

  #do(row: Row | undefined): void {
    if (row?.act) void Promise.resolve(row.act()).then(this.#app.redraw);
    else row?.change?.(1);
  }

  #drawRow(line: Area, row: Row, index: number): void {
    const isChosen = index === this.#chosen;
    const style = isChosen ? { fg: this.#spec.accent, inverse: true, bold: true } : {};
    const right = rightOf(row, Math.max(line.width >> 1, line.width - widthOf(row.label) - 9));
    const rightAt = line.width - 1 - widthOf(right);
    line
      .fill(' ', style)
      .put(0, 0, `${isChosen ? '▸' : ' '} ${shorten(row.label, rightAt - 3)}`, style);
    line.put(rightAt, 0, right, isChosen || row.value !== undefined ? style : SOFT);
    line.onMouse(({ action, x }: Mouse) => {
      if (action === 'wheel-up') this.#chosen = Math.max(0, this.#chosen - 1);
      else if (action === 'wheel-down') this.#chosen++;
      else if (action === 'hover' || action === 'down') this.#chosen = index;
      if (action !== 'down') return;
      const column = x - line.left;
      if (row.change && column >= rightAt - 1 && column <= rightAt + 1) row.change(-1);
      else if (row.change && column >= line.width - 3) row.change(1);
      else this.#do(row);
    });
  }
}

/** A dialog of rows to choose from or to change. A row may close it with an answer; Esc has none. */
export function menu<T = never>(app: App, spec: MenuSpec<T>): Promise<T | undefined> {
  return app.show<T | undefined>((done) => new Menu(app, spec, done));
}

/** Yes or No, answered also by that word's first letter. */
export async function confirm(app: App, title: string, note?: string): Promise<boolean> {
  const answer = await menu<string>(app, {
    title,
    width: 44,
    rows: (close) =>
      ['yes', 'no'].map((id) => {
        const label = app.messages.text(id);
        return { label, note, key: label[0]!.toLowerCase(), act: () => close(id) };
      }),
  });
  return answer === 'yes';
}

/** The next of some values, round and round. */
export function cycle<T>(values: readonly T[], value: T, by: number): T {
  return values.at((values.indexOf(value) + by) % values.length)!;
}
