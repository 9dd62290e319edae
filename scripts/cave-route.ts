// Turns an outline of a run into moves that a person could play: it rests at every change of key,
// and only where resting longer would be safe too.
import { range } from '../src/engine/grid.ts';
import type { Cave } from '../src/games/caves/cave.ts';
import {
  DIAMOND,
  EXIT,
  EXPLOSIVE,
  isCreature,
  kindOf,
  OPEN_EXIT,
  STEEL,
  STONE,
  WALL,
} from '../src/games/caves/elements.ts';
import { type Move, WAIT } from '../src/games/caves/moves.ts';
import { parseMoves } from '../src/games/caves/runs.ts';
import {
  digest,
  Explorer,
  GRACE_STEPS,
  isLost,
  type Position,
} from '../src/games/caves/testing/explorer.ts';

const KEYS: readonly Move[] = ['u', 'r', 'd', 'l', WAIT];
const SOLID = new Set([WALL, STEEL, STONE, EXPLOSIVE, EXIT]);
const MOST_POSITIONS = 12_000;
const LONGEST_FALL = 24;
const LONGEST_AMBUSH = 200;
const FAR = 99;

export interface Route {
  readonly end: Position;
  /** The word of the outline that could not be followed. */
  readonly stuckAt?: string;
}

function distances({ width }: Cave, { cells }: Position, targets: number[]): Map<number, number> {
  const found = new Map(targets.map((cell) => [cell, 0]));
  for (const [cell, distance] of found) {
    const x = cell % width;
    const sides = [x > 0 ? cell - 1 : -1, x + 1 < width ? cell + 1 : -1];
    for (const next of [cell - width, cell + width, ...sides]) {
      if (!found.has(next) && !SOLID.has(cells[next] ?? STEEL)) found.set(next, distance + 1);
    }
  }
  return found;
}

/** A careful player shuns loose loads and monsters, and moves a stone only on purpose. */
function costOf({ width }: Cave, { cells, cell, heard, move, before }: Position): number {
  const above = cells[cell - width];
  const near = [-width, -1, 1, width].flatMap((way) => [cell + way, cell + 2 * way]);
  return (
    (move === WAIT && before?.move !== WAIT ? 2 : 1) +
    (above === STONE || above === EXPLOSIVE ? 6 : 0) +
    (near.some((other) => isCreature(cells[other] ?? STEEL)) ? 3 : 0) +
    (heard.includes('push') ? 30 : 0)
  );
}

function walk(
  cave: Cave,
  explorer: Explorer,
  from: Position,
  targets: number[],
  isThere: (position: Position) => boolean,
): Position | undefined {
  const ahead = distances(cave, from, targets);
  const queues: [Position, number][][] = [[[from, 0]]];
  const seen = new Set<string>();
  for (let rank = 0; rank < queues.length && seen.size < MOST_POSITIONS; rank++) {
    for (const [position, cost] of queues[rank] ?? []) {
      const key = position.move + digest(position, true);
      if (seen.has(key)) continue;
      seen.add(key);
      const canRest = explorer.canRest(position);
      if (canRest && isThere(position)) return position;
      for (const move of KEYS) {
        if (move !== position.move && !(canRest && [move, position.move].includes(WAIT))) continue;
        const next = explorer.after(position, move);
        const isBlocked = move !== WAIT && next.cell === position.cell;
        const isMeeting = position.move === move && next.cells.some(isCreature);
        if (isLost(next) || (isBlocked && !isMeeting)) continue;
        const spent = cost + costOf(cave, next) + (isBlocked ? 2 : 0);
        const guess = spent + 2 * (ahead.get(next.cell) ?? FAR);
        (queues[Math.max(rank, guess)] ??= []).push([next, spent]);
      }
    }
  }
  return undefined;
}

function crushes(explorer: Explorer, from: Position, move: Move): Position | undefined {
  let position = explorer.after(from, move);
  for (let count = 0; count < LONGEST_FALL && !position.fate; count++) {
    if (position.heard.includes('diamonds-born')) return position;
    position = explorer.after(position, WAIT);
  }
  return undefined;
}

/** Waits until a move would crush a monster, and would still do so a little later. */
function ambush(explorer: Explorer, from: Position, move: Move): Position | undefined {
  let position = from;
  let chances: Position[] = [];
  for (let count = 0; count < LONGEST_AMBUSH && !position.fate; count++) {
    position = explorer.after(position, WAIT);
    const end = crushes(explorer, position, move);
    chances = end ? [...chances, end] : [];
    if (chances.length > 2 * GRACE_STEPS) return chances[1];
  }
  return undefined;
}

function follow(
  cave: Cave,
  explorer: Explorer,
  from: Position,
  word: string,
): Position | undefined {
  const all = (kind: number): number[] =>
    range(from.cells.length).filter((cell) => kindOf(from.cells[cell]!) === kind);
  if (word === 'X') return walk(cave, explorer, from, all(OPEN_EXIT), ({ fate }) => !!fate);
  if (word === '*') {
    return walk(cave, explorer, from, all(DIAMOND), ({ diamonds }) => diamonds > from.diamonds);
  }
  if (word.startsWith('!')) return ambush(explorer, from, parseMoves(word.slice(1))[0]!);
  if (word.includes(',')) {
    const [x, y] = word.split(',').map(Number);
    const target = y! * cave.width + x!;
    return walk(cave, explorer, from, [target], ({ cell }) => cell === target);
  }
  let position = from;
  for (const move of parseMoves(word)) {
    if (![move, WAIT].includes(position.move)) position = explorer.after(position, WAIT);
    position = explorer.after(position, move);
  }
  return isLost(position) ? undefined : position;
}

/**
 * The words of an outline: `12,5` walks to that column and row, counted from 0; `*9` gathers the
 * nearest diamonds until nine are held; `!R` waits to crush a monster by that move; `X` walks to the
 * exit; the rest are moves, such as `r3`.
 */
export function route(cave: Cave, outline: string): Route {
  const explorer = new Explorer(cave);
  let end = explorer.start;
  for (const word of outline.trim().split(/\s+/)) {
    const wanted = word.startsWith('*') ? Number(word.slice(1)) : 0;
    do {
      const next = follow(cave, explorer, end, wanted > 0 ? '*' : word);
      if (!next) return { end, stuckAt: word };
      end = next;
    } while (end.diamonds < wanted);
  }
  return { end };
}
