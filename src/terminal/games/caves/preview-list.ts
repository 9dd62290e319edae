import { type Cave, windowOf } from '../../../games/caves/cave.ts';
import { pictureOf } from '../../../games/caves/editor/pictures.ts';
import { clamp } from '../../../games/caves/editor/shapes.ts';
import type { Layer } from '../../app.ts';
import { type Area, type Span, spansWidth } from '../../canvas.ts';
import { SOFT, type Style } from '../../colours.ts';
import { type Key, nameOf } from '../../input.ts';
import { shorten, widthOf, wrap } from '../../text.ts';
import { drawHelp, type HelpItem } from '../../ui/help.ts';
import { attempt, type Context } from './context.ts';
import { drawWhole } from './map.ts';
import { previewTileOf } from './tiles.ts';

const LIST_WIDTH = 32;
const MOST_WIDTH = 140;
const NOTE_ROWS = 6;

export interface Action {
  /** As `nameOf` gives it. */
  readonly key: string;
  readonly label: string;
  readonly act: () => unknown;
}

export interface PreviewItem {
  readonly label: string;
  readonly value?: string | undefined;
  readonly cave: Cave | undefined;
  /** Paragraphs under the picture. */
  readonly notes: readonly (readonly [text: string, style?: Style])[];
  /** A second click does the one whose key is Enter. */
  readonly actions: readonly Action[];
}

export interface PreviewListState {
  readonly title: string;
  readonly subtitle?: string;
  readonly count: number;
  chosen: number;
  /** Asked only for those in sight. */
  itemAt(index: number): PreviewItem;
  /** What Left and Right do. */
  readonly sideways?: { readonly label: string; readonly go: (by: 1 | -1) => unknown } | undefined;
}

/** A list beside the picture of one cave. */
class PreviewList implements Layer {
  readonly #context: Context;
  readonly #exhibition: () => PreviewListState;
  readonly #leave: () => void;
  #first = 0;
  #rows = 1;

  constructor(context: Context, exhibition: () => PreviewListState, leave: () => void) {
    this.#context = context;
    this.#exhibition = exhibition;
    this.#leave = leave;
  }

  draw(area: Area): void {
    const { accent } = this.#context.game;
    const shown = this.#exhibition();
    const { title, subtitle = '', sideways } = shown;
    const item = shown.itemAt(shown.chosen);
    const page = area.centred(Math.min(MOST_WIDTH, area.width - 2), area.height);
    const arrow = (sign: string, by: 1 | -1): Span[] =>
      sideways ? [[sign, { fg: accent }, () => this.#do(() => sideways.go(by))]] : [];
    const heading: Span[] = [
      ...arrow('◂ ', -1),
      [shorten(title, page.width - 6), { fg: accent, bold: true }],
      ...arrow(' ▸', 1),
    ];
    const room = page.width - spansWidth(heading) - 2;
    page.spans(0, 0, [...heading, [`  ${shorten(subtitle, room)}`, SOFT]]);
    page.part(0, 1, page.width).fill('─', { fg: accent });

    const listWidth = Math.min(LIST_WIDTH, page.width >> 1);
    this.#drawList(page.part(0, 2, listWidth, page.height - 4), shown);
    const card = page.part(listWidth + 2, 2, page.width - listWidth - 2, page.height - 4);
    drawCard(card, item);
    card.onClick(() => this.#runCommand('Enter'));
    drawHelp(area, this.#helpFor(shown, item));
  }

  key(key: Key): boolean {
    if (key.action === 'release') return true;
    const { code } = key;
    const { count, sideways } = this.#exhibition();
    const rows = this.#rows;
    const steps = { ArrowUp: -1, ArrowDown: 1, PageUp: -rows, PageDown: rows };
    const by = { ...steps, Home: -count, End: count }[code];
    const side = ({ ArrowLeft: -1, ArrowRight: 1 } as const)[code as 'ArrowLeft' | 'ArrowRight'];
    if (by !== undefined) this.#move(by);
    else if (side && sideways) this.#do(() => sideways.go(side));
    else if (key.action === 'repeat') return true;
    else if (code === 'Escape') this.#leave();
    else return this.#runCommand(code === 'Space' ? 'Enter' : nameOf(key));
    return true;
  }

  #move(by: number): void {
    const shown = this.#exhibition();
    shown.chosen = clamp(shown.chosen + by, 0, shown.count - 1);
  }

  #do(work: () => unknown): void {
    void attempt(this.#context, work);
  }

  #runCommand(key: string): boolean {
    const shown = this.#exhibition();
    const action = shown.itemAt(shown.chosen).actions.find((each) => each.key === key);
    if (action) this.#do(action.act);
    return action !== undefined;
  }

  #helpFor({ sideways }: PreviewListState, { actions }: PreviewItem): HelpItem[] {
    const { text, find } = this.#context.game.messages;
    const [first, ...others] = actions.map(({ key, label }): HelpItem => [
      find(`key-${key}`) ?? key.toUpperCase(),
      label,
      () => this.#runCommand(key),
    ]);
    return [
      ...(first ? [first] : []),
      ...(sideways ? [['←→', sideways.label, () => this.#do(() => sideways.go(1))] as const] : []),
      ...others,
      [text('key-Escape'), text('back'), this.#leave],
    ];
  }

  #drawList(list: Area, shown: PreviewListState): void {
    const { count, chosen } = shown;
    const rows = (this.#rows = Math.min(count, list.height));
    const first = (this.#first = clamp(
      clamp(this.#first, chosen - rows + 1, chosen),
      0,
      count - rows,
    ));
    const marked = { fg: this.#context.game.accent, inverse: true, bold: true };
    for (let index = first; index < first + rows; index++) {
      const { label, value = '' } = shown.itemAt(index);
      const style = index === chosen ? marked : {};
      const line = list.part(0, index - first, list.width).fill(' ', style);
      const valueAt = line.width - 1 - widthOf(value);
      line.put(0, 0, `${index === chosen ? '▸' : ' '}${shorten(label, valueAt - 2)}`, style);
      line.put(valueAt, 0, value, style);
    }
    if (first > 0) list.part(list.width, 0, 1).put(0, 0, '▲', SOFT);
    if (first + rows < count) list.part(list.width, rows - 1, 1).put(0, 0, '▼', SOFT);
    list.part(0, 0, list.width, rows).onMouse(({ action, y }) => {
      const index = first + y - list.top;
      if (action === 'wheel-up' || action === 'wheel-down')
        this.#move(action === 'wheel-up' ? -1 : 1);
      else if (action === 'down' && index === shown.chosen) this.#runCommand('Enter');
      else if (action === 'down') shown.chosen = index;
    });
  }
}

function drawCard(card: Area, { cave, notes }: PreviewItem): void {
  const lines = notes.flatMap(([text, style]) =>
    wrap(text, card.width).map((line): Span => [line, style]),
  );
  const room = card.part(0, 0, card.width, cave ? Math.max(1, card.height - NOTE_ROWS - 1) : 0);
  if (cave) drawWhole(room, pictureOf(cave), windowOf(cave), previewTileOf);
  lines.forEach((line, y) => card.spans(0, room.height + 1 + y, [line]));
}

/** `make` is given the way to end with an answer, and returns what to show at any moment. */
export function showPreviewList<T>(
  context: Context,
  make: (done: (answer?: T) => void) => () => PreviewListState,
): Promise<T | undefined> {
  return context.app.show<T | undefined>(
    (done) => new PreviewList(context, make(done), () => done(undefined)),
  );
}
