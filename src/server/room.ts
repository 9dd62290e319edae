import { setTimeout as sleep } from 'node:timers/promises';
import type { Refusal, Seat } from '../engine/game.ts';
import { Problem } from '../engine/message.ts';
import type { ClientMessage, JoinRequest, RoomState } from '../engine/protocol.ts';
import type { JournalEntry } from './journal.ts';
import { MatchClock } from './match-clock.ts';
import type { Member } from './member.ts';
import { type RoomMatch, seeds } from './room-match.ts';
import { type Presence, Roster } from './roster.ts';
import { TurnClock } from './turn-clock.ts';

const PING_EVERY_MS = 150;
/** A step slower than this makes the room sleep, so that no player can monopolise the process. */
const SLOW_STEP_MS = 5;
const BACKOFF_FACTOR = 4;

export interface RoomHost {
  /** Resolves once the entries are committed. */
  write(entries: readonly JournalEntry[]): Promise<void>;
  /** Called when the room cannot continue, and must be reloaded from the store. */
  fail(error: unknown): void;
}

/**
 * Runs a room in steps. Each step handles the queued messages, plays the moves that are due, saves
 * them, and only then updates the members. Nothing changes between steps, so no client ever sees
 * unsaved state.
 */
export class Room {
  readonly #roomMatch: RoomMatch;
  readonly #host: RoomHost;
  readonly #roster: Roster;
  readonly #clock: MatchClock;
  readonly #turnClock = new TurnClock();
  readonly #tasks: (() => void)[] = [];
  #state: 'resting' | 'stepping' | 'closed' = 'resting';
  #timer: NodeJS.Timeout | undefined;
  #pingAt = 0;

  constructor(roomMatch: RoomMatch, host: RoomHost) {
    this.#roomMatch = roomMatch;
    this.#host = host;
    this.#roster = new Roster(roomMatch);
    this.#clock = new MatchClock(roomMatch);
  }

