// Mazes as GDash grows them. Their every draw counts, since caves name only a seed.
import type { Grid } from '../../../engine/grid.ts';
import { drawBelow, type Twister } from '../community/generators.ts';

/** Even rows and columns are passages and odd ones walls. A cell is 1 where it is open. */
export interface Maze extends Grid {
  readonly open: Uint8Array;
}

type Step = readonly [x: number, y: number];

const [UP, DOWN, LEFT, RIGHT]: readonly [Step, Step, Step, Step] = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];
/** In the order in which the draws of carving and of braiding name them. */
const CARVED = [UP, DOWN, LEFT, RIGHT];
const BRAIDED = [LEFT, UP, RIGHT, DOWN];
/** A bit for each of `CARVED`. */
const [UPRIGHT, SIDEWAYS] = [0b0011, 0b1100];

function blank(width: number, height: number): Maze {
  return { width, height, open: new Uint8Array(width * height) };
}

function holds({ width, height }: Grid, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

export function isOpen(maze: Maze, x: number, y: number): boolean {
  return holds(maze, x, y) && maze.open[y * maze.width + x] === 1;
}

function carve({ open, width }: Maze, x: number, y: number): void {
  open[y * width + x] = 1;
}

/** A maze with one way between any two places. `sideways` is the per cent of tries that go so. */
export function perfectMaze({ width, height }: Grid, sideways: number, generator: Twister): Maze {
  const maze = blank(width, height);
  const path = [{ x: 0, y: 0, untried: UPRIGHT | SIDEWAYS }];
  carve(maze, 0, 0);
  for (let here = path.at(-1); here; here = path.at(-1)) {
    const { x, y, untried } = here;
    if (untried === 0) {
      path.pop();
      continue;
    }
    const wishesSideways = drawBelow(generator, 100) < sideways;
    const goesSideways = wishesSideways ? untried & SIDEWAYS : !(untried & UPRIGHT);
    const way = (goesSideways ? 2 : 0) + drawBelow(generator, 2);
    if (!(untried & (1 << way))) continue;
    here.untried -= 1 << way;
    const [byX, byY] = CARVED[way]!;
    const next = { x: x + 2 * byX, y: y + 2 * byY, untried: UPRIGHT | SIDEWAYS };
    if (!holds(maze, next.x, next.y) || isOpen(maze, next.x, next.y)) continue;
    carve(maze, x + byX, y + byY);
    carve(maze, next.x, next.y);
    path.push(next);
  }
  return maze;
}

/** Opens a wall at each dead end. */
export function braid(maze: Maze, generator: Twister): void {
  for (let y = 0; y < maze.height; y += 2) {
    for (let x = 0; x < maze.width; x += 2) {
      const shut = BRAIDED.filter(([byX, byY]) => !isOpen(maze, x + byX, y + byY));
      const walls = shut.filter(([byX, byY]) => holds(maze, x + byX, y + byY));
      if (shut.length !== 3 || walls.length === 0) continue;
      // GLib draws even where there is only one choice.
      const [byX, byY] = walls[drawBelow(generator, walls.length)]!;
      carve(maze, x + byX, y + byY);
    }
  }
}

/** The one path that runs round the outline of a maze's passages, at twice its size. */
export function unicursal(maze: Maze): Maze {
  const outline = blank(2 * maze.width - 1, 2 * maze.height - 1);
  const mark = (x: number, y: number): void => {
    if (holds(outline, x, y)) carve(outline, x, y);
  };
  for (let y = 0; y < maze.height; y++) {
    for (let x = 0; x < maze.width; x++) {
      if (!isOpen(maze, x, y)) continue;
      for (const byX of [0, 2]) for (const byY of [0, 2]) mark(2 * x + byX, 2 * y + byY);
      for (const [byX, byY] of CARVED) {
        if (!isOpen(maze, x + byX, y + byY)) mark(2 * x + 1 + byX, 2 * y + 1 + byY);
      }
    }
  }
  return outline;
}
