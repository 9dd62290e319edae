import { type Grid, range } from '../../../engine/grid.ts';
import * as elements from '../elements/all.ts';
import { FIERY, HEADED, SOIL, TOUGH } from '../elements/rows.ts';
import type { Move } from '../moves.ts';
import type { Play } from '../play.ts';

const { DIAMOND, EARTH, EXPLOSIVE, kindOf } = elements;

/** In the order of `DIRECTIONS`. */
export const WALKS = ['u', 'r', 'd', 'l'] as const;
export const UNREACHED = 255;
const KINDS = Uint8Array.from(range(elements.SYMBOLS.length), kindOf);
const EXITS = [elements.EXIT, elements.OPEN_EXIT, elements.HIDDEN_EXIT, elements.OPEN_HIDDEN_EXIT];
const PASSED = [elements.SPACE, DIAMOND, ...EXITS];
const IS_EXIT = KINDS.map((kind) => Number(EXITS.includes(kind)));
const IS_LOOSE = KINDS.map((kind) => Number(elements.isResting(kind)));
/** How much each element is in the way. Creatures and blasts are not, because they move on. */
const OBSTACLES = KINDS.map((kind) => {
  const { traits } = elements.ROWS[kind]!;
  if (traits & TOUGH) return UNREACHED;
  if (elements.likeOf(kind) === elements.STONE || kind === EXPLOSIVE) return 1;
  return traits & (SOIL | HEADED | FIERY) || elements.isMiner(kind) || PASSED.includes(kind)
    ? 0
    : 2;
});

/** A map of where the miner could go if nothing moved, and of what is in the way elsewhere. */
export class Survey {
  /** How far the cell in each of `DIRECTIONS` is. */
  readonly strides: readonly number[];
  /** For each cell, the least sum of obstacles on a way to it. It is 0 where the miner can walk. */
  readonly obstacles: Uint8Array;
  /** The cells that the miner can walk to. Like the lists below, it begins with the nearest. */
  open: number[] = [];
  diamonds: number[] = [];
  /** The stones and explosives beside the open cells. */
  movables: number[] = [];
  exit: number | undefined;
  /** For each cell, a bit for each direction that stays on the map. */
  readonly #ways: Uint8Array;
  readonly #enteredBy: Uint8Array;
  #start = 0;

  constructor({ width, height }: Grid) {
    this.strides = [-width, 1, width, -1];
    this.obstacles = new Uint8Array(width * height);
    this.#enteredBy = new Uint8Array(width * height);
    this.#ways = this.obstacles.map((_, cell) => {
      const [x, y] = [cell % width, Math.floor(cell / width)];
      return (y > 0 ? 1 : 0) | (x < width - 1 ? 2 : 0) | (y < height - 1 ? 4 : 0) | (x > 0 ? 8 : 0);
    });
  }

  /**
   * `firstWay` decides between routes of the same length. A careful survey prefers any detour to
   * digging under something that could fall.
   */
  read({ cells, player, width }: Play, firstWay = 0, isCareful = true): void {
    const { obstacles, strides } = this;
    const [ways, enteredBy] = [this.#ways, this.#enteredBy];
    const levels = [(this.open = [(this.#start = player.cell)])];
    const risky: number[] = [];
    obstacles.fill(UNREACHED)[player.cell] = 0;
    this.diamonds = [];
    this.movables = [];
    this.exit = undefined;
    for (let level = 0; level < levels.length; level++) {
      const queue = levels[level] ?? [];
      for (let index = 0, risks = 0; ; index++) {
        if (index === queue.length && level === 0 && risks < risky.length)
          queue.push(risky[risks++]!);
        if (index === queue.length) break;
        const cell = queue[index]!;
        if (KINDS[cells[cell]!] === DIAMOND) this.diamonds.push(cell);
        for (let turn = 0; turn < 4; turn++) {
          const way = (firstWay + turn) & 3;
          const next = cell + strides[way]!;
          if (!(ways[cell]! & (1 << way)) || obstacles[next] !== UNREACHED) continue;
          const element = cells[next]!;
          const sum = level + OBSTACLES[element]!;
          if (sum >= UNREACHED) continue;
          obstacles[next] = sum;
          enteredBy[next] = way;
          if (IS_EXIT[element]) this.exit ??= next;
          else if (sum > 0) (levels[sum] ??= []).push(next);
          else if (
            isCareful &&
            element === EARTH &&
            next >= width &&
            IS_LOOSE[cells[next - width]!]
          )
            risky.push(next);
          else queue.push(next);
          if (sum === 1 && level === 0) this.movables.push(next);
        }
      }
    }
  }

  isOpen(cell: number | undefined): boolean {
    return cell !== undefined && this.obstacles[cell] === 0;
  }

  /** The moves that lead to an open cell. */
  routeTo(target: number): Move[] {
    const moves: Move[] = [];
    for (let cell = target; cell !== this.#start; cell -= this.strides[this.#enteredBy[cell]!]!) {
      moves.push(WALKS[this.#enteredBy[cell]!]!);
    }
    return moves.reverse();
  }
}
