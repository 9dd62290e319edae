import type { App, Layer } from '../app.ts';
import type { Area } from '../canvas.ts';
import { type ColourName, GREY } from '../colours.ts';
import { type Key, type Mouse, nameOf } from '../input.ts';
import { shorten, widthOf, wrap } from '../text.ts';
import { dialogBox } from './box.ts';

export interface Row {
  readonly label: string;
  readonly value?: string | undefined;
  /** Shown under the rows while this one is selected. */
  readonly note?: string | undefined;
  /** A shortcut character that activates the row. */
  readonly key?: string | undefined;
  readonly act?: (() => unknown) | undefined;
  /** Left and Right change the value. So does Enter if the row has no `act`. */
  readonly change?: ((by: 1 | -1) => void) | undefined;
  /** Called on Backspace and Delete. */
  readonly remove?: (() => void) | undefined;
}

export interface MenuSpec<T = never> {
  readonly title: string;
  readonly accent?: ColourName | undefined;
  readonly width?: number;
  /** The index of the row that is selected at first. */
  readonly selected?: number;
  /** Called again for every frame. */
  rows(close: (answer?: T) => void): readonly Row[];
  /** Makes typing edit a text, such as a search, in place of choosing a row by its shortcut. */
  edit?(change: (text: string) => string): void;
  /** An error to show instead of the selected row's note. */
  fault?(): string | undefined;
}

/** A longer value, such as a typed-in board, is truncated and does not widen the box. */
const MAX_VALUE_WIDTH = 28;

function rightTextOf({ value, key, change }: Row, width: number): string {
  const shown = shorten(value ?? key?.toUpperCase() ?? '', width);
  return change ? `◂ ${shown} ▸` : shown;
}

class Menu<T> implements Layer {
  readonly isDialog = true;
  readonly #app: App;
  readonly #spec: MenuSpec<T>;
  readonly #close: (answer?: T) => void;
  #selected: number;
  #firstVisible = 0;
  #width = 0;

  constructor(app: App, spec: MenuSpec<T>, close: (answer?: T) => void) {
    this.#app = app;
    this.#spec = spec;
    this.#close = close;
    this.#selected = spec.selected ?? 0;
  }

