import type { Contest } from '../../arena/contest.ts';
import { legalOf } from '../../arena/players.ts';
import type { GameTypes, Seat } from '../../engine/game.ts';
import { type Entry, Match } from '../../engine/match.ts';
import { REMOTE_PREFIX } from '../../engine/replay.ts';
import { track } from '../signals.ts';
import { Stage } from '../stage.ts';
import { type Fixture, type GameEnd, type GameReport, type Move, seatIn } from './jobs.ts';

const USUAL_PACE_MS = 600;
const REDRAW_MS = 50;
/** A long jump is made in slices of this length, so that the page keeps answering. */
const SLICE_MS = 30;
/** A jump moves the clock on by this much, so that a gliding camera arrives at once. */
const JUMP_MS = 5000;

export function matchFor({ definition, arena, setup, seed }: Contest, deal: number): Match {
  return new Match(definition.rules, arena.deal?.(setup, deal) ?? setup, `${seed}/${deal}`);
}

/** Shows a bot's game while it is still being played, and steps through it by the bot's moves. */
export class BotRun extends Stage<GameTypes, Match> {
  readonly contest: Contest;
  readonly seat: Seat;
  readonly moves: Move[] = [];
  end: GameEnd | undefined;
  readonly #log: Entry[] = [];
  #knownTime = 0;
  #position = 0;
  /** The stopwatch's time at which the match reached its present state. */
  #reachedAt = 0;
  #seeking: ReturnType<typeof setTimeout> | undefined;

  constructor(contest: Contest, fixture: Fixture, name: string) {
    const players = fixture.opponent === undefined ? [] : [fixture.opponent];
    players.splice(seatIn(fixture), 0, REMOTE_PREFIX + name);
    super(contest.definition, matchFor(contest, fixture.deal), { preset: contest.preset, players });
    this.contest = contest;
    this.seat = seatIn(fixture);
  }

  override get cursor(): undefined {
    return undefined;
  }

  protected override get mayShowAnyView(): boolean {
    return true;
  }

  /** A paused board shows things where the bot sees them, and not on their way there. */
  override get tickProgress(): number {
    return this.running ? super.tickProgress : 1;
  }

  /** The index of the move that is shown. One past the last move is the end of the game. */
  get position(): number {
    track(this.changes);
    return this.#position;
  }

  get lastPosition(): number {
    track(this.changes);
    return Math.max(0, this.moves.length - (this.end ? 0 : 1));
  }

  /** The board as the bot's `view` has it. */
  get botsView(): object {
    const { match, seat, setup } = this;
    return this.contest.protocol.view({ view: match.view(seat), seat, setup });
  }

  /** The bot's `legal`, if the board is just as it was at the move that is shown. */
  get legal(): unknown[] | undefined {
    const { match, seat, setup } = this;
    const move = this.moves[this.#position];
    if (move?.entries !== match.log.length || move.time !== match.time) return undefined;
    return legalOf(this.contest, { view: match.view(seat), seat, setup });
  }

  add({ entries, moves, time, end }: GameReport): void {
    for (const entry of entries) this.#log.push(entry);
    for (const move of moves) this.moves.push(move);
    this.#knownTime = time;
    this.end = end;
    this.sync();
    this.markChanged();
  }

  override send(): void {
    // Only bots play here.
  }

  toggle(): void {
    if (this.running) return this.seek(this.#position);
    if (this.end && this.#position === this.moves.length) this.seek(0);
    clearTimeout(this.#seeking);
    this.#reachedAt = this.now;
    this.stopwatch.start();
    this.sync();
    this.markChanged();
  }

  /** Pauses at a move, with the board as the bot saw it. */
  seek(position: number): void {
    const { match } = this;
    this.close();
    this.stopwatch.now += JUMP_MS;
    this.#position = Math.max(0, Math.min(position, this.lastPosition));
    const { entries, time } = this.moves[this.#position] ?? {
      entries: this.#log.length,
      time: this.#knownTime,
    };
    for (const until = performance.now() + SLICE_MS; match.log.length < entries;) {
      if (performance.now() > until) break;
      const next = match.log.length;
      match.travel(this.#log, next + 1, this.#log[next]![0]);
    }
    if (match.log.length >= entries) match.travel(this.#log, entries, time);
    else this.#seeking = setTimeout(() => this.seek(position));
    this.resetView();
    this.markChanged();
  }

  override sync(): void {
    if (!this.running) return;
    const { match, now } = this;
    const before = `${match.log.length} ${match.lastTickAt}`;
    while (this.#advance(now)) this.refreshView();
    this.refreshView();
    const isReached = (move: Move | undefined): boolean =>
      move !== undefined && move.entries <= match.log.length && move.time <= match.time;
    while (isReached(this.moves[this.#position + 1])) this.#position++;

    const isOver = this.end && match.log.length === this.#log.length && !this.#hasTimeLeft;
    if (isOver && this.settled) {
      this.#position = this.moves.length;
      this.stopwatch.stop();
    }
    const slot = REDRAW_MS * this.speed;
    this.stopwatch.scheduleAt((Math.floor(now / slot) + 1) * slot, () => this.sync());
    if (isOver || !this.settled || before !== `${match.log.length} ${match.lastTickAt}`)
      this.markChanged();
  }

  override close(): void {
    clearTimeout(this.#seeking);
    super.close();
  }

  get #hasTimeLeft(): boolean {
    const { time, log } = this.match;
    return this.ticking && time < (this.#log[log.length]?.[0] ?? this.#knownTime);
  }

  /** Runs the clock up to the next entry, or plays that entry. Returns false if nothing is due. */
  #advance(now: number): boolean {
    const { match, definition } = this;
    const count = match.log.length;
    const next = this.#log[count];
    if (this.#hasTimeLeft) {
      const passed = Math.min(
        Math.floor(now - this.#reachedAt),
        (next?.[0] ?? this.#knownTime) - match.time,
      );
      this.#reachedAt += passed;
      match.travel(this.#log, count, match.time + passed);
      return passed > 0;
    }
    if (!next) {
      this.#reachedAt = now;
      return false;
    }
    const pace = definition.bots?.paceMs?.(match.view(next[1]), this.setup) ?? USUAL_PACE_MS;
    const wait = this.ticking ? 0 : (definition.display.animationMs?.(this.view) ?? 0) + pace;
    if (now < this.#reachedAt + wait) return false;
    this.#reachedAt += wait;
    return match.travel(this.#log, count + 1, next[0]) === undefined;
  }
}
