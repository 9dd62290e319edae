import { setTimeout as sleep } from 'node:timers/promises';
import type { Refusal, Seat } from '../engine/game.ts';
import { Problem } from '../engine/phrase.ts';
import type { JoinCall, News, Order } from '../engine/protocol.ts';
import { type Bout, seeds } from './bout.ts';
import { Company, type Presence } from './company.ts';
import type { Guest } from './guest.ts';
import type { Line } from './journal.ts';
import { Pace } from './pace.ts';
import { TurnClock } from './turn-clock.ts';

const PING_EVERY_MS = 150;
/** After a slow step a room rests, so that no player can keep the process to themselves. */
const SLOW_MS = 5;
const REST_FACTOR = 4;

export interface Venue {
  /** Resolves once the lines are safe. */
  write(lines: readonly Line[]): Promise<void>;
  /** The room cannot go on, and must be read from the store again. */
  fail(error: unknown): void;
}

/**
 * Runs a room in steps. Each takes in what has come, plays what is due, writes it down, and only
 * then tells the guests. Nothing changes between steps, so nobody sees what is not yet written.
 */
export class Umpire {
  readonly #bout: Bout;
  readonly #venue: Venue;
  readonly #company: Company;
  readonly #pace: Pace;
  readonly #turnClock = new TurnClock();
  readonly #chores: (() => void)[] = [];
  #state: 'resting' | 'stepping' | 'closed' = 'resting';
  #alarm: NodeJS.Timeout | undefined;
  #pingAt = 0;

  constructor(bout: Bout, venue: Venue) {
    this.#bout = bout;
    this.#venue = venue;
    this.#company = new Company(bout);
    this.#pace = new Pace(bout);
  }

