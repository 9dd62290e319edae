import * as v from 'valibot';
import { ForfeitedMatch, isForfeit } from './forfeit.ts';
import type { Game, GameTypes, Result, Seat } from './game.ts';
import { type Entry, Match, MAX_PLAYING_MS } from './match.ts';
import { because, Problem } from './message.ts';
import type { Remarks } from './player.ts';
import { checked } from './schema.ts';

export const MAX_SEED_LENGTH = 200;
export const MAX_SAY_LENGTH = 200;
export const MAX_MARKS = 2000;
export const FORMAT = 'octet-replay';
const VERSION = 1;

/** Who holds a seat: `PERSON`, the id of a computer player, or `REMOTE_PREFIX` and then a name. */
export type PlayerId = string;
export const PERSON: PlayerId = 'person';
export const REMOTE_PREFIX = '@';

/** The details of a match that a replay stores but the rules do not use. */
export interface MatchInfo {
  readonly preset: string;
  readonly players: readonly PlayerId[];
}

/** What a bot said or marked, looking at the match after so many entries and at that time. */
export interface Note extends Remarks {
  readonly entries: number;
  readonly time: number;
  readonly seat: Seat;
}

/** A match, finished or not, as it is saved, shared and verified. */
export interface Replay extends MatchInfo {
  readonly format: typeof FORMAT;
  readonly version: typeof VERSION;
  readonly game: string;
  readonly rules: number;
  readonly setup: unknown;
  readonly seed: string;
  readonly time: number;
  readonly result?: Result | undefined;
  readonly log: readonly Entry[];
  readonly notes?: readonly Note[] | undefined;
}

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const text = v.pipe(v.string(), v.maxLength(MAX_SEED_LENGTH));

const replaySchema = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  game: text,
  rules: count,
  preset: text,
  players: v.array(text),
  setup: v.unknown(),
  seed: text,
  time: count,
  result: v.optional(
    v.object({ ending: text, winners: v.array(count), scores: v.array(v.number()) }),
  ),
  log: v.array(v.tuple([count, count, v.unknown()])),
  notes: v.optional(
    v.array(
      v.object({
        entries: count,
        time: count,
        seat: count,
        say: v.optional(text),
        marks: v.optional(v.record(v.string(), v.number())),
      }),
    ),
  ),
});

export function replayOf<K extends GameTypes>(
  match: Pick<Match<K>, 'game' | 'setup' | 'seed' | 'time' | 'result' | 'log'>,
  { preset, players }: MatchInfo,
): Replay {
  const { game, setup, seed, time, result } = match;
  return {
    format: FORMAT,
    version: VERSION,
    game: game.id,
    rules: game.version,
    preset,
    players,
    setup,
    seed,
    time,
    result,
    log: [...match.log],
  };
}

export function checkReplay(data: unknown): Replay {
  if (!v.is(v.object({ format: v.literal(FORMAT), version: count }), data)) {
    throw new Problem('not-a-replay');
  }
  if (data.version > VERSION) throw new Problem('replay-newer');
  const replay = checked(replaySchema, data);
  if (replay.time > MAX_PLAYING_MS) throw new Problem('replay-too-long');
  const misplaced = replay.log.findIndex(
    ([at], index) => at > (replay.log[index + 1]?.[0] ?? replay.time),
  );
  if (misplaced >= 0) throw new Problem('replay-out-of-order', { entry: misplaced + 1 });
  return replay;
}

/** Returns a replay's match in its initial state, before the first entry. */
export function openingOf<K extends GameTypes>(game: Game<K>, replay: Replay): Match<K> {
  if (replay.game !== game.id) throw new Problem('replay-other-game', { game: replay.game });
  if (replay.rules !== game.version) throw new Problem('replay-newer');
  const isOnline = replay.players.filter((player) => player.startsWith(REMOTE_PREFIX)).length === 2;
  const match =
    isOnline && isForfeit(replay.result)
      ? new ForfeitedMatch(game, replay)
      : new Match(game, replay.setup, replay.seed);
  if (replay.players.length !== match.seats) throw new Problem('bad-value', { name: 'players' });
  return match;
}

/** Plays a replay to its end, and throws a Problem if any move or the result does not match. */
export function restore<K extends GameTypes>(game: Game<K>, replay: Replay): Match<K> {
  const match = openingOf(game, replay);
  const refusal = match.travel(replay.log, replay.log.length, replay.time);
  if (refusal) {
    throw new Problem('replay-refused', { entry: match.log.length + 1, ...because(refusal) });
  }
  if (resultKey(match.result) !== resultKey(replay.result)) throw new Problem('replay-differs');
  return match;
}

function resultKey(result: Result | undefined): string {
  return JSON.stringify([result?.ending, result?.winners, result?.scores]);
}
