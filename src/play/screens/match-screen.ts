import { type ReadonlySignal, signal } from '@preact/signals-core';
import type { Result, Seat } from '../../engine/game.ts';
import type { KeyHelp, Keys } from '../../engine/input.ts';
import type { Replay } from '../../engine/replay.ts';
import { firstKeysOf } from '../bindings.ts';
import {
  handleKeyDown,
  isKeyFree,
  type KeyedCommand,
  type Keystroke,
  releaseKey,
} from '../commands.ts';
import type { LiveStage } from '../live-stage.ts';
import { placesBy, placesOf } from '../places.ts';
import { seriesAfter, winsOf } from '../series.ts';
import { Session } from '../session.ts';
import { computedByValue, selectFrom } from '../signals.ts';
import { figuresOf, headlineOf, type ShownFigure, subtitleOf } from './bar.ts';
import type { CommandItem, FrontEnd, ScreenContext } from './front-end.ts';
import type { StarsEarned } from './level-outcome.ts';

export interface MatchFrontEnd extends FrontEnd {
  /** The setting that Mute switches. */
  readonly soundSetting: 'sound' | 'bell';
  /** Resolves with the command that is chosen. `items` follows the settings while the menu is open. */
  showMenu(items: () => readonly CommandItem[], title?: string): Promise<string | undefined>;
  showRules(): Promise<void>;
  showSettings(layout: string): Promise<void>;
  /** Only the terminal has this in its menu. The page saves a replay from its Share dialog. */
  saveReplay?(replay: Replay): Promise<void>;
  /** False while the match cannot be seen, as in a terminal that is too small for it. */
  isVisible?(): boolean;
}

/** What lies over the board while the match is not running. */
export type Overlay =
  | {
      readonly kind: 'count';
      readonly count: number;
      readonly note?: string | undefined;
      readonly seat?: Seat | undefined;
    }
  | {
      readonly kind: 'pause';
      readonly title: string;
      readonly note?: string;
      readonly action: CommandItem;
      readonly hidesBoard: boolean;
    }
  | Interruption;

/** Something that holds an online match up, such as a lost connection. */
export interface Interruption {
  readonly kind: 'interruption';
  readonly title: string;
  /** It may change every second, so it is not read aloud. */
  readonly note?: string | undefined;
  readonly action?: CommandItem;
}

export interface EndButton extends CommandItem {
  /** Set if only a large end panel has room for it, or if only a small one needs it. */
  readonly only?: 'large' | 'small' | undefined;
}

/** The end of a match, in words. */
export interface Outcome {
  readonly headline: string;
  readonly sentences: readonly string[];
  readonly figures: readonly ShownFigure[];
  readonly hasWon: boolean;
  /** False if the match was over already when it was opened. */
  readonly isFresh: boolean;
  /** A line about the records, with the names of the figures that have just set one. */
  readonly record?: { readonly text: string; readonly newRecords: readonly string[] } | undefined;
  readonly stars?: StarsEarned | undefined;
  readonly daily?: string | undefined;
  readonly review?:
    | { readonly findings: readonly string[]; readonly buttons: readonly CommandItem[] }
    | undefined;
  /** What the other player is doing about a rematch. */
  readonly note?: string | undefined;
  readonly buttons: readonly EndButton[];
}

/** The keys that work now: the game's own, and those of the commands. */
export interface Help {
  readonly controls: readonly KeyHelp[];
  readonly commands: readonly CommandItem[];
}

/**
 * The view model of a screen on which people play: a local match, an online match, or a cave that
 * is being tested. The page and the terminal draw its signals, and pass commands to `run`.
 */
export abstract class MatchScreen<F extends MatchFrontEnd = MatchFrontEnd> {
  /** While this is set, keys must not reach the match. */
  readonly isDialogOpen = signal(false);
  /** The text beside the game's name. */
  readonly subtitle = this.derive(() => this.describeMatch());
  /** The buttons in the bar, for a front end that has room for them. */
  readonly toolbar = this.derive(() => this.listTools());
  readonly overlay = this.derive(() => this.describeOverlay());
  /** Whether the board must not be drawn at all, because the wrong person may be looking. */
  readonly isCovered = this.derive((stage) => stage instanceof Session && stage.isCovered);
  /** A match that only bots are playing can be sped up. */
  readonly canChangeSpeed = this.derive(
    (stage) => stage instanceof Session && stage.isWatched && !stage.result,
  );
  readonly help = this.derive(() => this.listKeys());
  /** Set once the match is over and its last move has been shown. */
  readonly outcome = this.derive(({ result, settled }) =>
    result && settled ? this.describeOutcome(result) : undefined,
  );

