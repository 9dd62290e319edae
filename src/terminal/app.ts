import { effect, type Signal, signal } from '@preact/signals-core';
import type { Grid } from '../engine/grid.ts';
import type { Messages } from '../i18n/messages.ts';
import type { Device } from '../play/game-controller.ts';
import { InputGuard, REACTION_MS } from '../play/input-guard.ts';
import { Settings } from '../play/settings.ts';
import type { Store } from '../play/store.ts';
import { botClient } from './bot-client.ts';
import { type Area, Canvas, type Display } from './canvas.ts';
import { type Key, type Mouse, nameOf, type TerminalEvent } from './input.ts';
import { chooseProfile, dataBackend } from './open-store.ts';
import { repaint } from './paint.ts';
import { wrap } from './text.ts';
import { Tty } from './tty.ts';

const MIN_SIZE: Grid = { width: 40, height: 12 };
const NOTICE_MS = 2600;
const DOUBLE_CLICK_CELLS = 1;
/** Without key-up events a held key shows only as auto-repeat, which can start this late. */
const FIRST_REPEAT_MS = 700;

/** Resolves once all pending promise callbacks have run, but before any timer or redraw. */
function promisesSettled(): Promise<void> {
  return new Promise((resolve) => queueMicrotask(() => process.nextTick(resolve)));
}

/** A page or a dialog. Only the top one gets input. */
export interface Layer {
  /** The layers under a dialog stay visible. */
  readonly isDialog?: boolean;
  /** Whether the page stays visible after it closes, behind the dialogs that follow it. */
  readonly staysBehindDialogs?: boolean;
  /** The smallest window in which it can be drawn. */
  minSize?(): Grid;
  draw(area: Area): void;
  /** Returns false if it did not handle the key. */
  key(key: Key): boolean;
  paste?(text: string): void;
  /** Called when the window loses keyboard focus. */
  blur?(): void;
  /** Called when the layer cannot be seen: the window is too small, or Octet is suspended. */
  hide?(): void;
  /** Called just before the layer is removed or the process exits. */
  close?(): void;
}

/** The terminal app: a stack of layers that is redrawn only when something changes. */
export class App implements Device {
  readonly backend = dataBackend;
  store: Store;
  readonly botClient = botClient;
  readonly guard = new InputGuard(DOUBLE_CLICK_CELLS);
  readonly messages: Messages;
  /** Whether the terminal reports key releases. */
  hasReleases = false;
  /** Whether the window is too small for the visible layers. */
  isTooSmall = false;

  readonly #settings: Signal<Settings>;
  readonly #display: Display;
  readonly #tty: Tty;
  readonly #layers: Layer[] = [];
  /** Input waits here until the screen that it is meant for has been drawn. */
  readonly #inputQueue: TerminalEvent[] = [];
  #lastPage: Layer | undefined;
  #isBetweenLayers = true;
  #isPreparing = false;
  #isDraining = false;
  #lastFrame: Canvas | undefined;
  #hotspots: Canvas['hotspots'] = [];
  #isRedrawPending = false;
  #stopWatching = (): void => {};
  #timer: ReturnType<typeof setTimeout> | undefined;
  #notice: { text: string; until: number } | undefined;
  #dragHandler: ((mouse: Mouse) => void) | undefined;

