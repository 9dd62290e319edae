import { checkPlan } from '../../arena/room-plans.ts';
import { Problem } from '../../engine/message.ts';
import type { ClientMessage, HostCommand, JoinRequest } from '../../engine/protocol.ts';
import type { Plan, Terms } from '../../engine/room-terms.ts';
import { type LoadedGame, loadGameOf } from './computers.ts';
import { runHostCommand } from './host-commands.ts';
import type { JournalEntry } from './journal.ts';
import type { Member } from './member.ts';
import { nextGameEntries } from './opening.ts';
import { seesAll } from './overviews.ts';
import { runPlayerCommand } from './player-commands.ts';
import { Publisher } from './publisher.ts';
import { RoomGame } from './room-game.ts';
import { RoomRecord } from './room-record.ts';
import { Roster } from './roster.ts';

/** A move slower than this makes the room sleep, so that no player can monopolise the process. */
const SLOW_MOVE_MS = 5;
const BACKOFF_FACTOR = 4;

/** What a room needs of the process that it runs in. */
export interface RoomServices {
  /** Resolves once the entries are committed. */
  write(entries: readonly JournalEntry[]): Promise<void>;
  /** Called when the room cannot continue, and must be reloaded from the store. */
  fail(error: unknown): void;
}

/**
 * People and their matches. A room runs in steps. Each step handles the queued messages, plays the
 * moves that are due, saves them, and only then updates the members. Nothing changes between steps,
 * so no client ever sees unsaved state.
 */
export class Room {
  readonly #record: RoomRecord;
  readonly #roster: Roster;
  readonly #services: RoomServices;
  readonly #publisher = new Publisher();
  readonly #tasks: (() => void)[] = [];
  #game: RoomGame;
  #state: 'resting' | 'stepping' | 'closed' = 'resting';
  #timer: ReturnType<typeof setTimeout> | undefined;

  private constructor(record: RoomRecord, game: LoadedGame, services: RoomServices) {
    this.#record = record;
    this.#services = services;
    this.#roster = new Roster(record, performance.now());
    this.#game = new RoomGame({ game, room: record, roster: this.#roster });
  }

  /** Rebuilds a room from its journal. Throws a Problem if that is empty or cannot be played. */
  static async load(entries: readonly JournalEntry[], services: RoomServices): Promise<Room> {
    const record = new RoomRecord(entries);
    const game = await loadGameOf(record.plan).catch((error: unknown) => {
      throw error instanceof Problem ? new Problem('room-unreadable') : error;
    });
    const room = new Room(record, game, services);
    await room.#game.restore();
    return room;
  }

  get terms(): Terms {
    return this.#record.terms;
  }

