// The messages between an online client and the server.
import * as v from 'valibot';
import { ROOM_ID, tidyName } from './online-names.ts';
import { whole } from './schema.ts';

export const PROTOCOL = 1;
export const SEATS = 2;
const MAX_TURN_SECONDS = 3600;
export const MAX_MOVES_AT_ONCE = 64;
export const MAX_MESSAGE_BYTES = 8 * 1024;
export const MAX_REQUEST_BYTES = 64 * 1024;
export const COUNT_BEAT_MS = 600;
/** Colyseus requires a type for each message. All of ours use this one. */
export const CHANNEL = 0;

const count = whole(0, Number.MAX_SAFE_INTEGER);
const word = v.pipe(v.string(), v.maxLength(40));
const name = v.pipe(v.string(), v.transform(tidyName));

/** The settings that a room is created with. They apply to every rematch too. */
export const roomSettingsSchema = v.object({
  game: word,
  rules: count,
  preset: word,
  setup: v.unknown(),
  /** The time limit for each turn, or 0 for none. */
  turnSeconds: whole(0, MAX_TURN_SECONDS),
});
export type RoomSettings = v.InferOutput<typeof roomSettingsSchema>;

/** The client generates its own token, so that a lost response cannot cost it its seat. */
const token = v.pipe(v.string(), v.regex(/^\w{32}$/));

export const openSchema = v.object({ ...roomSettingsSchema.entries, token, name });
export type OpenRequest = v.InferOutput<typeof openSchema>;

export const joinSchema = v.object({
  room: v.pipe(v.string(), v.regex(ROOM_ID)),
  game: word,
  rules: count,
  token,
  name,
  /** `play` takes a free seat, or else watches. `return` requires the seat's token. */
  wish: v.picklist(['play', 'return', 'watch']),
});
export type JoinRequest = v.InferOutput<typeof joinSchema>;

export const serverInfoSchema = v.object({
  protocol: count,
  /** The server's address for other devices, if it knows one. */
  address: v.optional(v.pipe(v.string(), v.url())),
});

export const messageSchema = v.object({
  id: word,
  values: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))),
});

/** `n` increases with each of a player's moves, so that a move sent twice is applied once. */
const moveSchema = v.object({ n: count, at: count, action: v.unknown() });
export type Move = v.InferOutput<typeof moveSchema>;

export const clientMessageSchema = v.variant('kind', [
  v.object({
    kind: v.literal('moves'),
    round: count,
    run: count,
    /** The client's game time. This and each move's `at` are used only with prediction. */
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
  /** Counts how many times the clock has been started. */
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
  /** The number of the viewer's last move that the server has processed. */
  heard: count,
  /** The view without its events. New events are sent separately. */
  view: v.looseObject({}),
  /** How many of the latest events the view holds. The client drops older ones. */
  eventsKept: count,
  /** The viewer's own part of the state, in a game with `Prediction`. */
  part: v.unknown(),
});
/** All that a viewer knows of a room, apart from the time. */
export type RoomState = v.InferOutput<typeof roomStateSchema>;

const timesSchema = v.object({
  time: count,
  lastTickAt: v.number(),
  nextTickAt: v.number(),
  /** These three are relative to now, and are Infinity where they do not apply. */
  startsInMs: v.number(),
  turnEndsInMs: v.number(),
  claimInMs: v.number(),
});
export type Times = v.InferOutput<typeof timesSchema>;

export const serverMessageSchema = v.variant('kind', [
  // The room's settings come once, before the first update.
  v.object({ kind: v.literal('terms'), terms: roomSettingsSchema }),
  v.object({
    kind: v.literal('update'),
    /** The whole state of the room, and not only what has changed. */
    news: roomStateSchema,
    events: v.array(v.looseObject({ n: count, kind: v.string() })),
    times: timesSchema,
    /** Sent once, when the match is over. */
    replay: v.unknown(),
  }),
  /** After a `farewell` the server closes the connection. */
  v.object({ kind: v.picklist(['refusal', 'farewell']), reason: messageSchema }),
  v.object({ kind: v.literal('ping'), sentAt: v.number() }),
  v.object({ kind: v.literal('pong') }),
]);
/** From a room to a client, as MessagePack. */
export type ServerMessage = v.InferOutput<typeof serverMessageSchema>;
export type Update = Extract<ServerMessage, { kind: 'update' }>;
