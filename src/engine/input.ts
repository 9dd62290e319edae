import type { GameTypes, Seat } from './game.ts';
import { type Direction, isDirection, type Point } from './grid.ts';
import type { Message } from './message.ts';

/**
 * A logical button: a direction, `confirm`, `cancel`, `pause` or `retry` (handled by the shell), or
 * a name that a game defines, such as `rotate`.
 */
export type Button = string;

export interface Press {
  readonly kind: 'press';
  readonly button: Button;
  /** Set when the game's own auto-repeat made this press. */
  readonly repeat?: boolean;
}

/** A mouse or touch input, in board coordinates. A tap is reported as `up` and then `tap`. */
export interface Pointing extends Point {
  readonly kind: 'point';
  readonly phase: 'hover' | 'down' | 'drag' | 'up' | 'tap' | 'cancel';
  readonly touch?: boolean;
}

/** Input from every device is translated into this type, which is all that controls see. */
export type Input =
  | Press
  | { readonly kind: 'release'; readonly button: Button }
  | Pointing
  | { readonly kind: 'swipe'; readonly direction: Direction; readonly from: Point }
  | { readonly kind: 'text'; readonly character: string };

const TRANSPOSED = { up: 'left', left: 'up', down: 'right', right: 'down' } as const;

/** The same input on a board whose rows and columns are swapped. */
export function transpose(input: Input): Input {
  switch (input.kind) {
    case 'point':
      return { ...input, x: input.y, y: input.x };
    case 'swipe':
      return {
        ...input,
        direction: TRANSPOSED[input.direction],
        from: { x: input.from.y, y: input.from.x },
      };
    case 'text':
      return input;
    default:
      return isDirection(input.button) ? { ...input, button: TRANSPOSED[input.button] } : input;
  }
}

/** One player's keys: for each button, key positions as `KeyboardEvent.code` names them. */
export type Keys = Readonly<Record<Button, readonly string[]>>;

/** Buttons that repeat while held. Of those in one group, only the last pressed repeats. */
export interface Repeat {
  readonly buttons: readonly Button[];
  /** With `tick`, a held button is pressed again just before every tick of the game's clock. */
  readonly pace: 'tick' | { readonly delayMs: number; readonly everyMs: number };
}

/** The context in which a player's input is handled. */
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
  /** Set if a server runs the match, which then cannot be started again. */
  readonly isRemote?: boolean | undefined;
  /** The game time. `shownMs` is the time since the latest event was first shown. */
  readonly time: number;
  readonly shownMs: number;
}

/** The result of handling an input. An empty response ignores the input. */
export interface Response<K extends GameTypes> {
  readonly cursor?: K['cursor'];
  readonly action?: K['action'];
  /** Why the input does nothing, in cases where the player would want an explanation. */
  readonly refusal?: Message;
  readonly pause?: boolean;
}

/** A game's controls, shared by all input devices. Every function is pure. */
export interface Controls<K extends GameTypes = GameTypes> {
  /** Default keys by layout. A layout with two sets is for two people who play at once. */
  readonly layouts: Readonly<Record<string, readonly Keys[]>>;
  /** Chooses the layout. The default is the first one. */
  layout?(setup: K['setup'], people: number): string;
  repeats?(setup: K['setup'], prefs: K['prefs']): readonly Repeat[];
  /** Whether the game uses a typed character as text, so that it does not run a command. */
  acceptsText?(cursor: K['cursor'], character: string, situation: Situation<K>): boolean;
  /** Whether a button does nothing right now, so that its key may run a command. */
  ignoresButton?(cursor: K['cursor'], button: Button, situation: Situation<K>): boolean;
  /** A value that changes whenever the same tap or Enter comes to mean something else. */
  mode?(cursor: K['cursor'], situation: Situation<K>): string | number | boolean;
  /** Lists the buttons that do something now, each with the id of its help message. */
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

/** The keys and the auto-repeat for moving a cursor over a board. */
export const MARK_KEYS: Keys = { ...ARROWS_OR_WASD, confirm: ['Enter', 'Space'] };
export const MARK_REPEAT: readonly Repeat[] = [
  { buttons: ['up', 'right', 'down', 'left'], pace: { delayMs: 350, everyMs: 90 } },
];
