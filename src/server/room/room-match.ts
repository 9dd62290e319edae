import { setImmediate } from 'node:timers/promises';
import { setupFor } from '../../arena/room-plans.ts';
import { forfeitBy } from '../../engine/forfeit.ts';
import type { Refusal, Result, Seat } from '../../engine/game.ts';
import { Match } from '../../engine/match.ts';
import { Problem } from '../../engine/message.ts';
import type { MatchState, MovesMessage, Opening, Presence } from '../../engine/protocol.ts';
import { LIMITS } from '../limits.ts';
import { type ComputerRole, Computers, type LoadedGame } from './computers.ts';
import type { MatchEnd } from './journal.ts';
import { MatchClock } from './match-clock.ts';
import { endOf } from './match-end.ts';
import type { Member } from './member.ts';
import type { MatchRecord, RoomRecord } from './room-record.ts';
import type { Roster } from './roster.ts';
import { TurnClock } from './turn-clock.ts';

/** How often the clock is saved when there are no moves, and so the most a crash can lose. */
const WRITE_EVERY_MS = 1000;
const YIELD_EVERY_MS = 10;
/** The most that a player's moves are delayed to match the others' slower connections. */
const MAX_DELAY_MS = 200;

/** What all matches of a game share. */
export interface MatchContext {
  readonly game: LoadedGame;
  readonly room: RoomRecord;
  readonly roster: Roster;
}

/** A match that runs on the server, with any number of seats. */
export class RoomMatch {
  readonly record: MatchRecord;
  readonly match: Match;
  readonly opening: Opening;
  readonly clock: MatchClock;
  readonly turnClock: TurnClock;
  readonly wantRematch = new Set<Seat>();
  /** At a table, the seats that have given up. The others play on. */
  readonly resigned = new Set<Seat>();
  /** As of the last `advance`. */
  presences: Presence[] = [];

  readonly #context: MatchContext;
  readonly #computers: Computers;
  /** For each seat, the number of its last move that has been processed. */
  #heard: number[];
  /** For each seat, since when the match has waited for it, or Infinity. */
  readonly #absentSince: number[];
  /** At a table, the seat that has let its time run out. It is played for until its turn passes. */
  #overdue: Seat | undefined;

