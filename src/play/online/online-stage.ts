import type { Definition } from '../../engine/definition.ts';
import type { GameTypes, Refusal, Seat } from '../../engine/game.ts';
import { type Input, transpose } from '../../engine/input.ts';
import {
  type ClientMessage,
  MAX_MOVES_AT_ONCE,
  type MatchState,
  type Update,
} from '../../engine/protocol.ts';
import { type MatchInfo, PERSON, REMOTE_PREFIX } from '../../engine/replay.ts';
import type { Terms } from '../../engine/room-terms.ts';
import { checked } from '../../engine/schema.ts';
import { LiveStage } from '../live-stage.ts';
import type { Clock } from '../repeat.ts';
import { PredictedMatch } from './predicted-match.ts';
import { RemoteMatch } from './remote-match.ts';

/** How often a client that uses prediction sends its moves and its clock time. */
const BATCH_MS = 60;
/** A held key repeats this much earlier than the round trip alone would need. */
const REPEAT_MARGIN_MS = 25;

export interface OnlineStageOptions<K extends GameTypes> {
  readonly definition: Definition<K>;
  readonly terms: Terms;
  readonly send: (message: ClientMessage) => void;
  /** Whether the match begins without the player having opened it just now. */
  readonly isSurprise: boolean;
}

function matchInfoOf({ preset }: Terms, { seats, viewer }: MatchState): MatchInfo {
  return {
    preset,
    players: seats.map(({ name }, seat) => (seat === viewer ? PERSON : REMOTE_PREFIX + name)),
  };
}

function remoteMatchOf<K extends GameTypes>(
  { definition }: OnlineStageOptions<K>,
  firstUpdate: Update,
): RemoteMatch<K> {
  const { viewer } = firstUpdate.news;
  const { online = {} } = definition;
  const setup = checked(definition.rules.setup, firstUpdate.opening?.setup);
  const match =
    online.prediction && viewer !== 'spectator'
      ? new PredictedMatch(online, setup, viewer)
      : new RemoteMatch(online, setup, viewer);
  match.applyUpdate(firstUpdate, true);
  return match;
}

/** The stage of an online match. It holds only views, never the full state or the seed. */
export class OnlineStage<K extends GameTypes = GameTypes> extends LiveStage<K, RemoteMatch<K>> {
  override readonly isRemote = true;
  /** The match's number in its room. */
  readonly matchId: number;
  readonly #options: OnlineStageOptions<K>;
  /** Undefined while there is no connection. */
  #matchState: MatchState | undefined;
  #sent = { move: 0, at: -Infinity };
  #hasPaused = false;
  /** Whether the last move shows nothing until the server answers. */
  #isLastMoveUnseen = false;
  #lastPublished = '';
  #isWaiting = false;
  #roundTripMs = 0;
  /** Whether the player was here before the match began. */
  readonly #joinedBeforeStart: boolean;

  constructor(options: OnlineStageOptions<K>, firstUpdate: Update) {
    super(
      options.definition,
      remoteMatchOf(options, firstUpdate),
      matchInfoOf(options.terms, firstUpdate.news),
    );
    this.#options = options;
    this.series = firstUpdate.opening?.series;
    this.matchId = firstUpdate.news.match;
    this.#joinedBeforeStart = options.isSurprise || firstUpdate.news.phase === 'waiting';
  }

  override get beginsByItself(): boolean {
    return this.#joinedBeforeStart && !this.#isWaiting && !this.result;
  }

  override get screenName(): string {
    return this.#isWaiting ? 'waiting' : super.screenName;
  }

  protected override get mayShowAnyView(): boolean {
    return true;
  }

  override get tickProgress(): number {
    return Math.min(1, super.tickProgress);
  }

  /** Whether any move has not yet been confirmed by the server. */
  get isSending(): boolean {
    return this.match.pending.length > 0;
  }

  /** The game time of the server's latest tick. */
  get serverTickAt(): number {
    return this.match.serverTickAt;
  }

  override get awaitsAnswer(): boolean {
    return this.isSending && this.#isLastMoveUnseen;
  }

