import type { Grid } from '../../engine/grid.ts';
import { bindingOf } from '../../play/bindings.ts';
import { type Command, releaseKey, takeKey } from '../../play/commands.ts';
import type { LiveStage } from '../../play/live-stage.ts';
import type { App } from '../app.ts';
import type { Area } from '../canvas.ts';
import { type Key, nameOf } from '../input.ts';
import type { Kit } from '../screen.ts';
import { drawBar } from './bar.ts';
import { Board } from './board.ts';
import { drawEnd, type Outcome } from './end.ts';

const STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

/** What a page adds to the board on which it has people play. */
interface Page {
  readonly obey: (command: Command) => void;
  /** Sees each press before the game does. True if it has dealt with it. */
  readonly take: (key: Key) => boolean;
  /** Asked only once the game is over. */
  readonly outcome: () => Outcome;
}

/** A board that people play on, here or online: its bar, its keys, its bell and its end. */
export class LiveBoard {
  readonly #app: App;
  readonly #kit: Kit;
  readonly #page: Page;
  readonly #board: Board;
  #stage: LiveStage;
  #unwatch: (() => void)[];
  #chosenButton = 0;

  constructor({ app, kit }: { app: App; kit: Kit }, stage: LiveStage, page: Page) {
    this.#app = app;
    this.#kit = kit;
    this.#page = page;
    this.#board = new Board(app, kit, stage);
    this.#stage = stage;
    this.#unwatch = this.#listen();
  }

  get least(): Grid {
    return this.#board.least;
  }

  get isOver(): boolean {
    return this.#stage.result !== undefined && this.#stage.settled;
  }

  /** Turns to the stage that is played on now. True if it is another. */
  follow(stage: LiveStage): boolean {
    const isNew = stage !== this.#stage;
    if (isNew || !stage.result) this.#chosenButton = 0;
    if (!isNew) return false;
    this.close();
    this.#board.stage = this.#stage = stage;
    this.#unwatch = this.#listen();
    return true;
  }

  close(): void {
    for (const unwatch of this.#unwatch) unwatch();
  }

  /** All but the help line. The board gives up `spare` more rows above that line, if it can. */
  draw(window: Area, subtitle?: string, spare = 0): void {
    const board = this.#board;
    const bar = (): Area => drawBar(window, this.#kit, this.#stage, subtitle);
    if (this.isOver) {
      const parts = { board, drawBar: bar, accent: this.#kit.accent };
      const chosen = this.#app.guard.isWaiting ? undefined : this.#chosenButton;
      return drawEnd(window, parts, this.#page.outcome(), chosen);
    }
    const room = board.roomIn(window);
    const smaller = room.part(0, 0, room.width, room.height - spare);
    board.draw(board.fits(smaller) ? smaller : room);
    bar();
  }

  key(key: Key): boolean {
    if (key.action === 'release') releaseKey(this.#stage, this.#board.hands, key.code);
    if (key.action === 'release' || key.ctrl) return false;
    const isTaken = key.action === 'press' && (this.#chooseAtEnd(key) || this.#page.take(key));
    return isTaken || this.#board.key(key) || this.#press(key);
  }

  #listen(): (() => void)[] {
    const app = this.#app;
    const { messages, screen } = this.#kit;
    return [
      app.guard.follow(this.#stage),
      this.#stage.refusals.watch((refusal) => app.notify(messages.say(refusal))),
      this.#stage.events.watch((event) => screen.rings(event) && app.ring()),
    ];
  }

  #chooseAtEnd({ code, shift }: Key): boolean {
    const by = code === 'Tab' ? (shift ? -1 : 1) : (STEPS[code] ?? 0);
    if (!this.isOver || (by === 0 && code !== 'Enter')) return false;
    const { buttons } = this.#page.outcome();
    this.#chosenButton = (this.#chosenButton + by + buttons.length) % buttons.length;
    if (by === 0) buttons[this.#chosenButton]!.act();
    return true;
  }

  /** Gives a key that goes down to the game, or else to the page's commands. */
  #press(key: Key): boolean {
    const stage = this.#stage;
    const { hands } = this.#board;
    const stroke = (code: string, name: string): boolean =>
      takeKey(stage, hands, { code, key: name, repeat: key.action === 'repeat' }, this.#page.obey);
    if (this.#app.hasReleases) return stroke(key.code, nameOf(key));
    if (this.#kit.screen.tap?.(key, stage, hands)) return true;
    // Here a key is never seen to be held: each press is a tap, within a tap of Shift if it had one.
    const hasShift = key.shift && bindingOf(hands, 'ShiftLeft') && bindingOf(hands, key.code);
    if (hasShift) stroke('ShiftLeft', 'Shift');
    const isUsed = stroke(key.code, nameOf(key));
    releaseKey(stage, hands, key.code);
    if (hasShift) releaseKey(stage, hands, 'ShiftLeft');
    return isUsed;
  }
}
