import type { Contest } from '../../arena/contest.ts';
import { botPlayer, randomPlayer } from '../../arena/players.ts';
import { contestOf } from '../../arena/room-plans.ts';
import type { Seat } from '../../engine/game.ts';
import type { Match } from '../../engine/match.ts';
import { Problem } from '../../engine/message.ts';
import type { Answer, Player } from '../../engine/player.ts';
import type { Plan } from '../../engine/room-terms.ts';
import { seeded } from '../../engine/seed.ts';
import { loadBots } from '../../games/load-bots.ts';
import { LIMITS } from '../limits.ts';
import { threadPlayer } from './bot-thread.ts';

/** How often a room looks whether a bot in another thread has answered. */
const POLL_MS = 4;

/** A game's code, with the built-in bot that a host can add. */
export interface LoadedGame extends Contest {
  readonly newComputer: (() => Player) | undefined;
}

export async function loadGameOf(plan: Plan): Promise<LoadedGame> {
  const contest = await contestOf(plan);
  const { game, format, computer } = plan;
  if (format === 'friend' || !contest.room) return { ...contest, newComputer: undefined };
  if (computer !== undefined)
    return { ...contest, newComputer: () => threadPlayer(game, computer) };
  const bot = (await loadBots(game)).bots[contest.room.computer]!;
  return { ...contest, newComputer: () => botPlayer(bot) };
}

interface Seated {
  readonly player: Player;
  dueAt: number;
  tick: number;
  /** Set while a bot in another thread has been asked. `take` is there once it has answered. */
  asked?: { take?: () => Answer } | undefined;
}

/** A `stand-in` plays at random for someone who would hold a table up, and so wins them little. */
export type ComputerRole = 'computer' | 'stand-in';

/** Plays the seats of a match that the server plays itself, at a pace that people can follow. */
export class Computers {
  /** When the next of them is due, by `performance.now()`. */
  wakeAt = Infinity;

  readonly #game: LoadedGame;
  readonly #match: Match;
  readonly #seated = new Map<Seat, Seated>();

  constructor(game: LoadedGame, match: Match) {
    this.#game = game;
    this.#match = match;
  }

  /** Has each one that is due make a move. */
  play(
    now: number,
    roleOf: (seat: Seat) => ComputerRole | undefined,
    act: (seat: Seat, action: unknown) => void,
  ): void {
    const match = this.#match;
    const isInStep = this.#game.definition.bots?.inStep;
    this.wakeAt = Infinity;
    for (const seat of this.#seated.keys()) {
      if (!roleOf(seat)) this.#seated.delete(seat);
      else if (!match.toAct.includes(seat)) this.#seated.get(seat)!.dueAt = Infinity;
    }
    for (const seat of match.toAct) {
      const role = roleOf(seat);
      if (!role) continue;
      const seated = this.#seated.get(seat) ?? this.#seat(seat, role);
      if (seated.dueAt === Infinity) seated.dueAt = now + this.#paceMs(seat);
      if (seated.asked?.take) {
        const { action } = seated.asked.take();
        seated.asked = undefined;
        if (action !== undefined) act(seat, action);
      }
      if (!seated.asked && (isInStep ? seated.tick !== match.nextTickAt : seated.dueAt <= now)) {
        const action = this.#ask(seated, seat);
        if (action !== undefined) act(seat, action);
        seated.tick = match.nextTickAt;
        seated.dueAt = now + this.#paceMs(seat);
      }
      if (seated.asked) this.wakeAt = Math.min(this.wakeAt, now + POLL_MS);
      else if (!isInStep) this.wakeAt = Math.min(this.wakeAt, seated.dueAt);
    }
  }

  #seat(seat: Seat, role: ComputerRole): Seated {
    const { setup, seed, log } = this.#match;
    const player = role === 'computer' ? this.#game.newComputer!() : randomPlayer(this.#game);
    player.start({ setup, seat, rng: seeded(`${seed}/bot/${seat}/${log.length}`) });
    const seated = { player, dueAt: Infinity, tick: -1 };
    this.#seated.set(seat, seated);
    return seated;
  }

  /** Returns the action of a bot that answers at once. Nothing may change between a room's steps. */
  #ask(seated: Seated, seat: Seat): unknown {
    try {
      const answer = seated.player.turn(this.#match.view(seat));
      if (!(answer instanceof Promise)) return answer.action;
      const asked: Seated['asked'] = (seated.asked = {});
      answer.then(
        (late) => (asked.take = () => late),
        (error: unknown) =>
          (asked.take = () => {
            throw error;
          }),
      );
      return undefined;
    } catch (error) {
      // Gravity may have taken a piece past the place that it was steered to.
      if (!(error instanceof Problem)) throw error;
      return undefined;
    }
  }

  #paceMs(seat: Seat): number {
    const { realTime, bots, display } = this.#game.definition;
    const view = this.#match.view(seat);
    if (realTime) return bots?.paceMs?.(view, this.#match.setup) ?? 0;
    return (display.animationMs?.(view) ?? 0) + LIMITS.computerMs;
  }
}
