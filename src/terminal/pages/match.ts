import type { Kinds } from '../../engine/game.ts';
import type { Grid } from '../../engine/grid.ts';
import { aidsOf, type Command, runAid } from '../../play/commands.ts';
import type { Layer } from '../app.ts';
import type { Area } from '../canvas.ts';
import { flow } from '../flow.ts';
import type { Key } from '../input.ts';
import type { PageContext } from '../screen.ts';
import { drawFoot } from '../ui/foot.ts';
import { drawHelp, type HelpItem } from '../ui/help.ts';
import { adviceOf } from './advice.ts';
import { drawBar } from './bar.ts';
import { drawCurtain, liftsCurtain, lookAway, pauseUnseen } from './curtain.ts';
import { helpOf } from './keys.ts';
import { LiveBoard } from './live-board.ts';
import { MatchDialogs } from './match-dialogs.ts';
import { outcomeOf } from './outcome.ts';
import { toggleBell } from './settings.ts';
import { stepSpeed } from './speed.ts';

/** Advice may lie on the help line and on the board's rim, lest the board jump at each hint. */
const ADVICE_ROWS = 2;

/** A live match. It ends when the player leaves for the launcher. */
export class MatchPage implements Layer {
  readonly #context: PageContext<Kinds>;
  readonly #dialogs: MatchDialogs;
  readonly #board: LiveBoard;
  readonly #unwatch: (() => void)[];

  constructor(context: PageContext<Kinds>, leave: () => void) {
    const { app, kit, table } = context;
    this.#context = context;
    this.#dialogs = new MatchDialogs(context, leave, this.#obey);
    this.#board = new LiveBoard(context, table.session, {
      obey: this.#obey,
      take: (key) => this.#take(key),
      outcome: () => outcomeOf(context, this.#dialogs),
    });
    this.#unwatch = [
      table.watch(() => {
        this.#board.follow(table.session);
        app.redraw();
      }),
      app.store.takenOver.watch(() => {
        table.abandon();
        app.notify(kit.messages.text('open-elsewhere'), { stays: true });
        queueMicrotask(leave);
      }),
    ];
  }

  least(): Grid {
    return this.#board.least;
  }

  blur(): void {
    lookAway(this.#context.table.session);
  }

  hide(): void {
    pauseUnseen(this.#context.table.session);
  }

  close(): void {
    for (const unwatch of this.#unwatch) unwatch();
    this.#board.close();
    this.#context.table.close();
  }

  draw(area: Area): void {
    const { app, kit, table } = this.#context;
    const { session } = table;
    const isHalted = !session.result && session.phase !== 'playing';
    const advice = flow(adviceOf(kit.messages, session), area.width - 2);
    // A puzzle against the clock is not to be studied in a pause; a fast game needs to be seen.
    if (isHalted && !kit.definition.realTime) drawBar(area, kit, session);
    else this.#board.draw(area, undefined, Math.max(0, advice.length - ADVICE_ROWS));
    if (this.#board.isOver || this.#dialogs.isOpen) return;
    if (isHalted) drawCurtain(area, kit, session, app.guard.isWaiting);
    if (advice.length > 0) drawFoot(area, advice);
    else drawHelp(area, this.#help);
  }

  key(key: Key): boolean {
    return (key.action === 'release' || !this.#dialogs.isOpen) && this.#board.key(key);
  }

  get #help(): HelpItem[] {
    const { kit, table } = this.#context;
    const { session } = table;
    const speed: HelpItem = ['+-', kit.messages.text('speed.label', { speed: session.speed })];
    return helpOf(this.#context, session, this.#obey, {
      aids: aidsOf(table),
      more: session.isWatched ? [speed] : [],
    });
  }

  /** The keys of the pause, of a search and of the speed. */
  #take(key: Key): boolean {
    const { session } = this.#context.table;
    const { searches } = session.advice;
    if (key.code === 'Escape' && searches.progress) searches.cancel();
    else if (session.isWatched && /^[-+=]$/.test(key.text))
      stepSpeed(session, key.text === '-' ? -1 : 1);
    else return liftsCurtain(session, key);
    return true;
  }

  readonly #obey = (command: Command): void => {
    const { app, table } = this.#context;
    if (command === 'menu' || command === 'new-game' || command === 'rules')
      this.#dialogs.open(command);
    else if (command === 'mute') toggleBell(app);
    else runAid(table, command);
  };
}
