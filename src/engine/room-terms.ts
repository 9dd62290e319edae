// What a room plays, and who is in it.
import * as v from 'valibot';
import { tidyName } from './online-names.ts';
import { whole } from './schema.ts';

/** The formats of a room that has a host. Two friends by link have the format `friend`. */
export const FORMATS = ['race', 'league', 'table'] as const;
export type Format = (typeof FORMATS)[number];

export const MAX_PLAYERS = 100;
export const MAX_MINUTES = 120;
export const MAX_FIRST_TO = 10;
const MAX_TURN_SECONDS = 3600;

export const count = whole(0, Number.MAX_SAFE_INTEGER);
export const word = v.pipe(v.string(), v.maxLength(40));
export const name = v.pipe(v.string(), v.transform(tidyName));

export const termsSchema = v.object({
  game: word,
  rules: count,
  preset: word,
  format: v.optional(v.picklist(['friend', ...FORMATS]), 'friend'),
  /** The time limit for each turn, or 0 for none. */
  turnSeconds: whole(0, MAX_TURN_SECONDS),
  /** The time limit for each round, or 0 for none. */
  minutes: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_MINUTES)), 0),
  /** At a table, the number of rounds that win the game. */
  firstTo: v.optional(whole(1, MAX_FIRST_TO), 1),
  /** The bot that plays the room's computers, if not the game's usual one. */
  computer: v.optional(word),
});
export type Terms = v.InferOutput<typeof termsSchema>;

/** The terms with the setup, which may be large, and is sent only to those who play or watch. */
export const planSchema = v.object({ ...termsSchema.entries, setup: v.unknown() });
export type Plan = v.InferOutput<typeof planSchema>;

/** A `program` runs on its author's machine. A `computer` is a built-in bot on the server. */
export const playerKind = v.picklist(['person', 'program', 'computer']);
export type PlayerKind = v.InferOutput<typeof playerKind>;

export const resultSchema = v.object({
  ending: word,
  winners: v.array(count),
  scores: v.array(v.number()),
});

/** The ending of a match that the time limit or the host stopped. */
export const CALLED_OFF = 'called-off';
