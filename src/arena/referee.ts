import type { GameTypes, Result, Seat } from '../engine/game.ts';
import { Match, MAX_PLAYING_MS } from '../engine/match.ts';
import { because, type Message, Problem } from '../engine/message.ts';
import type { Answer, Player } from '../engine/player.ts';
import type { Note } from '../engine/replay.ts';
import { seeded } from '../engine/seed.ts';
import type { Contest } from './contest.ts';

const QUOTED_LENGTH = 80;
/** Later remarks are dropped, so that the replay stays within the size that can be opened. */
const MOST_NOTES_LENGTH = 1_000_000;
const STALLING_SHARE = 2 / 3;

export interface Forfeit {
  readonly seat: Seat;
  /** The number of the seat's move that failed, from 1. It is 0 if the game was not played. */
  readonly move: number;
  readonly reason: Message;
  /** The end of the bot's log. */
  readonly log?: string | undefined;
}

export interface PlayedGame<K extends GameTypes = GameTypes> {
  /** It has no result if it was forfeited, or stopped and called a draw. */
  readonly match: Match<K>;
  readonly forfeit: Forfeit | undefined;
  /** What the players said and marked. */
  readonly notes: readonly Note[];
}

/** The Problem for an action that was refused. */
export function illegal(action: unknown, refusal: Message): Problem {
  const quoted = JSON.stringify(action ?? null);
  const shown = quoted.length > QUOTED_LENGTH ? `${quoted.slice(0, QUOTED_LENGTH)}…` : quoted;
  return new Problem('bot-illegal', { ...because(refusal), action: shown });
}

/** Runs one match between players, on playing time alone: the clock waits for every answer. */
class Referee<K extends GameTypes> {
  readonly match: Match<K>;
  readonly notes: Note[] = [];
  /** The seat that is being asked or played for, and so is to blame for a Problem. */
  seat: Seat = 0;
  readonly #contest: Contest<K>;
  readonly #players: readonly Player<K>[];
  /** For each seat, the time before which its pace allows no further action. */
  readonly #restsUntil: number[];
  #notesLength = 0;

  constructor(contest: Contest<K>, seed: string, players: readonly Player<K>[]) {
    this.match = new Match(contest.definition.rules, contest.setup, seed);
    this.#contest = contest;
    this.#players = players;
    this.#restsUntil = players.map(() => 0);
  }

  async run(): Promise<void> {
    const { match } = this;
    const { arena } = this.#contest;
    const cap = arena.cap(match.setup);
    this.#players.forEach((player, seat) =>
      player.start({ setup: match.setup, seat, rng: seeded(`${match.seed}/bot/${seat}`) }),
    );
    let ticks = 0;
    while (ticks + match.log.length < cap) {
      const { toAct } = match;
      if (toAct.length === 0 || match.time >= MAX_PLAYING_MS) return;
      if (arena.isStalled?.(match.view(0))) return;
      const played = match.log.length;
      // While a clock runs the seats move at once, so none may see what another has just chosen.
      const isTicking = match.nextTickAt < Infinity;
      const answers: [Seat, Answer][] = [];
      for (const seat of toAct) {
        const asked = this.#ask(seat);
        // Awaiting every answer would halve the speed of the built-in bots.
        const answer = asked instanceof Promise ? await asked : asked;
        if (answer && isTicking) answers.push([seat, answer]);
        else if (answer) this.#play(seat, answer);
      }
      for (const [seat, answer] of answers) this.#play(seat, answer);
      if (match.nextTickAt < Infinity) {
        match.advanceTo(Math.ceil(match.nextTickAt));
        ticks++;
      } else if (match.log.length === played) {
        this.seat = toAct[0]!;
        throw new Problem('bot-passed');
      }
    }
    if (ticks === 0 && match.seats > 1 && !match.result) this.#blameStalling();
  }

  /** A bot must not get a draw by using up the cap with moves that lead nowhere. */
  #blameStalling(): void {
    const { log } = this.match;
    for (const seat of this.#players.keys()) {
      this.seat = seat;
      const own = log.filter(([, by]) => by === seat).length;
      if (own > STALLING_SHARE * log.length) throw new Problem('bot-stalled', { count: own });
    }
  }

  #ask(seat: Seat): Answer | Promise<Answer> | undefined {
    const { match } = this;
    if (match.time < this.#restsUntil[seat]! && match.nextTickAt < Infinity) return undefined;
    if (!match.toAct.includes(seat)) return undefined;
    this.seat = seat;
    const player = this.#players[seat]!;
    return player.turn(match.view(seat), player.cheats ? match.state : undefined);
  }

  #play(seat: Seat, { action, say, marks }: Answer): void {
    const { match } = this;
    if ((say !== undefined || marks !== undefined) && this.#notesLength < MOST_NOTES_LENGTH) {
      this.notes.push({ entries: match.log.length, time: match.time, seat, say, marks });
      this.#notesLength += JSON.stringify(this.notes.at(-1)).length;
    }
    if (action === undefined || !match.toAct.includes(seat)) return;
    this.seat = seat;
    if (match.nextTickAt < Infinity) {
      const pace = this.#contest.definition.bots?.paceMs?.(match.view(seat), match.setup) ?? 0;
      this.#restsUntil[seat] = match.time + pace;
    }
    const refusal = match.act(seat, action);
    if (refusal) throw illegal(action, refusal);
  }
}

/** The result that players are told, also of a game that the rules did not end. */
export function resultOf({ match, forfeit }: PlayedGame): Result {
  if (match.result) return match.result;
  const seats = Array.from({ length: match.seats }, (_, seat) => seat);
  const winners = forfeit ? seats.filter((seat) => seat !== forfeit.seat) : [];
  return { ending: forfeit ? 'forfeit' : 'stopped', winners, scores: [] };
}

/**
 * Plays a deal with one player in each seat. A player that fails forfeits the game. `watch` is given
 * the match before the first move.
 */
export function playGame<K extends GameTypes>(
  contest: Contest<K>,
  deal: number,
  players: readonly Player<K>[],
  watch?: (match: Match<K>) => void,
): Promise<PlayedGame<K>> {
  const { arena, setup, seed } = contest;
  return playSeed(
    { ...contest, setup: arena.deal?.(setup, deal) ?? setup },
    `${seed}/${deal}`,
    players,
    watch,
  );
}

/** The same for the contest's own setup, and any seed. */
export async function playSeed<K extends GameTypes>(
  contest: Contest<K>,
  seed: string,
  players: readonly Player<K>[],
  watch?: (match: Match<K>) => void,
): Promise<PlayedGame<K>> {
  const referee = new Referee(contest, seed, players);
  const { match, notes } = referee;
  watch?.(match);
  let forfeit: Forfeit | undefined;
  try {
    await referee.run();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const { seat } = referee;
    const move = players[seat]!.moves ?? match.log.filter(([, by]) => by === seat).length + 1;
    forfeit = { seat, move, reason: { id: error.id, values: error.values } };
  }
  const game = { match, forfeit, notes };
  for (const player of players) player.end?.(resultOf(game));
  return game;
}
