import type { GameTypes, Refusal, Seat, Viewer } from './game.ts';

/** How far a device may run ahead of what the server has confirmed. */
export const MAX_LEAD_MS = 3000;

/** What a game adds to online play, beyond its rules. */
export interface OnlineRules<K extends GameTypes = GameTypes> {
  /** The setup as it is played online. Throws a Problem if it cannot be. */
  fit?(setup: K['setup']): K['setup'];
  /** The first seat's action that sets the clock going, which the server takes after a count. */
  readonly opening?: K['action'];
  /** The view as it will be once the server has taken an action, where that is no secret. */
  anticipate?(view: K['view'], seat: Seat, action: K['action']): K['view'];
  /** The view after a forfeit, of which the rules know nothing: with what the end would lay open. */
  reveal?(state: K['state'], viewer: Viewer): K['view'];
  readonly codec?: ViewCodec<Omit<K['view'], 'events'>>;
  readonly prediction?: Prediction<K>;
}

/** A shorter form in which a wordy view travels. */
export interface ViewCodec<View, Short extends object = object> {
  write(view: View): Short;
  read(short: Short): View;
}

/**
 * For a game in which each seat has a part of its own, which nothing reaches from outside in less
 * than `MAX_LEAD_MS`. A device runs its part at once, and the server runs the same inputs again.
 */
export interface Prediction<K extends GameTypes = GameTypes, Part = unknown> {
  readonly periodMs: number;
  /** Plain data, with only as much of the future as a device needs that is `delayMs` ahead. */
  partOf(state: K['state'], seat: Seat, delayMs: number): Part;
  act(part: Part, action: K['action']): Refusal | undefined;
  tick(part: Part): void;
  /** An action that the device takes by itself, as soon as there is one. */
  reflex(part: Part): K['action'] | undefined;
  /** Hands over the events of the part since the last call. */
  takeEvents(part: Part): K['view']['events'];
  /** Whether one of the server's events is one that a seat's part has told already. */
  predicts(event: K['view']['events'][number], seat: Seat): boolean;
  /** The server's view, with the part in its place. */
  join(view: K['view'], part: Part): K['view'];
}
