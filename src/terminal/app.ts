import { effect } from '@preact/signals-core';
import type { Grid } from '../engine/grid.ts';
import type { Messages } from '../i18n/messages.ts';
import type { Device } from '../play/game-controller.ts';
import { InputGuard, REACTION_MS } from '../play/input-guard.ts';
import { Settings } from '../play/settings.ts';
import { Store } from '../play/store.ts';
import { botClient } from './bot-client.ts';
import { type Area, Canvas, type Display } from './canvas.ts';
import { dataFolder, FolderBackend } from './folder-backend.ts';
import { type Key, type Mouse, nameOf, type TerminalEvent } from './input.ts';
import { repaint } from './paint.ts';
import { wrap } from './text.ts';
import { Tty } from './tty.ts';

const LEAST: Grid = { width: 40, height: 12 };
const NOTICE_MS = 2600;
const DOUBLE_CLICK_CELLS = 1;
/** Without releases, a held key is known only by its repeats, which may begin this late. */
const FIRST_REPEAT_MS = 700;

/** A page or a dialog. Only the top one gets input. */
export interface Layer {
  /** A dialog leaves the layers under it in sight. */
  readonly isDialog?: boolean;
  /** Such a page stays in sight under the dialogs that follow it. */
  readonly lingers?: boolean;
  /** The smallest window in which it can be drawn. */
  least?(): Grid;
  draw(area: Area): void;
  /** Returns false for a key that it has no use for. */
  key(key: Key): boolean;
  paste?(text: string): void;
  /** The window has lost the keyboard. */
  blur?(): void;
  /** The player cannot see it now: the window is too small, or Octet is suspended. */
  hide?(): void;
  /** It is about to go, perhaps with the process. */
  close?(): void;
}

/** Octet in a terminal: a stack of layers, drawn again only when something has changed. */
export class App implements Device {
  readonly backend = new FolderBackend(dataFolder());
  readonly store = new Store(this.backend);
  readonly settings = new Settings(this.store);
  readonly botClient = botClient;
  readonly guard = new InputGuard(DOUBLE_CLICK_CELLS);
  readonly messages: Messages;
  /** Whether the terminal tells when a key is let go. */
  hasReleases = false;
  /** Whether the window is too small for what is to be shown. */
  isTooSmall = false;

  readonly #display: Display;
  readonly #tty: Tty;
  readonly #layers: Layer[] = [];
  /** Input waits here while the next layer is on its way, so that quick keys are not lost. */
  readonly #waiting: TerminalEvent[] = [];
  #lastPage: Layer | undefined;
  #isBetweenLayers = true;
  #isPreparing = false;
  #shown: Canvas | undefined;
  #hotspots: Canvas['hotspots'] = [];
  #isStale = false;
  #stopWatching = (): void => {};
  #timer: ReturnType<typeof setTimeout> | undefined;
  #notice: { text: string; until: number } | undefined;
  #dragged: ((mouse: Mouse) => void) | undefined;

