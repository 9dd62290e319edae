import { batch, type Signal, signal } from '@preact/signals-core';
import type { Definition } from '../engine/definition.ts';
import type { GameTypes } from '../engine/game.ts';
import { Match } from '../engine/match.ts';
import { seeded } from '../engine/random.ts';
import { PERSON, type Replay, restore } from '../engine/replay.ts';
import type { BotClient } from './bot-worker.ts';
import { freshSeed, type GameChoice, lastChoice, rememberChoice, seat } from './choice.ts';
import type { DailyOutcome } from './daily.ts';
import { type Ending, enterEnding } from './ending.ts';
import { knownSeeds, noteKnownSeed } from './known-seeds.ts';
import type { Standing } from './record-keeping.ts';
import { isImported, parseSave, slotKey } from './saves.ts';
import { Session } from './session.ts';
import type { Settings } from './settings.ts';
import type { Store } from './store.ts';
import { UnfinishedGames } from './unfinished.ts';

/** While a clock runs, a killed process loses at most this much. */
const SAVE_EVERY_MS = 1000;

/** What a front end provides. */
export interface Device {
  readonly store: Store;
  readonly settings: Settings;
  readonly botClient: BotClient;
  /** How long the saving of a move waits, where it would hold up the move's picture. */
  readonly saveAfterMs?: number;
}

/** One game's place on a device: its session, and all that is kept from one to the next. */
export class GameController<K extends GameTypes = GameTypes> {
  readonly definition: Definition<K>;
  /** The games under way that this one has pushed out, or that were imported. */
  readonly unfinished: UnfinishedGames;
  /** What Play again deals, and what New game starts from. */
  choice: GameChoice<K>;

  readonly #device: Device;
  readonly #session: Signal<Session<K>>;
  readonly #ending = signal<Ending | undefined>(undefined);
  #knownSeeds: string[] = [];
  /** A person's last move when the session was seated; one more closes Undo's way back. */
  #seatedAfter = -1;
  #unwatch = (): void => {};
  #savedChangeCount = -1;
  #saver: ReturnType<typeof setTimeout> | undefined;
  #isEntered = false;

  private constructor(definition: Definition<K>, device: Device, choice: GameChoice<K>) {
    this.definition = definition;
    this.#device = device;
    this.choice = choice;
    this.#session = signal(this.#deal(choice, freshSeed()));
    this.unfinished = new UnfinishedGames(device.store, definition.rules.id);
  }

  /** Holds the saved game, or else a new one. Nothing runs or is saved before `resumeSaved` or `start`. */
  static async open<K extends GameTypes>(
    definition: Definition<K>,
    device: Device,
    isReturn = false,
  ): Promise<GameController<K>> {
    const { id } = definition.rules;
    const controller = new GameController(
      definition,
      device,
      await lastChoice(device.store, definition),
    );
    controller.#knownSeeds = await knownSeeds(device.store, id);
    await controller.unfinished.load(({ replay }) => void restore(definition.rules, replay));
    const imported = controller.unfinished.keys.find(isImported);
    const found =
      (await controller.#load(slotKey('save', id))) ??
      (isReturn ? await controller.#load(slotKey('last', id)) : undefined) ??
      (imported ? await controller.#loadUnfinished(imported) : undefined);
    if (found) controller.#follow((controller.#session.value = found));
    controller.#seatedAfter = controller.session.history.lastMove;
    return controller;
  }

  get session(): Session<K> {
    return this.#session.value;
  }

  /** How the finished game stands in the records. It comes a moment after the end. */
  get standing(): Standing | undefined {
    return this.#ending.value?.standing;
  }

  /** The same for a daily challenge. */
  get daily(): DailyOutcome | undefined {
    return this.#ending.value?.daily;
  }

  /** Whether leaving would interrupt a game. */
  get isUnderWay(): boolean {
    const { history, result, moves, people } = this.session;
    const isDealt = moves > 0 && people.length === this.session.matchInfo.players.length;
    return !result && (history.begun || history.canRedo || isDealt);
  }

  get canUndoNewGame(): boolean {
    const isUntouched = this.session.history.lastMove === this.#seatedAfter;
    return this.unfinished.previous !== undefined && isUntouched;
  }

  /** Takes up the game that `open` found. */
  resumeSaved(): void {
    this.#seat(this.session);
  }

  /** Throws a Problem, and changes nothing, if the choice does not fit the game. */
  start(choice: GameChoice<K> = this.choice, seed?: string): void {
    const session = this.#deal(choice, seed ?? freshSeed());
    // Whoever chooses a seed may have seen its secrets. Nobody chooses that of a daily challenge.
    const isChosen = seed !== undefined && session.day === undefined;
    session.assisted = this.#isKnown(session) || (isChosen && this.#hasSecrets);
    this.#replace(session);
    this.#repeat(choice);
  }

  /** Starts a game, and remembers the choice for next time. */
  choose(choice: GameChoice<K>, seed?: string): void {
    this.start(choice, seed);
    void rememberChoice(this.#device.store, this.definition.rules.id, this.choice);
  }

  /**
   * Plays on from a replay, in its first seat if no person held any. Only a start that the player
   * has not watched, and that has no secrets, can set a record.
   */
  adopt(replay: Replay, { isWatched = true } = {}): void {
    const players = replay.players.includes(PERSON)
      ? replay.players
      : replay.players.with(0, PERSON);
    const session = this.#revive({ ...replay, players });
    session.assisted =
      isWatched || session.history.begun || this.#hasSecrets || this.#isKnown(session);
    this.#replace(session);
    this.#repeat({ ...session.matchInfo, setup: session.setup });
  }

  /** Goes on with one of the unfinished games. The game under way takes its place among them. */
  async resumeUnfinished(key: string): Promise<void> {
    const session = await this.#loadUnfinished(key);
    if (!session) return;
    this.#replace(session);
    this.#follow(session);
  }

  /** Takes back a move or, before the first, the New game itself. */
  undo(): void {
    if (!this.canUndoNewGame) return this.session.undo();
    const { previous } = this.unfinished;
    const session = this.#revive(previous!.replay);
    session.load(previous!);
    this.unfinished.take(slotKey('previous', this.definition.rules.id));
    if (this.isUnderWay) this.unfinished.add(this.session.save);
    this.#follow(session);
    this.#seat(session);
  }

  /** Saves the game and stops it. */
  close(): void {
    this.session.pause();
    this.abandon();
  }

  /** Stops without saving, since another window has taken the game over. */
  abandon(): void {
    clearTimeout(this.#saver);
    this.#unwatch();
    this.session.close();
  }

  get #hasSecrets(): boolean {
    return this.definition.secrets !== undefined;
  }

  #isKnown({ seed }: Session<K>): boolean {
    return this.#knownSeeds.includes(seed);
  }

  #repeat(choice: GameChoice<K>): void {
    this.choice = {
      ...choice,
      setup: this.definition.newGame?.again?.(choice.setup) ?? choice.setup,
    };
  }

  /** Makes Play again follow a game that has come back. A whole deck stays, if it was dealt from that. */
  #follow({ matchInfo, setup, seed }: Session<K>): void {
    const dealt = new Match(this.definition.rules, this.#narrow(this.choice.setup, seed), seed);
    const isOfChoice = JSON.stringify(dealt.setup) === JSON.stringify(setup);
    this.#repeat({ ...matchInfo, setup: isOfChoice ? this.choice.setup : setup });
  }

  #narrow(setup: K['setup'], seed: string): K['setup'] {
    return this.definition.newGame?.narrow?.(setup, seeded(`${seed}/narrow`)) ?? setup;
  }

  #deal({ preset, players, setup }: GameChoice<K>, seed: string): Session<K> {
    const match = new Match(this.definition.rules, this.#narrow(setup, seed), seed);
    return this.#sessionOf(match, preset, players);
  }

  #revive(replay: Replay): Session<K> {
    return this.#sessionOf(restore(this.definition.rules, replay), replay.preset, replay.players);
  }

