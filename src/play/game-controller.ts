import { batch, type Signal, signal } from '@preact/signals-core';
import { coursePlaceOf, type Definition } from '../engine/definition.ts';
import type { GameTypes } from '../engine/game.ts';
import { Match } from '../engine/match.ts';
import { PERSON, type Replay, restore } from '../engine/replay.ts';
import { seeded } from '../engine/seed.ts';
import type { BotClient } from './bot-worker.ts';
import { freshSeed, type GameChoice, lastChoice, rememberChoice, seat } from './choice.ts';
import type { DailyOutcome } from './daily.ts';
import { type Ending, recordEnding } from './ending.ts';
import { knownSeeds, noteKnownSeed } from './known-seeds.ts';
import { mayHaveProfiles } from './profiles/in-use.ts';
import type { Profile } from './profiles/profiles.ts';
import type { RecordResult } from './record-keeping.ts';
import { isImported, parseSave, slotKey } from './saves.ts';
import { newSeries, seriesAfter } from './series.ts';
import { Session } from './session.ts';
import type { Settings } from './settings.ts';
import type { Store } from './store.ts';
import { UnfinishedGames } from './unfinished.ts';

/** How often a game is saved while its clock runs, and so the most that a crash can lose. */
const SAVE_EVERY_MS = 1000;

/** What a front end provides. */
export interface Device {
  readonly store: Store;
  readonly settings: Settings;
  readonly botClient: BotClient;
  /** How long to delay saving after a move, where saving at once would delay rendering it. */
  readonly saveAfterMs?: number;
}

/** Runs one game on a device: it holds the current session, saves it and records its result. */
export class GameController<K extends GameTypes = GameTypes> {
  readonly definition: Definition<K>;
  /** The unfinished matches that were replaced by a newer one, or were imported. */
  readonly unfinished: UnfinishedGames;
  /** The device's profiles. It is empty for someone who has always been alone. */
  readonly profiles: readonly Profile[];
  /** The choice that Play again uses, and that the New game form starts with. */
  choice: GameChoice<K>;

  readonly #device: Device;
  readonly #session: Signal<Session<K>>;
  readonly #ending = signal<Ending | undefined>(undefined);
  #knownSeeds: string[] = [];
  /** `history.lastMove` when the session began. After a further move, New game cannot be undone. */
  #lastMoveAtActivation = -1;
  /** Set while a session is running here, and so is being saved. */
  #unsubscribe: (() => void) | undefined;
  #savedChangeCount = -1;
  #saveTimer: ReturnType<typeof setTimeout> | undefined;
  #isRecorded = false;

  private constructor(
    definition: Definition<K>,
    device: Device,
    choice: GameChoice<K>,
    profiles: readonly Profile[],
  ) {
    this.definition = definition;
    this.profiles = profiles;
    this.#device = device;
    this.choice = choice;
    this.#session = signal(this.#createSession(choice, freshSeed()));
    this.unfinished = new UnfinishedGames(device.store, definition.rules.id);
  }

