import * as v from 'valibot';
import type { Definition } from '../engine/definition.ts';
import type { Kinds } from '../engine/game.ts';
import { Match } from '../engine/match.ts';
import { seeded } from '../engine/random.ts';
import { checkReplay, type Replay, restore } from '../engine/replay.ts';
import type { Thinker } from './brain.ts';
import { type Choice, DAILY_SEED, freshSeed, lastChoice, rememberChoice, seat } from './choice.ts';
import type { DailyStanding } from './daily.ts';
import { enterResult } from './record-keeping.ts';
import { type Sheet } from './records.ts';
import { Session } from './session.ts';
import type { Settings } from './settings.ts';
import type { Shelf } from './shelf.ts';
import { Watchable } from './watchable.ts';

/** While a clock runs, a killed process loses at most this much. */
const SAVE_EVERY_MS = 1000;

/** What a front end provides. */
export interface Device {
  readonly shelf: Shelf;
  readonly settings: Settings;
  readonly thinker: Thinker;
  /** How long the saving of a move waits, where it would hold up the move's picture. */
  readonly saveAfterMs?: number;
}

/**
 * A game under way is kept as `save`. One that is finished or untouched is `last`, and comes back
 * only on a return, such as a reload. One that New game pushed out is `previous`.
 */
type Slot = 'save' | 'last' | 'previous';

const saveSchema = v.object({ assisted: v.boolean(), replay: v.unknown() });

/** One game's place on a device: its session, and all that is kept from one to the next. */
export class Table<K extends Kinds = Kinds> extends Watchable {
  readonly definition: Definition<K>;
  session: Session<K>;
  /** What Play again deals, and what New game starts from. */
  choice: Choice<K>;
  /** How the finished game stands in the records. */
  standing: { sheet: Sheet; fallen: string[] } | undefined;

  daily: DailyStanding | undefined;

  readonly #device: Device;
  #previous: Session<K> | undefined;
  /** A person's last move when the session was seated; one more closes the way back. */
  #seatedAfter = -1;
  #unwatch = (): void => {};
  #savedRevision = -1;
  #saver: ReturnType<typeof setTimeout> | undefined;
  #isEntered = false;

  private constructor(definition: Definition<K>, device: Device, choice: Choice<K>) {
    super();
    this.definition = definition;
    this.#device = device;
    this.choice = choice;
    this.session = this.#deal(choice, freshSeed());
  }

  /** Holds the saved game, or else a new one. Nothing runs or is saved before `sit` or `start`. */
  static async open<K extends Kinds>(
    definition: Definition<K>,
    device: Device,
    isReturn = false,
  ): Promise<Table<K>> {
    const table = new Table(definition, device, await lastChoice(device.shelf, definition));
    const saved = await table.#load('save');
    const last = saved ?? (isReturn ? await table.#load('last') : undefined);
    if (last) table.#follow((table.session = last));
    table.#seatedAfter = table.session.history.lastMove;
    table.#previous = await table.#load('previous');
    return table;
  }

  /** Whether leaving would interrupt a game. */
  get isUnderWay(): boolean {
    const { history, result, assisted, moves, people } = this.session;
    const isUndone = assisted && history.offered;
    const isDealt = moves > 0 && people.length === this.session.billing.players.length;
    return !result && (history.begun || isUndone || isDealt);
  }

  get canUndoNewGame(): boolean {
    return this.#previous !== undefined && this.session.history.lastMove === this.#seatedAfter;
  }

  /** Takes up the game that `open` found. */
  sit(): void {
    this.#seat(this.session);
  }

  /** Throws a Problem, and changes nothing, if the choice does not fit the game. */
  start(choice: Choice<K> = this.choice, seed?: string): void {
    const session = this.#deal(choice, seed ?? freshSeed());
    // Whoever has the seed may have seen the secrets.
    const isKnown = seed !== undefined && !seed.startsWith(DAILY_SEED);
    session.assisted = isKnown && this.definition.secrets !== undefined;
    this.#replace(session);
    this.#repeat(choice);
  }

  /** Starts a game, and remembers the choice for next time. */
  choose(choice: Choice<K>, seed?: string): void {
    this.start(choice, seed);
    void rememberChoice(this.#device.shelf, this.definition.rules.id, this.choice);
  }

  /** Plays on from a replay that came by link or file. Moves made elsewhere set no record. */
  adopt(replay: Replay): void {
    const session = this.#revive(replay);
    session.assisted = session.history.begun || this.definition.secrets !== undefined;
    this.#replace(session);
    this.#repeat({ ...session.billing, setup: session.setup });
  }

  /** Takes back a move or, before the first, the New game itself. */
  undo(): void {
    const previous = this.#previous;
    if (!previous || !this.canUndoNewGame) return this.session.undo();
    this.#previous = undefined;
    this.#follow(previous);
    this.#seat(previous);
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

  #repeat(choice: Choice<K>): void {
    this.choice = { ...choice, setup: this.definition.again?.(choice.setup) ?? choice.setup };
  }

  /** Makes Play again follow a game that has come back, if the choice has moved on since. */
  #follow({ billing, setup }: Session<K>): void {
    if (billing.preset !== this.choice.preset) this.#repeat({ ...billing, setup });
  }

  #deal({ preset, players, setup }: Choice<K>, seed: string): Session<K> {
    const { definition } = this;
    const narrowed = definition.narrow?.(setup, seeded(`${seed}/narrow`)) ?? setup;
    const match = new Match(definition.rules, narrowed, seed);
    return this.#sessionOf(match, preset, players);
  }