  /** Applies an update from the server. */
  applyUpdate(update: Update): void {
    const { news } = update;
    const { match, stopwatch } = this;
    const { realTime } = this.definition;
    const previous = this.#matchState;
    const isActive = news.phase === 'playing' || news.phase === 'over';
    // A server that waits for nobody may have gone past this device's own time.
    const isLeftBehind = match instanceof PredictedMatch && update.times.time > stopwatch.now;
    const isFresh =
      !previous || isLeftBehind || (realTime === true && (!isActive || news.run !== previous.run));
    if (isFresh && realTime) match.pending = [];
    else this.#catchUp();
    match.applyUpdate(update, isFresh);
    this.#matchState = news;
    this.#roundTripMs = update.times.roundTripMs;
    this.#isWaiting = news.phase === 'waiting';
    // The server tracks a pause per connection, so it must be requested again after reconnecting.
    if (!previous && this.#hasPaused) this.#options.send({ kind: 'pause' });
    this.matchInfo = matchInfoOf(this.#options.terms, news);
    this.phase = isActive ? 'playing' : news.phase === 'counting' ? 'counting' : 'paused';
    if (isFresh) {
      stopwatch.now = news.result ? match.time : update.times.clock;
      this.#sent = { move: 0, at: -Infinity };
      this.resetView();
    }
    if (isActive || !realTime) stopwatch.start();
    else stopwatch.stop();
    if (this.phase === 'paused' || this.result) this.releaseAll();
    this.#lastPublished = '';
    this.sync();
  }

  /** Handles a lost connection. Pending moves are resent later, unless they were `refused`. */
  suspend(refused: boolean): void {
    this.#matchState = undefined;
    if (refused) this.match.pending = [];
    if (this.result) return this.markChanged();
    this.phase = 'paused';
    if (this.definition.realTime) this.stopwatch.stop();
    this.releaseAll();
    this.refreshView();
    this.markChanged();
  }

  override send(rawInput: Input): void {
    const input = this.transposed ? transpose(rawInput) : rawInput;
    if (input.kind === 'press' && input.button === 'pause') return this.togglePause();
    const seat = this.controlledSeat;
    if (seat === undefined || this.phase === 'paused') return;
    this.#catchUp();
    if (this.trackButton(seat, input) && this.phase === 'playing') this.deliver(seat, input);
    this.sync();
  }

  /** Takes an action that a bot has chosen. */
  perform(action: unknown): void {
    if (!this.#isLive) return;
    this.#catchUp();
    const refusal = this.act(this.controlledSeat!, action);
    if (refusal) this.events.emit('refusal', refusal);
    this.sync();
  }

  override sync(): void {
    this.#catchUp();
    this.refreshView();
    this.#sendMoves();
    const { match, settled } = this;
    const isPredicted = match instanceof PredictedMatch && this.#isLive;
    const second = Math.floor(match.time / 1000);
    const wakeAt = Math.min(
      isPredicted ? Math.ceil(match.nextTickAt) : Infinity,
      this.#isLive ? (this.nextRepeat()?.at ?? Infinity) : Infinity,
      settled ? Infinity : this.settlesAt,
      // The bar of a game for one shows its time.
      this.#isLive && !this.definition.realTime && this.matchInfo.players.length === 1
        ? (second + 1) * 1000
        : Infinity,
    );
    this.stopwatch.scheduleAt(wakeAt, () => this.sync());
    const fingerprint = `${settled} ${second} ${this.throttled(match.lastTickAt)}`;
    if (fingerprint === this.#lastPublished) return;
    this.#lastPublished = fingerprint;
    this.markChanged();
  }

  /** Pauses two friends' real-time match for both. After two minutes the other may claim the win. */
  override pause(): void {
    this.releaseAll();
    if (this.#mayPause && !this.#hasPaused) this.#options.send({ kind: 'pause' });
    this.#hasPaused = this.#mayPause;
  }

  override resume(): void {
    this.#hasPaused = false;
    if (this.#mayPause) this.#options.send({ kind: 'resume' });
  }

  protected override act(seat: Seat, action: unknown): Refusal | undefined {
    if (this.awaitsAnswer) return undefined;
    if (!this.toAct.includes(seat))
      return this.definition.realTime ? undefined : { id: 'out-of-turn' };
    const { view } = this;
    const isAnticipated =
      (this.definition.online?.anticipate?.(view, seat, action) ?? view) !== view;
    this.#isLastMoveUnseen = !this.definition.realTime && !isAnticipated;
    const refusal = this.match.act(action);
    this.refreshView();
    this.#lastPublished = '';
    return refusal;
  }

  /** A held key must reach the server before its next tick, so it repeats earlier than at home. */
  protected override get repeatClock(): Clock {
    const { time, lastTickAt, nextTickAt } = this.match;
    if (this.match instanceof PredictedMatch) return this.match;
    const earlier = nextTickAt - this.#roundTripMs - REPEAT_MARGIN_MS;
    return { time, lastTickAt, nextTickAt: Math.max(lastTickAt + 1, earlier) };
  }

  protected override cursorMoved(): void {
    this.#lastPublished = '';
  }

  get #isLive(): boolean {
    return this.phase === 'playing' && !this.result;
  }

  get #mayPause(): boolean {
    const waits = this.#options.terms.format === 'friend' && this.definition.realTime === true;
    return waits && this.controlledSeat !== undefined && !this.result;
  }

  #catchUp(): void {
    if (!this.#isLive) return;
    const { match, stopwatch } = this;
    if (stopwatch.now > match.horizon) stopwatch.now = match.horizon;
    const until = Math.min(Math.floor(stopwatch.now), match.horizon);
    for (let due; (due = this.nextRepeat()) && due.at <= until; this.repeat(due)) {
      match.advanceTo(due.at);
      this.refreshView();
    }
    match.advanceTo(until);
    this.refreshView();
  }

  #sendMoves(): void {
    if (!this.#matchState || !this.#isLive) return;
    const { match, run } = this.#matchState;
    const { pending, time } = this.match;
    const unsent = pending.filter(({ n }) => n > this.#sent.move);
    const isBatched = this.match instanceof PredictedMatch;
    const now = performance.now();
    if (isBatched ? now - this.#sent.at < BATCH_MS : unsent.length === 0) return;
    const moves = unsent.slice(0, MAX_MOVES_AT_ONCE);
    const until = unsent[moves.length]?.at ?? time;
    this.#sent = { move: moves.at(-1)?.n ?? this.#sent.move, at: now };
    this.#options.send({ kind: 'moves', match, run, until, moves });
  }
}
