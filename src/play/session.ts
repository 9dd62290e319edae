import { dayOfSeed } from '../engine/daily-seed.ts';
import { type Definition, lookUp } from '../engine/definition.ts';
import type { GameTypes, Seat } from '../engine/game.ts';
import { type Input, transpose } from '../engine/input.ts';
import type { Match } from '../engine/match.ts';
import type { Message } from '../engine/message.ts';
import type { Player } from '../engine/player.ts';
import {
  type MatchInfo,
  PERSON,
  type PlayerId,
  REMOTE_PREFIX,
  type Replay,
  replayOf,
} from '../engine/replay.ts';
import { Advice } from './advice.ts';
import { workerPlayer } from './bot-client.ts';
import { BotSeats } from './bot-seats.ts';
import type { BotClient } from './bot-worker.ts';
import { History } from './history.ts';
import { LiveStage, type Phase } from './live-stage.ts';
import type { Profile } from './profiles/profiles.ts';
import type { SeatProfiles } from './profiles/seats.ts';
import type { Save } from './saves.ts';

/** A timer that fires later than this means that the device stalled. The lost time is skipped. */
const STALL_MS = 250;
const FULL_PACE = 100;
const COUNTDOWN_FROM = 3;
const COUNTDOWN_STEP_MS = 450;
/** After its animation, a move stays visible this much longer before a handover hides it. */
const LINGER_MS = 900;
/** Once the people are out, the computers play on at these speeds, after so much playing time. */
const HURRY = [
  { afterMs: 1000, speed: 4 },
  { afterMs: 9000, speed: 32 },
];

/** A live match on this device. It runs the clock, the players' inputs and the bots. */
export class Session<K extends GameTypes = GameTypes> extends LiveStage<K, Match<K>> {
  readonly history: History<K>;
  readonly advice: Advice;
  /** The current number in the countdown before a real-time game resumes. */
  count = 0;
  /** Set by a hint, an undo or an already known start. An assisted game sets no record. */
  assisted = false;
  /** The bot that is currently playing the viewer's seat. */
  standIn: string | undefined;
  /** The lowest speed at which a person has played, as a percentage, if below full speed. */
  pace: number | undefined;
  /** When the match last ended. */
  endedAt: string | undefined;
  profiles: SeatProfiles | undefined;
  /** The profiles on this device, in which the ids in `profiles` are looked up. */
  deviceProfiles: readonly Profile[] = [];
  /** Grows with every change to the match, ticks included. */
  changeCount = 0;

  readonly #bots: BotSeats<K>;
  readonly #day: string | undefined;
  #countdownTimer: ReturnType<typeof setInterval> | undefined;
  /** For each seat, the last press during the countdown. It is applied when the countdown ends. */
  readonly #queuedInputs = new Map<Seat, Input>();
  #lastPublished = '';
  #chosenPace = FULL_PACE;
  /** Since when the people have been out, and how many steps of `HURRY` have been taken. */
  #hurry: { readonly since: number; steps: number } | undefined;

