import type { Events } from '../../engine/game.ts';
import { range } from '../../engine/grid.ts';
import { entering } from './moves.ts';
import type { Feat } from './scoring.ts';
import type { Setup } from './setup.ts';
import type { Piece, WaitingPiece } from './shapes.ts';
import { emptyStack, fits, type Stack } from './stack.ts';
import { deal, type Supply } from './supply.ts';

/** All but the first two are ways to lose. A puzzle's pieces can be `spent`. */
export type Ending =
  | 'goal'
  | 'time'
  | 'spent'
  | 'blocked'
  | 'locked-out'
  | 'pushed-out'
  | 'overflow';

export type WellEvent = { seat: number } & (
  | { kind: 'shift' | 'turn' | 'hold' | 'count' | 'go' | 'level' }
  /** `fell` is the length of a hard drop, `full` the rows that the piece filled. */
  | { kind: 'lock'; piece: Piece; fell: number; full: readonly number[]; feat: Feat }
  | { kind: 'settle'; full: readonly number[] }
  | { kind: 'warning' | 'rise'; rows: number }
  | { kind: 'end' | 'out'; ending: Ending }
);

/** How the piece in play is getting on. Times are in ticks. */
export interface Fall {
  age: number;
  /** Since gravity last moved it. */
  hung: number;
  rested: number;
  resets: number;
  lowest: number;
  /** Set while its last step was a turn. */
  kick: number | undefined;
}

/** Rows on their way to a well. From tick `due` they rise under a piece that clears nothing. */
export interface Garbage {
  rows: number;
  readonly due: number;
}

/** All that can be seen of one well. */
export interface Well {
  readonly stack: Stack;
  piece: Piece | undefined;
  fall: Fall;
  readonly next: WaitingPiece[];
  held: WaitingPiece | undefined;
  mayHold: boolean;
  /** How many pieces have come into play, from the hold too. It tells one from the next. */
  entered: number;
  /** Whether the last piece was locked by the clock rather than by its player. */
  timedOut: boolean;
  ticks: number;
  /** The ticks left of the opening count, or of the blinking of `full`. */
  wait: number;
  full: readonly number[];
  readonly incoming: Garbage[];
  /** How many pieces in a row have cleared rows. */
  streak: number;
  /** Whether the last clear was a difficult one. */
  chained: boolean;
  level: number;
  score: number;
  lines: number;
  /** In a dig, how many of those rows were garbage. */
  dug: number | undefined;
  pieces: number;
  fours: number;
  spins: number;
  sent: number;
  ending: Ending | undefined;
  /** Among more than two wells, the one that gets this one's garbage. A well that is out has none. */
  target: number | undefined;
}

/** A well as a simulation of its own. It meets another only through `outbox` and `incoming`. */
export interface Side {
  readonly setup: Setup;
  readonly seat: number;
  readonly well: Well;
  readonly supply: Supply;
  /** Attacks that have yet to be passed on, in rows. */
  readonly outbox: number[];
  /** Online, attacks that its player has yet to hear of. At tick `due` one arrives regardless. */
  readonly transit: Garbage[];
  readonly events: Events<WellEvent>;
}

function fallFrom(y: number): Fall {
  return { age: 0, hung: 0, rested: 0, resets: 0, lowest: y, kick: undefined };
}

export function emptyWell(setup: Setup, supply: Supply, seat: number): Well {
  return {
    stack: emptyStack(setup.width, setup.height),
    piece: undefined,
    fall: fallFrom(0),
    next: range(setup.previews).map(() => deal(setup, supply)),
    held: undefined,
    mayHold: setup.style === 'modern',
    entered: 0,
    timedOut: false,
    ticks: 0,
    wait: 0,
    full: [],
    incoming: [],
    streak: 0,
    chained: false,
    level: setup.firstLevel,
    score: 0,
    lines: 0,
    dug: setup.dig === undefined ? undefined : 0,
    pieces: 0,
    fours: 0,
    spins: 0,
    sent: 0,
    ending: undefined,
    target: setup.wells > 2 ? (seat + 1) % setup.wells : undefined,
  };
}

function draw({ setup, well, supply }: Side): WaitingPiece {
  well.next.push(deal(setup, supply));
  return well.next.shift()!;
}

/** Brings a piece into play. One that does not fit stays in sight, as the cause of the end. */
export function enter(side: Side, spare = draw(side)): void {
  const { setup, well } = side;
  well.piece = entering(setup, well.stack, spare);
  well.fall = fallFrom(well.piece.y);
  well.entered++;
  if (!fits(well.stack, well.piece)) well.ending = 'blocked';
}
