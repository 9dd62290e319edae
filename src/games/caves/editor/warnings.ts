import type { Message } from '../../../engine/message.ts';
import { type Cave, faultOf } from '../cave.ts';
import '../community/index.ts';
import {
  AMOEBA,
  BIRTH,
  census,
  DIAMOND,
  DIAMOND_BLAST,
  type Element,
  elementsOf,
  EXPLOSIVE,
  FIREFLY,
  kindOf,
  MAGIC_WALL,
  MONSTER,
  STEEL,
  STONE,
  WALL,
} from '../elements.ts';
import { isExit, isPlayer } from './caves.ts';
import { flood, type Span } from './shapes.ts';

const DIAMONDS_OF_A_MONSTER = 9;

/** Counts the cells whose element is of some kinds. */
type Counter = (matches: (kind: Element) => boolean) => number;

function counterOf(elements: ArrayLike<Element>): Counter {
  const counts = census(elements);
  return (matches) =>
    counts.reduce((sum, count, element) => (matches(kindOf(element)) ? sum + count : sum), 0);
}

function canBlow(kind: Element): boolean {
  return kind === EXPLOSIVE || kind === MONSTER || kind === FIREFLY;
}

/**
 * What lies in the part of a cave that the player might come to. It errs on the side of hope:
 * anything that can blow up may open any wall, and the edges of a community cave lead anywhere.
 */
function inReach(cave: Cave, cells: Uint8Array, inCave: Counter): Counter {
  const { width, height, physics } = cave;
  const players: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) if (isPlayer(cells[cell]!)) players.push(cell);
  const isAtEdge = ([start, end]: Span): boolean =>
    start < width || end > width * (height - 1) || start % width === 0 || end % width === 0;
  const reach = (mayBlast: boolean): Counter => {
    const found = flood(
      { width, height, cells },
      players,
      (element) => element !== STEEL && (mayBlast || element !== WALL),
      mayBlast || physics?.diagonals,
    );
    const isBoundless = players.length === 0 || (physics && found.some(isAtEdge));
    if (isBoundless) return inCave;
    const elements = new Uint8Array(cells.length);
    for (const [start, end] of found) {
      for (let cell = start; cell < end; cell++) elements[cell] = cells[cell]!;
    }
    return counterOf(elements);
  };
  if (players.length > 1) return reach(true);
  // A blast may also come from the far side of a wall.
  const far = inCave(canBlow) > 0 ? reach(true) : inCave;
  return far(canBlow) > 0 ? far : reach(false);
}

function mostDiamonds(counter: Counter): number {
  const count = (kind: Element): number => counter((each) => each === kind);
  if (count(AMOEBA) > 0) return Infinity;
  const milled = count(MAGIC_WALL) > 0 ? count(STONE) : 0;
  return count(DIAMOND) + count(DIAMOND_BLAST) + count(MONSTER) * DIAMONDS_OF_A_MONSTER + milled;
}

/** The reasons for which a cave surely cannot be won, the gravest first. */
export function warningsOf(cave: Cave): Message[] {
  const cells = elementsOf(cave.cells);
  const inCave = counterOf(cells);
  const near = inReach(cave, cells, inCave);
  const most = mostDiamonds(near);
  const fault = faultOf(cave);
  const warnings: Message[] = fault ? [fault] : [];
  // With the rarer elements and effects, nearly anything can turn into a diamond or a way out.
  if (inCave((kind) => kind > BIRTH) > 0 || cave.physics?.extras) return warnings;
  if (inCave(isExit) === 0) warnings.push({ id: 'warn-no-exit' });
  else if (near(isExit) === 0) warnings.push({ id: 'warn-exit-shut-off' });
  if (cave.quota > most) warnings.push({ id: 'warn-quota', values: { quota: cave.quota, most } });
  return warnings;
}
