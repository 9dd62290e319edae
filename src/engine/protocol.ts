// The messages between an online client and the server.
import * as v from 'valibot';
import { ROOM_CODE, ROOM_ID } from './online-names.ts';
import {
  count,
  name,
  planSchema,
  playerKind,
  resultSchema,
  termsSchema,
  word,
} from './room-terms.ts';

export const PROTOCOL = 2;
export const MAX_MOVES_AT_ONCE = 64;
export const MAX_MESSAGE_BYTES = 8 * 1024;
export const MAX_REQUEST_BYTES = 64 * 1024;
export const COUNT_BEAT_MS = 600;
/** Colyseus requires a type for each message. All of ours use this one. */
export const CHANNEL = 0;

/** The client generates its own token, so that a lost response cannot cost it its seat. */
const token = v.pipe(v.string(), v.regex(/^\w{32}$/));

export const openSchema = v.object({ ...planSchema.entries, token, name });
export type OpenRequest = v.InferOutput<typeof openSchema>;

export const findSchema = v.object({ code: v.pipe(v.string(), v.regex(ROOM_CODE)), token });

export const joinSchema = v.object({
  room: v.pipe(v.string(), v.regex(ROOM_ID)),
  token,
  name,
  /** `play` takes a free place. `return` requires a token that the room knows. */
  wish: v.picklist(['play', 'return', 'watch']),
  isProgram: v.optional(v.boolean(), false),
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

const hostCommandSchema = v.variant('do', [
  v.object({ do: v.picklist(['start', 'end-game', 'close']) }),
  /** The round is named, so that a command that is sent twice cannot end the next one too. */
  v.object({ do: v.literal('end-round'), round: count }),
  v.object({ do: v.picklist(['lock', 'pause']), isOn: v.boolean() }),
  v.object({ do: v.picklist(['play', 'add-computer']), name }),
  v.object({ do: v.literal('rename'), player: count, name }),
  v.object({ do: v.literal('remove'), player: count }),
  v.object({ do: v.literal('plan'), plan: planSchema }),
]);
export type HostCommand = v.InferOutput<typeof hostCommandSchema>;

export const clientMessageSchema = v.variant('kind', [
  v.object({
    kind: v.literal('moves'),
    match: count,
    run: count,
    /** The client's game time. This and each move's `at` are used only with prediction. */
    until: count,
    moves: v.pipe(v.array(moveSchema), v.maxLength(MAX_MOVES_AT_ONCE)),
  }),
  v.object({ kind: v.picklist(['resign', 'claim', 'rematch']), match: count }),
  v.object({ kind: v.picklist(['pause', 'resume', 'ping', 'leave']) }),
  v.object({ kind: v.literal('pong'), sentAt: v.number() }),
  v.object({ kind: v.literal('rename'), name }),
  /** Follows one match as a spectator, or none. */
  v.object({ kind: v.literal('watch'), match: v.optional(count) }),
  v.object({ kind: v.literal('replay'), match: count }),
  v.object({ kind: v.literal('host'), command: hostCommandSchema }),
]);
/** From a client to its room, as JSON. */
export type ClientMessage = v.InferOutput<typeof clientMessageSchema>;
export type MovesMessage = Extract<ClientMessage, { kind: 'moves' }>;

const matchStateSchema = v.object({
  /** The match's number in its room. */
  match: count,
  /** Counts how many times the clock has been started. */
  run: count,
  phase: v.picklist(['waiting', 'paused', 'counting', 'playing', 'over']),
  viewer: v.union([count, v.literal('spectator')]),
  seats: v.array(
    v.object({
      name,
      presence: v.picklist(['free', 'here', 'paused', 'gone']),
      wantsRematch: v.boolean(),
    }),
  ),
  spectators: count,
  toAct: v.array(count),
  result: v.optional(resultSchema),
  /** The number of the viewer's last move that the server has processed. */
  heard: count,
  /** The view without its events. New events are sent separately. */
  view: v.looseObject({}),
  /** How many of the latest events the view holds. The client drops older ones. */
  eventsKept: count,
  /** The viewer's own part of the state, in a game with `Prediction`. */
  part: v.unknown(),
});
/** All that a viewer knows of a match, apart from the time. */
export type MatchState = v.InferOutput<typeof matchStateSchema>;
export type Presence = MatchState['seats'][number]['presence'];

const timesSchema = v.object({
  time: count,
  /** The game time by the server's clock. With prediction, the match itself lags behind that. */
  clock: count,
  lastTickAt: v.number(),
  nextTickAt: v.number(),
  /** These three are relative to now, and are Infinity where they do not apply. */
  startsInMs: v.number(),
  turnEndsInMs: v.number(),
  claimInMs: v.number(),
  roundTripMs: v.number(),
});
export type Times = v.InferOutput<typeof timesSchema>;

const openingSchema = v.object({
  setup: v.unknown(),
  /** At a table that plays several rounds. `wins` has each seat's from before this one. */
  series: v.optional(v.object({ firstTo: count, round: count, wins: v.array(count) })),
});
export type Opening = v.InferOutput<typeof openingSchema>;

const lineSchema = v.object({
  player: count,
  name,
  kind: playerKind,
  isHere: v.boolean(),
  /** These are missing for someone who has not played in this game. */
  rank: v.optional(count),
  score: v.optional(v.number()),
  /** How far a racer has got, from 0 to 1, if the race has a goal. */
  progress: v.optional(v.number()),
  isPlaying: v.boolean(),
  /** The points from all games in this room that are over. */
  total: count,
});
/** One player's line in the standings. */
export type Line = v.InferOutput<typeof lineSchema>;

const overviewSchema = v.object({
  terms: termsSchema,
  /** Counts the games in this room, from 0. */
  game: count,
  phase: v.picklist(['lobby', 'playing', 'between', 'over']),
  round: count,
  /** How many rounds a league has. */
  rounds: v.optional(count),
  code: v.optional(word),
  isLocked: v.boolean(),
  isPaused: v.boolean(),
  /** Whether the host has ended the room for good. */
  isClosed: v.boolean(),
  isHost: v.boolean(),
  /** The viewer's own number as a player, and the match in which they have a seat. */
  player: v.optional(count),
  match: v.optional(count),
  players: count,
  /** What the scores count. */
  unit: word,
  /** From the best down. Until the game is over, a player gets only the first few and their own. */
  lines: v.array(lineSchema),
  /** The matches whose replays can be asked for. */
  replays: v.array(v.object({ match: count, round: count, players: v.array(count) })),
});
/** What a viewer knows of the room as a whole. */
export type Overview = v.InferOutput<typeof overviewSchema>;

const boardSchema = v.object({
  match: count,
  players: v.array(count),
  /** The seats that have won, once the match is over. */
  winners: v.optional(v.array(count)),
  sketch: v.unknown(),
});
/** A small live board. */
export type Board = v.InferOutput<typeof boardSchema>;

export const serverMessageSchema = v.variant('kind', [
  /** `endsInMs` is the time that is left of the round, or of the break after it. */
  v.object({ kind: v.literal('overview'), overview: overviewSchema, endsInMs: v.number() }),
  v.object({
    kind: v.literal('update'),
    /** The whole state of the match, and not only what has changed. */
    news: matchStateSchema,
    events: v.array(v.looseObject({ n: count, kind: v.string() })),
    times: timesSchema,
    /** Sent with the first update of each match. */
    opening: v.optional(openingSchema),
  }),
  /** The boards that have changed. Only the host and spectators get them. */
  v.object({ kind: v.literal('boards'), boards: v.array(boardSchema) }),
  v.object({ kind: v.literal('replay'), match: count, replay: v.unknown() }),
  /** After a `farewell` the server closes the connection. */
  v.object({ kind: v.picklist(['refusal', 'farewell']), reason: messageSchema }),
  v.object({ kind: v.literal('ping'), sentAt: v.number() }),
  v.object({ kind: v.literal('pong') }),
]);
/** From a room to a client, as MessagePack. */
export type ServerMessage = v.InferOutput<typeof serverMessageSchema>;
export type Update = Extract<ServerMessage, { kind: 'update' }>;
