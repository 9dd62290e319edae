import {
  atRest,
  DIAMOND,
  DIAMOND_BLAST,
  FALLING_EXPLOSIVE,
  FALLING_STONE,
  headingOf,
  inFall,
  isCreature,
  isFalling,
  isRound,
  kindOf,
  LIT_EXPLOSIVE,
  MONSTER,
  PLAYER,
  SPACE,
  stageOf,
} from '../elements.ts';
import { DOWN, LEFT, reverse, RIGHT, UP, type Way } from '../moves.ts';
import { face, hear, seal } from '../world.ts';
import { activate } from './active.ts';
import {
  at,
  beside,
  claim,
  type ClassicRun,
  isClaimed,
  OUTSIDE,
  type Plan,
  planBlast,
  planChange,
  planMove,
} from './plan.ts';

const SIDES = [LEFT, RIGHT];

function canRoll(run: ClassicRun, cell: number, way: Way): boolean {
  const side = beside(run, cell, way);
  return (
    isRound(at(run, beside(run, cell, DOWN))) &&
    at(run, side) === SPACE &&
    at(run, beside(run, side, DOWN)) === SPACE
  );
}

function hasFallEnded(run: ClassicRun, cell: number): boolean {
  const below = at(run, beside(run, cell, DOWN));
  return below !== SPACE && !isFalling(below) && !SIDES.some((way) => canRoll(run, cell, way));
}

export function planExplosion(plan: Plan, cell: number): void {
  const { run } = plan;
  const element = run.cells[cell];
  const goesOff =
    element === LIT_EXPLOSIVE || (element === FALLING_EXPLOSIVE && hasFallEnded(run, cell));
  if (goesOff && claim(run, cell)) planBlast(plan, cell);
}

/** A blast that burns on claims nothing, so that the next one of a chain may cover it. */
export function planFading(plan: Plan, cell: number): void {
  const blast = plan.run.cells[cell]!;
  if (stageOf(blast) + 1 < plan.run.blastStages) return planChange(plan, cell, blast + 1);
  if (kindOf(blast) === DIAMOND_BLAST) hear(plan.run, 'diamonds-born', cell);
  planChange(plan, cell, kindOf(blast) === DIAMOND_BLAST ? DIAMOND : SPACE);
}

/** For a stone, diamond or explosive. One that loses its claim tries again in the next step. */
export function planFall(plan: Plan, cell: number): void {
  const { run } = plan;
  const element = run.cells[cell]!;
  const below = beside(run, cell, DOWN);
  if (at(run, below) === SPACE) {
    if (claim(run, cell, below)) planMove(plan, below, inFall(element), DOWN);
    else activate(run.active, cell);
    return;
  }
  for (const way of SIDES) {
    if (!canRoll(run, cell, way)) continue;
    const side = beside(run, cell, way);
    if (claim(run, cell, side, beside(run, side, DOWN))) {
      return planMove(plan, side, inFall(element), way);
    }
    activate(run.active, cell);
  }
  if (isFalling(element)) planLanding(plan, cell, below);
}

function planLanding(plan: Plan, cell: number, below: number): void {
  const { run } = plan;
  const element = run.cells[cell]!;
  const ground = at(run, below);
  const lands = element !== FALLING_EXPLOSIVE && !isFalling(ground);
  if (!lands || !claim(run, cell, below === OUTSIDE ? cell : below)) {
    activate(run.active, cell);
  } else if (ground === PLAYER) {
    seal(run, 'crushed');
    planBlast(plan, below);
  } else if (isCreature(ground)) {
    planBlast(plan, below, DIAMOND_BLAST);
  } else {
    planChange(plan, cell, atRest(element));
    hear(run, element === FALLING_STONE ? 'stone-lands' : 'diamond-lands', cell);
  }
}

/** `walk` is the way in which the player means to walk in this step. */
export function planMonster(plan: Plan, cell: number, walk: Way): void {
  const { run } = plan;
  if (isClaimed(run, cell)) return activate(run.active, cell);
  const heading = headingOf(run.cells[cell]!);
  for (let turn = 1; turn >= 0; turn--) {
    const turned = (heading + turn) % 4;
    const way = UP + turned;
    const target = beside(run, cell, way);
    const there = at(run, target);
    if ((there !== SPACE && there !== PLAYER) || !claim(run, cell, target)) continue;
    if (there === SPACE) return planMove(plan, target, MONSTER + turned, way);
    if (walk !== reverse(way)) {
      seal(run, 'caught');
      return planBlast(plan, target);
    }
    planMove(plan, target, MONSTER + turned, way);
    planMove(plan, cell, PLAYER, walk);
    face(run, walk, 'walk');
    return hear(run, 'slip');
  }
  // Turning claims nothing: the monster is still there to be walked into.
  planChange(plan, cell, MONSTER + ((heading + 3) % 4));
}
