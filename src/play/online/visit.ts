import type { Definition } from '../../engine/definition.ts';
import { isForfeit } from '../../engine/forfeit.ts';
import { type Phrase, Problem } from '../../engine/phrase.ts';
import {
  COUNT_BEAT_MS,
  type JoinCall,
  type News,
  type Notice,
  type Order,
  type Terms,
  type Update,
} from '../../engine/protocol.ts';
import type { Remote } from '../../engine/remote.ts';
import { checkReplay, type Replay } from '../../engine/replay.ts';
import { loadGame } from '../../games/catalogue.ts';
import type { Device } from '../table.ts';
import { Watchable } from '../watchable.ts';
import { openToNetwork, probe } from './calls.ts';
import { Line } from './line.ts';
import { type Invitation, isLoopback, linkOf, parseLink } from './link.ts';
import { OnlineStage } from './online-stage.ts';
import { mayPass, retryDelayMs } from './retry.ts';
import { freshToken, holdsSeat, keepName, type KeptSeat, ownName, seatsOn } from './seats.ts';

export interface EntryOptions {
  /** For a front end that adapts a game's definition. */
  readonly definitionOf?: ((game: string) => Promise<Definition>) | undefined;
  /** With this, a failure that may pass is told and tried again, until `signal` is aborted. */
  readonly onTrouble?: (reason: Phrase) => void;
  readonly signal?: AbortSignal;
}

interface Arrival {
  readonly invitation: Invitation;
  readonly device: Pick<Device, 'shelf' | 'settings'>;
  readonly definition: Definition;
  readonly remote: Remote;
  /** The server's address for links. */
  readonly shared: string;
  readonly name: string;
  readonly seat: KeptSeat;
}

/** A stay in an online room, as a player or a spectator, through outages and rematches. */
export class Visit extends Watchable {
  readonly definition: Definition;
  // `enter` resolves only once these three are set.
  terms!: Terms;
  news!: News;
  /** A rematch brings a new one. */
  stage!: OnlineStage;
  connection: 'connected' | 'reconnecting' | 'closed' = 'reconnecting';
  /** Why there is no connection. */
  trouble: Phrase | undefined;
  /** Once the match is over. */
  replay: Replay | undefined;

  readonly #arrival: Arrival;
  readonly #line: Line;
  readonly #watches = { settings: (): void => {}, stage: (): void => {} };
  #seat: KeptSeat;
  #shared: string;
  #isHidden = false;
  /** Whether the server has been told, on this connection, that the player is away. */
  #isAway = false;
  /** By `performance.now()`. */
  #deadlines = { start: Infinity, turn: Infinity, claim: Infinity };
  #ticker: ReturnType<typeof setTimeout> | undefined;

