import type { GameTypes } from '../../engine/game.ts';
import type { Grid, Point } from '../../engine/grid.ts';
import type { Button, Keys, Pointing } from '../../engine/input.ts';
import { LiveStage } from '../../play/live-stage.ts';
import type { Stage } from '../../play/stage.ts';
import type { App } from '../app.ts';
import { type Area, Canvas, type Span } from '../canvas.ts';
import { GREY } from '../colours.ts';
import type { BoardContext, LoadedGame } from '../game-ui.ts';
import { type Key, type Mouse, nameOf } from '../input.ts';

/** Draws a stage's board between the bar and the help line, and sends it the mouse input. */
export class Board {
  stage: Stage;
  readonly #app: App;
  readonly #game: LoadedGame;
  readonly #switches = new Map<string, () => void>();
  #toBoardPoint: (mouse: Point) => Point = () => ({ x: -1, y: -1 });
  #hasMoved = false;

  constructor(app: App, game: LoadedGame, stage: Stage) {
    this.#app = app;
    this.#game = game;
    this.stage = stage;
  }

  /** The minimum window size, including the bar and the help line. */
  get minSize(): Grid {
    const { ui } = this.#game;
    const { width, height } = ui.minSize(this.stage);
    return { width, height: height + (ui.canOverlapEdges ? 0 : 2) };
  }

  /** The area of a window where the board is normally drawn. */
  roomIn(window: Area): Area {
    const spare = Math.min(2, window.height - this.#game.ui.minSize(this.stage).height);
    return window.part(0, Math.min(1, spare), window.width, window.height - spare);
  }

  fits(room: Grid): boolean {
    const { width, height } = this.#game.ui.minSize(this.stage);
    return width <= room.width && height <= room.height;
  }

  /** The part of `room` that the board would actually cover. */
  extentIn(room: Area): Area {
    const scratch = new Canvas(room, room.canvas.display);
    this.draw(scratch.whole);
    const { left, top, width, height } = scratch.extent;
    return room.part(left, top, width, height);
  }

  draw(room: Area): void {
    const { stage } = this;
    const { ui, messages } = this.#game;
    room.onMouse((mouse) => this.#handleMouse(mouse));
    this.#switches.clear();
    ui.draw(room, {
      stage,
      messages,
      settings: this.#app.settings,
      keySets: this.keySets,
      setMouseArea: this.#setMouseArea,
      press: this.#press,
      switchFor: this.#switchFor,
    });
  }

  /** Toggles the board's checkbox for this key. Returns false if there is none. */
  key(key: Key): boolean {
    const toggle = this.#switches.get(nameOf(key));
    if (key.action === 'press') toggle?.();
    return toggle !== undefined;
  }

  /** Each player's keys; empty in a replay. */
  get keySets(): readonly Keys[] {
    const { stage } = this;
    const { settings } = this.#app;
    return stage instanceof LiveStage ? settings.keysOf(this.#game.definition, stage.layout) : [];
  }

  readonly #setMouseArea: BoardContext<GameTypes>['setMouseArea'] = (
    area,
    grid,
    transform = (at) => at,
  ) => {
    this.#toBoardPoint = ({ x, y }) =>
      transform({
        x: ((x - area.left + 0.5) / area.width) * grid.width,
        y: ((y - area.top + 0.5) / area.height) * grid.height,
      });
  };

  readonly #press = (button: Button, localPlayer?: number): void => {
    for (const kind of ['press', 'release'] as const)
      this.stage.send({ kind, button }, localPlayer);
  };

  readonly #switchFor = (pref: string, letter: string): Span[] => {
    const { settings } = this.#app;
    const { definition, messages } = this.#game;
    const isOn = new Map(Object.entries(settings.prefsOf(definition))).get(pref) === true;
    const toggle = (): void => settings.setPref(definition, pref, !isOn);
    this.#switches.set(letter, toggle);
    return [
      [` ${letter.toUpperCase()}`, { bold: true }, toggle],
      [` [${isOn ? '×' : ' '}] ${messages.text(`option-${pref}`)} `, isOn ? {} : GREY, toggle],
    ];
  };

  #handleMouse(mouse: Mouse): void {
    const { action } = mouse;
    const send = (phase: Pointing['phase']): void =>
      this.stage.send({ kind: 'point', phase, ...this.#toBoardPoint(mouse) });
    if (action === 'wheel-up' || action === 'wheel-down') return;
    if (action === 'other-button') return this.#press('cancel');
    send(action);
    if (action === 'up' && !this.#hasMoved) send('tap');
    this.#hasMoved = action === 'drag';
  }
}