  arrive(member: Member, request: JoinRequest): void {
    this.#enqueue(() => {
      try {
        this.#roster.admit(member, request);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        return member.dismiss(error);
      }
      // A client that reconnects is out of sync with the running clock, so the clock is restarted.
      if (member.player !== undefined && this.#roomMatch.definition.realTime) this.#clock.stop();
      this.#pingAt = 0;
    });
  }

  leave(member: Member): void {
    this.#enqueue(() => this.#roster.remove(member));
  }

  handleMessage(member: Member, message: ClientMessage): void {
    if (message.kind === 'ping') return void member.send({ kind: 'pong' });
    if (message.kind === 'pong') return member.answered(message.sentAt);
    const arrival = performance.now();
    this.#enqueue(() => {
      if (!this.#roster.members.has(member)) return;
      if ('round' in message && message.round !== this.#roomMatch.round) return;
      const refusal = this.#runCommand(member, message, arrival);
      if (refusal) member.refuse(refusal);
    });
  }

  close(): void {
    this.#state = 'closed';
    clearTimeout(this.#timer);
  }

  #runCommand(member: Member, message: ClientMessage, arrival: number): Refusal | undefined {
    const { player } = member;
    if (player === undefined) return { id: 'only-watching' };
    const roomMatch = this.#roomMatch;
    const seat = roomMatch.swapIndex(player);
    if (message.kind === 'rename') {
      const { name } = message;
      if (name !== roomMatch.players[player]!.name)
        roomMatch.record({ kind: 'renamed', player, name });
    } else if (message.kind === 'pause' || message.kind === 'resume') {
      member.hasPaused = message.kind === 'pause';
    } else if (message.kind === 'rematch') {
      if (!roomMatch.result) return { id: 'not-over' };
      if (this.#roster.wantRematch.add(player).size > 1) this.#rematch();
    } else if (message.kind === 'moves' && roomMatch.definition.realTime) {
      // Moves that were in flight when the match paused or ended are dropped without an error.
      const delay = this.#roster.inputDelayOf(player);
      if (this.#clock.isRunning) return this.#clock.receive(seat, message, arrival + delay);
    } else if (roomMatch.result || roomMatch.players.length < 2) {
      return { id: roomMatch.result ? 'game-over' : 'not-begun' };
    } else if (message.kind === 'moves') {
      return this.#clock.receive(seat, message, arrival);
    } else if (message.kind === 'resign') {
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
    this.#clock.stop();
    this.#turnClock.stop();
    this.#roster.wantRematch.clear();
    for (const member of this.#roster.members) member.hasPaused = false;
  }

  #enqueue(task = (): void => {}): void {
    this.#tasks.push(task);
    if (this.#state === 'resting') void this.#runSteps();
  }

  async #runSteps(): Promise<void> {
    this.#state = 'stepping';
    try {
      while (this.#state === 'stepping' && this.#tasks.length > 0) {
        const startedAt = performance.now();
        for (const task of this.#tasks.splice(0)) task();
        const presences = this.#advance(performance.now());
        const tookMs = performance.now() - startedAt;
        const entries = this.#roomMatch.takeEntries();
        if (entries.length > 0) await this.#host.write(entries);
        if (this.#state === 'stepping') this.#publish(presences, performance.now());
        if (tookMs > SLOW_STEP_MS && !this.#roomMatch.definition.realTime)
          await sleep(tookMs * BACKOFF_FACTOR);
      }
      if (this.#state === 'stepping') this.#state = 'resting';
    } catch (error) {
      this.close();
      this.#host.fail(error);
    }
  }

  #advance(now: number): Presence[] {
    const roomMatch = this.#roomMatch;
    const clock = this.#clock;
    const memberAt = (seat: Seat): Member | undefined =>
      this.#roster.memberOf(roomMatch.swapIndex(seat));
    const laggard = clock.laggard === undefined ? undefined : memberAt(clock.laggard);
    if (laggard) laggard.hasPaused = true;

    const presences = this.#roster.updatePresence(now);
    const isHere = (presence: Presence): boolean => presence === 'here';
    const hasEnoughPlayers = roomMatch.definition.realTime
      ? presences.every(isHere)
      : presences.some(isHere);
    const isActive = (): boolean =>
      hasEnoughPlayers && !presences.includes('free') && !roomMatch.result;
    if (isActive()) {
      clock.go(now);
      clock.play(now, (seat, refusal) => memberAt(seat)?.refuse(refusal));
    }
    if (isActive()) this.#turnClock.follow(roomMatch, now, presences.every(isHere));
    if (isActive() && now >= this.#turnClock.endsAt)
      this.#forfeit('overtime', roomMatch.match.toAct);
    if (!isActive()) {
      clock.stop();
      this.#turnClock.stop();
    }
    return presences;
  }

  #publish(presences: readonly Presence[], now: number): void {
    const roomMatch = this.#roomMatch;
    const { match, round, result } = roomMatch;
    const roster = this.#roster;
    const { run, startsAt } = this.#clock;
    const seats = presences.map((_, seat) => {
      const player = roomMatch.swapIndex(seat);
      const { name = '' } = roomMatch.players[player] ?? {};
      return { name, presence: presences[player]!, wantsRematch: roster.wantRematch.has(player) };
    });
    const toAct = result ? [] : [...match.toAct];
    const { spectators } = roster;
    const phase = this.#phase(presences);

    for (const member of roster.members) {
      const seat = member.player === undefined ? undefined : roomMatch.swapIndex(member.player);
      const viewer = seat ?? 'spectator';
      const { events, ...view } = roomMatch.view(viewer);
      const isPlaying = seat !== undefined && !result;
      // The common fields are listed because spreading them is much slower, and this is the hot
      // path.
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
              member.roundTripMs + this.#clock.leadOf(seat),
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
    this.#scheduleNextStep(now);
  }

  #phase(presences: readonly Presence[]): RoomState['phase'] {
    if (this.#roomMatch.result) return 'over';
    if (presences.includes('free')) return 'waiting';
    if (this.#clock.isRunning) return 'playing';
    return this.#clock.startsAt < Infinity ? 'counting' : 'paused';
  }

  #scheduleNextStep(now: number): void {
    const { definition, result } = this.#roomMatch;
    const players = [0, 1].flatMap((player) => this.#roster.memberOf(player) ?? []);
    const shouldPing = definition.realTime && !result && players.length > 0;
    if (shouldPing && now >= this.#pingAt) {
      this.#pingAt = now + PING_EVERY_MS;
      for (const member of players) member.send({ kind: 'ping', sentAt: now });
    }
    const at = Math.min(
      this.#clock.wakeAt,
      this.#turnClock.endsAt,
      shouldPing ? this.#pingAt : Infinity,
    );
    clearTimeout(this.#timer);
    if (at < Infinity)
      this.#timer = setTimeout(() => this.#enqueue(), Math.max(0, Math.ceil(at - now)));
  }
}
