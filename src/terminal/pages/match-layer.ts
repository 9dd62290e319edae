import { effect, untracked } from '@preact/signals-core';
import type { Grid } from '../../engine/grid.ts';
import { bindingOf } from '../../play/bindings.ts';
import { keyOfCommand } from '../../play/commands.ts';
import type { LiveStage } from '../../play/live-stage.ts';
import type { FrontEnd } from '../../play/screens/front-end.ts';
import type { MatchFrontEnd, MatchScreen, Outcome } from '../../play/screens/match-screen.ts';
import type { App, Layer } from '../app.ts';
import type { Area, Span } from '../canvas.ts';
import { GREY } from '../colours.ts';
import type { LoadedGame } from '../game-ui.ts';
import { type Key, nameOf } from '../input.ts';
import { drawFoot } from '../ui/foot.ts';
import { drawHelp, type HelpItem, keysText } from '../ui/help.ts';
import { menu, type Row } from '../ui/menu.ts';
import { saveReplay } from '../ui/save-as.ts';
import { starsText } from '../ui/stars.ts';
import { wrapSpans } from '../wrap-spans.ts';
import { drawBar } from './bar.ts';
import { Board } from './board.ts';
import { drawEnd, type EndText } from './end.ts';
import { drawOverlay } from './overlay.ts';
import { showRules } from './rules-page.ts';
import { showSettings } from './settings.ts';

const STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

/** The advice may lie on the help line and the board's edge, so that the board does not jump at a hint. */
const FOOTER_ROWS = 2;

/** What the view model of any match may ask of the terminal, beyond `FrontEnd`. */
export function matchFrontEnd(app: App, game: LoadedGame): Omit<MatchFrontEnd, keyof FrontEnd> {
  return {
    soundSetting: 'bell',
    showMenu(listItems, title = game.messages.text(`game-${game.id}`)) {
      // The rows are fixed as the menu opens, so that none comes or goes under the player's hand.
      const items = listItems();
      const rows = (close: (command: string) => void): Row[] =>
        items.map(({ command, label }) => ({
          label,
          key: keyOfCommand(command),
          act: () => close(command),
        }));
      return menu<string>(app, { title, accent: game.accent, width: 36, rows });
    },
    showRules: () => showRules(app, game),
    showSettings: (layout) => showSettings(app, { game, layout }),
    saveReplay: (replay) => saveReplay(app, replay),
    isVisible: () => !app.isTooSmall,
  };
}

/** Draws any match that people play, and passes keys to its view model. */
export class MatchLayer<S extends MatchScreen = MatchScreen> implements Layer {
  protected readonly app: App;
  protected readonly game: LoadedGame;
  protected readonly screen: S;
  readonly #board: Board;
  readonly #subscriptions: (() => void)[];
  /** The chosen button at the end is known by its label, since a review adds buttons before it. */
  #chosenLabel = '';

