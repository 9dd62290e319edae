import type { GameTypes, Refusal, Seat, Viewer } from './game.ts';

/** How far a client may run ahead of what the server has confirmed. */
export const MAX_LEAD_MS = 3000;

/** What a game adds to online play, beyond its rules. */
export interface OnlineRules<K extends GameTypes = GameTypes> {
  /** Adapts a setup for online play. Throws a Problem if it cannot be played online. */
  adaptSetup?(setup: K['setup']): K['setup'];
  /** The first seat's action that starts the clock. The server plays it after the countdown. */
  readonly opening?: K['action'];
  /** Predicts the view after the server applies an action, where that depends on nothing hidden. */
  anticipate?(view: K['view'], seat: Seat, action: K['action']): K['view'];
  /** The view after a forfeit, which the rules do not see. It reveals what a normal end would. */
  reveal?(state: K['state'], viewer: Viewer): K['view'];
  readonly codec?: ViewCodec<Omit<K['view'], 'events'>>;
  readonly prediction?: Prediction<K>;
}

/** Encodes a large view in a more compact form for the network. */
export interface ViewCodec<View, Encoded extends object = object> {
  write(view: View): Encoded;
  read(encoded: Encoded): View;
}

/**
 * Client-side prediction, for a game in which each seat has its own part of the state that nothing
 * else can affect in less than `MAX_LEAD_MS`. A client applies inputs to its part immediately, and
 * the server replays the same inputs.
 */
export interface Prediction<K extends GameTypes = GameTypes, Part = unknown> {
  readonly periodMs: number;
  /** A seat's part as plain data, with only the future that a client `delayMs` ahead needs. */
  partOf(state: K['state'], seat: Seat, delayMs: number): Part;
  act(part: Part, action: K['action']): Refusal | undefined;
  tick(part: Part): void;
  /** An action that the client takes automatically, as soon as this returns one. */
  autoAction(part: Part): K['action'] | undefined;
  /** Returns the part's events since the last call. */
  takeEvents(part: Part): K['view']['events'];
  /** Whether an event from the server is one that a seat's part has already produced. */
  predicts(event: K['view']['events'][number], seat: Seat): boolean;
  /** Merges the predicted part into the server's view. */
  join(view: K['view'], part: Part): K['view'];
}