  private constructor(arrival: Arrival) {
    super();
    const { invitation, shared, definition, device } = (this.#arrival = arrival);
    this.definition = definition;
    this.#shared = shared;
    this.#seat = arrival.seat;
    this.#watches.settings = device.settings.watch(() => this.#applyPrefs());
    this.#line = new Line(invitation.server, {
      joinCall: () => this.#joinCall(),
      hear: (notice) => this.#hear(notice),
      lose: (reason, isFinal) => this.#lose(reason, isFinal),
    });
  }

  /**
   * Follows a link: to this device's seat, or else a free one, or else to watch. The game is the
   * room's, whichever the link names. Throws a Problem.
   */
  static async enter(
    link: string,
    device: Arrival['device'],
    options: EntryOptions = {},
  ): Promise<Visit> {
    const { definitionOf = loadGame, onTrouble, signal } = options;
    const given = parseLink(link);
    let { game } = given;
    for (let failures = 0; ; failures++) {
      try {
        return await Visit.#attempt({ ...given, game }, device, await definitionOf(game));
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        if (error.id === 'other-game' && game === given.game && error.values['game'] !== game) {
          game = String(error.values['game']);
          continue;
        }
        if (!onTrouble || !mayPass(error, await holdsSeat(device.shelf, given))) throw error;
        onTrouble(error);
        await new Promise((resolve) => setTimeout(resolve, retryDelayMs(failures)));
        if (signal?.aborted) throw error;
      }
    }
  }

  static async #attempt(
    invitation: Invitation,
    device: Arrival['device'],
    definition: Definition,
  ): Promise<Visit> {
    const { shelf } = device;
    const remote = (await definition.remote?.())?.remote ?? {};
    const shared = await probe(invitation.server);
    const seats = seatsOn(shelf);
    const kept = await seats.read(invitation.room);
    const token = kept?.token ?? freshToken();
    const fresh = { link: linkOf(invitation), token, isHeld: false, isOver: false };
    const seat = { ...(kept?.isHeld ? kept : fresh), visitedAt: Date.now() };
    if (!invitation.watches) await seats.keep(invitation.room, seat);
    const name = await ownName(shelf);
    const visit = new Visit({ invitation, device, definition, remote, shared, name, seat });
    await new Promise<void>((resolve) => {
      const unwatch = visit.watch(() => resolve(unwatch()));
    });
    if (!visit.trouble) return visit;
    visit.close();
    throw new Problem(visit.trouble.id, visit.trouble.values);
  }

  /** The links to hand out. */
  get link(): string {
    return linkOf({ ...this.#arrival.invitation, server: this.#shared, watches: false });
  }

  get watchLink(): string {
    return linkOf({ ...this.#arrival.invitation, server: this.#shared, watches: true });
  }

  /** Whether they work on this machine only, since the server listens on loopback. */
  get isLinkLocal(): boolean {
    return this.#shared === this.#arrival.invitation.server && isLoopback(this.#shared);
  }

  /** What is left of the turn; Infinity without a turn clock. */
  get turnLeftMs(): number {
    return Math.max(0, this.#deadlines.turn - performance.now());
  }

  /** How long until the win may be claimed: 0 if it may now, Infinity while the other is here. */
  get claimInMs(): number {
    return Math.max(0, this.#deadlines.claim - performance.now());
  }

  /** Whether the match ended by resigning, a claim or the turn clock, of which the game knows nothing. */
  get isForfeited(): boolean {
    return isForfeit(this.news.result);
  }

  resign(): void {
    this.#order({ kind: 'resign', round: this.news.round });
  }

  claim(): void {
    this.#order({ kind: 'claim', round: this.news.round });
  }

  /** Offers a rematch, or accepts one. */
  rematch(): void {
    this.#order({ kind: 'rematch', round: this.news.round });
  }

  /** The name is kept for later games too. */
  rename(name: string): void {
    void keepName(this.#arrival.device.shelf, name);
    this.#order({ kind: 'rename', name: name.slice(0, 200) });
  }

  /** Makes the links work for other devices too. Throws a Problem. */
  async openToNetwork(): Promise<void> {
    this.#shared = await openToNetwork(this.#arrival.invitation.server);
    this.tell();
  }

  /** The friend may come while the host is in another window, and no turn clock must start then. */
  setHidden(isHidden: boolean): void {
    this.#isHidden = isHidden;
    if (this.connection !== 'connected') return;
    const awaitsClock = this.terms.turnSeconds > 0 && this.news.phase === 'waiting';
    const isAway = isHidden && (this.#isAway || awaitsClock) && this.news.viewer !== 'spectator';
    if (isAway !== this.#isAway) this.#line.send({ kind: isAway ? 'pause' : 'resume' });
    this.#isAway = isAway;
  }

  /** Leaves. The seat stays this device's. */
  close(): void {
    this.connection = 'closed';
    this.#line.close();
    clearTimeout(this.#ticker);
    for (const unwatch of Object.values(this.#watches)) unwatch();
    this.stage?.close();
  }

  #order(order: Order): void {
    if (this.connection === 'connected') this.#line.send(order);
    else this.stage.refusals.tell({ id: 'not-connected' });
  }

  #joinCall(): JoinCall {
    const { invitation, name } = this.#arrival;
    const { room, game, watches } = invitation;
    const { token, isHeld } = this.#seat;
    const wish = watches ? 'watch' : isHeld ? 'return' : 'play';
    return { room, game, rules: this.definition.rules.version, token, name, wish };
  }

  #hear(notice: Notice): void {
    if (notice.kind === 'terms') this.terms = notice.terms;
    else if (notice.kind === 'update') this.#update(notice);
    else if (notice.kind === 'refusal' && !this.#hasCrossedTheEnd(notice.reason)) {
      this.stage?.refusals.tell(notice.reason);
    }
  }

  /** A move that was on its way when the match ended needs no word, which would cover the result. */
  #hasCrossedTheEnd({ id }: Phrase): boolean {
    return id === 'game-over' && this.stage?.result !== undefined;
  }

  #update(update: Update): void {
    const { news, times, replay } = update;
    const isNewMatch = news.round !== this.news?.round;
    const now = performance.now();
    this.news = news;
    this.connection = 'connected';
    this.trouble = undefined;
    this.#deadlines = {
      start: now + times.startsInMs,
      turn: now + times.turnEndsInMs,
      claim: now + times.claimInMs,
    };
    if (isNewMatch) this.#raiseStage(update);
    if (replay) this.replay = checkReplay(replay);
    this.#keepSeat();
    this.setHidden(this.#isHidden);
    this.#countDown();
    this.stage.take(update);
  }

  #raiseStage(first: Update): void {
    const { definition, remote } = this.#arrival;
    const send = (order: Order): void => this.#line.send(order);
    const booking = { definition, remote, terms: this.terms, send, isRematch: Boolean(this.stage) };
    this.#watches.stage();
    this.stage?.close();
    this.stage = new OnlineStage(booking, first);
    this.replay = undefined;
    this.#applyPrefs();
    this.#watches.stage = this.stage.watch(() => this.tell());
  }

  #applyPrefs(): void {
    if (this.stage) this.stage.prefs = this.#arrival.device.settings.prefsOf(this.definition);
  }

  #keepSeat(): void {
    const isOver = this.news.phase === 'over';
    if (this.news.viewer === 'spectator') return;
    if (this.#seat.isHeld && this.#seat.isOver === isOver) return;
    this.#seat = { ...this.#seat, isHeld: true, isOver };
    void seatsOn(this.#arrival.device.shelf).keep(this.#arrival.invitation.room, this.#seat);
  }

  /** A token that has held a seat is kept, since the link may have named the wrong server. */
  #giveSeatUp(): void {
    const { invitation, device } = this.#arrival;
    const seats = seatsOn(device.shelf);
    if (!this.#seat.isHeld) void seats.remove(invitation.room);
    else if (this.#seat.link.startsWith(invitation.server)) {
      void seats.keep(invitation.room, { ...this.#seat, isOver: true });
    }
  }

  /** Sets the count, and tells the watchers whenever it or a clock in sight goes down by one. */
  #countDown(): void {
    const startsIn = this.#deadlines.start - performance.now();
    const isCounting = startsIn < Infinity;
    this.stage.count = isCounting ? Math.max(1, Math.ceil(startsIn / COUNT_BEAT_MS)) : 0;
    const waits = [startsIn % COUNT_BEAT_MS, this.turnLeftMs % 1000, this.claimInMs % 1000];
    const wait = Math.min(...waits.filter((ms) => ms > 0));
    clearTimeout(this.#ticker);
    if (wait === Infinity) return;
    this.#ticker = setTimeout(() => {
      this.#countDown();
      this.stage.tell();
    }, Math.ceil(wait));
  }

  #lose(reason: Phrase, isFinal: boolean): void {
    const isRefused = reason.id === 'store-down' && this.stage?.isSending;
    this.#isAway = false;
    this.connection = isFinal ? 'closed' : 'reconnecting';
    this.trouble = reason;
    this.#deadlines = { start: Infinity, turn: Infinity, claim: Infinity };
    if (reason.id === 'no-such-room') this.#giveSeatUp();
    if (isRefused) this.stage.refusals.tell(reason);
    if (this.stage) this.stage.suspend(isRefused);
    else if (reason.id !== 'room-moved') this.tell();
  }
}
