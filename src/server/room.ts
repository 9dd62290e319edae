import { setTimeout as sleep } from 'node:timers/promises';
import type { Refusal, Seat } from '../engine/game.ts';
import { Problem } from '../engine/message.ts';
import type { ClientMessage, JoinRequest, RoomState } from '../engine/protocol.ts';
import type { JournalEntry } from './journal.ts';
import type { Member } from './member.ts';
import { Pace } from './pace.ts';
import { type RoomMatch, seeds } from './room-match.ts';
import { type Presence, Roster } from './roster.ts';
import { TurnClock } from './turn-clock.ts';

const PING_EVERY_MS = 150;
/** After a slow step a room rests, so that no player can keep the process to themselves. */
const SLOW_MS = 5;
const REST_FACTOR = 4;

export interface RoomHost {
  /** Resolves once the lines are safe. */
  write(lines: readonly JournalEntry[]): Promise<void>;
  /** The room cannot go on, and must be read from the store again. */
  fail(error: unknown): void;
}

/**
 * Runs a room in steps. Each takes in what has come, plays what is due, writes it down, and only
 * then tells the guests. Nothing changes between steps, so nobody sees what is not yet written.
 */
export class Room {
  readonly #roomMatch: RoomMatch;
  readonly #host: RoomHost;
  readonly #roster: Roster;
  readonly #pace: Pace;
  readonly #turnClock = new TurnClock();
  readonly #chores: (() => void)[] = [];
  #state: 'resting' | 'stepping' | 'closed' = 'resting';
  #alarm: NodeJS.Timeout | undefined;
  #pingAt = 0;

  constructor(roomMatch: RoomMatch, host: RoomHost) {
    this.#roomMatch = roomMatch;
    this.#host = host;
    this.#roster = new Roster(roomMatch);
    this.#pace = new Pace(roomMatch);
  }