  #sessionOf(match: Match<K>, preset: string, players: readonly string[]): Session<K> {
    const matchInfo = { preset, players: seat(this.definition, match.setup, players) };
    return new Session(this.definition, match, matchInfo, this.#device.botClient);
  }

  #replace(session: Session<K>): void {
    // After two slips in a row, Undo still leads to the game that the first pushed out.
    if (this.isUnderWay && this.canUndoNewGame) this.unfinished.add(this.session.save);
    else if (this.isUnderWay) this.unfinished.setPrevious(this.session.save);
    this.#seat(session);
  }

  #seat(session: Session<K>): void {
    const { settings, store } = this.#device;
    this.#unwatch();
    this.session.close();
    this.#seatedAfter = session.history.lastMove;
    this.#isEntered = session.result !== undefined;
    batch(() => {
      this.#session.value = session;
      this.#ending.value = undefined;
    });
    const subscriptions = [
      settings.applyTo(session),
      settings.subscribe('pace', (pace) => session.setPace(pace)),
      store.events.on('import', () => void this.unfinished.refresh()),
      // The first call comes at once, and saves the session.
      session.changes.subscribe(() => this.#keepUp()),
    ];
    this.#unwatch = () => subscriptions.forEach((unsubscribe) => unsubscribe());
    const isInFullFlow = this.definition.realTime && session.ticking && session.moves > 0;
    if (!isInFullFlow) session.resume();
    if (!session.result) return;
    session.review();
    void this.#enter(session);
  }

  #keepUp(): void {
    const { session } = this;
    if (!session.result) {
      this.#ending.value = undefined;
      this.#isEntered = false;
    } else if (!this.#isEntered) {
      const undoneEnd = session.endedAt;
      this.#isEntered = true;
      session.endedAt = new Date().toISOString();
      void this.#enter(session, undoneEnd);
    }
    const isStale = session.changeCount !== this.#savedChangeCount;
    const isFlowing = session.ticking && this.#savedChangeCount > 0;
    const waitMs = isFlowing ? SAVE_EVERY_MS : this.#device.saveAfterMs;
    if (!session.running || (isStale && (session.result || !waitMs))) this.#save();
    else if (isStale) this.#saver ??= setTimeout(() => this.#save(), waitMs);
    this.#noteSpoiled();
  }

  /** A daily challenge can be begun again, and by then its secrets or its hints have been seen. */
  #noteSpoiled(): void {
    const { session } = this;
    if (session.day === undefined || this.#isKnown(session)) return;
    if (!session.assisted && !(this.#hasSecrets && session.history.begun)) return;
    this.#knownSeeds.push(session.seed);
    void noteKnownSeed(this.#device.store, session.replay);
  }

  async #enter(session: Session<K>, undoneEnd?: string): Promise<void> {
    const ending = await enterEnding(this.#device.store, session, undoneEnd);
    if (session === this.session && session.result) this.#ending.value = ending;
  }

  #save(): void {
    const { session, isUnderWay } = this;
    const { id } = this.definition.rules;
    if (!this.canUndoNewGame) this.unfinished.setPrevious(undefined);
    clearTimeout(this.#saver);
    this.#saver = undefined;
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
      const session = this.#revive(save.replay);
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
