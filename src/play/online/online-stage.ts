import type { Definition } from '../../engine/definition.ts';
import type { Kinds, Refusal, Seat } from '../../engine/game.ts';
import { type Input, transpose } from '../../engine/input.ts';
import {
  MAX_MOVES_AT_ONCE,
  type News,
  type Order,
  type Terms,
  type Update,
} from '../../engine/protocol.ts';
import type { Remote } from '../../engine/remote.ts';
import { AFAR, type Billing, PERSON } from '../../engine/replay.ts';
import { checked } from '../../engine/schema.ts';
import { LiveStage } from '../live-stage.ts';
import { Forerunner } from './forerunner.ts';
import { Mirror } from './mirror.ts';

/** How often a device with foresight sends its moves and its time. */
const BATCH_MS = 60;

export interface Booking<K extends Kinds> {
  readonly definition: Definition<K>;
  readonly remote: Remote<K>;
  readonly terms: Terms;
  readonly send: (order: Order) => void;
  readonly isRematch: boolean;
}

function billingOf({ preset }: Terms, { seats, viewer }: News): Billing {
  return {
    preset,
    players: seats.map(({ name }, seat) => (seat === viewer ? PERSON : AFAR + name)),
  };
}

function mirrorOf<K extends Kinds>(
  { definition, remote, terms }: Booking<K>,
  first: Update,
): Mirror<K> {
  const { viewer } = first.news;
  const setup = checked(definition.rules.setup, terms.setup);
  const mirror =
    remote.foresight && viewer !== 'spectator'
      ? new Forerunner(remote.foresight, setup, viewer)
      : new Mirror(remote, setup, viewer);
  mirror.take(first, true);
  return mirror;
}

/** One online match in sight. It holds views only: never the state, and never the seed. */
export class OnlineStage<K extends Kinds = Kinds> extends LiveStage<K, Mirror<K>> {
  override readonly isRemote = true;
  readonly #booking: Booking<K>;
  /** Undefined while there is no connection. */
  #news: News | undefined;
  #sent = { move: 0, at: -Infinity };
  #hasPaused = false;
  /** Whether the last move shows nothing until the server answers. */
  #isLastMoveUnseen = false;
  #told = '';
  #isWaiting = false;
  /** Whether the player was here before the match began. */
  readonly #wasAwaited: boolean;

  constructor(booking: Booking<K>, first: Update) {
    super(booking.definition, mirrorOf(booking, first), billingOf(booking.terms, first.news));
    this.#booking = booking;
    this.#wasAwaited = booking.isRematch || first.news.phase === 'waiting';
  }

  override get beginsByItself(): boolean {
    return this.#wasAwaited && !this.#isWaiting && !this.result;
  }

  override get screen(): string {
    return this.#isWaiting ? 'waiting' : super.screen;
  }

  protected override get isOpen(): boolean {
    return true;
  }

  override get tickProgress(): number {
    return Math.min(1, super.tickProgress);
  }

  /** Whether a move is on its way to the server. */
  get isSending(): boolean {
    return this.match.pending.length > 0;
  }

  override get awaitsAnswer(): boolean {
    return this.isSending && this.#isLastMoveUnseen;
  }