  arrive(member: Member, call: JoinRequest): void {
    this.#do(() => {
      try {
        this.#roster.admit(member, call);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        return member.dismiss(error);
      }
      // A device that comes back has lost its place in the run, and needs a new one.
      if (member.player !== undefined && this.#roomMatch.definition.realTime) this.#pace.stop();
      this.#pingAt = 0;
    });
  }

  leave(member: Member): void {
    this.#do(() => this.#roster.remove(member));
  }

  hear(member: Member, order: ClientMessage): void {
    if (order.kind === 'ping') return void member.send({ kind: 'pong' });
    if (order.kind === 'pong') return member.answered(order.sentAt);
    const arrival = performance.now();
    this.#do(() => {
      if (!this.#roster.members.has(member)) return;
      if ('round' in order && order.round !== this.#roomMatch.round) return;
      const refusal = this.#runCommand(member, order, arrival);
      if (refusal) member.refuse(refusal);
    });
  }

  close(): void {
    this.#state = 'closed';
    clearTimeout(this.#alarm);
  }

  #runCommand(member: Member, order: ClientMessage, arrival: number): Refusal | undefined {
    const { player } = member;
    if (player === undefined) return { id: 'only-watching' };
    const roomMatch = this.#roomMatch;
    const seat = roomMatch.across(player);
    if (order.kind === 'rename') {
      const { name } = order;
      if (name !== roomMatch.players[player]!.name)
        roomMatch.record({ kind: 'renamed', player, name });
    } else if (order.kind === 'pause' || order.kind === 'resume') {
      member.hasPaused = order.kind === 'pause';
    } else if (order.kind === 'rematch') {
      if (!roomMatch.result) return { id: 'not-over' };
      if (this.#roster.wantRematch.add(player).size > 1) this.#rematch();
    } else if (order.kind === 'moves' && roomMatch.definition.realTime) {
      // Moves that cross a pause or the end on their way are nobody's fault.
      const handicap = this.#roster.handicapOf(player);
      if (this.#pace.isRunning) return this.#pace.receive(seat, order, arrival + handicap);
    } else if (roomMatch.result || roomMatch.players.length < 2) {
      return { id: roomMatch.result ? 'game-over' : 'not-begun' };
    } else if (order.kind === 'moves') {
      return this.#pace.receive(seat, order, arrival);
    } else if (order.kind === 'resign') {
      this.#forfeit('resigned', [seat]);
    } else {
      if (arrival < this.#roster.claimAt(player)) return { id: 'too-early-to-claim' };
      this.#forfeit('abandoned', [1 - seat]);
    }
    return undefined;
  }

  #forfeit(
    ending: (JournalEntry & { kind: 'forfeited' })['ending'],
    losers: readonly Seat[],
  ): void {
    const winners = [0, 1].filter((seat) => !losers.includes(seat));
    this.#roomMatch.record({ kind: 'forfeited', ending, winners });
  }

  #rematch(): void {
    this.#roomMatch.record({ kind: 'rematched', seed: seeds.next() });
    this.#pace.stop();
    this.#turnClock.stop();
    this.#roster.wantRematch.clear();
    for (const member of this.#roster.members) member.hasPaused = false;
  }

  #do(chore = (): void => {}): void {
    this.#chores.push(chore);
    if (this.#state === 'resting') void this.#work();
  }

  async #work(): Promise<void> {
    this.#state = 'stepping';
    try {
      while (this.#state === 'stepping' && this.#chores.length > 0) {
        const startedAt = performance.now();
        for (const chore of this.#chores.splice(0)) chore();
        const roll = this.#play(performance.now());
        const tookMs = performance.now() - startedAt;
        const lines = this.#roomMatch.takeLines();
        if (lines.length > 0) await this.#host.write(lines);
        if (this.#state === 'stepping') this.#publish(roll, performance.now());
        if (tookMs > SLOW_MS && !this.#roomMatch.definition.realTime)
          await sleep(tookMs * REST_FACTOR);
      }
      if (this.#state === 'stepping') this.#state = 'resting';
    } catch (error) {
      this.close();
      this.#host.fail(error);
    }
  }

  #play(now: number): Presence[] {
    const roomMatch = this.#roomMatch;
    const pace = this.#pace;
    const guestAt = (seat: Seat): Member | undefined =>
      this.#roster.guestOf(roomMatch.across(seat));
    const laggard = pace.laggard === undefined ? undefined : guestAt(pace.laggard);
    if (laggard) laggard.hasPaused = true;

    const roll = this.#roster.callRoll(now);
    const isHere = (presence: Presence): boolean => presence === 'here';
    const isManned = roomMatch.definition.realTime ? roll.every(isHere) : roll.some(isHere);
    const isOn = (): boolean => isManned && !roll.includes('free') && !roomMatch.result;
    if (isOn()) {
      pace.go(now);
      pace.play(now, (seat, refusal) => guestAt(seat)?.refuse(refusal));
    }
    if (isOn()) this.#turnClock.follow(roomMatch, now, roll.every(isHere));
    if (isOn() && now >= this.#turnClock.endsAt) this.#forfeit('overtime', roomMatch.match.toAct);
    if (!isOn()) {
      pace.stop();
      this.#turnClock.stop();
    }
    return roll;
  }

  #publish(roll: readonly Presence[], now: number): void {
    const roomMatch = this.#roomMatch;
    const { match, round, result } = roomMatch;
    const roster = this.#roster;
    const { run, startsAt } = this.#pace;
    const seats = roll.map((_, seat) => {
      const player = roomMatch.across(seat);
      const { name = '' } = roomMatch.players[player] ?? {};
      return { name, presence: roll[player]!, wantsRematch: roster.wantRematch.has(player) };
    });
    const toAct = result ? [] : [...match.toAct];
    const { spectators } = roster;
    const phase = this.#phase(roll);

    for (const member of roster.members) {
      const seat = member.player === undefined ? undefined : roomMatch.across(member.player);
      const viewer = seat ?? 'spectator';
      const { events, ...view } = roomMatch.view(viewer);
      const isPlaying = seat !== undefined && !result;
      // Spreading what all guests have in common is markedly slower, on a busy server's hottest path.
      const news = {
        round,
        run,
        phase,
        seats,
        spectators,
        toAct,
        result,
        viewer,
        heard: seat === undefined ? 0 : roomMatch.heard[seat]!,
        view: roomMatch.online.codec?.write(view) ?? view,
        eventsKept: events.length,
        part: isPlaying
          ? roomMatch.online.prediction?.partOf(
              match.state,
              seat,
              member.roundTripMs + this.#pace.leadOf(seat),
            )
          : undefined,
      } as RoomState;
      member.update(roomMatch, news, events, {
        time: match.time,
        lastTickAt: roomMatch.definition.realTime ? match.lastTickAt : 0,
        nextTickAt: result ? Infinity : match.nextTickAt,
        startsInMs: startsAt - now,
        turnEndsInMs: this.#turnClock.endsAt - now,
        claimInMs: isPlaying ? roster.claimAt(member.player!) - now : Infinity,
      });
    }
    this.#setAlarm(now);
  }

  #phase(roll: readonly Presence[]): RoomState['phase'] {
    if (this.#roomMatch.result) return 'over';
    if (roll.includes('free')) return 'waiting';
    if (this.#pace.isRunning) return 'playing';
    return this.#pace.startsAt < Infinity ? 'counting' : 'paused';
  }

  #setAlarm(now: number): void {
    const { definition, result } = this.#roomMatch;
    const players = [0, 1].flatMap((player) => this.#roster.guestOf(player) ?? []);
    const pings = definition.realTime && !result && players.length > 0;
    if (pings && now >= this.#pingAt) {
      this.#pingAt = now + PING_EVERY_MS;
      for (const member of players) member.send({ kind: 'ping', sentAt: now });
    }
    const at = Math.min(this.#pace.wakeAt, this.#turnClock.endsAt, pings ? this.#pingAt : Infinity);
    clearTimeout(this.#alarm);
    if (at < Infinity) this.#alarm = setTimeout(() => this.#do(), Math.max(0, Math.ceil(at - now)));
  }
}
