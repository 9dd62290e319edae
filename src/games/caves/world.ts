import { announce, type Events } from '../../engine/game.ts';
import type { Grid } from '../../engine/grid.ts';
import type { Cave } from './cave.ts';
import { type Element, elementsOf, isGrown, isMiner, SPACE } from './elements.ts';
import { STILL, type Way, WAYS } from './moves.ts';

/** In `was`, for a cell that the last step left alone. */
export const UNCHANGED = 255;
const EVENTS_KEPT = 32;

export type Fate = 'exit' | 'crushed' | 'caught' | 'blasted' | 'time' | 'gave-up';

/** `strain` is a move that came to nothing; `reach` is the same without walking. */
export type Deed = 'idle' | 'walk' | 'dig' | 'push' | 'strain' | 'suck' | 'kick' | 'reach';

export type Happening =
  | 'start'
  | 'hatch'
  | 'walk'
  | 'dig'
  | 'suck'
  | 'push'
  | 'kick'
  | 'slip'
  | 'diamond'
  | 'stone-lands'
  | 'diamond-lands'
  | 'blast'
  | 'diamonds-born'
  | 'amoeba-grows'
  | 'amoeba-turns'
  | 'magic'
  | 'slime'
  | 'wall-grows'
  | 'pick-up'
  | 'clock'
  | 'door'
  | 'switch'
  | 'teleport'
  | 'fire'
  | 'hammer'
  | 'stir'
  | 'gravity'
  | 'crack'
  | 'bite'
  | 'acid'
  | 'water'
  | 'lava'
  | 'bubble'
  | 'replicate'
  | 'penalty'
  | 'exit-opens'
  | 'hurry'
  | 'won'
  | 'lost';

export interface Player {
  cell: number;
  /** The way of the last move, and the last of left and right. */
  way: Way;
  facing: 'left' | 'right';
  deed: Deed;
}

/** What the player of a community cave carries, and how its switches stand. */
export interface Gear {
  /** How many there are of each of the three colours. */
  keys: readonly number[];
  skeletons: number;
  hasDiamondKey: boolean;
  hasSweet: boolean;
  hasHammer: boolean;
  /** Set while the pot is stirred. */
  isWeightless: boolean;
  gravity: Way;
  gravityIsReady: boolean;
  biterDelay: number;
  fliesReversed: boolean;
  wallsTurned: boolean;
  replicatorsRun: boolean;
  beltsRun: boolean;
  beltsReversed: boolean;
}

/** A cave in play: all that both rule sets keep, and all that a screen draws. */
export interface World extends Grid {
  readonly cells: Uint8Array;
  /** The way by which each cell's thing slid or grew in, or was sucked out, in the last step. */
  readonly motion: Uint8Array;
  /** What the last step replaced in each cell: `SPACE` if that moved away, or `UNCHANGED`. */
  readonly was: Uint8Array;
  readonly player: Player;
  steps: number;
  /** The time until the next step. */
  stepMs: number;
  /** How many stages a blast has. */
  readonly blastStages: number;
  diamonds: number;
  quota: number;
  exitOpen: boolean;
  score: number;
  /** Absent without a time limit. */
  secondsLeft?: number | undefined;
  magic: 'dormant' | 'active' | 'spent';
  readonly gear?: Gear | undefined;
  /** How the attempt ended. A lost one runs on for a few steps. */
  fate?: Fate | undefined;
  readonly events: Events<{ kind: Happening; cell: number }>;
}

/** A world, with the notes that a step takes along the way. */
export interface Run extends World {
  readonly changed: number[];
  /** For each kind of happening in this step, where it was nearest to the player. */
  heard: Partial<Record<Happening, number>>;
}

/** Giving up destroys one player, and the others play on. */
export function hasSeveralPlayers({ cells }: Pick<World, 'cells'>): boolean {
  return cells.findIndex(isGrown) !== cells.findLastIndex(isGrown);
}

export function runOf(cave: Cave, stepMs: number, blastStages: number): Run {
  const { width, height, quota } = cave;
  const cells = elementsOf(cave.cells);
  const cell = cells.findIndex(isMiner);
  return {
    width,
    height,
    cells,
    motion: new Uint8Array(cells.length),
    was: new Uint8Array(cells.length).fill(UNCHANGED),
    player: { cell, way: STILL, facing: 'right', deed: 'idle' },
    steps: 0,
    stepMs,
    blastStages,
    diamonds: 0,
    quota,
    exitOpen: false,
    score: 0,
    secondsLeft: cave.seconds || undefined,
    magic: 'dormant',
    fate: undefined,
    events: [],
    changed: [],
    heard: {},
  };
}

export function beginStep(run: Run): void {
  for (const cell of run.changed) {
    run.motion[cell] = STILL;
    run.was[cell] = UNCHANGED;
  }
  run.changed.length = 0;
  run.player.deed = 'idle';
  run.steps++;
}

/** Reports each kind of happening once, so that an avalanche is one sound. */
export function endStep(run: Run): void {
  for (const [kind, cell] of Object.entries(run.heard)) {
    announce(run.events, { kind: kind as Happening, cell }, EVENTS_KEPT);
  }
  run.heard = {};
}

export function put(run: Run, cell: number, element: Element, way: Way = STILL): void {
  if (run.was[cell] === UNCHANGED) run.changed.push(cell);
  run.was[cell] = run.cells[cell]!;
  run.cells[cell] = element;
  run.motion[cell] = way;
}

/** Empties a cell whose thing has gone elsewhere. */
export function vacate(run: Run, cell: number): void {
  put(run, cell, SPACE);
  run.was[cell] = SPACE;
}

function distance({ width, player }: Run, cell: number): number {
  const across = (cell % width) - (player.cell % width);
  return Math.abs(across) + Math.abs(cell - player.cell - across) / width;
}

export function hear(run: Run, kind: Happening, cell = run.player.cell): void {
  const other = run.heard[kind];
  if (other === undefined || distance(run, cell) < distance(run, other)) run.heard[kind] = cell;
}

export function face({ player }: Run, way: Way, deed: Deed): void {
  const { x } = WAYS[way]!;
  if (x !== 0) player.facing = x < 0 ? 'left' : 'right';
  player.way = way;
  player.deed = deed;
}

export function seal(run: Run, fate: Fate): void {
  if (run.fate) return;
  run.fate = fate;
  hear(run, fate === 'exit' ? 'won' : 'lost');
}

/** Shows the seconds that are left, and warns of each of the last ten. */
export function showTime(run: Run, seconds: number): void {
  if (seconds !== run.secondsLeft && seconds > 0 && seconds <= 10) hear(run, 'hurry');
  run.secondsLeft = seconds;
}