  constructor(app: App, game: LoadedGame, screen: S) {
    this.app = app;
    this.game = game;
    this.screen = screen;
    this.#board = new Board(app, game, screen.stage);
    this.#subscriptions = [
      effect(() => {
        const { stage } = screen;
        return untracked(() => this.#follow(stage));
      }),
      screen.outcome.subscribe((outcome) => outcome ?? (this.#chosenLabel = '')),
    ];
  }

  minSize(): Grid {
    return this.#board.minSize;
  }

  blur(): void {
    this.screen.onBlur();
  }

  hide(): void {
    this.screen.onHide();
  }

  close(): void {
    for (const unsubscribe of this.#subscriptions) unsubscribe();
    this.screen.close();
  }

  draw(area: Area): void {
    const { app, game, screen } = this;
    const board = this.#board;
    const [outcome, overlay] = [screen.outcome.value, screen.overlay.value];
    const bar = (): Area => drawBar(area, game, screen.stage, this.subtitle);
    if (outcome) {
      const endText = this.endText(outcome);
      const chosen = app.guard.isWaiting ? undefined : this.#chosenIn(endText.buttons);
      return drawEnd(area, { board, drawBar: bar, accent: game.accent }, endText, chosen);
    }
    const footer = wrapSpans(this.footer, area.width - 2);
    // The last of these lines is left empty for the help.
    const caption = this.caption ? [...wrapSpans([[this.caption]], area.width - 2), []] : [];
    const room = board.roomIn(area);
    const smaller = room.part(
      0,
      0,
      room.width,
      room.height - Math.max(0, footer.length - FOOTER_ROWS, caption.length - 1),
    );
    if (overlay?.kind !== 'pause' || !overlay.hidesBoard)
      board.draw(board.fits(smaller) ? smaller : room);
    bar();
    if (screen.isDialogOpen.value) return;
    drawFoot(area, footer.length > 0 ? footer : caption);
    if (footer.length === 0) drawHelp(area, this.#help);
    if (overlay) drawOverlay(area, { game, screen }, overlay, app.guard.isWaiting);
  }

  key(key: Key): boolean {
    const { screen } = this;
    if (key.action === 'release') screen.releaseKey(key.code);
    if (key.action === 'release' || key.ctrl || screen.isDialogOpen.value) return false;
    const isTaken = key.action === 'press' && (this.#chooseAtEnd(key) || this.takeKey(key));
    return isTaken || this.#board.key(key) || this.#press(key);
  }

  protected get subtitle(): string {
    return this.screen.subtitle.value;
  }

  /** A sentence above the help line. */
  protected get caption(): string | undefined {
    return undefined;
  }

  /** What takes the place of the help line for now, if anything does. */
  protected get footer(): Span[] {
    return [];
  }

  /** More for the help line, after the game's own keys. */
  protected get moreHelp(): HelpItem[] {
    return [];
  }

  /** Sees each press before the game does. True if it has dealt with it. */
  protected takeKey({ code }: Key): boolean {
    const overlay = this.screen.overlay.value;
    const command = overlay?.kind === 'count' ? undefined : overlay?.action?.command;
    if (!command || command === 'online-claim' || (code !== 'Enter' && code !== 'Space'))
      return false;
    void this.screen.run(command);
    return true;
  }

  protected endText({
    headline,
    sentences,
    stars,
    review,
    daily,
    record,
    note,
    buttons,
  }: Outcome): EndText {
    const recordStyle = record?.newRecords.length ? { fg: this.game.accent, bold: true } : GREY;
    const [first, ...others] = buttons.filter(({ only }) => only !== 'large');
    return {
      title: headline,
      news: [
        ...(stars ? [[`${starsText(stars.count)} ${stars.text}`, { bold: true }] as const] : []),
        ...[...sentences, ...(review?.findings ?? []), ...(daily ? [daily] : [])].map(
          (sentence): Span => [sentence],
        ),
        ...(record ? [[record.text, recordStyle] as const] : []),
      ],
      aside: note ? [[note, { bold: true }]] : this.footer,
      buttons: [first!, ...(review?.buttons ?? []), ...others].map(
        ({ command, label, isDisabled }) => ({
          label,
          act: () => void (isDisabled || this.screen.run(command)),
        }),
      ),
    };
  }

  get #help(): HelpItem[] {
    const { screen } = this;
    const { messages } = this.game;
    const { controls, commands } = screen.help.value;
    const items = new Map<string, HelpItem>([
      ...controls.map(({ buttons, id }): [string, HelpItem] => [
        `${id} ${buttons.join()}`,
        [keysText(messages, screen.keySets, buttons), messages.text(id)],
      ]),
      ...this.moreHelp.map((item): [string, HelpItem] => [item[1], item]),
      ...commands.map(({ command, label }): [string, HelpItem] => {
        const key = keyOfCommand(command)!;
        const name = messages.find(`key-${key}`) ?? key.toUpperCase();
        return [command, [name, label, () => void screen.run(command)]];
      }),
    ]);
    // A line that is too long keeps its last item. The menu, or else the pause, leads to all others.
    const last = items.get('menu') ?? items.get('pause pause');
    return [...[...items.values()].filter((item) => item !== last), ...(last ? [last] : [])];
  }

  /** Turns to a stage, and returns the function that lets go of it. */
  #follow(stage: LiveStage): () => void {
    const { app, game } = this;
    this.#board.stage = stage;
    const subscriptions = [
      app.guard.follow(stage),
      stage.events.on('refusal', (refusal) => app.notify(game.messages.format(refusal))),
      stage.events.on('event', (event) => game.ui.ringsBell?.(event, stage) && app.ring()),
    ];
    return () => subscriptions.forEach((unsubscribe) => unsubscribe());
  }

  #chooseAtEnd({ code, shift }: Key): boolean {
    const outcome = this.screen.outcome.value;
    const by = code === 'Tab' ? (shift ? -1 : 1) : (STEPS[code] ?? 0);
    if (!outcome || (by === 0 && code !== 'Enter')) return false;
    const { buttons } = this.endText(outcome);
    const chosen = buttons.at((this.#chosenIn(buttons) + by) % buttons.length)!;
    if (by === 0) chosen.act();
    else this.#chosenLabel = chosen.label;
    return true;
  }

  #chosenIn(buttons: EndText['buttons']): number {
    const index = buttons.findIndex(({ label }) => label === this.#chosenLabel);
    return Math.max(0, index);
  }

  #press(key: Key): boolean {
    const { screen } = this;
    const { stage, keySets } = screen;
    const press = (code: string, name: string): boolean =>
      screen.pressKey({ code, key: name, repeat: key.action === 'repeat' });
    if (this.app.hasReleases) return press(key.code, nameOf(key));
    if (this.game.ui.handleKeyWithoutRelease?.(key, stage, keySets)) return true;
    // This terminal reports no releases. So each press is a tap, inside a tap of Shift if it had one.
    const hasShift = key.shift && bindingOf(keySets, 'ShiftLeft') && bindingOf(keySets, key.code);
    if (hasShift) press('ShiftLeft', 'Shift');
    const isUsed = press(key.code, nameOf(key));
    screen.releaseKey(key.code);
    if (hasShift) screen.releaseKey('ShiftLeft');
    return isUsed;
  }
}