  /** Loads the saved game or creates one. It is not run or saved until `resumeSaved` or `start`. */
  static async open<K extends GameTypes>(
    definition: Definition<K>,
    device: Device,
    includeLast = false,
  ): Promise<GameController<K>> {
    const { id } = definition.rules;
    // Whatever is stored of the game may need more than its presets do.
    if ((await device.store.keys('')).join().includes(id)) await definition.loadRest?.();
    const controller = new GameController(
      definition,
      device,
      await lastChoice(device.store, definition),
      (await mayHaveProfiles(device.store))
        ? await (await import('./profiles/profiles.ts')).listProfiles(device.store)
        : [],
    );
    controller.#knownSeeds = await knownSeeds(device.store, id);
    await controller.unfinished.load(({ replay }) => void restore(definition.rules, replay));
    const imported = controller.unfinished.keys.find(isImported);
    const found =
      (await controller.#load(slotKey('save', id))) ??
      (includeLast ? await controller.#load(slotKey('last', id)) : undefined) ??
      (imported ? await controller.#loadUnfinished(imported) : undefined);
    if (found) controller.#updateChoiceFrom((controller.#session.value = found));
    controller.#lastMoveAtActivation = controller.session.history.lastMove;
    return controller;
  }

  get session(): Session<K> {
    return this.#session.value;
  }

  /** The finished game's place in the records. It is set asynchronously, just after the end. */
  get standing(): RecordResult | undefined {
    return this.#ending.value?.standing;
  }

  /** The result of a finished daily challenge, which is set together with `standing`. */
  get daily(): DailyOutcome | undefined {
    return this.#ending.value?.daily;
  }

  /** The names of the profiles that got the result of a match between people. */
  get recordedFor(): readonly string[] {
    return this.#ending.value?.recordedFor ?? [];
  }

  /** Whether leaving would interrupt a game. */
  get isUnderWay(): boolean {
    const { history, result, moves, people, series } = this.session;
    if (series && (seriesAfter(series, result)?.round ?? 0) > 1) return true;
    const isDealt = moves > 0 && people.length === this.session.matchInfo.players.length;
    return !result && (history.begun || history.canRedo || isDealt);
  }

  get canUndoNewGame(): boolean {
    const isUntouched = this.session.history.lastMove === this.#lastMoveAtActivation;
    return this.unfinished.previous !== undefined && isUntouched;
  }

  /** Resumes the game that `open` loaded. */
  resumeSaved(): void {
    this.#activate(this.session);
  }

  /** Throws a Problem, and changes nothing, if the choice does not fit the game. */
  start(choice: GameChoice<K> = this.choice, seed?: string): void {
    const session = this.#createSession(choice, seed ?? freshSeed());
    // A player who picks a seed may know its hidden information. Daily seeds are not picked.
    const isChosen = seed !== undefined && session.day === undefined;
    session.assisted = this.#isKnown(session) || (isChosen && this.#hasSecrets);
    this.#replace(session);
    this.#setNextChoice(choice);
  }

  /** Starts the next round of a series that is still open, and otherwise a new game like the last. */
  playAgain(): void {
    const { series, result } = this.session;
    const next = series && seriesAfter(series, result);
    if (!next) return this.start();
    const session = this.#createSession(this.choice, freshSeed());
    session.series = next;
    // A round that has ended is not kept among the unfinished games.
    if (result) this.#activate(session);
    else this.#replace(session);
  }

  /** Starts a game, and remembers the choice for next time. */
  startAndRemember(choice: GameChoice<K>, seed?: string): void {
    this.start(choice, seed);
    void rememberChoice(this.#device.store, this.definition.rules.id, this.choice);
  }

  /**
   * Continues from a replay, with the player in the first seat if it had only bots. It can set a
   * record only from a starting position that was not watched and has no hidden information.
   */
  adopt(replay: Replay, { wasReplaySeen = true } = {}): void {
    const players = replay.players.includes(PERSON)
      ? replay.players
      : replay.players.with(0, PERSON);
    const session = this.#restoreSession({ ...replay, players });
    session.assisted =
      wasReplaySeen || session.history.begun || this.#hasSecrets || this.#isKnown(session);
    this.#replace(session);
    this.#setNextChoice({ ...session.matchInfo, setup: session.setup });
  }

  /** Resumes one of the unfinished games. The current game, if under way, is added to them. */
  async resumeUnfinished(key: string): Promise<void> {
    const session = await this.#loadUnfinished(key);
    if (!session) return;
    this.#replace(session);
    this.#updateChoiceFrom(session);
  }

  /** Undoes a move or, if none has been made yet, the New game that replaced the previous match. */
  undo(): void {
    if (!this.canUndoNewGame) return this.session.undo();
    const { previous } = this.unfinished;
    const session = this.#restoreSession(previous!.replay);
    session.load(previous!);
    this.unfinished.take(slotKey('previous', this.definition.rules.id));
    if (this.isUnderWay) this.unfinished.add(this.session.save);
    this.#updateChoiceFrom(session);
    this.#activate(session);
  }

  /** Saves the game and stops it. */
  close(): void {
    this.session.pause();
    // In a batch of signal changes, as while Preact renders, the subscription would fire too late.
    if (this.#unsubscribe) this.#onSessionChange();
    this.abandon();
  }

  /** Stops without saving, since another window has taken the game over. */
  abandon(): void {
    clearTimeout(this.#saveTimer);
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
    this.session.close();
  }

  get #hasSecrets(): boolean {
    return this.definition.secrets !== undefined;
  }

  #isKnown({ seed }: Session<K>): boolean {
    return this.#knownSeeds.includes(seed);
  }

  #setNextChoice(choice: GameChoice<K>): void {
    const again = coursePlaceOf(this.definition, choice.setup)
      ? undefined
      : this.definition.newGame?.again?.(choice.setup);
    this.choice = { ...choice, setup: again ?? choice.setup };
  }

  /**
   * Sets the choice for Play again from a resumed game. If that was dealt from the current choice, as
   * from the chosen deck, the whole setup is kept.
   */
  #updateChoiceFrom({ matchInfo, setup, series, profiles }: Session<K>): void {
    const matchesChoice = this.definition.newGame?.isNarrowedFrom?.(setup, this.choice.setup);
    this.#setNextChoice({
      ...matchInfo,
      setup: matchesChoice ? this.choice.setup : setup,
      firstTo: series?.firstTo,
      profiles,
    });
  }