  protected readonly context: ScreenContext<F>;
  readonly #keySets = computedByValue(() =>
    this.context.device.settings.keysOf(this.context.definition, this.stage.layout),
  );
  #isClosed = false;
  #resumesWhenShown = false;

  constructor(context: ScreenContext<F>) {
    this.context = context;
  }

  /** A new game or a rematch brings a new stage. */
  abstract get stage(): LiveStage;

  /** The keys of each person who plays on this device. */
  get keySets(): readonly Keys[] {
    return this.#keySets.value;
  }

  /** Carries out a command from a key, a button or the menu. */
  async run(command: string): Promise<void> {
    const { frontEnd } = this.context;
    switch (command) {
      case 'menu':
        return this.inDialog(async () => {
          const chosen = await frontEnd.showMenu(() => this.listMenu());
          if (chosen) await this.run(chosen);
        });
      case 'rules':
        return this.inDialog(() => frontEnd.showRules());
      case 'settings':
        return this.inDialog(() => frontEnd.showSettings(this.stage.layout));
      case 'pause':
        return this.stage.pause();
      case 'resume':
        return this.stage.resume();
      case 'mute':
        return toggleSound(this.context, frontEnd.soundSetting);
    }
  }

  /**
   * Sends a key to the game, or else runs the key's command. Returns false if neither uses the key.
   */
  pressKey(stroke: Keystroke): boolean {
    return handleKeyDown(this.stage, this.keySets, stroke, (command) => void this.run(command));
  }

  releaseKey(code: string): void {
    releaseKey(this.stage, this.keySets, code);
  }

  /** The window has lost the keyboard. */
  onBlur(): void {
    if (this.#isRunningByItself && !this.stage.isRemote) this.stage.pause();
    else this.stage.releaseAll();
  }

  /** Pauses the match, if it can be paused, because the player can no longer see it. */
  onHide(): void {
    if (this.stage.result) return;
    this.#resumesWhenShown = this.stage.phase === 'playing' && !this.#isRunningByItself;
    this.stage.pause();
  }

  /** Resumes a game that `onHide` paused, unless it runs in real time. */
  onShow(): void {
    if (this.#resumesWhenShown) this.stage.resume();
    this.#resumesWhenShown = false;
  }

  close(): void {
    this.#isClosed = true;
  }

  protected abstract listTools(): CommandItem[];

  protected abstract describeOverlay(): Overlay | undefined;

  protected abstract describeOutcome(result: Result): Outcome;

  protected listMenu(): CommandItem[] {
    return [];
  }

  protected describeMatch(): string {
    return subtitleOf(this.context.messages, this.stage);
  }

  /** Hint, Undo and the like, as far as they would do something now. */
  protected listAssists(): CommandItem[] {
    return [];
  }

  protected listKeys(): Help {
    const { stage, keySets } = this;
    const controls = stage.phase === 'playing' ? stage.help : [];
    // A long help line is cut off at its end, so "Watch it play", which matters least, goes last.
    const dropRank = ({ command }: CommandItem): number => Number(command === 'stand-in');
    return {
      controls: controls.filter(({ buttons }) => firstKeysOf(keySets, buttons).length > 0),
      commands: [
        this.item('menu'),
        ...this.listAssists(),
        this.item('new-game'),
        this.item('rules'),
      ]
        .filter(({ command }) => isKeyFree(stage, keySets, command as KeyedCommand))
        .sort((one, other) => dropRank(one) - dropRank(other)),
    };
  }

  /** A signal that is worked out anew at every change of the stage, and fires only if it differs. */
  protected derive<T>(compute: (stage: LiveStage) => T): ReadonlySignal<T> {
    return selectFrom(() => this.stage, compute);
  }

  /** A command's label is by default the message of the same name. */
  protected item(command: string, message = command): CommandItem {
    return { command, label: this.context.messages.text(message) };
  }

  /** The rows with which every menu ends. */
  protected get lastMenuItems(): CommandItem[] {
    const { device, frontEnd } = this.context;
    const isOn = device.settings.value[frontEnd.soundSetting];
    return [this.item('mute', isOn ? 'mute' : 'unmute'), this.item('settings'), this.item('quit')];
  }

  /** The parts of an outcome that are the same for every kind of match. */
  protected basicOutcome(result: Result): Omit<Outcome, 'buttons'> {
    const { definition, messages } = this.context;
    const { stage } = this;
    const sentences = [...(definition.display.epilogue?.(stage.snapshot, result) ?? [])];
    let figures = figuresOf(messages, stage, true);
    const { series } = stage;
    // A series is ranked by its rounds.
    const places = series ? placesBy(winsOf(series, result)) : placesOf(stage, result);
    if (series) {
      const id = seriesAfter(series, result) ? 'series-open' : 'series-over';
      sentences.push({ id, values: { round: series.round, firstTo: series.firstTo } });
    }
    if (places.length > 2) {
      const place = stage.people.length === 1 ? places[stage.people[0]!]! : 1;
      if (place > 1 && !series)
        sentences.unshift({ id: 'own-place', values: { place, of: places.length } });
      figures = figures
        .map((figure) => ({ ...figure, place: places[figure.seat ?? -1] }))
        .sort((one, other) => (one.place ?? 0) - (other.place ?? 0));
    }
    return {
      headline: headlineOf(messages, stage, result),
      sentences: sentences.map(messages.format),
      figures,
      hasWon: result.winners.some((seat) => stage.people.includes(seat)),
      isFresh: stage.shownMs < Infinity,
    };
  }

  /** Pauses the match, if it can be paused, until the last dialog closes. */
  protected async inDialog(show: () => Promise<unknown>): Promise<void> {
    if (this.isDialogOpen.value) {
      await show();
      return;
    }
    this.isDialogOpen.value = true;
    this.stage.pause();
    try {
      await show();
    } finally {
      this.isDialogOpen.value = false;
      if (!this.#isClosed && this.context.frontEnd.isVisible?.() !== false) this.stage.resume();
    }
  }

  get #isRunningByItself(): boolean {
    return this.context.definition.realTime === true && this.stage.ticking;
  }
}

export function toggleSound(
  { device, frontEnd, messages }: Omit<ScreenContext, 'definition'>,
  setting: MatchFrontEnd['soundSetting'],
): void {
  const isOn = !device.settings.value[setting];
  void device.settings.change(() => ({ [setting]: isOn }));
  frontEnd.notify(messages.text(isOn ? 'sound-on' : 'sound-off'));
}
