import { coursePlaceOf } from '../../engine/definition.ts';
import type { Result } from '../../engine/game.ts';
import { type CoursePlace, MOST_STARS } from '../../engine/level.ts';
import type { Replay } from '../../engine/replay.ts';
import { dailyLine, recordLine } from '../../i18n/wording.ts';
import type * as Levels from '../course/levels.ts';
import { today } from '../days.ts';
import type { GameController } from '../game-controller.ts';
import { onlinePresets } from '../online/presets.ts';
import { seriesAfter } from '../series.ts';
import type { Session } from '../session.ts';
import type { CommandItem, ScreenContext } from './front-end.ts';
import { briefOf, hasNextLevel, type StarsEarned, starsOf } from './level-outcome.ts';
import type { EndButton, MatchFrontEnd, Outcome } from './match-screen.ts';
import { SessionScreen } from './session-screen.ts';

export interface LocalMatchFrontEnd extends MatchFrontEnd {
  /** The game's own pages that the menu offers, each under the message `page-<page>`. */
  readonly pages: readonly string[];
  /** The pages that the menu offers under More, so that it stays short. */
  readonly morePages: readonly string[];
  /** Opens one of `pages` or `morePages`, or `course` or `online`. */
  openPage(page: string): Promise<void>;
  showNewGame(): Promise<void>;
  showShare(): Promise<void>;
  /** Resolves with the key of the game that the player picks. */
  chooseUnfinished(games: readonly UnfinishedItem[]): Promise<string | undefined>;
  /** Resolves with a replay to play on from, if the player asks for that. */
  watch(replay: Replay): Promise<Replay | undefined>;
  leave(): void;
}

export interface UnfinishedItem {
  readonly key: string;
  readonly title: string;
  readonly progress: string;
}

/** What the bots have to say during play. */
export interface AdviceLine {
  readonly text: string | undefined;
  /** Set while a bot plays in the player's seat. */
  readonly takeSeatBack: CommandItem | undefined;
  /** Set while a long search runs. `share` is from 0 to 1, where it is known. */
  readonly search: { readonly text: string; readonly share: number | undefined } | undefined;
}

