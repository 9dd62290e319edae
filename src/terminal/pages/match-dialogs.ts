import type { Kinds } from '../../engine/game.ts';
import type { Replay } from '../../engine/replay.ts';
import { aidsOf, type Command, COMMAND_KEYS } from '../../play/commands.ts';
import { onlinePresets } from '../../play/online/offer.ts';
import type { PageContext } from '../screen.ts';
import { confirm, commandMenu, type Row, type RowMaker } from '../ui/menu.ts';
import { saveReplay } from '../ui/save-as.ts';
import { showNewGame } from './new-game.ts';
import { showRules } from './rules-page.ts';
import { showSettings } from './settings.ts';
import { shareMatch } from './share.ts';
import { chooseUnfinished } from './unfinished.ts';
import { watch } from './watch.ts';

type Dialog = 'menu' | 'new-game' | 'rules' | 'watch-replay' | 'watch-better';

/** All that opens over a match. The match is paused meanwhile. */
export class MatchDialogs {
  isOpen = false;
  readonly #context: PageContext<Kinds>;
  readonly #leave: () => void;
  readonly #obey: (command: Command) => void;
  /** What follows when the dialogs have closed. */
  #next: (() => void) | undefined;

  constructor(context: PageContext<Kinds>, leave: () => void, obey: (command: Command) => void) {
    this.#context = context;
    this.#leave = leave;
    this.#obey = obey;
  }

  open(dialog: Dialog): void {
    if (this.isOpen) return;
    const { app, kit, table } = this.#context;
    const dialogs = {
      menu: () => this.#menu(),
      'new-game': () => this.#newGame(),
      rules: () => showRules(app, kit),
      'watch-replay': () => this.#watch(table.session.replay),
      'watch-better': () => this.#watch(table.session.advice.review!.better!.replay),
    };
    this.isOpen = true;
    this.#next = undefined;
    table.session.pause();
    void dialogs[dialog]().then(() => {
      this.isOpen = false;
      if (this.#next !== this.#leave && !app.isCramped) table.session.resume();
      this.#next?.();
      app.redraw();
    });
  }

  async #menu(): Promise<void> {
    const { app, kit, table } = this.#context;
    const rows = (row: RowMaker): Row[] => {
      const afterwards = (command: Command) => () => (this.#next = () => this.#obey(command));
      return [
        row('resume'),
        row('new-game', () => this.#newGame(), COMMAND_KEYS['new-game']),
        ...(table.unfinished.keys.length > 0
          ? [row('unfinished-games', () => chooseUnfinished(this.#context))]
          : []),
        ...(onlinePresets(kit.definition).length > 0
          ? [row('page-online', () => this.#playOnline())]
          : []),
        ...aidsOf(table).map(({ command, label }) =>
          row(label, afterwards(command), COMMAND_KEYS[command]),
        ),
        ...(kit.screen.pages ?? []).map((page) =>
          row(`page-${page}`, () => kit.screen.visit?.(page, this.#context)),
        ),
        row('rules', () => showRules(app, kit), COMMAND_KEYS.rules),
        ...(table.session.mayBeShared
          ? [
              row('share', () => shareMatch(this.#context)),
              row('save-file', () => saveReplay(app, table.session.replay)),
            ]
          : []),
        row(app.settings.value.bell ? 'mute' : 'unmute', afterwards('mute'), COMMAND_KEYS.mute),
        row('settings', () => showSettings(app, { kit, layout: table.session.layout })),
        row('quit', () => this.#quit()),
      ];
    };
    await commandMenu(app, kit, rows);
  }

  async #mayInterrupt(question: string): Promise<boolean> {
    const { app, kit, table } = this.#context;
    const { text } = kit.messages;
    return !table.isUnderWay || confirm(app, text(question), text(`${question}.note`));
  }

  async #newGame(): Promise<void> {
    const { app, kit, table } = this.#context;
    if (await this.#mayInterrupt('confirm-new')) await showNewGame(app, kit, table);
  }

  async #playOnline(): Promise<void> {
    const { app, kit, table } = this.#context;
    const { playOnline } = await import('../online/index.ts');
    await playOnline(app, kit, table.choice);
  }

  async #quit(): Promise<void> {
    if (await this.#mayInterrupt('confirm-quit')) this.#next = this.#leave;
  }

  async #watch(replay: Replay): Promise<void> {
    const { app, kit, table } = this.#context;
    const takenUp = await watch(app, kit, replay);
    if (takenUp) table.adopt(takenUp);
  }
}