  arrive(member: Member, request: JoinRequest): void {
    this.#enqueue(() => {
      try {
        this.#roster.admit(member, request);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        return member.dismiss(error);
      }
      const game = this.#game;
      this.#publisher.waiting.add(member);
      game.touch(member.player);
      if (member.player === undefined) return;
      game.welcome(member.player);
      // A friend who reconnects is out of sync with the running clock, so the clock is restarted.
      if (!this.#record.isHosted && game.context.game.definition.realTime)
        game.matchOf(member.player)!.clock.stop();
    });
  }

  /** Someone who says that they leave is not waited for. */
  leave(member: Member, isDeliberate = false): void {
    this.#enqueue(() => {
      this.#roster.remove(member, isDeliberate ? -Infinity : performance.now());
      this.#game.touch(member.player);
    });
  }

  handleMessage(member: Member, message: ClientMessage): void {
    if (message.kind === 'ping') return void member.send({ kind: 'pong' });
    if (message.kind === 'pong') return member.answered(message.sentAt);
    if (message.kind === 'leave') return this.leave(member, true);
    const arrival = performance.now();
    this.#enqueueFor(member, () => {
      if (message.kind === 'host') this.#command(member, message.command);
      else if (message.kind === 'watch') this.#watch(member, message.match);
      else if (message.kind === 'replay') this.#sendReplay(member, message.match);
      else if (runPlayerCommand(this.#game, member, message, arrival))
        this.#nextGame(this.#record.plan, this.#game.context.game);
    });
  }

  close(): void {
    this.#state = 'closed';
    clearTimeout(this.#timer);
  }

  #command(member: Member, command: HostCommand): void {
    if (!member.isHost) throw new Problem('only-the-host');
    if (this.#record.switches.isClosed) throw new Problem('room-closed');
    if (command.do === 'plan') return this.#plan(member, command.plan);
    runHostCommand(this.#game, member, command, performance.now());
    this.#publisher.waiting.add(member);
  }

  /** The game's code may have to be loaded first, and the room goes on meanwhile. */
  #plan(host: Member, plan: Plan): void {
    const change = (game: LoadedGame): void => {
      const { phase } = this.#record;
      if (plan.format === 'friend') throw new Problem('bad-value', { name: 'format' });
      if (phase !== 'lobby' && phase !== 'over') throw new Problem('not-over');
      const checked = checkPlan(game, plan);
      this.#nextGame(checked, { ...game, setup: checked.setup as object });
    };
    loadGameOf(plan).then(
      (game) => this.#enqueueFor(host, () => change(game)),
      (error: unknown) =>
        this.#enqueueFor(host, () => {
          throw error;
        }),
    );
  }

  #nextGame(plan: Plan, game: LoadedGame): void {
    const [record, roster] = [this.#record, this.#roster];
    const totals = this.#game.totals(
      record.isHosted ? this.#game.standings(performance.now()) : [],
    );
    for (const entry of nextGameEntries(record, plan, totals)) record.record(entry);
    this.#game = new RoomGame({ game, room: record, roster });
    for (const member of roster.members) {
      member.hasPaused = false;
      this.#publisher.waiting.add(member);
    }
  }

  /** In a race, one board would tell the others what is to come, so only sketches are shown. */
  #watch(member: Member, id: number | undefined): void {
    const isAllowed = seesAll(member) && this.#record.plan.format !== 'race';
    if (id !== undefined && !isAllowed) throw new Problem('not-to-be-seen');
    member.watches = id;
    member.forgetMatch();
    const match = this.#game.matches.find(({ record }) => record.id === id);
    if (match) this.#game.changed.add(match);
    else this.#game.touch(member.player);
  }

  #sendReplay(member: Member, id: number): void {
    const record = this.#record.match(id);
    if (!record || !this.#game.hasReplay(record)) throw new Problem('not-over');
    this.#publisher.replays.push([member, id, this.#game.replayOf(record)]);
  }

  /** Queues a member's request. A Problem that it throws is sent to that member as a refusal. */
  #enqueueFor(member: Member, task: () => void): void {
    this.#enqueue(() => {
      try {
        if (this.#roster.members.has(member)) task();
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        member.refuse(error);
      }
    });
  }

  #enqueue(task = (): void => {}): void {
    this.#tasks.push(task);
    if (this.#state === 'resting') void this.#runSteps();
  }

  async #runSteps(): Promise<void> {
    this.#state = 'stepping';
    try {
      while (this.#state === 'stepping' && this.#tasks.length > 0) {
        const restMs = this.#step();
        const entries = this.#record.takeEntries();
        if (entries.length > 0) await this.#services.write(entries);
        if (this.#state === 'stepping') this.#publish(performance.now());
        if (restMs > 0) await new Promise((resolve) => setTimeout(resolve, restMs));
      }
      if (this.#state === 'stepping') this.#state = 'resting';
    } catch (error) {
      this.close();
      this.#services.fail(error);
    }
  }

  /** Returns for how long the room must then sleep. */
  #step(): number {
    const startedAt = performance.now();
    for (const task of this.#tasks.splice(0)) task();
    const game = this.#game;
    const now = performance.now();
    if (this.#publisher.isPingDue(now)) game.touch(undefined);
    game.advance(now);
    const tookMs = performance.now() - startedAt;
    const isSlow = tookMs > SLOW_MOVE_MS * Math.max(1, game.matches.length);
    return isSlow && !game.context.game.definition.realTime ? tookMs * BACKOFF_FACTOR : 0;
  }

  #publish(now: number): void {
    this.#publisher.publish(this.#game, now);
    const isEmpty = this.#roster.members.size === 0;
    const at = isEmpty ? Infinity : Math.min(this.#game.wakeAt, this.#publisher.wakeAt);
    clearTimeout(this.#timer);
    if (at < Infinity)
      this.#timer = setTimeout(() => this.#enqueue(), Math.max(0, Math.ceil(at - now)));
  }
}
