import { dayOfSeed } from '../engine/daily-seed.ts';
import type { Definition } from '../engine/definition.ts';
import type { GameTypes, Seat } from '../engine/game.ts';
import { type Input, transpose } from '../engine/input.ts';
import type { Match } from '../engine/match.ts';
import type { Message } from '../engine/message.ts';
import { type MatchInfo, PERSON, type Replay, replayOf } from '../engine/replay.ts';
import { Advice } from './advice.ts';
import { BotSeats } from './bot-seats.ts';
import type { BotClient } from './bot-worker.ts';
import { History } from './history.ts';
import { LiveStage, type Phase } from './live-stage.ts';
import type { Save } from './saves.ts';

/** A timer later than this means that the device stalled; the lost time is not played out. */
const STALL_MS = 250;
const FULL_PACE = 100;
const COUNT_FROM = 3;
const COUNT_BEAT_MS = 450;
/** A move that takes time to show stays in sight this much longer before a hand-over hides it. */
const LINGER_MS = 900;

/** A live match on this device: its clock, its people's inputs and its computers. */
export class Session<K extends GameTypes = GameTypes> extends LiveStage<K, Match<K>> {
  readonly history: History<K>;
  readonly advice: Advice;
  /** Set by a hint, an undo or a start that was known; such a game sets no record. */
  assisted = false;
  /** The computer that plays the viewer's seat for now. */
  standIn: string | undefined;
  /** The lowest speed at which a person has played it, in per cent, if that was not full speed. */
  pace: number | undefined;
  /** When it last came to an end. */
  endedAt: string | undefined;
  /** Grows with every change to the match, ticks included. */
  changeCount = 0;

  readonly #bots: BotSeats<K>;
  #counter: ReturnType<typeof setInterval> | undefined;
  /** For each seat, the last press during the count, which acts when the count ends. */
  readonly #early = new Map<Seat, Input>();
  #lastPublished = '';
  #chosenPace = FULL_PACE;

