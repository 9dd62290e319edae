import type { Definition } from '../../engine/definition.ts';
import type { GameTypes, Refusal, Seat } from '../../engine/game.ts';
import { type Input, transpose } from '../../engine/input.ts';
import type { OnlineRules } from '../../engine/online.ts';
import {
  type ClientMessage,
  MAX_MOVES_AT_ONCE,
  type RoomSettings,
  type RoomState,
  type Update,
} from '../../engine/protocol.ts';
import { type MatchInfo, PERSON, REMOTE_PREFIX } from '../../engine/replay.ts';
import { checked } from '../../engine/schema.ts';
import { LiveStage } from '../live-stage.ts';
import { PredictedMatch } from './predicted-match.ts';
import { RemoteMatch } from './remote-match.ts';

/** How often a device with foresight sends its moves and its time. */
const BATCH_MS = 60;

export interface OnlineStageOptions<K extends GameTypes> {
  readonly definition: Definition<K>;
  readonly online: OnlineRules<K>;
  readonly terms: RoomSettings;
  readonly send: (order: ClientMessage) => void;
  readonly isRematch: boolean;
}

function matchInfoOf({ preset }: RoomSettings, { seats, viewer }: RoomState): MatchInfo {
  return {
    preset,
    players: seats.map(({ name }, seat) => (seat === viewer ? PERSON : REMOTE_PREFIX + name)),
  };
}

function remoteMatchOf<K extends GameTypes>(
  { definition, online, terms }: OnlineStageOptions<K>,
  first: Update,
): RemoteMatch<K> {
  const { viewer } = first.news;
  const setup = checked(definition.rules.setup, terms.setup);
  const mirror =
    online.prediction && viewer !== 'spectator'
      ? new PredictedMatch(online.prediction, setup, viewer)
      : new RemoteMatch(online, setup, viewer);
  mirror.take(first, true);
  return mirror;
}

/** One online match in sight. It holds views only: never the state, and never the seed. */
export class OnlineStage<K extends GameTypes = GameTypes> extends LiveStage<K, RemoteMatch<K>> {
  override readonly isRemote = true;
  readonly #options: OnlineStageOptions<K>;
  /** Undefined while there is no connection. */
  #news: RoomState | undefined;
  #sent = { move: 0, at: -Infinity };
  #hasPaused = false;
  /** Whether the last move shows nothing until the server answers. */
  #isLastMoveUnseen = false;
  #lastPublished = '';
  #isWaiting = false;
  /** Whether the player was here before the match began. */
  readonly #wasAwaited: boolean;

  constructor(options: OnlineStageOptions<K>, first: Update) {
    super(
      options.definition,
      remoteMatchOf(options, first),
      matchInfoOf(options.terms, first.news),
    );
    this.#options = options;
    this.#wasAwaited = options.isRematch || first.news.phase === 'waiting';
  }

  override get beginsByItself(): boolean {
    return this.#wasAwaited && !this.#isWaiting && !this.result;
  }

  override get screenName(): string {
    return this.#isWaiting ? 'waiting' : super.screenName;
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
    if (!was && this.#hasPaused) this.#options.send({ kind: 'pause' });
    this.matchInfo = matchInfoOf(this.#options.terms, news);
    this.phase = isOn ? 'playing' : news.phase === 'counting' ? 'counting' : 'paused';
    if (isFresh) {
      stopwatch.now = match.time;
      this.#sent = { move: 0, at: -Infinity };
      this.resetView();
    }
    if (isOn || !realTime) stopwatch.start();
    else stopwatch.stop();
    if (this.phase === 'paused' || this.result) this.releaseAll();
    this.#lastPublished = '';
    this.sync();
  }

  /** The connection is down. Unless they were `refused`, moves on their way are sent again later. */
  suspend(refused: boolean): void {
    this.#news = undefined;
    if (refused) this.match.pending = [];
    if (this.result) return this.markChanged();
    this.phase = 'paused';
    if (this.definition.realTime) this.stopwatch.stop();
    this.releaseAll();
    this.refreshView();
    this.markChanged();
  }

  override send(given: Input): void {
    const input = this.transposed ? transpose(given) : given;
    if (input.kind === 'press' && input.button === 'pause') return this.togglePause();
    const seat = this.controlledSeat;
    if (seat === undefined || this.phase === 'paused') return;
    this.#catchUp();
    if (this.trackButton(seat, input) && this.phase === 'playing') this.deliver(seat, input);
    this.sync();
  }

  override sync(): void {
    this.#catchUp();
    this.refreshView();
    this.#post();
    const { match, settled } = this;
    const isPredicted = match instanceof PredictedMatch && this.#isLive;
    const wakeAt = Math.min(
      isPredicted ? Math.ceil(match.nextTickAt) : Infinity,
      this.#isLive ? (this.nextRepeat()?.at ?? Infinity) : Infinity,
      settled ? Infinity : this.settlesAt,
    );
    this.stopwatch.ringAt(wakeAt, () => this.sync());
    const news = `${settled} ${match.lastTickAt}`;
    if (news === this.#lastPublished) return;
    this.#lastPublished = news;
    this.markChanged();
  }

  /** Pauses a real-time match for both. After two minutes of it, the other may claim the win. */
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
    if (!this.toAct.includes(seat)) return { id: 'out-of-turn' };
    const { view } = this;
    const isAnticipated = (this.#options.online.anticipate?.(view, seat, action) ?? view) !== view;
    this.#isLastMoveUnseen = !this.definition.realTime && !isAnticipated;
    const refusal = this.match.act(action);
    this.refreshView();
    this.#lastPublished = '';
    return refusal;
  }

  protected override cursorMoved(): void {
    this.#lastPublished = '';
  }

  get #isLive(): boolean {
    return this.phase === 'playing' && !this.result;
  }

  get #mayPause(): boolean {
    return this.definition.realTime === true && this.controlledSeat !== undefined && !this.result;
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

  #post(): void {
    if (!this.#news || !this.#isLive) return;
    const { round, run } = this.#news;
    const { pending, time } = this.match;
    const unsent = pending.filter(({ n }) => n > this.#sent.move);
    const isBatched = this.match instanceof PredictedMatch;
    const now = performance.now();
    if (isBatched ? now - this.#sent.at < BATCH_MS : unsent.length === 0) return;
    const moves = unsent.slice(0, MAX_MOVES_AT_ONCE);
    const until = unsent[moves.length]?.at ?? time;
    this.#sent = { move: moves.at(-1)?.n ?? this.#sent.move, at: now };
    this.#options.send({ kind: 'moves', round, run, until, moves });
  }
}