  constructor(context: MatchContext, record: MatchRecord) {
    const { game, room } = (this.#context = context);
    const { rules, realTime, online } = game.definition;
    this.record = record;
    const setup = setupFor(game, room.plan.format, record.players.length);
    this.match = new Match(rules, setup, record.seed);
    this.opening = { setup, series: room.seriesOf(record) };
    this.clock = new MatchClock(this.match, {
      isRealTime: realTime === true,
      isPredicted: online?.prediction !== undefined,
      waits: !room.isHosted,
    });
    this.turnClock = new TurnClock(game.definition, room.plan.turnSeconds);
    this.#computers = new Computers(game, this.match);
    this.#heard = [...record.heard];
    this.#absentSince = record.players.map(() => Infinity);
  }

  /** Plays the stored log again. */
  async restore(): Promise<void> {
    let yieldedAt = performance.now();
    for (const [at, seat, action] of this.record.log) {
      this.match.advanceTo(at);
      if (this.match.act(seat, action)) throw new Problem('room-unreadable');
      // Yield to the event loop, so that replaying a long match does not block other rooms.
      if (performance.now() - yieldedAt < YIELD_EVERY_MS) continue;
      await setImmediate();
      yieldedAt = performance.now();
    }
    this.match.advanceTo(this.record.time);
  }

  get result(): Result | undefined {
    return this.record.end?.result ?? this.match.result;
  }

  get phase(): MatchState['phase'] {
    if (this.result) return 'over';
    if (this.presences.includes('free')) return 'waiting';
    if (this.clock.isRunning) return 'playing';
    return this.clock.startsAt < Infinity ? 'counting' : 'paused';
  }

  /** When there will next be something to do, by `performance.now()`. */
  get wakeAt(): number {
    if (!this.clock.isRunning) return this.clock.wakeAt;
    const turnEndsAt = this.#overdue === undefined ? this.turnClock.endsAt : Infinity;
    return Math.min(this.clock.wakeAt, turnEndsAt, this.#computers.wakeAt);
  }

  heardFrom(seat: Seat): number {
    return this.#heard[seat]!;
  }

  seatOf({ player }: Member): Seat | undefined {
    const seat = player === undefined ? -1 : this.record.players.indexOf(player);
    return seat < 0 ? undefined : seat;
  }

  memberAt(seat: Seat): Member | undefined {
    return this.#context.roster.memberOf(this.record.players[seat]!);
  }

  /** When a friend may claim the win, or Infinity while the other is present. */
  claimAt(seat: Seat): number {
    return Math.max(...this.#absentSince.filter((_, other) => other !== seat)) + LIMITS.claimMs;
  }

  receive(seat: Seat, message: MovesMessage, arrival: number): Refusal | undefined {
    const heard = this.#heard[seat]!;
    if (this.#context.game.definition.realTime) {
      // Moves that were in flight when the match paused or ended are dropped without an error.
      if (!this.clock.isRunning) return undefined;
      return this.clock.receive(seat, message, heard, arrival + this.#inputDelayOf(seat));
    }
    if (this.result) return { id: 'game-over' };
    if (this.phase === 'waiting') return { id: 'not-begun' };
    if (this.clock.isRunning || !this.#context.room.isHosted)
      return this.clock.receive(seat, message, heard, arrival);
    this.#heard[seat] = Math.max(heard, ...message.moves.map(({ n }) => n));
    return { id: 'room-paused' };
  }

  forfeit(ending: string, losers: readonly Seat[], now: number): void {
    this.#end(now, forfeitBy(ending, losers));
  }

  /** Ends the match as it stands. */
  callOff(now: number): void {
    this.#end(now, this.match.result);
  }

  judge(now: number, result?: Result): MatchEnd {
    const { game, room } = this.#context;
    return endOf(game, room.plan.format, this.match, this.clock.timeAt(now), result);
  }

  /** Plays all that is due, and records it. While the room `isHeld`, the clock stands still. */
  advance(now: number, isHeld: boolean): void {
    const { clock, match } = this;
    const { game, room } = this.#context;
    const { realTime, online } = game.definition;
    const laggard = clock.laggard === undefined ? undefined : this.memberAt(clock.laggard);
    if (laggard) laggard.hasPaused = true;
    this.#notePresences(now);

    if (!isHeld && !this.result && this.#hasEnoughPlayers) {
      const hasStarted = clock.go(now, realTime || room.isHosted ? LIMITS.countMs : 0);
      if (hasStarted && online?.opening !== undefined && match.log.length === 0)
        this.#act(0, online.opening);
      if (clock.isRunning) this.#play(now);
    } else {
      this.#stopClocks();
    }
    if (match.result) this.#end(now, match.result);
    else this.#recordMoves(WRITE_EVERY_MS);
  }

  #play(now: number): void {
    const { match, turnClock } = this;
    const { isHosted } = this.#context.room;
    const isAwaited = (seat: Seat): boolean =>
      this.memberAt(seat) !== undefined && match.toAct.includes(seat);
    this.clock.advance(now, isAwaited, ({ n, seat, action }) => {
      this.#heard[seat] = n;
      // A snake or a well that is out may still have had moves on their way.
      const isOut = this.#context.game.definition.realTime && !match.toAct.includes(seat);
      const refusal = match.result || isOut ? undefined : this.#act(seat, action);
      if (refusal) this.memberAt(seat)?.refuse(refusal);
      if (seat === this.#overdue) this.#overdue = undefined;
    });
    if (isHosted) {
      const roleOf = (seat: Seat): ComputerRole | undefined => this.#computerAt(seat, now);
      this.#computers.play(now, roleOf, (seat, action) => this.#act(seat, action));
    }
    if (match.result) return;

    turnClock.follow(match, now, isHosted || this.presences.every((each) => each === 'here'));
    const isOvertime = now >= turnClock.endsAt;
    if (match.seats > 2) {
      if (isOvertime) this.#overdue = match.toAct[0];
      else if (!match.toAct.includes(this.#overdue ?? -1)) this.#overdue = undefined;
    } else if (isOvertime) {
      this.forfeit('overtime', match.toAct, now);
    } else if (isHosted && match.seats === 2) {
      const gone = [0, 1].filter((seat) => this.#hasLeft(seat, now));
      if (gone.length === 1) this.forfeit('abandoned', gone, now);
    }
  }

  #act(seat: Seat, action: unknown): Refusal | undefined {
    if (this.match.log.length < LIMITS.moves) return this.match.act(seat, action);
    return { id: 'too-many-moves', values: { most: LIMITS.moves } };
  }

  #hasLeft(seat: Seat, now: number): boolean {
    return now - this.#context.roster.goneAt(this.record.players[seat]!) >= LIMITS.absentMs;
  }

  #computerAt(seat: Seat, now: number): ComputerRole | undefined {
    const { kind, isRemoved } = this.#context.room.players[this.record.players[seat]!]!;
    if (kind === 'computer' && !isRemoved) return 'computer';
    const holdsOthersUp =
      this.match.seats > 2 && (this.resigned.has(seat) || this.#hasLeft(seat, now));
    return holdsOthersUp || seat === this.#overdue ? 'stand-in' : undefined;
  }

  get #hasEnoughPlayers(): boolean {
    const { game, room } = this.#context;
    if (room.isHosted) return true;
    const here = this.presences.filter((presence) => presence === 'here').length;
    const needed = game.definition.realTime ? this.match.seats : 1;
    return here >= needed && !this.presences.includes('free');
  }

  #presenceOf(player: number, now: number): Presence {
    const { game, room, roster } = this.#context;
    const member = roster.memberOf(player);
    if (player >= room.players.length) return 'free';
    if (!member || room.isHosted || this.result) return roster.isHere(player) ? 'here' : 'gone';
    // A turn-based game cannot be paused. There, a pause means that the inviter's page is hidden.
    if (!game.definition.realTime) return member.hasPaused ? 'gone' : 'here';
    if (member.hasPaused) return 'paused';
    return now - member.answeredAt > LIMITS.silenceMs ? 'gone' : 'here';
  }

  #notePresences(now: number): void {
    const presences = this.record.players.map((player) => this.#presenceOf(player, now));
    const waits = !this.#context.room.isHosted && !presences.includes('free') && !this.result;
    presences.forEach((presence, seat) => {
      const isAbsent = waits && presence !== 'here';
      this.#absentSince[seat] = isAbsent ? Math.min(this.#absentSince[seat]!, now) : Infinity;
      if (presence === 'gone') this.wantRematch.delete(seat);
    });
    this.presences = presences;
  }

  /** How long to delay a seat's moves, so that it has the latency of the middle player. */
  #inputDelayOf(seat: Seat): number {
    const roundTrips = this.record.players.flatMap(
      (_, each) => this.memberAt(each)?.roundTripMs ?? [],
    );
    const usual = roundTrips.sort((a, b) => a - b)[roundTrips.length >> 1]!;
    return Math.min(Math.max(0, usual - this.memberAt(seat)!.roundTripMs), MAX_DELAY_MS);
  }

  #stopClocks(): void {
    this.clock.stop();
    this.turnClock.stop();
  }

  #end(now: number, result: Result | undefined): void {
    if (this.record.end) return;
    const end = this.judge(now, result);
    this.#recordMoves(0);
    this.#context.room.record({ kind: 'ended', match: this.record.id, end });
    this.#stopClocks();
    this.#notePresences(now);
  }

  #recordMoves(slackMs: number): void {
    const { record } = this;
    const { log, time } = this.match;
    const { game, room } = this.#context;
    const isTimed = game.definition.realTime ?? room.plan.format === 'race';
    const hasTicked = isTimed && time > record.time + slackMs;
    if (log.length === record.log.length && !hasTicked) return;
    const entries = log.slice(record.log.length) as [number, Seat, unknown][];
    const heard = [...this.#heard];
    room.record({ kind: 'played', match: record.id, entries, time, heard });
  }
}
