// The protocol of bots in any language. docs/protocol.md describes it.
import type { SeatView } from '../engine/arena.ts';
import type { GameTypes, Result, Seat } from '../engine/game.ts';
import type { Answer, Player, Seating } from '../engine/player.ts';
import { below } from '../engine/random.ts';
import { MAX_MARKS, MAX_SAY_LENGTH } from '../engine/replay.ts';
import type { Contest } from './contest.ts';
import { interpreted, legalOf } from './players.ts';

export const DEFAULT_MS = 1000;
/** A seed below this fits a signed 32-bit integer, which every language has. */
const SEEDS = 0x8000_0000;

export interface StartMessage {
  readonly type: 'start';
  readonly protocol: 1;
  readonly game: string;
  readonly preset: string;
  readonly setup: object;
  readonly seat: Seat;
  readonly seats: number;
  readonly seed: number;
}

export interface TurnMessage {
  readonly type: 'turn';
  readonly view: object;
  readonly legal: readonly unknown[];
  readonly ms: number;
}

export interface EndMessage {
  readonly type: 'end';
  readonly result: Result;
}

/** The way to a bot: a pipe to a program, or a call into a sandbox. */
export interface BotConnection {
  send(message: StartMessage | EndMessage): void;
  /** Rejects with a Problem if the bot fails. */
  ask(message: TurnMessage): Promise<Answer>;
}

export function startMessage({ definition, preset }: Contest, seating: Seating): StartMessage {
  const { setup, seat, rng } = seating;
  const { id: game } = definition.rules;
  const seats = definition.rules.seats(setup);
  return { type: 'start', protocol: 1, game, preset, setup, seat, seats, seed: below(rng, SEEDS) };
}

export function turnMessage(contest: Contest, turn: SeatView<GameTypes>, ms: number): TurnMessage {
  return { type: 'turn', view: contest.protocol.view(turn), legal: legalOf(contest, turn), ms };
}

function marksIn(marks: unknown): Answer['marks'] {
  if (typeof marks !== 'object' || marks === null) return undefined;
  const valid = Object.entries(marks).filter(
    (mark): mark is [string, number] => /^\d{1,5}$/.test(mark[0]) && Number.isFinite(mark[1]),
  );
  return Object.fromEntries(valid.slice(0, MAX_MARKS));
}

/** Reads parsed JSON as an answer, if it is one. Remarks that do not fit are cut or left out. */
export function answerIn(data: unknown): Answer | undefined {
  if (typeof data !== 'object' || data === null || !('action' in data)) return undefined;
  const { action, say, marks } = data as Record<string, unknown>;
  const text = typeof say === 'string' || say === undefined ? say : JSON.stringify(say);
  return {
    action: action ?? undefined,
    say: say === null ? undefined : text?.slice(0, MAX_SAY_LENGTH),
    marks: marksIn(marks),
  };
}

/** Seats a bot that speaks the protocol. `ms` is its time for a move. */
export function protocolPlayer(contest: Contest, connection: BotConnection, ms: number): Player {
  let seating: Seating;
  return interpreted(contest, {
    start(given) {
      seating = given;
      connection.send(startMessage(contest, given));
    },
    turn: (view) =>
      connection.ask(turnMessage(contest, { view, seat: seating.seat, setup: seating.setup }, ms)),
    end: (result) => connection.send({ type: 'end', result }),
  });
}