  arrive(guest: Guest, call: JoinCall): void {
    this.#do(() => {
      try {
        this.#company.admit(guest, call);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        return guest.dismiss(error);
      }
      // A device that comes back has lost its place in the run, and needs a new one.
      if (guest.player !== undefined && this.#bout.definition.realTime) this.#pace.stop();
      this.#pingAt = 0;
    });
  }

  leave(guest: Guest): void {
    this.#do(() => this.#company.remove(guest));
  }

  hear(guest: Guest, order: Order): void {
    if (order.kind === 'ping') return void guest.send({ kind: 'pong' });
    if (order.kind === 'pong') return guest.answered(order.sentAt);
    const arrival = performance.now();
    this.#do(() => {
      if (!this.#company.guests.has(guest)) return;
      if ('round' in order && order.round !== this.#bout.round) return;
      const refusal = this.#obey(guest, order, arrival);
      if (refusal) guest.refuse(refusal);
    });
  }

  close(): void {
    this.#state = 'closed';
    clearTimeout(this.#alarm);
  }

  #obey(guest: Guest, order: Order, arrival: number): Refusal | undefined {
    const { player } = guest;
    if (player === undefined) return { id: 'only-watching' };
    const bout = this.#bout;
    const seat = bout.across(player);
    if (order.kind === 'rename') {
      const { name } = order;
      if (name !== bout.players[player]!.name) bout.record({ kind: 'renamed', player, name });
    } else if (order.kind === 'pause' || order.kind === 'resume') {
      guest.hasPaused = order.kind === 'pause';
    } else if (order.kind === 'rematch') {
      if (!bout.result) return { id: 'not-over' };
      if (this.#company.wantRematch.add(player).size > 1) this.#rematch();
    } else if (order.kind === 'moves' && bout.definition.realTime) {
      // Moves that cross a pause or the end on their way are nobody's fault.
      const handicap = this.#company.handicapOf(player);
      if (this.#pace.isRunning) return this.#pace.receive(seat, order, arrival + handicap);
    } else if (bout.result || bout.players.length < 2) {
      return { id: bout.result ? 'game-over' : 'not-begun' };
    } else if (order.kind === 'moves') {
      return this.#pace.receive(seat, order, arrival);
    } else if (order.kind === 'resign') {
      this.#forfeit('resigned', [seat]);
    } else {
      if (arrival < this.#company.claimAt(player)) return { id: 'too-early-to-claim' };
      this.#forfeit('abandoned', [1 - seat]);
    }
    return undefined;
  }

  #forfeit(ending: (Line & { kind: 'forfeited' })['ending'], losers: readonly Seat[]): void {
    const winners = [0, 1].filter((seat) => !losers.includes(seat));
    this.#bout.record({ kind: 'forfeited', ending, winners });
  }

  #rematch(): void {
    this.#bout.record({ kind: 'rematched', seed: seeds.next() });
    this.#pace.stop();
    this.#turnClock.stop();
    this.#company.wantRematch.clear();
    for (const guest of this.#company.guests) guest.hasPaused = false;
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
        const lines = this.#bout.takeLines();
        if (lines.length > 0) await this.#venue.write(lines);
        if (this.#state === 'stepping') this.#publish(roll, performance.now());
        if (tookMs > SLOW_MS && !this.#bout.definition.realTime) await sleep(tookMs * REST_FACTOR);
      }
      if (this.#state === 'stepping') this.#state = 'resting';
    } catch (error) {
      this.close();
      this.#venue.fail(error);
    }
  }

  #play(now: number): Presence[] {
    const bout = this.#bout;
    const pace = this.#pace;
    const guestAt = (seat: Seat): Guest | undefined => this.#company.guestOf(bout.across(seat));
    const laggard = pace.laggard === undefined ? undefined : guestAt(pace.laggard);
    if (laggard) laggard.hasPaused = true;

    const roll = this.#company.callRoll(now);
    const isHere = (presence: Presence): boolean => presence === 'here';
    const isManned = bout.definition.realTime ? roll.every(isHere) : roll.some(isHere);
    const isOn = (): boolean => isManned && !roll.includes('free') && !bout.result;
    if (isOn()) {
      pace.go(now);
      pace.play(now, (seat, refusal) => guestAt(seat)?.refuse(refusal));
    }
    if (isOn()) this.#turnClock.follow(bout, now, roll.every(isHere));
    if (isOn() && now >= this.#turnClock.endsAt) this.#forfeit('overtime', bout.match.toAct);
    if (!isOn()) {
      pace.stop();
      this.#turnClock.stop();
    }
    return roll;
  }

  #publish(roll: readonly Presence[], now: number): void {
    const bout = this.#bout;
    const { match, round, result } = bout;
    const company = this.#company;
    const { run, startsAt } = this.#pace;
    const seats = roll.map((_, seat) => {
      const player = bout.across(seat);
      const { name = '' } = bout.players[player] ?? {};
      return { name, presence: roll[player]!, wantsRematch: company.wantRematch.has(player) };
    });
    const toAct = result ? [] : [...match.toAct];
    const { spectators } = company;
    const phase = this.#phase(roll);

    for (const guest of company.guests) {
      const seat = guest.player === undefined ? undefined : bout.across(guest.player);
      const viewer = seat ?? 'spectator';
      const { events, ...view } = bout.view(viewer);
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
        heard: seat === undefined ? 0 : bout.heard[seat]!,
        view: bout.remote.shorthand?.write(view) ?? view,
        eventsKept: events.length,
        part: isPlaying
          ? bout.remote.foresight?.partOf(
              match.state,
              seat,
              guest.roundTripMs + this.#pace.leadOf(seat),
            )
          : undefined,
      } as News;
      guest.update(bout, news, events, {
        time: match.time,
        lastTickAt: bout.definition.realTime ? match.lastTickAt : 0,
        nextTickAt: result ? Infinity : match.nextTickAt,
        startsInMs: startsAt - now,
        turnEndsInMs: this.#turnClock.endsAt - now,
        claimInMs: isPlaying ? company.claimAt(guest.player!) - now : Infinity,
      });
    }
    this.#setAlarm(now);
  }

  #phase(roll: readonly Presence[]): News['phase'] {
    if (this.#bout.result) return 'over';
    if (roll.includes('free')) return 'waiting';
    if (this.#pace.isRunning) return 'playing';
    return this.#pace.startsAt < Infinity ? 'counting' : 'paused';
  }

  #setAlarm(now: number): void {
    const { definition, result } = this.#bout;
    const players = [0, 1].flatMap((player) => this.#company.guestOf(player) ?? []);
    const pings = definition.realTime && !result && players.length > 0;
    if (pings && now >= this.#pingAt) {
      this.#pingAt = now + PING_EVERY_MS;
      for (const guest of players) guest.send({ kind: 'ping', sentAt: now });
    }
    const at = Math.min(this.#pace.wakeAt, this.#turnClock.endsAt, pings ? this.#pingAt : Infinity);
    clearTimeout(this.#alarm);
    if (at < Infinity) this.#alarm = setTimeout(() => this.#do(), Math.max(0, Math.ceil(at - now)));
  }
}
