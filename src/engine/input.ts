import type { GameTypes, Seat } from './game.ts';
import { type Direction, isDirection, type Point } from './grid.ts';
import type { Message } from './message.ts';

/**
 * A logical button: a direction, `confirm`, `cancel`, `pause` or `retry` (the shell's), or a
 * name that a game makes up, such as `rotate`.
 */
export type Button = string;

export interface Press {
  readonly kind: 'press';
  readonly button: Button;
  /** Set when the game's own auto-repeat made this press. */
  readonly repeat?: boolean;
}

/** A mouse or a finger, in board coordinates. A touch that hardly moved ends `up`, then `tap`. */
export interface Pointing extends Point {
  readonly kind: 'point';
  readonly phase: 'hover' | 'down' | 'drag' | 'up' | 'tap' | 'cancel';
  readonly touch?: boolean;
}

/** Every device is translated into these, and controls see nothing else. */
export type Input =
  | Press
  | { readonly kind: 'release'; readonly button: Button }
  | Pointing
  | { readonly kind: 'swipe'; readonly direction: Direction; readonly from: Point }
  | { readonly kind: 'text'; readonly character: string };

const ACROSS = { up: 'left', left: 'up', down: 'right', right: 'down' } as const;

/** The same input on a board whose rows and columns are swapped. */
export function transpose(input: Input): Input {
  switch (input.kind) {
    case 'point':
      return { ...input, x: input.y, y: input.x };
    case 'swipe':
      return {
        ...input,
        direction: ACROSS[input.direction],
        from: { x: input.from.y, y: input.from.x },
      };
    case 'text':
      return input;
    default:
      return isDirection(input.button) ? { ...input, button: ACROSS[input.button] } : input;
  }
}

/** One player's keys: for each button, key positions as `KeyboardEvent.code` names them. */
export type Keys = Readonly<Record<Button, readonly string[]>>;

/** Buttons that repeat while held. Of those in one group, only the last pressed repeats. */
export interface Repeat {
  readonly buttons: readonly Button[];
  /** With `tick`, a held button is pressed anew just before every tick of the game's clock. */
  readonly pace: 'tick' | { readonly delayMs: number; readonly everyMs: number };
}

/** What a player has before them. */
export interface Situation<K extends GameTypes> {
  readonly setup: K['setup'];
  readonly view: K['view'];
  readonly seat: Seat;
  /** Whether the seat may act now. */
  readonly onTurn: boolean;
  readonly prefs: K['prefs'];
  readonly held: ReadonlySet<Button>;
  /** The seats that people hold on this device. */
  readonly people: readonly Seat[];
  /** The playing time, and how long the latest event has been in sight. */
  readonly time: number;
  readonly shownMs: number;
}

/** What an input comes to. An empty response ignores it. */
export interface Response<K extends GameTypes> {
  readonly cursor?: K['cursor'];
  readonly action?: K['action'];
  /** Why the input does nothing, where the player would wonder. */
  readonly refusal?: Message;
  readonly pause?: boolean;
}

/** A game's controls, written once for every device. All of it is pure. */
export interface Controls<K extends GameTypes = GameTypes> {
  /** Default keys by layout. A layout with two sets is for two people who play at once. */
  readonly layouts: Readonly<Record<string, readonly Keys[]>>;
  /** Which layout applies; without this, the first. */
  layout?(setup: K['setup'], people: number): string;
  repeats?(setup: K['setup'], prefs: K['prefs']): readonly Repeat[];
  /** Whether a typed character is the game's, and so no command. */
  types?(cursor: K['cursor'], character: string, situation: Situation<K>): boolean;
  /** Whether a button has nothing to do now, so that its key may be a command. */
  spares?(cursor: K['cursor'], button: Button, situation: Situation<K>): boolean;
  /** A value that changes whenever the same tap or Enter comes to mean something else. */
  mode?(cursor: K['cursor'], situation: Situation<K>): string | number | boolean;
  /** The buttons that do something now, with the message that says what. */
  help(cursor: K['cursor'], situation: Situation<K>): readonly KeyHelp[];
  start(view: K['view'], seat: Seat): K['cursor'];
  handle(cursor: K['cursor'], input: Input, situation: Situation<K>): Response<K>;
}

export interface KeyHelp {
  readonly buttons: readonly Button[];
  readonly id: string;
}

export const ARROWS: Keys = {
  up: ['ArrowUp'],
  right: ['ArrowRight'],
  down: ['ArrowDown'],
  left: ['ArrowLeft'],
};

export const WASD: Keys = { up: ['KeyW'], right: ['KeyD'], down: ['KeyS'], left: ['KeyA'] };

export const ARROWS_OR_WASD: Keys = {
  up: ['ArrowUp', 'KeyW'],
  right: ['ArrowRight', 'KeyD'],
  down: ['ArrowDown', 'KeyS'],
  left: ['ArrowLeft', 'KeyA'],
};

/** The keys and the repeat of a mark that is moved over a board. */
export const MARK_KEYS: Keys = { ...ARROWS_OR_WASD, confirm: ['Enter', 'Space'] };
export const MARK_REPEAT: readonly Repeat[] = [
  { buttons: ['up', 'right', 'down', 'left'], pace: { delayMs: 350, everyMs: 90 } },
];
