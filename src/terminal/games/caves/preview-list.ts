import { type Cave, windowOf } from '../../../games/caves/cave.ts';
import { pictureOf } from '../../../games/caves/editor/pictures.ts';
import { clamp } from '../../../games/caves/editor/shapes.ts';
import type { Layer } from '../../app.ts';
import { type Area, type Span, spansWidth } from '../../canvas.ts';
import { GREY, type Style } from '../../colours.ts';
import { type Key, nameOf } from '../../input.ts';
import { shorten, widthOf, wrap } from '../../text.ts';
import { drawHelp, type HelpItem } from '../../ui/help.ts';
import { attempt, type Context } from './context.ts';
import { drawWhole } from './map.ts';
import { previewTileOf } from './tiles.ts';

const LIST_WIDTH = 32;
const MAX_WIDTH = 140;
const NOTE_ROWS = 6;

export interface Action {
  /** The key's name, as returned by `nameOf`. */
  readonly key: string;
  readonly label: string;
  readonly act: () => unknown;
}

export interface PreviewItem {
  readonly label: string;
  readonly value?: string | undefined;
  readonly cave: Cave | undefined;
  /** Paragraphs under the preview. */
  readonly notes: readonly (readonly [text: string, style?: Style])[];
  /** Clicking an already selected item runs the action whose key is Enter. */
  readonly actions: readonly Action[];
}

export interface PreviewListState {
  readonly title: string;
  readonly subtitle?: string;
  readonly count: number;
  chosen: number;
  /** Called only for visible items. */
  itemAt(index: number): PreviewItem;
  /** What Left and Right do. */
  readonly sideways?: { readonly label: string; readonly go: (by: 1 | -1) => unknown } | undefined;
}

/** A list with a preview of the selected cave beside it. */
class PreviewList implements Layer {
  readonly #context: Context;
  readonly #getState: () => PreviewListState;
  readonly #leave: () => void;
  #firstVisible = 0;
  #rows = 1;

  constructor(context: Context, getState: () => PreviewListState, leave: () => void) {
    this.#context = context;
    this.#getState = getState;
    this.#leave = leave;
  }

  draw(area: Area): void {
    const { accent } = this.#context.game;
    const state = this.#getState();
    const { title, subtitle = '', sideways } = state;
    const item = state.itemAt(state.chosen);
    const page = area.centred(Math.min(MAX_WIDTH, area.width - 2), area.height);
    const arrow = (sign: string, by: 1 | -1): Span[] =>
      sideways ? [[sign, { fg: accent }, () => this.#attempt(() => sideways.go(by))]] : [];
    const heading: Span[] = [
      ...arrow('◂ ', -1),
      [shorten(title, page.width - 6), { fg: accent, bold: true }],
      ...arrow(' ▸', 1),
    ];
    const room = page.width - spansWidth(heading) - 2;
    page.spans(0, 0, [...heading, [`  ${shorten(subtitle, room)}`, GREY]]);
    page.part(0, 1, page.width).fill('─', { fg: accent });

    const listWidth = Math.min(LIST_WIDTH, page.width >> 1);
    this.#drawList(page.part(0, 2, listWidth, page.height - 4), state);
    const card = page.part(listWidth + 2, 2, page.width - listWidth - 2, page.height - 4);
    drawCard(card, item);
    card.onClick(() => this.#runCommand('Enter'));
    drawHelp(area, this.#helpFor(state, item));
  }

  key(key: Key): boolean {
    if (key.action === 'release') return true;
    const { code } = key;
    const { count, sideways } = this.#getState();
    const rows = this.#rows;
    const steps = { ArrowUp: -1, ArrowDown: 1, PageUp: -rows, PageDown: rows };
    const by = { ...steps, Home: -count, End: count }[code];
    const side = ({ ArrowLeft: -1, ArrowRight: 1 } as const)[code as 'ArrowLeft' | 'ArrowRight'];
    if (by !== undefined) this.#move(by);
    else if (side && sideways) this.#attempt(() => sideways.go(side));
    else if (key.action === 'repeat') return true;
    else if (code === 'Escape') this.#leave();
    else return this.#runCommand(code === 'Space' ? 'Enter' : nameOf(key));
    return true;
  }

  #move(by: number): void {
    const state = this.#getState();
    state.chosen = clamp(state.chosen + by, 0, state.count - 1);
  }

  #attempt(work: () => unknown): void {
    void attempt(this.#context, work);
  }

  #runCommand(key: string): boolean {
    const state = this.#getState();
    const action = state.itemAt(state.chosen).actions.find((each) => each.key === key);
    if (action) this.#attempt(action.act);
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
      ...(sideways
        ? [['←→', sideways.label, () => this.#attempt(() => sideways.go(1))] as const]
        : []),
      ...others,
      [text('key-Escape'), text('back'), this.#leave],
    ];
  }

  #drawList(list: Area, state: PreviewListState): void {
    const { count, chosen } = state;
    const rows = (this.#rows = Math.min(count, list.height));
    const first = (this.#firstVisible = clamp(
      clamp(this.#firstVisible, chosen - rows + 1, chosen),
      0,
      count - rows,
    ));
    const selectedStyle = { fg: this.#context.game.accent, inverse: true, bold: true };
    for (let index = first; index < first + rows; index++) {
      const { label, value = '' } = state.itemAt(index);
      const style = index === chosen ? selectedStyle : {};
      const line = list.part(0, index - first, list.width).fill(' ', style);
      const valueAt = line.width - 1 - widthOf(value);
      line.put(0, 0, `${index === chosen ? '▸' : ' '}${shorten(label, valueAt - 2)}`, style);
      line.put(valueAt, 0, value, style);
    }
    if (first > 0) list.part(list.width, 0, 1).put(0, 0, '▲', GREY);
    if (first + rows < count) list.part(list.width, rows - 1, 1).put(0, 0, '▼', GREY);
    list.part(0, 0, list.width, rows).onMouse(({ action, y }) => {
      const index = first + y - list.top;
      if (action === 'wheel-up' || action === 'wheel-down')
        this.#move(action === 'wheel-up' ? -1 : 1);
      else if (action === 'down' && index === state.chosen) this.#runCommand('Enter');
      else if (action === 'down') state.chosen = index;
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

/** `make` receives a callback that closes the list with an answer, and returns a state getter. */
export function showPreviewList<T>(
  context: Context,
  make: (done: (answer?: T) => void) => () => PreviewListState,
): Promise<T | undefined> {
  return context.app.show<T | undefined>(
    (done) => new PreviewList(context, make(done), () => done(undefined)),
  );
}