/** The view model of the match that a `GameController` runs. */
export class LocalMatchScreen extends SessionScreen<LocalMatchFrontEnd> {
  readonly controller: GameController;
  readonly advice = this.derive(() => this.#describeAdvice());
  /** The line that teaches a level. */
  readonly brief = this.derive(() => briefOf(this.context.messages, this.stage));

  constructor(context: ScreenContext<LocalMatchFrontEnd>, controller: GameController) {
    super(context);
    this.controller = controller;
  }

  override get stage(): Session {
    return this.controller.session;
  }

  override async run(command: string): Promise<void> {
    const { frontEnd } = this.context;
    const { controller, stage } = this;
    if (command.startsWith('page-')) {
      return this.inDialog(() => frontEnd.openPage(command.slice('page-'.length)));
    }
    // These change the board, which must not happen unseen behind a pause.
    if (['undo', 'redo', 'hint', 'stand-in'].includes(command)) stage.resume();
    switch (command) {
      case 'menu-more':
        return this.inDialog(async () => {
          const chosen = await frontEnd.showMenu(() => this.#listMore(), this.item(command).label);
          await this.run(chosen ?? 'menu');
        });
      case 'undo':
        return controller.undo();
      case 'redo':
        return stage.redo();
      case 'hint':
        return void stage.askHint();
      case 'stand-in':
        return stage.toggleStandIn();
      case 'cancel-search':
        return stage.advice.searches.cancel();
      case 'retry':
        return this.#hasOneTry ? undefined : controller.playAgain();
      case 'next-level':
        return this.#withCourse(async ({ choiceAfter }, game) =>
          controller.start(await choiceAfter(game, this.#place!)),
        );
      case 'watch-solution':
        return this.#withCourse(async ({ proofOf }, game) =>
          this.#watch(await proofOf(game, this.#place!.level!)),
        );
      case 'go-to-turning-point':
        return stage.undo(stage.advice.review!.turningPoint!.entries);
      case 'watch-replay':
        return this.#watch(stage.replay);
      case 'watch-better':
        return this.#watch(stage.advice.review!.better!.replay);
      case 'share':
        return this.inDialog(() => frontEnd.showShare());
      case 'save-file':
        return this.inDialog(async () => frontEnd.saveReplay?.(stage.replay));
      case 'unfinished-games':
        return this.inDialog(() => this.#chooseUnfinished());
      case 'new-game':
        return this.#interrupt('confirm-new', () => frontEnd.showNewGame());
      case 'quit':
        return this.#interrupt('confirm-quit', () => {
          this.close();
          frontEnd.leave();
        });
      default:
        return super.run(command);
    }
  }

  protected override listAssists(): CommandItem[] {
    const { bots } = this.context.definition;
    const { history, people, result, standIn, isWatched } = this.stage;
    const canStandIn =
      bots?.best !== undefined && !result && people.length === 1 && !this.stage.arePeopleOut;
    return [
      bots?.hints !== undefined && !result && !isWatched && this.item('hint'),
      canStandIn && this.item('stand-in', standIn ? 'take-seat-back' : 'stand-in'),
      !this.#undoButton.isDisabled && this.#undoButton,
      history.canRedo && this.item('redo'),
    ].filter((item) => item !== false);
  }

  protected override listTools(): CommandItem[] {
    const { history, result, isWatched } = this.stage;
    const hasHints = this.context.definition.bots?.hints !== undefined && !isWatched;
    return [
      (history.offered || !this.#undoButton.isDisabled) && this.#undoButton,
      history.offered && { ...this.item('redo'), isDisabled: !history.canRedo },
      hasHints && { ...this.item('hint'), isDisabled: result !== undefined },
      this.pauseButton,
      this.item('menu'),
    ].filter((item) => item !== false);
  }

  protected override listMenu(): CommandItem[] {
    const { definition, frontEnd } = this.context;
    const { mayBeShared } = this.stage;
    const online = onlinePresets(definition).length > 0 ? ['online'] : [];
    return [
      this.item('resume'),
      this.item('new-game'),
      this.controller.unfinished.keys.length > 0 && this.item('unfinished-games'),
      ...this.listAssists(),
      ...this.#listPages([...online, ...frontEnd.pages]),
      this.item('menu-more'),
      this.item('rules'),
      mayBeShared && this.item('share'),
      mayBeShared && frontEnd.saveReplay !== undefined && this.item('save-file'),
      ...this.lastMenuItems.filter((item) => !this.#isBell(item)),
    ].filter((item) => item !== false);
  }

  protected override describeOutcome(result: Result): Outcome {
    const { definition, messages } = this.context;
    const { daily } = this.controller;
    const { advice, history, series } = this.stage;
    const { findings, better, turningPoint } = advice.review ?? {};
    const stars = starsOf(messages, this.stage);
    const isPuzzle = this.#place !== undefined;
    const buttons: EndButton[] = isPuzzle
      ? this.#listLevelButtons(stars)
      : [
          this.item('retry', series && seriesAfter(series, result) ? 'next-round' : 'play-again'),
          this.item('watch-replay'),
          { ...this.item('share'), only: 'large' },
          { ...this.item('new-game'), only: 'large' },
        ];
    // The line under the stars already says that there was help.
    const hasRecord = !isPuzzle || (definition.records.name && !(stars && this.stage.assisted));
    if (this.#hasOneTry) buttons.shift();
    if (history.canUndo && !stars)
      buttons.push({ ...this.item('undo'), only: turningPoint && 'large' });
    return {
      ...this.basicOutcome(result),
      stars,
      record: hasRecord ? this.#describeRecord() : undefined,
      daily: daily && dailyLine(messages, daily, today()),
      review: findings && {
        findings: findings.map(messages.format),
        buttons: [
          // A level has its own solution to watch.
          better && !this.#place?.level ? this.item('watch-better', better.label) : undefined,
          turningPoint && this.item('go-to-turning-point', turningPoint.label),
        ].filter((item) => item !== undefined),
      },
      buttons: [...buttons, { ...this.item('menu'), only: 'small' }],
    };
  }

  get #place(): CoursePlace | undefined {
    return coursePlaceOf(this.context.definition, this.stage.setup);
  }

  get #hasOneTry(): boolean {
    return this.context.definition.newGame?.hasOneTry?.(this.stage.setup) ?? false;
  }

  /** The terminal's bell is off by default and seldom wanted, so its switch is under More. */
  #isBell({ command }: CommandItem): boolean {
    return command === 'mute' && this.context.frontEnd.soundSetting === 'bell';
  }

  #listPages(pages: readonly string[]): CommandItem[] {
    return pages
      .filter((page) => this.context.definition.hasPage?.(page, this.stage.setup) ?? true)
      .map((page) => this.item(`page-${page}`));
  }