  constructor(
    definition: Definition<K>,
    match: Match<K>,
    matchInfo: MatchInfo,
    botClient: BotClient,
  ) {
    super(definition, match, matchInfo);
    this.stopwatch.now = match.time;
    this.history = new History(definition, match, this.people);
    const reportFailure = (): void => this.events.emit('refusal', { id: 'computer-failed' });
    this.#bots = new BotSeats(definition, match, botClient, {
      answer: (seat, action) => this.#takeAnswer(seat, action),
      wake: () => this.sync(),
      fail: reportFailure,
    });
    this.#bots.seat(matchInfo.players);
    this.advice = new Advice(botClient, reportFailure);
  }

  protected override get controlledSeat(): Seat | undefined {
    return this.standIn ? undefined : super.controlledSeat;
  }

  protected override get isOpen(): boolean {
    return this.people.length === 0;
  }

  /** Whether computers alone are playing. */
  get isWatched(): boolean {
    return this.people.length === 0 || this.standIn !== undefined;
  }

  /** The hint in words, or a note that a bot is playing for the player. */
  get adviceMessage(): Message | undefined {
    if (this.result) return undefined;
    if (this.standIn) return { id: 'standing-in' };
    return this.hint === undefined
      ? undefined
      : this.definition.bots?.hints?.describe?.(this.hint, this.snapshot);
  }

  /** Whether the boards must be hidden, since the wrong person may be looking. */
  get isCovered(): boolean {
    return this.#hidesSeats && this.phase !== 'playing' && !this.result;
  }

  /** A match with secrets shares neither its seed nor its replay before the end. */
  get mayBeShared(): boolean {
    return !this.definition.secrets || this.result !== undefined;
  }

  get replay(): Replay {
    return replayOf(this.match, this.matchInfo);
  }

  get seed(): string {
    return this.match.seed;
  }

  override get day(): string | undefined {
    return dayOfSeed(this.seed);
  }

  get save(): Save {
    const { assisted, replay, pace, endedAt, result, history } = this;
    const undone = history.canRedo ? structuredClone(history.undone) : undefined;
    return { assisted, replay, undone, pace, endedAt, standIn: result && this.standIn };
  }

  /** Takes back what a save holds beyond the match itself. */
  load({ assisted, undone = [], pace, endedAt, standIn }: Save): void {
    this.assisted = assisted;
    this.history.undone = undone;
    this.pace = pace;
    this.endedAt = endedAt;
    this.standIn = standIn;
  }

  get moves(): number {
    return this.match.log.length;
  }

  override send(given: Input, hand = 0): void {
    const input = this.transposed ? transpose(given) : given;
    if (input.kind === 'press' && input.button === 'pause') return this.togglePause();
    this.sync();
    const seat = this.hasTwoKeySets ? this.people[hand] : this.viewer;
    if (seat === undefined || seat === 'spectator') return;
    if (this.phase === 'paused' || this.phase === 'handover') return;
    if (this.standIn) {
      // A tap is left to the button that takes the seat back, so that a stray one does no harm.
      if (input.kind === 'press' || input.kind === 'swipe') this.toggleStandIn();
      return;
    }
    if (!this.trackButton(seat, input)) return;
    if (this.phase === 'playing') this.deliver(seat, input);
    else if (input.kind === 'press' || input.kind === 'swipe') this.#early.set(seat, input);
    this.#publish();
  }

  override sync(): void {
    if (this.phase !== 'playing') return;
    const { match, stopwatch } = this;
    const due = Math.min(match.nextTickAt, this.nextRepeat()?.at ?? Infinity);
    if (stopwatch.now - due > STALL_MS * this.speed) stopwatch.now = Math.ceil(due);
    const until = Math.floor(stopwatch.now);
    while (this.phase === 'playing') {
      const repeat = this.nextRepeat();
      const tickAt = Math.ceil(match.nextTickAt);
      const isTickDue = tickAt <= Math.min(until, repeat?.at ?? Infinity);
      if (isTickDue && this.#bots.holdClock) {
        stopwatch.now = tickAt;
        match.advanceTo(tickAt - 1);
        break;
      } else if (isTickDue) {
        match.advanceTo(tickAt);
        this.#changed();
      } else if (repeat && repeat.at <= until) {
        match.advanceTo(repeat.at);
        this.repeat(repeat);
      } else {
        match.advanceTo(until);
        break;
      }
    }
    this.#publish();
  }

  override pause(): void {
    if (this.phase === 'paused') return;
    this.sync();
    this.#halt('paused');
  }

  /** Goes on with the game: at once, or after a count if it is in full flow. */
  override resume(): void {
    if (this.phase !== 'paused') return;
    if (this.#hidesSeats && !this.result) return this.#halt('handover');
    if (!this.definition.realTime || !this.ticking) return this.#run();
    this.phase = 'counting';
    this.count = COUNT_FROM;
    this.#counter = setInterval(
      () => (--this.count > 0 ? this.markChanged() : this.#run()),
      COUNT_BEAT_MS,
    );
    this.markChanged();
  }

  /** Slows a real-time game to so many per cent. Playing time slows with it, so replays are as ever. */
  setPace(pace: number): void {
    if (!this.definition.realTime || pace === this.#chosenPace) return;
    this.#chosenPace = pace;
    if (!this.isWatched) this.speed = pace / FULL_PACE;
  }

  /** Has a finished game reviewed, if one person has played it to its end. */
  review(): void {
    if (this.people.length !== 1 || this.standIn || !this.definition.bots?.reviews?.(this.setup))
      return;
    void this.advice.requestReview(this.replay, this.people[0]!);
  }

  /** Ends a hand-over. Only the awaited person's own word does, never the closing of a dialog. */
  takeOver(): void {
    if (this.phase !== 'handover') return;
    this.#turnTo(this.#nextPerson ?? this.viewer);
    this.#run();
  }

  /** The person to whom the device is to be handed. */
  get awaited(): Seat | undefined {
    return this.#nextPerson ?? (this.viewer === 'spectator' ? undefined : this.viewer);
  }

  /** Takes back a move, or as many as leave no more than `entries` in the log. */
  undo(entries = Infinity): void {
    if (!this.history.canUndo) return;
    this.sync();
    this.assisted = true;
    do this.history.undo();
    while (this.moves > entries && this.history.canUndo);
    this.#seatStandIn(undefined);
    this.stopwatch.now = this.match.time;
    this.resetView();
    this.#moved();
    this.#publish();
  }

  redo(): void {
    if (!this.history.canRedo) return;
    this.sync();
    this.history.redo();
    this.#moved();
    this.#publish();
  }

  async askHint(): Promise<void> {
    const seat = this.viewer;
    const refusal = this.definition.bots?.hints?.refusal?.(this.view);
    if (refusal) return this.events.emit('refusal', refusal);
    if (!this.definition.bots?.hints || seat === 'spectator' || !this.toAct.includes(seat)) return;
    const hint = await this.advice.hint(this.#bots.requestFor(seat));
    if (hint === undefined) return;
    this.hint = hint;
    this.assisted = true;
    this.changeCount++;
    this.markChanged();
  }

  /** Hands the viewer's seat to the game's best computer, or takes it back. */
  toggleStandIn(): void {
    const best = this.definition.bots?.best;
    if (!best || this.people.length !== 1 || this.result) return;
    this.#seatStandIn(this.standIn ? undefined : best);
    this.advice.prepare(this.#bots.requestFor(this.people[0]!));
    this.assisted = true;
    this.hint = undefined;
    this.changeCount++;
    if (!this.standIn) this.#countIn();
    this.#publish();
  }

  override close(): void {
    this.#bots.seat();
    this.advice.searches.cancel();
    this.#halt('paused');
  }

  #seatStandIn(bot: string | undefined): void {
    const { players } = this.matchInfo;
    this.standIn = bot;
    this.stopwatch.speed = bot ? 1 : this.#chosenPace / FULL_PACE;
    this.releaseAll();
    this.#bots.seat(players.map((player) => (player === PERSON && bot) || player));
  }

  /** Gives a person who takes over a game in full flow the count of a resume. */
  #countIn(): void {
    this.#halt('paused');
    this.resume();
  }

  #run(): void {
    clearInterval(this.#counter);
    this.phase = 'playing';
    this.stopwatch.start();
    for (const [seat, input] of this.#early) this.deliver(seat, input);
    this.#early.clear();
    this.#publish();
  }

  #halt(phase: Phase): void {
    clearInterval(this.#counter);
    this.phase = phase;
    this.stopwatch.stop();
    this.releaseAll();
    this.#early.clear();
    this.#lastPublished = '';
    this.markChanged();
  }

  protected override cursorMoved(): void {
    this.#lastPublished = '';
  }

  protected override act(seat: Seat, action: unknown): Message | undefined {
    const refusal = this.match.act(seat, action);
    if (refusal) return refusal;
    this.history.branch();
    this.#moved();
    return undefined;
  }

  #takeAnswer(seat: Seat, action: unknown): boolean {
    this.sync();
    if (this.phase !== 'playing') return false;
    if (action !== undefined) this.act(seat, action);
    return true;
  }

  #moved(): void {
    if (!this.ticking) {
      this.hint = undefined;
      this.advice.outdate();
    }
    this.#changed();
  }

  #changed(): void {
    this.changeCount++;
    if (this.#chosenPace < (this.pace ?? FULL_PACE)) this.pace = this.#chosenPace;
    this.refreshView();
    if (!this.result) return;
    this.releaseAll();
    this.review();
  }

  /** Passes the turn on, wakes the computers, sets the alarm and tells the watchers. */
  #publish(): void {
    if (this.phase !== 'playing') return;
    const { now, settlesAt } = this;
    const settled = now >= settlesAt;
    const next = this.#nextPerson;
    if (next !== undefined && !this.#hidesSeats) this.#turnTo(next);
    const linger = this.definition.display.animationMs?.(this.view) ? LINGER_MS : 0;
    const handsOverAt = this.#nextPerson === undefined ? Infinity : settlesAt + linger;
    if (now >= handsOverAt) return this.#halt('handover');

    const { elapsedMs } = this.snapshot;
    const timerRuns = this.moves > 0 && !this.result;
    const wakeAt = Math.min(
      this.#bots.holdClock ? Infinity : Math.ceil(this.match.nextTickAt),
      this.nextRepeat()?.at ?? Infinity,
      this.#bots.prompt(now, settlesAt),
      settled ? handsOverAt : settlesAt,
      timerRuns ? this.match.time + 1000 - (elapsedMs % 1000) : Infinity,
    );
    this.stopwatch.ringAt(wakeAt, () => this.sync());

    const news = `${this.changeCount} ${settled} ${Math.floor(elapsedMs / 1000)}`;
    if (news === this.#lastPublished) return;
    this.#lastPublished = news;
    this.markChanged();
  }

  get #hidesSeats(): boolean {
    return this.definition.secrets === 'seats' && this.people.length > 1;
  }

  /** The person whose turn has come, if that is not the viewer. */
  get #nextPerson(): Seat | undefined {
    const { toAct, viewer } = this;
    if (viewer === 'spectator' || this.hasTwoKeySets || toAct.includes(viewer)) return undefined;
    return this.people.find((seat) => toAct.includes(seat));
  }

  #turnTo(viewer: Seat | 'spectator'): void {
    this.viewer = viewer;
    this.releaseAll();
    this.refreshView();
  }
}