  /** Takes what the server has told. */
  take(update: Update): void {
    const { news } = update;
    const { match, stopwatch } = this;
    const { realTime } = this.definition;
    const was = this.#news;
    const isOn = news.phase === 'playing' || news.phase === 'over';
    const isFresh = !was || (realTime === true && (!isOn || news.run !== was.run));
    if (isFresh && realTime) match.pending = [];
    else this.#catchUp();
    match.take(update, isFresh);
    this.#news = news;
    this.#isWaiting = news.phase === 'waiting';
    // A pause belongs to a connection, so a new one must ask for it again.
    if (!was && this.#hasPaused) this.pause();
    this.billing = billingOf(this.#booking.terms, news);
    this.phase = isOn ? 'playing' : news.phase === 'counting' ? 'counting' : 'paused';
    if (isFresh) {
      stopwatch.now = match.time;
      this.#sent = { move: 0, at: -Infinity };
      this.cut();
    }
    if (isOn || !realTime) stopwatch.start();
    else stopwatch.stop();
    if (this.phase === 'paused' || this.result) this.releaseAll();
    this.#told = '';
    this.sync();
  }

  /** The connection is down. Unless they were `refused`, moves on their way are sent again later. */
  suspend(refused: boolean): void {
    this.#news = undefined;
    if (refused) this.match.pending = [];
    if (this.result) return this.tell();
    this.phase = 'paused';
    if (this.definition.realTime) this.stopwatch.stop();
    this.releaseAll();
    this.look();
    this.tell();
  }

  override send(given: Input): void {
    const input = this.transposed ? transpose(given) : given;
    if (input.kind === 'press' && input.button === 'pause') return this.togglePause();
    const seat = this.seatInHand;
    if (seat === undefined || this.phase === 'paused') return;
    this.#catchUp();
    if (this.isNews(seat, input) && this.phase === 'playing') this.deliver(seat, input);
    this.sync();
  }

  override sync(): void {
    this.#catchUp();
    this.look();
    this.#post();
    const { match, settled } = this;
    const hasForesight = match instanceof Forerunner && this.#isLive;
    const wakeAt = Math.min(
      hasForesight ? Math.ceil(match.nextTickAt) : Infinity,
      this.#isLive ? (this.nextRepeat()?.at ?? Infinity) : Infinity,
      settled ? Infinity : this.settlesAt,
    );
    this.stopwatch.ringAt(wakeAt, () => this.sync());
    const news = `${settled} ${match.lastTickAt}`;
    if (news === this.#told) return;
    this.#told = news;
    this.tell();
  }

  /** Pauses a real-time match for both. After two minutes of it, the other may claim the win. */
  override pause(): void {
    this.releaseAll();
    this.#hasPaused = this.#mayPause;
    if (this.#mayPause) this.#booking.send({ kind: 'pause' });
  }

  override resume(): void {
    this.#hasPaused = false;
    if (this.#mayPause) this.#booking.send({ kind: 'resume' });
  }

  protected override act(seat: Seat, action: unknown): Refusal | undefined {
    if (this.awaitsAnswer) return undefined;
    if (!this.toAct.includes(seat)) return { id: 'out-of-turn' };
    const { view } = this;
    const isAnticipated = (this.#booking.remote.anticipate?.(view, seat, action) ?? view) !== view;
    this.#isLastMoveUnseen = !this.definition.realTime && !isAnticipated;
    const refusal = this.match.act(action);
    this.look();
    this.#told = '';
    return refusal;
  }

  protected override cursorMoved(): void {
    this.#told = '';
  }

  get #isLive(): boolean {
    return this.phase === 'playing' && !this.result;
  }

  get #mayPause(): boolean {
    return this.definition.realTime === true && this.seatInHand !== undefined && !this.result;
  }

  #catchUp(): void {
    if (!this.#isLive) return;
    const { match, stopwatch } = this;
    if (stopwatch.now > match.horizon) stopwatch.now = match.horizon;
    const until = Math.min(Math.floor(stopwatch.now), match.horizon);
    for (let due; (due = this.nextRepeat()) && due.at <= until; this.repeat(due)) {
      match.advanceTo(due.at);
      this.look();
    }
    match.advanceTo(until);
    this.look();
  }

  #post(): void {
    if (!this.#news || !this.#isLive) return;
    const { round, run } = this.#news;
    const { pending, time } = this.match;
    const unsent = pending.filter(({ n }) => n > this.#sent.move);
    const isBatched = this.match instanceof Forerunner;
    const now = performance.now();
    if (isBatched ? now - this.#sent.at < BATCH_MS : unsent.length === 0) return;
    const moves = unsent.slice(0, MAX_MOVES_AT_ONCE);
    const until = unsent[moves.length]?.at ?? time;
    this.#sent = { move: moves.at(-1)?.n ?? this.#sent.move, at: now };
    this.#booking.send({ kind: 'moves', round, run, until, moves });
  }
}
