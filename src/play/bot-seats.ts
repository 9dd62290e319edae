import type { Definition } from '../engine/definition.ts';
import type { GameTypes, Seat } from '../engine/game.ts';
import type { Match } from '../engine/match.ts';
import type { Player } from '../engine/player.ts';
import { PERSON, type PlayerId } from '../engine/replay.ts';
import { seeded } from '../engine/seed.ts';
import type { BotRequest } from './bot-worker.ts';

/** The default wait between a bot's moves, long enough for a person to follow them. */
const DEFAULT_PACE_MS = 600;
const RETRY_MS = 5000;

interface Host {
  /** `action` is undefined if the bot does nothing. Returns false if the game is not running. */
  answer(seat: Seat, action: unknown): boolean;
  /** Called after each answer. */
  wake(): void;
  fail(): void;
}

/** Decides when each bot in a live match is due to move, and requests its move. */
export class BotSeats<K extends GameTypes> {
  readonly #definition: Definition<K>;
  readonly #match: Match<K>;
  readonly #playerFor: (id: PlayerId) => Player;
  readonly #host: Host;
  #players: readonly PlayerId[] = [];
  /** For each seat, its bot, which is started when it is first asked. */
  #started: (Player | undefined)[] = [];
  /** For each seat, when its move was last requested, or Infinity while a request is pending. */
  #askedAt: number[] = [];
  /** For each seat, the time of the tick that its last answer was for. */
  #answeredFor: number[] = [];
  #seed = '';

  constructor(
    definition: Definition<K>,
    match: Match<K>,
    playerFor: (id: PlayerId) => Player,
    host: Host,
  ) {
    this.#definition = definition;
    this.#match = match;
    this.#playerFor = playerFor;
    this.#host = host;
  }

  /** Whether the next tick must wait for a bot's answer. */
  get holdClock(): boolean {
    return this.#isInStep && this.#match.toAct.some((seat) => this.#mustAnswer(seat));
  }

  /** Assigns the players to the seats again, and discards the answers to pending requests. */
  seat(players = this.#players): void {
    const { seed, time, log } = this.#match;
    this.#players = players;
    this.#started = [];
    this.#askedAt = players.map(() => time);
    this.#answeredFor = [];
    this.#seed = `${seed}/${log.length}`;
  }

  /** Requests a move from each bot that is due, and returns the time when the next is due. */
  prompt(now: number, settlesAt: number): number {
    let next = Infinity;
    for (const seat of this.#match.toAct) {
      if (this.#players[seat] === PERSON || this.#askedAt[seat] === Infinity) continue;
      const due = this.#dueAt(seat, settlesAt);
      if (due <= now) void this.#ask(seat, now);
      else next = Math.min(next, due);
    }
    return next;
  }

  requestFor(seat: Seat): BotRequest {
    const { game, setup } = this.#match;
    const rng = seeded(`${this.#seed}/${seat}`);
    return { game: game.id, setup, seat, rng, view: this.#match.view(seat) };
  }

  get #isInStep(): boolean {
    return this.#definition.bots?.inStep === true && this.#match.nextTickAt < Infinity;
  }

  #mustAnswer(seat: Seat): boolean {
    return this.#players[seat] !== PERSON && this.#answeredFor[seat] !== this.#match.nextTickAt;
  }

  #dueAt(seat: Seat, settlesAt: number): number {
    const match = this.#match;
    const askedAt = this.#askedAt[seat]!;
    if (this.#isInStep) return this.#mustAnswer(seat) ? askedAt : Infinity;
    const pace = this.#definition.bots?.paceMs?.(match.view(seat), match.setup) ?? DEFAULT_PACE_MS;
    const since = match.nextTickAt < Infinity ? -Infinity : settlesAt;
    return Math.max(since, askedAt) + Math.max(1, pace);
  }

  #start(seat: Seat): Player {
    const player = this.#playerFor(this.#players[seat]!);
    player.start(this.requestFor(seat));
    return player;
  }

  async #ask(seat: Seat, now: number): Promise<void> {
    const askedAt = this.#askedAt;
    const match = this.#match;
    askedAt[seat] = Infinity;
    let action: unknown;
    let waitFrom = now;
    try {
      const player = (this.#started[seat] ??= this.#start(seat));
      ({ action } = await player.turn(match.view(seat), player.cheats ? match.state : undefined));
    } catch {
      waitFrom += RETRY_MS;
      this.#host.fail();
    }
    if (askedAt !== this.#askedAt) return;
    const isAccepted = this.#host.answer(seat, action);
    if (isAccepted) this.#answeredFor[seat] = this.#match.nextTickAt;
    askedAt[seat] = this.#isInStep ? -Infinity : waitFrom;
    this.#host.wake();
  }
}