  #revive(replay: Replay): Session<K> {
    return this.#sessionOf(restore(this.definition.rules, replay), replay.preset, replay.players);
  }

  #sessionOf(match: Match<K>, preset: string, players: readonly string[]): Session<K> {
    const billing = { preset, players: seat(this.definition, match.setup, players) };
    return new Session(this.definition, match, billing, this.#device.thinker);
  }

  #replace(session: Session<K>): void {
    if (this.isUnderWay && !this.canUndoNewGame) this.#previous = this.session;
    this.#seat(session);
  }

  #seat(session: Session<K>): void {
    const { settings } = this.#device;
    this.#unwatch();
    this.session.close();
    this.session = session;
    this.#seatedAfter = session.history.lastMove;
    this.standing = this.daily = undefined;
    this.#isEntered = session.result !== undefined;

    const applyPrefs = (): void => {
      session.prefs = settings.prefsOf(this.definition);
      session.setPace(settings.value.pace / 100);
      this.tell();
    };
    const watches = [session.watch(() => this.#keepUp()), settings.watch(applyPrefs)];
    this.#unwatch = () => watches.forEach((unwatch) => unwatch());
    applyPrefs();
    this.#save({ [this.#key('previous')]: this.#previous && saveOf(this.#previous) });
    const isInFullFlow = this.definition.realTime && session.ticking && session.moves > 0;
    if (!isInFullFlow) session.resume();
  }

  #keepUp(): void {
    const { session } = this;
    const isStale = session.revision !== this.#savedRevision;
    const isFlowing = session.ticking && this.#savedRevision > 0;
    const waitMs = isFlowing ? SAVE_EVERY_MS : this.#device.saveAfterMs;
    if (!session.running || (isStale && (session.result || !waitMs))) this.#save();
    else if (isStale) this.#saver ??= setTimeout(() => this.#save(), waitMs);
    if (!session.result) this.standing = this.daily = undefined;
    else if (!this.#isEntered) void this.#enter(session);
    this.tell();
  }

  async #enter(session: Session<K>): Promise<void> {
    this.#isEntered = true;
    const { shelf } = this.#device;
    const { replay } = session;
    const isDaily = replay.seed.startsWith(DAILY_SEED);
    // A challenge can be played again, with its secrets known.
    const counts = !session.assisted && !(isDaily && this.definition.secrets);
    const standing = counts ? await enterResult(shelf, session, replay) : undefined;
    const daily = isDaily
      ? await (await import('./daily.ts')).enterDaily(shelf, session)
      : undefined;
    if (session !== this.session) return;
    this.standing = standing;
    this.daily = daily;
    this.tell();
  }

  #save(more: Record<string, unknown> = {}): void {
    const { session, isUnderWay } = this;
    if (this.#previous && !this.canUndoNewGame) {
      this.#previous = undefined;
      more[this.#key('previous')] = undefined;
    }
    clearTimeout(this.#saver);
    this.#saver = undefined;
    this.#savedRevision = session.revision;
    void this.#device.shelf.write({
      ...more,
      [this.#key(isUnderWay ? 'save' : 'last')]: saveOf(session),
      [this.#key(isUnderWay ? 'last' : 'save')]: undefined,
    });
  }

  #load(slot: Slot): Promise<Session<K> | undefined> {
    return this.#device.shelf.read(this.#key(slot), (data) => {
      const { assisted, replay } = v.parse(saveSchema, data);
      const session = this.#revive(checkReplay(replay));
      session.assisted = assisted;
      return session;
    });
  }

  #key(slot: Slot): string {
    return `${slot}/${this.definition.rules.id}`;
  }
}

function saveOf<K extends Kinds>({
  assisted,
  replay,
}: Session<K>): v.InferInput<typeof saveSchema> {
  return { assisted, replay };
}
