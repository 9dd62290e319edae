import type { Grid } from '../../engine/grid.ts';
import { endingOf, holdupOf, LOW_TIME_MS, rematchOf } from '../../i18n/online-wording.ts';
import { headline } from '../../i18n/wording.ts';
import type { Command } from '../../play/commands.ts';
import type { Layer } from '../app.ts';
import type { Area, Span } from '../canvas.ts';
import type { Key } from '../input.ts';
import type { EndButton, Outcome } from '../pages/end.ts';
import { helpOf } from '../pages/keys.ts';
import { LiveBoard } from '../pages/live-board.ts';
import { showRules } from '../pages/rules-page.ts';
import { toggleBell } from '../pages/settings.ts';
import { watch } from '../pages/watch.ts';
import { drawHelp } from '../ui/help.ts';
import { drawLink } from '../ui/link.ts';
import { askToLeave, showMenu, type WayOut } from './dialogs.ts';
import { invitationOf, takesHandoutKey, type VisitContext } from './invitation.ts';
import { drawCount, drawHoldup, subtitleOf } from './signs.ts';

const LEAST_WAITING: Grid = { width: 40, height: 12 };

/** A stay in an online room, from the wait for the friend through every rematch. */
export class OnlinePage implements Layer {
  readonly #context: VisitContext;
  readonly #leave: (way: WayOut) => void;
  readonly #board: LiveBoard;
  readonly #unwatch: () => void;
  /** Those of the things worth the bell that held at the last look. */
  #calls: readonly boolean[] | undefined;
  #hasDialog = false;

  constructor(context: VisitContext, leave: (way: WayOut) => void) {
    this.#context = context;
    this.#leave = leave;
    this.#board = new LiveBoard(context, context.visit.stage, {
      obey: this.#obey,
      take: (key) => this.#resumes(key),
      outcome: () => this.#outcome,
    });
    this.#unwatch = context.visit.watch(() => this.#follow());
    this.#follow();
  }

  least(): Grid {
    return this.#isWaiting ? LEAST_WAITING : this.#board.least;
  }

  blur(): void {
    this.#context.visit.stage.releaseAll();
  }

  hide(): void {
    const { stage } = this.#context.visit;
    if (stage.phase !== 'paused') stage.pause();
  }

  close(): void {
    this.#unwatch();
    this.#board.close();
    this.#context.visit.close();
  }

  draw(area: Area): void {
    const context = this.#context;
    const { app, kit, visit } = context;
    const { stage } = visit;
    if (this.#isWaiting) return drawLink(area, app, invitationOf(context), this.#quit);
    this.#board.draw(area, subtitleOf(context));
    if (this.#board.isOver || this.#hasDialog) return;
    drawHelp(area, helpOf(context, stage, this.#obey));
    const holdup = holdupOf(kit.messages, visit);
    if (holdup) drawHoldup(area, context, holdup);
    else if (stage.phase === 'counting') drawCount(area, context);
  }

  key(key: Key): boolean {
    const context = this.#context;
    if (this.#isWaiting) return takesHandoutKey(context, invitationOf(context), key, this.#quit);
    return (key.action === 'release' || !this.#hasDialog) && this.#board.key(key);
  }

  get #isWaiting(): boolean {
    return this.#context.visit.news.phase === 'waiting';
  }

  get #outcome(): Outcome {
    const { app, kit, visit } = this.#context;
    const { messages } = kit;
    const { replay, stage } = visit;
    const rematch = rematchOf(messages, visit);
    const note = holdupOf(messages, visit)?.text ?? rematch.note;
    const buttons: (EndButton | undefined)[] = [
      rematch.label ? { label: rematch.label, act: () => visit.rematch() } : undefined,
      replay && {
        label: messages.text('watch-replay'),
        act: () => this.#open(() => watch(app, kit, replay, { offersPlay: false })),
      },
      { label: messages.text('menu'), act: () => this.#obey('menu') },
    ];
    return {
      title: headline(messages, stage.billing.players, stage.result!),
      news: endingOf(messages, visit).map((sentence): Span => [sentence]),
      aside: note ? [[note, { bold: true }]] : [],
      buttons: buttons.filter((button) => button !== undefined),
    };
  }

  /** Whether a key ends a pause. If so, it is ended. */
  #resumes({ code }: Key): boolean {
    const { kit, visit } = this.#context;
    const isConfirm = code === 'Enter' || code === 'Space';
    if (!isConfirm || holdupOf(kit.messages, visit)?.remedy !== 'resume') return false;
    visit.stage.resume();
    return true;
  }

  readonly #quit = (): void => this.#leave('quit');

  readonly #obey = (command: Command): void => {
    const context = this.#context;
    if (command === 'menu') this.#open(() => showMenu(context, this.#leave));
    if (command === 'rules') this.#open(() => showRules(context.app, context.kit));
    if (command === 'new-game') this.#open(() => askToLeave(context, () => this.#leave(command)));
    if (command === 'mute') toggleBell(context.app);
  };

  /** A real-time match is paused meanwhile, and so is a rematch that begins meanwhile. */
  #open(dialog: () => Promise<unknown>): void {
    const { app, visit } = this.#context;
    if (this.#hasDialog) return;
    this.#hasDialog = true;
    visit.stage.pause();
    void dialog().then(() => {
      this.#hasDialog = false;
      if (!app.isCramped) visit.stage.resume();
      app.redraw();
    });
  }

  #follow(): void {
    const { app, kit, visit } = this.#context;
    const { stage, connection, trouble } = visit;
    app.redraw();
    if (connection === 'closed' && trouble) {
      app.notify(kit.messages.say(trouble), { stays: true });
      return queueMicrotask(this.#quit);
    }
    this.#ringIfCalled();
    if (this.#board.follow(stage) && this.#hasDialog) stage.pause();
  }

  /** Rings when the friend comes, when they ask for a rematch, and when the turn's time runs low. */
  #ringIfCalled(): void {
    const { app, visit } = this.#context;
    const { seats, viewer, toAct } = visit.news;
    const calls = [
      !this.#isWaiting,
      seats.some(({ wantsRematch }, seat) => wantsRematch && seat !== viewer),
      toAct.some((seat) => seat === viewer) && visit.turnLeftMs <= LOW_TIME_MS,
    ];
    if (calls.some((holds, index) => holds && this.#calls?.[index] === false)) app.ring();
    this.#calls = calls;
  }
}