  constructor(messages: Messages, display: Display) {
    this.messages = messages;
    this.#display = display;
    this.store.events.on('trouble', (trouble) =>
      this.notify(messages.format(trouble), { stays: true }),
    );
    this.guard.surpriseMs = FIRST_REPEAT_MS;
    process.on('exit', () => this.#layers.toReversed().forEach((layer) => layer.close?.()));
    this.#tty = new Tty({
      event: (event) => this.#receive(event),
      suspend: () => this.#layers.forEach((layer) => layer.hide?.()),
      reset: () => {
        this.#shown = undefined;
        this.redraw();
      },
    });
  }

  /** Shows a layer until it calls `done`, and resolves with what it passes. */
  show<T = void>(make: (done: (value: T) => void) => Layer): Promise<T> {
    return new Promise((resolve) => {
      const layer = make((value) => {
        if (!this.#layers.includes(layer)) return;
        layer.close?.();
        this.#layers.splice(this.#layers.indexOf(layer), 1);
        this.#changeLayers();
        resolve(value);
      });
      this.#layers.push(layer);
      if (!layer.isDialog) this.#lastPage = layer;
      this.#changeLayers();
    });
  }

  /** Waits for what the next layer needs. Keys that are typed ahead are kept for that layer. */
  async prepare<T>(need: Promise<T>): Promise<T> {
    this.#isPreparing = this.#isBetweenLayers = true;
    try {
      return await need;
    } finally {
      this.#isPreparing = false;
      this.redraw();
    }
  }

  /** One that stays waits for the next key. */
  notify(text: string, { stays = false } = {}): void {
    this.#notice = { text, until: stays ? Infinity : performance.now() + NOTICE_MS };
    this.redraw();
  }

  ring(): void {
    if (this.settings.value.bell) this.#tty.write('\u0007');
  }

  readonly redraw = (): void => {
    if (this.#isStale) return;
    this.#isStale = true;
    setImmediate(() => this.#draw());
  };

  #changeLayers(): void {
    this.#isBetweenLayers = true;
    this.#dragged = undefined;
    this.guard.noteChange();
    this.redraw();
  }

  /** The topmost page, and the dialogs on it. */
  get #inSight(): Layer[] {
    const page = this.#layers.findLastIndex(({ isDialog }) => !isDialog);
    if (page >= 0) return this.#layers.slice(page);
    return this.#lastPage?.lingers ? [this.#lastPage, ...this.#layers] : [...this.#layers];
  }

  #draw(): void {
    this.#isStale = false;
    clearTimeout(this.#timer);
    if (this.#layers.length === 0) return;
    const canvas = new Canvas(this.#tty.size, this.#display);
    const layers = this.#inSight;
    const needs = layers.map((layer) => layer.least?.() ?? LEAST);
    const [width, height] = (['width', 'height'] as const).map((axis) =>
      Math.max(LEAST[axis], ...needs.map((need) => need[axis])),
    ) as [number, number];

    this.isTooSmall = canvas.width < width || canvas.height < height;
    if (this.isTooSmall) for (const layer of layers) layer.hide?.();
    this.#redrawOnChange(() => this.#drawLayers(canvas, layers));
    if (this.isTooSmall && !layers.at(-1)!.isDialog) {
      const values = { width, height, columns: canvas.width, rows: canvas.height };
      const lines = wrap(this.messages.text('too-small', values), canvas.width - 2);
      const block = canvas.whole.centred(canvas.width, lines.length);
      lines.forEach((line, y) => block.centre(y, line));
    }
    this.#drawNotice(canvas.whole);

    this.#tty.show(repaint(this.#shown, canvas));
    this.#shown = canvas;
    this.#hotspots = canvas.hotspots;
    if (canvas.staleInMs < Infinity) this.#timer = setTimeout(this.redraw, canvas.staleInMs);
    this.#isBetweenLayers = this.#isPreparing;
    while (!this.#isBetweenLayers && this.#waiting.length > 0) this.#take(this.#waiting.shift()!);
  }

  /** Runs `draw`, and asks for another picture as soon as any signal that it has read changes. */
  #redrawOnChange(draw: () => void): void {
    let hasDrawn = false;
    this.#stopWatching();
    this.#stopWatching = effect(() => {
      if (hasDrawn) return this.redraw();
      hasDrawn = true;
      draw();
    });
  }

  #drawLayers(canvas: Canvas, layers: readonly Layer[]): void {
    // A dialog is drawn even in a window that is too small, since it may lead to a game that fits.
    for (const layer of this.isTooSmall ? layers.filter(({ isDialog }) => isDialog) : layers) {
      canvas.hotspots = [];
      if (layer.isDialog && layer === layers.at(-1) && canvas.whole.isRich) canvas.dim();
      layer.draw(canvas.whole);
    }
  }

  #drawNotice(area: Area): void {
    const left = (this.#notice?.until ?? 0) - performance.now();
    if (!this.#notice || left <= 0) return;
    area.redrawIn(left);
    const lines = wrap(this.#notice.text, area.width - 4);
    const strip = area.part(0, area.height - lines.length, area.width, lines.length);
    strip.fill(' ', { inverse: true });
    lines.forEach((line, y) => strip.centre(y, line, { inverse: true }));
  }

  #receive(event: TerminalEvent): void {
    const command = event.kind === 'key' && event.ctrl && event.action === 'press' && event.code;
    if (command === 'KeyC') process.exit(0);
    else if (command === 'KeyZ') this.#tty.suspend();
    else if (event.kind === 'releases') this.#expectReleases();
    else if (event.kind === 'blur') for (const layer of this.#layers) layer.blur?.();
    else if (this.#isBetweenLayers) this.#waiting.push(event);
    else this.#take(event);
  }

  #expectReleases(): void {
    this.hasReleases = true;
    this.guard.surpriseMs = REACTION_MS;
  }

  #admits(event: TerminalEvent): boolean {
    if (event.kind === 'mouse') return event.action !== 'down' || this.guard.admits(event);
    if (event.kind !== 'key' || event.action === 'release') return true;
    const isAdmitted = this.guard.admits({ key: nameOf(event), isHeld: event.action === 'repeat' });
    if (event.ctrl) this.guard.forgetLast();
    return isAdmitted;
  }

  #take(event: TerminalEvent): void {
    if (!this.#admits(event)) return void (this.#dragged = undefined);
    if (event.kind === 'mouse') return this.#point(event);
    const layer = this.#layers.at(-1);
    if (event.kind === 'paste') {
      this.guard.forgetLast();
      layer?.paste?.(event.text);
      return this.redraw();
    }
    if (event.kind !== 'key' || !layer) return;
    const isPress = event.action === 'press';
    if (isPress && this.#notice?.until === Infinity) this.#notice = undefined;
    if (isPress && event.ctrl && event.code === 'KeyL') this.#shown = undefined;
    const isHidden = this.isTooSmall && !layer.isDialog && event.code !== 'Escape';
    const isUsed = !isHidden && layer.key(event);
    if (!isUsed && isPress && nameOf(event) === 'q') process.exit(0);
    this.redraw();
  }

  #point(mouse: Mouse): void {
    const under = this.#hotspots.findLast(({ area }) => area.holds(mouse))?.take;
    if (mouse.action === 'down') this.#dragged = under;
    const isDrag = mouse.action === 'drag' || mouse.action === 'up';
    (isDrag ? this.#dragged : under)?.(mouse);
    this.redraw();
  }
}