  constructor(messages: Messages, display: Display, store: Store) {
    this.store = store;
    this.#settings = signal(new Settings(store));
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
        this.#lastFrame = undefined;
        this.redraw();
      },
    });
  }

  get settings(): Settings {
    return this.#settings.value;
  }

  /** Call this only from the launcher, since a game or an editor keeps the store that it began with. */
  async switchProfile(id: string): Promise<void> {
    const store = this.store.of(id);
    const settings = new Settings(store);
    await Promise.all([settings.load(), chooseProfile(store, id)]);
    this.store = store;
    this.#settings.value = settings;
  }

  /** Shows a layer until it calls `done`, and resolves with the value passed to `done`. */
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

  /** Awaits something that the next layer needs. Keys typed meanwhile are queued for that layer. */
  async prepare<T>(required: Promise<T>): Promise<T> {
    this.#isPreparing = this.#isBetweenLayers = true;
    try {
      return await required;
    } finally {
      this.#isPreparing = false;
      this.redraw();
    }
  }

  /** Shows a notice briefly or, with `stays`, until the next key press. */
  notify(text: string, { stays = false } = {}): void {
    this.#notice = { text, until: stays ? Infinity : performance.now() + NOTICE_MS };
    this.redraw();
  }

  ring(): void {
    if (this.settings.value.bell) this.#tty.write('\u0007');
  }

  readonly redraw = (): void => {
    if (this.#isRedrawPending) return;
    this.#isRedrawPending = true;
    setImmediate(() => this.#draw());
  };

  #changeLayers(): void {
    this.#isBetweenLayers = true;
    this.#dragHandler = undefined;
    this.guard.noteChange();
    this.redraw();
  }

  /** The topmost page and the dialogs above it. */
  get #visibleLayers(): Layer[] {
    const page = this.#layers.findLastIndex(({ isDialog }) => !isDialog);
    if (page >= 0) return this.#layers.slice(page);
    return this.#lastPage?.staysBehindDialogs
      ? [this.#lastPage, ...this.#layers]
      : [...this.#layers];
  }

  #draw(): void {
    this.#isRedrawPending = false;
    clearTimeout(this.#timer);
    if (this.#layers.length === 0) return;
    const canvas = new Canvas(this.#tty.size, this.#display);
    const layers = this.#visibleLayers;
    const minSizes = layers.map((layer) => layer.minSize?.() ?? MIN_SIZE);
    const [width, height] = (['width', 'height'] as const).map((axis) =>
      Math.max(MIN_SIZE[axis], ...minSizes.map((required) => required[axis])),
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

    this.#tty.show(repaint(this.#lastFrame, canvas));
    this.#lastFrame = canvas;
    this.#hotspots = canvas.hotspots;
    if (canvas.nextFrameInMs < Infinity)
      this.#timer = setTimeout(this.redraw, canvas.nextFrameInMs);
    this.#isBetweenLayers = this.#isPreparing;
    void this.#drainInput();
  }

  async #drainInput(): Promise<void> {
    if (this.#isDraining) return;
    this.#isDraining = true;
    while (!this.#isBetweenLayers && this.#inputQueue.length > 0) {
      this.#dispatch(this.#inputQueue.shift()!);
      // A command may open a layer after an `await`, and the next key is meant for that layer.
      await promisesSettled();
    }
    this.#isDraining = false;
  }

  /** Runs `draw`, and schedules a redraw as soon as any signal that it read changes. */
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
      if (layer.isDialog && layer === layers.at(-1) && canvas.whole.hasBlockColour) canvas.dim();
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
    else this.#inputQueue.push(event);
    void this.#drainInput();
  }

  #expectReleases(): void {
    this.hasReleases = true;
    this.guard.surpriseMs = REACTION_MS;
  }

  #passesGuard(event: TerminalEvent): boolean {
    if (event.kind === 'mouse') return event.action !== 'down' || this.guard.allowsPress(event);
    if (event.kind !== 'key' || event.action === 'release') return true;
    const isAdmitted = this.guard.allowsPress({
      key: nameOf(event),
      isHeld: event.action === 'repeat',
    });
    if (event.ctrl) this.guard.forgetLast();
    return isAdmitted;
  }

  #dispatch(event: TerminalEvent): void {
    if (!this.#passesGuard(event)) return void (this.#dragHandler = undefined);
    if (event.kind === 'mouse') return this.#dispatchMouse(event);
    const layer = this.#layers.at(-1);
    if (event.kind === 'paste') {
      this.guard.forgetLast();
      layer?.paste?.(event.text);
      return this.redraw();
    }
    if (event.kind !== 'key' || !layer) return;
    const isPress = event.action === 'press';
    if (isPress && this.#notice?.until === Infinity) this.#notice = undefined;
    if (isPress && event.ctrl && event.code === 'KeyL') this.#lastFrame = undefined;
    const isHidden = this.isTooSmall && !layer.isDialog && event.code !== 'Escape';
    const isHandled = !isHidden && layer.key(event);
    if (!isHandled && isPress && nameOf(event) === 'q') process.exit(0);
    this.redraw();
  }

  #dispatchMouse(mouse: Mouse): void {
    const handler = this.#hotspots.findLast(({ area }) => area.holds(mouse))?.take;
    if (mouse.action === 'down') this.#dragHandler = handler;
    const isDrag = mouse.action === 'drag' || mouse.action === 'up';
    (isDrag ? this.#dragHandler : handler)?.(mouse);
    this.redraw();
  }
}