  get #rows(): readonly Row[] {
    return this.#spec.rows(this.#close);
  }

  draw(area: Area): void {
    const { title, accent } = this.#spec;
    const rows = this.#rows;
    this.#selected = Math.max(0, Math.min(this.#selected, rows.length - 1));
    const width = Math.min(this.#widen(rows), area.width - 4);
    const error = this.#spec.fault?.();
    const notes = [error, ...rows.map(({ note }) => note)].map((note) => wrap(note ?? '', width));
    const noteRows = Math.min(5, Math.max(...notes.map((lines) => lines.length)));
    const footer = noteRows > 0 ? noteRows + 1 : 0;
    const shown = Math.max(1, Math.min(rows.length, area.height - 2 - footer));
    this.#firstVisible = Math.max(
      this.#selected - shown + 1,
      Math.min(this.#firstVisible, this.#selected, rows.length - shown),
    );

    area.onClick(this.#close);
    const box = dialogBox(area, title, width, shown + footer, accent);
    rows
      .slice(this.#firstVisible, this.#firstVisible + shown)
      .forEach((row, y) => this.#drawRow(box.part(0, y, width), row, this.#firstVisible + y));
    if (this.#firstVisible > 0) box.part(width, 0, 1).put(0, 0, '▲', GREY);
    if (this.#firstVisible + shown < rows.length)
      box.part(width, shown - 1, 1).put(0, 0, '▼', GREY);
    notes[error ? 0 : this.#selected + 1]?.forEach((line, y) =>
      box.put(0, shown + 1 + y, line, error ? { fg: 'red', bold: true } : GREY),
    );
  }

  key(key: Key): boolean {
    if (key.action === 'release') return true;
    const rows = this.#rows;
    const row = rows[this.#selected];
    const move = (by: number): void =>
      void (this.#selected = (this.#selected + by + rows.length) % rows.length || 0);
    const jumpTo = (to: number): void =>
      void (this.#selected = Math.max(0, Math.min(rows.length - 1, to)));
    const keys: Record<string, () => void> = {
      ArrowUp: () => move(-1),
      ArrowDown: () => move(1),
      Tab: () => move(key.shift ? -1 : 1),
      ArrowLeft: () => (row?.change ? row.change(-1) : move(-1)),
      ArrowRight: () => (row?.change ? row.change(1) : move(1)),
      PageUp: () => jumpTo(this.#selected - 10),
      PageDown: () => jumpTo(this.#selected + 10),
      Home: () => jumpTo(0),
      End: () => jumpTo(rows.length),
    };
    const shortcut = rows.find(
      (each) => each.key && [nameOf(key), key.text.toLowerCase()].includes(each.key),
    );
    if (this.#edit(key)) jumpTo(0);
    else if (keys[key.code]) keys[key.code]!();
    else if (key.action === 'repeat') return true;
    else if (key.code === 'Escape') this.#close();
    else if (key.code === 'Enter' || key.code === 'Space') this.#activate(row);
    else if (row?.remove && (key.code === 'Backspace' || key.code === 'Delete')) row.remove();
    else if (shortcut) this.#activate(shortcut);
    else return false;
    return true;
  }

  /** Returns whether the key has edited the menu's text. */
  #edit({ code, text, ctrl }: Key): boolean {
    const isErasing = code === 'Backspace';
    if (!this.#spec.edit || ctrl || !(isErasing || /^\P{C}+$/u.test(text))) return false;
    this.#spec.edit((typed) => (isErasing ? typed.replace(/.$/u, '') : typed + text));
    return true;
  }

  /** Long labels widen the box. It never shrinks, so that it does not jump as a value changes. */
  #widen(rows: readonly Row[]): number {
    const { title, width = 60 } = this.#spec;
    const rowWidths = rows.map(
      (row) => widthOf(row.label) + widthOf(rightTextOf(row, MAX_VALUE_WIDTH)) + 5,
    );
    return (this.#width = Math.max(this.#width, width - 4, widthOf(title) + 2, ...rowWidths));
  }

  #activate(row: Row | undefined): void {
    if (row?.act) void Promise.resolve(row.act()).then(this.#app.redraw);
    else row?.change?.(1);
  }

  #drawRow(line: Area, row: Row, index: number): void {
    const isSelected = index === this.#selected;
    const style = isSelected ? { fg: this.#spec.accent, inverse: true, bold: true } : {};
    const right = rightTextOf(row, Math.max(line.width >> 1, line.width - widthOf(row.label) - 9));
    const rightAt = line.width - 1 - widthOf(right);
    line
      .fill(' ', style)
      .put(0, 0, `${isSelected ? '▸' : ' '} ${shorten(row.label, rightAt - 3)}`, style);
    line.put(rightAt, 0, right, isSelected || row.value !== undefined ? style : GREY);
    line.onMouse(({ action, x }: Mouse) => {
      if (action === 'wheel-up') this.#selected = Math.max(0, this.#selected - 1);
      else if (action === 'wheel-down') this.#selected++;
      else if (action === 'hover' || action === 'down') this.#selected = index;
      if (action !== 'down') return;
      const column = x - line.left;
      if (row.change && column >= rightAt - 1 && column <= rightAt + 1) row.change(-1);
      else if (row.change && column >= line.width - 3) row.change(1);
      else this.#activate(row);
    });
  }
}

/** Shows a menu dialog. Resolves with the value that a row closes it with, or undefined on Esc. */
export function menu<T = never>(app: App, spec: MenuSpec<T>): Promise<T | undefined> {
  return app.show<T | undefined>((done) => new Menu(app, spec, done));
}

/** Asks Yes or No. The first letter of either word is its shortcut. */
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

/** The value `by` steps from the current one, wrapping around. */
export function cycle<T>(values: readonly T[], value: T, by: number): T {
  return values.at((values.indexOf(value) + by) % values.length)!;
}
