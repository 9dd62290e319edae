// What an online client and the server say to each other.
import * as v from 'valibot';
import { whole } from './schema.ts';
import { plainText } from './text.ts';

export const PROTOCOL = 1;
export const SEATS = 2;
export const MAX_NAME_LENGTH = 20;
const MAX_TURN_SECONDS = 3600;
export const MAX_MOVES_AT_ONCE = 64;
export const MAX_MESSAGE_BYTES = 8 * 1024;
export const MAX_REQUEST_BYTES = 64 * 1024;
export const COUNT_BEAT_MS = 600;
/** Colyseus wants a type for each message. All of ours have this one. */
export const CHANNEL = 0;

export const ROOM_ID = /^[\da-v]{16}$/;

const count = whole(0, Number.MAX_SAFE_INTEGER);
const word = v.pipe(v.string(), v.maxLength(40));
const name = v.pipe(v.string(), v.transform(tidyName));

/** One line of visible text, cut to length. */
export function tidyName(text: string): string {
  const line = plainText(text).replaceAll(/\s+/g, ' ').trim();
  return Array.from(line).slice(0, MAX_NAME_LENGTH).join('').trim();
}

/** The terms on which a room is opened. They hold for every rematch. */
export const roomSettingsSchema = v.object({
  game: word,
  rules: count,
  preset: word,
  setup: v.unknown(),
  /** The time for each turn; 0 for no limit. */
  turnSeconds: whole(0, MAX_TURN_SECONDS),
});
export type RoomSettings = v.InferOutput<typeof roomSettingsSchema>;

/** The client makes up its token, so that an answer that is lost costs no seat. */
const token = v.pipe(v.string(), v.regex(/^\w{32}$/));

export const openSchema = v.object({ ...roomSettingsSchema.entries, token, name });
export type OpenRequest = v.InferOutput<typeof openSchema>;

export const joinSchema = v.object({
  room: v.pipe(v.string(), v.regex(ROOM_ID)),
  game: word,
  rules: count,
  token,
  name,
  /** To `play` takes a free seat, and otherwise watches. To `return` needs the seat's token. */
  wish: v.picklist(['play', 'return', 'watch']),
});
export type JoinRequest = v.InferOutput<typeof joinSchema>;

export const hostSchema = v.object({
  protocol: count,
  /** Where other devices reach the server, if it knows. */
  address: v.optional(v.pipe(v.string(), v.url())),
});

export const messageSchema = v.object({
  id: word,
  values: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))),
});

/** `n` grows with each of a player's moves, so that one sent twice counts once. */
const moveSchema = v.object({ n: count, at: count, action: v.unknown() });
export type Move = v.InferOutput<typeof moveSchema>;

export const clientMessageSchema = v.variant('kind', [
  v.object({
    kind: v.literal('moves'),
    round: count,
    run: count,
    /** The device's playing time. It and the moves' own times count only with foresight. */
    until: count,
    moves: v.pipe(v.array(moveSchema), v.maxLength(MAX_MOVES_AT_ONCE)),
  }),
  v.object({ kind: v.picklist(['resign', 'claim', 'rematch']), round: count }),
  v.object({ kind: v.picklist(['pause', 'resume', 'ping']) }),
  v.object({ kind: v.literal('pong'), sentAt: v.number() }),
  v.object({ kind: v.literal('rename'), name }),
]);
/** From a client to its room, as JSON. */
export type ClientMessage = v.InferOutput<typeof clientMessageSchema>;

const seat = whole(0, SEATS - 1);

const roomStateSchema = v.object({
  /** Counts the rematches. */
  round: count,
  /** Counts the times that the clock has been set going. */
  run: count,
  phase: v.picklist(['waiting', 'paused', 'counting', 'playing', 'over']),
  viewer: v.union([seat, v.literal('spectator')]),
  seats: v.array(
    v.object({
      name,
      presence: v.picklist(['free', 'here', 'paused', 'gone']),
      wantsRematch: v.boolean(),
    }),
  ),
  spectators: count,
  toAct: v.array(seat),
  result: v.optional(
    v.object({ ending: word, winners: v.array(seat), scores: v.array(v.number()) }),
  ),
  /** The number of the viewer's last move that has been dealt with. */
  heard: count,
  /** Without its events, of which only the new ones are sent. */
  view: v.looseObject({}),
  eventsKept: count,
  part: v.unknown(),
});
/** All that a viewer knows of a room, apart from the time. */
export type RoomState = v.InferOutput<typeof roomStateSchema>;

const timesSchema = v.object({
  time: count,
  lastTickAt: v.number(),
  nextTickAt: v.number(),
  /** These count from now, and are Infinity where they do not apply. */
  startsInMs: v.number(),
  turnEndsInMs: v.number(),
  claimInMs: v.number(),
});
export type Times = v.InferOutput<typeof timesSchema>;

export const serverMessageSchema = v.variant('kind', [
  v.object({ kind: v.literal('terms'), terms: roomSettingsSchema }),
  v.object({
    kind: v.literal('update'),
    news: roomStateSchema,
    events: v.array(v.looseObject({ n: count, kind: v.string() })),
    times: timesSchema,
    /** Sent once, when the match is over. */
    replay: v.unknown(),
  }),
  /** After a `farewell` the server hangs up. */
  v.object({ kind: v.picklist(['refusal', 'farewell']), reason: messageSchema }),
  v.object({ kind: v.literal('ping'), sentAt: v.number() }),
  v.object({ kind: v.literal('pong') }),
]);
/** From a room to a client, as MessagePack. */
export type ServerMessage = v.InferOutput<typeof serverMessageSchema>;
export type Update = Extract<ServerMessage, { kind: 'update' }>;
