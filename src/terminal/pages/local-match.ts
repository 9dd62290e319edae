import { computed, type ReadonlySignal, untracked } from '@preact/signals-core';
import type { GameTypes } from '../../engine/game.ts';
import type { FrontEnd } from '../../play/screens/front-end.ts';
import {
  type LocalMatchFrontEnd,
  LocalMatchScreen,
} from '../../play/screens/local-match-screen.ts';
import { startRequested } from '../../play/screens/match-request.ts';
import type { Outcome } from '../../play/screens/match-screen.ts';
import type { Span } from '../canvas.ts';
import { GREY } from '../colours.ts';
import { contextFor } from '../front-end.ts';
import type { Epilogue, PageContext } from '../game-ui.ts';
import type { Key } from '../input.ts';
import { type HelpItem, keySpans } from '../ui/help.ts';
import { menu } from '../ui/menu.ts';
import { chooseLevel } from './course.ts';
import type { EndText } from './end.ts';
import { matchFrontEnd, MatchLayer } from './match-layer.ts';
import { showNewGame } from './new-game.ts';
import { shareMatch } from './share.ts';
import { stepSpeed } from './speed.ts';
import { watch } from './watch.ts';

const PROGRESS_WIDTH = 10;

function screenFor(context: PageContext<GameTypes>, leave: () => void): LocalMatchScreen {
  const { app, game, controller } = context;
  const { text } = game.messages;
  const frontEnd: Omit<LocalMatchFrontEnd, keyof FrontEnd> = {
    ...matchFrontEnd(app, game),
    pages: game.ui.pages ?? [],
    morePages: ['tournament'],
    async openPage(page) {
      if (page === 'tournament') {
        const { showTournament } = await app.prepare(import('../tournament/index.ts'));
        return showTournament(context);
      }
      if (page === 'course') {
        const choice = await chooseLevel(app, game);
        return choice && startRequested(controller, { choice, seed: undefined }, async () => true);
      }
      if (page !== 'online') return game.ui.showPage?.(page, context);
      const { playOnline } = await import('../online/index.ts');
      await playOnline(app, game, controller.choice);
    },
    showNewGame: () => showNewGame(context),
    showShare: () => shareMatch(context),
    chooseUnfinished: (games) =>
      menu<string>(app, {
        title: text('unfinished-games'),
        accent: game.accent,
        rows: (close) =>
          games.map(({ key, title, progress }) => ({
            label: title,
            value: progress,
            note: text('unfinished-games.about'),
            act: () => close(key),
          })),
      }),
    watch: (replay) => watch(app, game, replay),
    leave,
  };
  return new LocalMatchScreen(contextFor(app, game, frontEnd), controller);
}

class LocalMatchLayer extends MatchLayer<LocalMatchScreen> {
  readonly #epilogue: ReadonlySignal<Epilogue | undefined>;
  readonly #unsubscribe: () => void;
  readonly #stopFollowing: () => void;

  constructor(context: PageContext<GameTypes>, leave: () => void) {
    const { app, game, controller } = context;
    super(app, game, screenFor(context, leave));
    const endedStage = computed(() => this.screen.outcome.value && this.screen.stage);
    this.#epilogue = computed(
      () => endedStage.value && untracked(() => game.ui.epilogue?.(context)),
    );
    this.#stopFollowing = computed(() => controller.session).subscribe(() =>
      game.ui.onSession?.(context),
    );
    this.#unsubscribe = app.backend.events.on('takeover', () => {
      controller.abandon();
      app.notify(game.messages.text('open-elsewhere'), { stays: true });
      queueMicrotask(leave);
    });
  }

  override close(): void {
    super.close();
    this.#unsubscribe();
    this.#stopFollowing();
    this.screen.controller.close();
  }

  protected override get caption(): string | undefined {
    return this.screen.brief.value;
  }

  /** How a search is going, or else what the hint says. */
  protected override get footer(): Span[] {
    const { text } = this.game.messages;
    const { search, text: hint, takeSeatBack } = this.screen.advice.value ?? {};
    if (!search) return hint && !takeSeatBack ? [[hint, { bold: true }]] : [];
    const filled = Math.round((search.share ?? 0) * PROGRESS_WIDTH);
    const bar = search.share === undefined ? '' : '█'.repeat(filled).padEnd(PROGRESS_WIDTH, '░');
    const cancel = (): void => void this.screen.run('cancel-search');
    return [[search.text], [bar, GREY], ...keySpans([text('key-Escape'), text('cancel'), cancel])];
  }

  protected override get moreHelp(): HelpItem[] {
    const { speed } = this.screen.stage;
    return this.screen.canChangeSpeed.value
      ? [['+-', this.game.messages.text('speed.label', { speed })]]
      : [];
  }

  protected override takeKey(key: Key): boolean {
    const { screen } = this;
    if (key.code === 'Escape' && screen.advice.value?.search) void screen.run('cancel-search');
    else if (screen.canChangeSpeed.value && /^[-+=]$/.test(key.text))
      stepSpeed(screen.stage, key.text === '-' ? -1 : 1);
    else return super.takeKey(key);
    return true;
  }

  protected override endText(outcome: Outcome): EndText {
    const epilogue = this.#epilogue.value;
    if (!epilogue) return super.endText(outcome);
    const sentences = [...outcome.sentences, ...(epilogue.note ? [epilogue.note] : [])];
    const usual = super.endText({ ...outcome, sentences });
    const own = (epilogue.buttons ?? []).map(({ command, label }) => ({
      label,
      act: () => epilogue.run?.(command),
    }));
    return { ...usual, buttons: usual.buttons.toSpliced(epilogue.buttonsFirst ? 0 : 1, 0, ...own) };
  }
}

/** Shows a game's match until the player leaves for the launcher. */
export function showLocalMatch(context: PageContext<GameTypes>): Promise<void> {
  return context.app.show((done) => new LocalMatchLayer(context, done));
}