  constructor(
    definition: Definition<K>,
    match: Match<K>,
    matchInfo: MatchInfo,
    botClient: BotClient,
    /** Players that are not built in, by their ids in `matchInfo`. */
    guests: Readonly<Record<PlayerId, Player>> = {},
  ) {
    super(definition, match, matchInfo);
    this.#day = dayOfSeed(match.seed);
    this.stopwatch.now = match.time;
    this.history = new History(definition, match, this.people);
    const reportFailure = (): void => this.events.emit('refusal', { id: 'computer-failed' });
    const playerFor = (id: PlayerId): Player =>
      lookUp(guests, id) ?? workerPlayer(botClient, definition, id);
    this.#bots = new BotSeats(definition, match, playerFor, {
      answer: (seat, action) => this.#applyBotAction(seat, action),
      wake: () => this.sync(),
      fail: reportFailure,
    });
    this.#bots.seat(matchInfo.players);
    this.advice = new Advice(botClient, reportFailure);
  }

  protected override get controlledSeat(): Seat | undefined {
    return this.standIn ? undefined : super.controlledSeat;
  }

  protected override get mayShowAnyView(): boolean {
    return this.people.length === 0;
  }

  /** Each seat's profile. Someone who plays alone has none here, and is called You. */
  get seated(): (Profile | undefined)[] {
    return this.matchInfo.players.map((player, seat) =>
      player === PERSON && this.people.length > 1
        ? this.deviceProfiles.find(({ id }) => id === this.profiles?.[seat])
        : undefined,
    );
  }

  override get shownPlayers(): readonly PlayerId[] {
    const { players } = this.matchInfo;
    if (this.people.length < 2) return players;
    return this.seated.map((profile, seat) =>
      players[seat] === PERSON ? REMOTE_PREFIX + (profile?.name ?? '') : players[seat]!,
    );
  }

  /** Whether only bots are playing. */
  get isWatched(): boolean {
    return this.people.length === 0 || this.standIn !== undefined || this.arePeopleOut;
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

  /** A match with hidden information cannot share its seed or its replay before the end. */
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
    return this.#day;
  }

  get save(): Save {
    const { assisted, replay, pace, endedAt, result, history, series, profiles } = this;
    const undone = history.canRedo ? structuredClone(history.undone) : undefined;
    return {
      assisted,
      replay,
      undone,
      pace,
      endedAt,
      series,
      profiles,
      standIn: result && this.standIn,
    };
  }

  /** Restores the parts of a save other than the match itself. */
  load({ assisted, undone = [], pace, endedAt, standIn, series, profiles }: Save): void {
    this.profiles = profiles;
    this.assisted = assisted;
    this.history.undone = undone;
    this.pace = pace;
    this.endedAt = endedAt;
    this.standIn = standIn;
    this.series = series;
  }

  get moves(): number {
    return this.match.log.length;
  }

  override send(rawInput: Input, localPlayer = 0): void {
    const input = this.transposed ? transpose(rawInput) : rawInput;
    if (input.kind === 'press' && input.button === 'pause') return this.togglePause();
    this.sync();
    const seat = this.hasTwoKeySets ? this.people[localPlayer] : this.viewer;
    if (seat === undefined || seat === 'spectator') return;
    if (this.phase === 'paused' || this.phase === 'handover') return;
    if (this.standIn) {
      // Taps are ignored, so a stray one does no harm. A button on screen takes the seat back.
      if (input.kind === 'press' || input.kind === 'swipe') this.toggleStandIn();
      return;
    }
    if (!this.trackButton(seat, input)) return;
    if (this.phase === 'playing') this.deliver(seat, input);
    else if (input.kind === 'press' || input.kind === 'swipe') this.#queuedInputs.set(seat, input);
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
        this.#afterChange();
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

  /** Resumes the game, after a countdown if it is a real-time game with its clock running. */
  override resume(): void {
    if (this.phase !== 'paused') return;
    if (this.#hidesSeats && !this.result) return this.#halt('handover');
    if (!this.definition.realTime || !this.ticking) return this.#run();
    this.phase = 'counting';
    this.count = COUNTDOWN_FROM;
    this.#countdownTimer = setInterval(
      () => (--this.count > 0 ? this.markChanged() : this.#run()),
      COUNTDOWN_STEP_MS,
    );
    this.markChanged();
  }

  /** Sets a real-time game's speed in per cent. Game time slows too, so replays are unchanged. */
  setPace(pace: number): void {
    if (!this.definition.realTime || pace === this.#chosenPace) return;
    this.#chosenPace = pace;
    if (!this.isWatched) this.speed = pace / FULL_PACE;
  }

  /** Requests a review of the finished game, if a single person played it to the end. */
  review(): void {
    if (this.people.length !== 1 || this.standIn || !this.definition.bots?.reviews?.(this.setup))
      return;
    void this.advice.requestReview(this.replay, this.people[0]!);
  }

  /** Ends a handover. Only the next player's confirmation may call this, not closing a dialog. */
  takeOver(): void {
    if (this.phase !== 'handover') return;
    this.#setViewer(this.#nextPerson ?? this.viewer);
    this.#run();
  }

  /** The person to whom the device is to be handed. */
  get nextPlayer(): Seat | undefined {
    return this.#nextPerson ?? (this.viewer === 'spectator' ? undefined : this.viewer);
  }

  /** Undoes one move, and then more until the log has at most `entries` entries. */
  undo(entries = Infinity): void {
    if (!this.history.canUndo) return;
    this.sync();
    this.assisted = true;
    do this.history.undo();
    while (this.moves > entries && this.history.canUndo);
    this.#setStandIn(undefined);
    this.hint = undefined;
    this.stopwatch.now = this.match.time;
    this.resetView();
    this.#afterMove();
    this.#publish();
  }

  redo(): void {
    if (!this.history.canRedo) return;
    this.sync();
    this.history.redo();
    this.stopwatch.now = this.match.time;
    this.#afterMove();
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

  /** Hands the viewer's seat to the game's best bot, or takes it back. */
  toggleStandIn(): void {
    const best = this.definition.bots?.best;
    if (!best || this.people.length !== 1 || this.result) return;
    this.#setStandIn(this.standIn ? undefined : best);
    this.advice.prepare(this.#bots.requestFor(this.people[0]!));
    this.assisted = true;
    this.hint = undefined;
    this.changeCount++;
    if (!this.standIn) this.#restartWithCountdown();
    this.#publish();
    this.markChanged();
  }

  override close(): void {
    this.#bots.seat();
    this.advice.searches.cancel();
    this.#halt('paused');
  }

  #setStandIn(bot: string | undefined): void {
    const { players } = this.matchInfo;
    this.standIn = bot;
    this.stopwatch.speed = bot ? 1 : this.#chosenPace / FULL_PACE;
    this.releaseAll();
    this.#bots.seat(players.map((player) => (player === PERSON && bot) || player));
  }

  /** Gives a person who takes over a running game the same countdown as after a pause. */
  #restartWithCountdown(): void {
    this.#halt('paused');
    this.resume();
  }

  #run(): void {
    clearInterval(this.#countdownTimer);
    this.phase = 'playing';
    this.stopwatch.start();
    for (const [seat, input] of this.#queuedInputs) this.deliver(seat, input);
    this.#queuedInputs.clear();
    this.#publish();
  }

  #halt(phase: Phase): void {
    clearInterval(this.#countdownTimer);
    this.phase = phase;
    this.stopwatch.stop();
    this.releaseAll();
    this.#queuedInputs.clear();
    this.#lastPublished = '';
    this.markChanged();
  }

  protected override cursorMoved(): void {
    this.#lastPublished = '';
  }

  protected override act(seat: Seat, action: unknown): Message | undefined {
    const refusal = this.match.act(seat, action);
    if (refusal) return refusal;
    this.history.clearRedo();
    this.#afterMove();
    return undefined;
  }

  #applyBotAction(seat: Seat, action: unknown): boolean {
    this.sync();
    if (this.phase !== 'playing') return false;
    if (action !== undefined) this.act(seat, action);
    return true;
  }

  #afterMove(): void {
    if (!this.ticking) {
      const { hints } = this.definition.bots ?? {};
      if (!hints?.isCurrent?.(this.hint, this.match.view(this.viewer))) this.hint = undefined;
      this.advice.invalidate();
    }
    this.#afterChange();
  }

  #afterChange(): void {
    this.changeCount++;
    if (this.#chosenPace < (this.pace ?? FULL_PACE)) this.pace = this.#chosenPace;
    this.#hurryUp();
    this.refreshView();
    if (!this.result) return;
    this.releaseAll();
    this.review();
  }

  /** Nobody should wait long for the computers. The end itself is shown at the usual speed. */
  #hurryUp(): void {
    const { stopwatch, match } = this;
    if (this.#hurry && this.result) stopwatch.speed = 1;
    if (!this.arePeopleOut) return;
    const hurry = (this.#hurry ??= { since: match.time, steps: 0 });
    const step = HURRY[hurry.steps];
    if (!step || match.time < hurry.since + step.afterMs) return;
    stopwatch.speed = step.speed;
    hurry.steps++;
  }

  /** Passes the turn on, prompts the bots, schedules the next `sync` and notifies subscribers. */
  #publish(): void {
    if (this.phase !== 'playing') return;
    const { now, settlesAt } = this;
    const settled = now >= settlesAt;
    const next = this.#nextPerson;
    if (next !== undefined && !this.#hidesSeats) this.#setViewer(next);
    const linger = this.definition.display.animationMs?.(this.view) ? LINGER_MS : 0;
    const handsOverAt = this.#nextPerson === undefined ? Infinity : settlesAt + linger;
    if (now >= handsOverAt) return this.#halt('handover');

    const { elapsedMs } = this.snapshot;
    const isTimerRunning = this.moves > 0 && !this.result;
    const wakeAt = Math.min(
      this.#bots.holdClock ? Infinity : Math.ceil(this.match.nextTickAt),
      this.nextRepeat()?.at ?? Infinity,
      this.#bots.prompt(now, settlesAt),
      settled ? handsOverAt : settlesAt,
      isTimerRunning ? this.match.time + 1000 - (elapsedMs % 1000) : Infinity,
    );
    this.stopwatch.scheduleAt(wakeAt, () => this.sync());

    const fingerprint = `${this.throttled(this.changeCount)} ${settled} ${Math.floor(elapsedMs / 1000)}`;
    if (fingerprint === this.#lastPublished) return;
    this.#lastPublished = fingerprint;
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

  #setViewer(viewer: Seat | 'spectator'): void {
    this.viewer = viewer;
    this.releaseAll();
    this.refreshView();
  }
}