  #listMore(): CommandItem[] {
    const { definition, frontEnd } = this.context;
    return [
      ...this.#listPages([...(definition.course ? ['course'] : []), ...frontEnd.morePages]),
      ...this.lastMenuItems.filter((item) => this.#isBell(item)),
    ];
  }

  #listLevelButtons(stars: StarsEarned | undefined): EndButton[] {
    const hasProof = this.#place!.level !== undefined && stars?.count !== MOST_STARS;
    return [
      stars !== undefined && hasNextLevel(this.stage) && this.item('next-level'),
      this.item('retry', 'play-again'),
      this.item('page-course'),
      this.item(hasProof ? 'watch-solution' : 'watch-replay'),
    ].filter((item) => item !== false);
  }

  /** The levels are not loaded before they are needed. A match begun meanwhile is left alone. */
  async #withCourse(work: (levels: typeof Levels, game: string) => Promise<void>): Promise<void> {
    const { frontEnd, definition } = this.context;
    const { stage } = this;
    const levels = await frontEnd.prepare(import('../course/levels.ts'));
    if (stage === this.stage) await work(levels, definition.rules.id);
  }

  get #undoButton(): CommandItem {
    const { canUndoNewGame } = this.controller;
    const isDisabled = !canUndoNewGame && !this.stage.history.canUndo;
    return { ...this.item('undo', canUndoNewGame ? 'undo-new-game' : 'undo'), isDisabled };
  }

  #describeRecord(): Outcome['record'] {
    const { messages } = this.context;
    const { standing, recordedFor } = this.controller;
    if (recordedFor.length > 0) {
      return {
        text: messages.text('recorded-for', { names: recordedFor.join(', ') }),
        newRecords: [],
      };
    }
    if (standing) return { text: recordLine(messages, standing), newRecords: standing.newRecords };
    return this.stage.assisted
      ? { text: messages.text('no-record-assisted'), newRecords: [] }
      : undefined;
  }

  #describeAdvice(): AdviceLine | undefined {
    const { format } = this.context.messages;
    const { adviceMessage, advice, standIn } = this.stage;
    const { progress } = advice.searches;
    if (!adviceMessage && !progress) return undefined;
    return {
      text: adviceMessage && format(adviceMessage),
      takeSeatBack: standIn ? this.item('stand-in', 'take-seat-back') : undefined,
      search: progress && { text: format(progress), share: progress.share },
    };
  }

  /** Does something that ends the match, but asks first if a game is under way. */
  #interrupt(question: string, goOn: () => unknown): Promise<void> {
    const { frontEnd, messages } = this.context;
    return this.inDialog(async () => {
      const isAllowed =
        !this.controller.isUnderWay ||
        (await frontEnd.confirm(messages.text(question), messages.text(`${question}.note`)));
      if (isAllowed) await goOn();
    });
  }

  #watch(replay: Replay): Promise<void> {
    return this.inDialog(async () => {
      const playedOn = await this.context.frontEnd.watch(replay);
      if (playedOn) this.controller.adopt(playedOn);
    });
  }

  async #chooseUnfinished(): Promise<void> {
    const { definition, messages, frontEnd } = this.context;
    const [games, { unfinishedWords }] = await frontEnd.prepare(
      Promise.all([this.controller.unfinished.list(), import('../../i18n/option-wording.ts')]),
    );
    const key = await frontEnd.chooseUnfinished(
      games.map((game) => ({ key: game.key, ...unfinishedWords(messages, definition, game) })),
    );
    if (key) await frontEnd.prepare(this.controller.resumeUnfinished(key));
  }
}