  #narrow(setup: K['setup'], seed: string): K['setup'] {
    return this.definition.newGame?.narrow?.(setup, seeded(`${seed}/narrow`)) ?? setup;
  }

  #createSession(
    { preset, players, setup, firstTo, profiles }: GameChoice<K>,
    seed: string,
  ): Session<K> {
    const match = new Match(this.definition.rules, this.#narrow(setup, seed), seed);
    const session = this.#sessionOf(match, preset, players);
    session.series = newSeries(match.seats, firstTo);
    session.profiles = profiles;
    return session;
  }

  #restoreSession(replay: Replay): Session<K> {
    return this.#sessionOf(restore(this.definition.rules, replay), replay.preset, replay.players);
  }

  #sessionOf(match: Match<K>, preset: string, players: readonly string[]): Session<K> {
    const matchInfo = { preset, players: seat(this.definition, match.setup, players) };
    const session = new Session(this.definition, match, matchInfo, this.#device.botClient);
    session.deviceProfiles = this.profiles;
    return session;
  }

  #replace(session: Session<K>): void {
    // After two accidental New games in a row, Undo still restores the game the first replaced.
    if (this.isUnderWay && this.canUndoNewGame) this.unfinished.add(this.session.save);
    else if (this.isUnderWay) this.unfinished.setPrevious(this.session.save);
    this.#activate(session);
  }

  #activate(session: Session<K>): void {
    const { settings, store } = this.#device;
    this.#unsubscribe?.();
    this.session.close();
    this.#lastMoveAtActivation = session.history.lastMove;
    this.#isRecorded = session.result !== undefined;
    batch(() => {
      this.#session.value = session;
      this.#ending.value = undefined;
    });
    const subscriptions = [
      settings.applyTo(session),
      settings.subscribe('pace', (pace) => session.setPace(pace)),
      store.events.on('import', () => void this.unfinished.refresh()),
      // The listener is also called immediately, which saves the session.
      session.changes.subscribe(() => this.#onSessionChange()),
    ];
    this.#unsubscribe = () => subscriptions.forEach((unsubscribe) => unsubscribe());
    const isMidAction = this.definition.realTime && session.ticking && session.moves > 0;
    if (!isMidAction) session.resume();
    if (!session.result) return;
    session.review();
    void this.#recordResult(session);
  }

  #onSessionChange(): void {
    const { session } = this;
    if (!session.result) {
      this.#ending.value = undefined;
      this.#isRecorded = false;
    } else if (!this.#isRecorded) {
      const previousEndedAt = session.endedAt;
      this.#isRecorded = true;
      session.endedAt = new Date().toISOString();
      void this.#recordResult(session, previousEndedAt);
      this.#learnFrom(session);
    }
    const hasUnsavedChanges = session.changeCount !== this.#savedChangeCount;
    const isThrottled = session.ticking && this.#savedChangeCount > 0;
    const waitMs = isThrottled ? SAVE_EVERY_MS : this.#device.saveAfterMs;
    if (!session.running || (hasUnsavedChanges && (session.result || !waitMs))) this.#save();
    else if (hasUnsavedChanges) this.#saveTimer ??= setTimeout(() => this.#save(), waitMs);
    this.#rememberSpoiledSeed();
  }

  #learnFrom({ snapshot, people }: Session<K>): void {
    const { rules, newGame } = this.definition;
    const setup = people[0] === 0 && newGame?.learn?.(this.choice.setup, snapshot);
    if (!setup) return;
    this.choice = { ...this.choice, setup };
    void rememberChoice(this.#device.store, rules.id, this.choice);
  }

  /** A daily challenge can be restarted, so its seed is noted once secrets or hints are seen. */
  #rememberSpoiledSeed(): void {
    const { session } = this;
    if (session.day === undefined || this.#isKnown(session)) return;
    if (!session.assisted && !(this.#hasSecrets && session.history.begun)) return;
    this.#knownSeeds.push(session.seed);
    void noteKnownSeed(this.#device.store, session.replay);
  }

  async #recordResult(session: Session<K>, previousEndedAt?: string): Promise<void> {
    const ending = await recordEnding(this.#device, session, previousEndedAt);
    if (session === this.session && session.result) this.#ending.value = ending;
  }

  #save(): void {
    const { session, isUnderWay } = this;
    const { id } = this.definition.rules;
    if (!this.canUndoNewGame) this.unfinished.setPrevious(undefined);
    clearTimeout(this.#saveTimer);
    this.#saveTimer = undefined;
    this.#savedChangeCount = session.changeCount;
    void this.#device.store.write({
      ...this.unfinished.takeChanges(),
      [slotKey(isUnderWay ? 'save' : 'last', id)]: session.save,
      [slotKey(isUnderWay ? 'last' : 'save', id)]: undefined,
    });
  }

  #load(key: string): Promise<Session<K> | undefined> {
    return this.#device.store.read(key, (data) => {
      const save = parseSave(data);
      const session = this.#restoreSession(save.replay);
      session.load(save);
      return session;
    });
  }

  async #loadUnfinished(key: string): Promise<Session<K> | undefined> {
    const session = await this.#load(key);
    this.unfinished.take(key);
    return session;
  }
}
